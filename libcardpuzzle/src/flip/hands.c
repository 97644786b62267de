/* A hand's number is a mixed-radix number, with one digit for each pair of opposite faces.
 *
 * Within a pair, each die is low or high, and marked or not. With the pair's total known, three of
 * those four counts decide the fourth, and cpz_flip_triple_number ranks them: it is the
 * combinatorial number system. With one die in the pair of 1 and 6, the hands 1, 6, 1' and 6' get
 * the digits 0 to 3. A flip turns 1 into 6' or 6 into 1', so it always raises the number, and the
 * solver can sweep the hands once, from the highest down. */
#include "flip/hands.h"

static int high_index(int pair)
{
    return CPZ_FLIP_FACES - 1 - pair;
}

static size_t dice_in_pair(const cpz_flip_hand *hand, int pair)
{
    return (size_t)hand->unmarked.count[pair] + hand->unmarked.count[high_index(pair)] +
           hand->marked.count[pair] + hand->marked.count[high_index(pair)];
}

cpz_flip_shape cpz_flip_shape_of(const cpz_flip_hand *hand)
{
    cpz_flip_shape shape;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++)
        shape.dice[pair] = (uint8_t)dice_in_pair(hand, pair);
    return shape;
}

/* A digit for each pair. Either flip within a pair raises its digit. */
size_t cpz_flip_hand_number(const cpz_flip_hand *hand)
{
    size_t number = 0;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++) {
        int high = high_index(pair);
        number = number * cpz_flip_triples_below(dice_in_pair(hand, pair) + 1) +
                 cpz_flip_triple_number(hand->unmarked.count[high], hand->marked.count[pair],
                                        hand->marked.count[high]);
    }
    return number;
}

size_t cpz_flip_plain_number(const cpz_flip_hand *hand)
{
    size_t number = 0;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++)
        number = number * (dice_in_pair(hand, pair) + 1) + hand->unmarked.count[high_index(pair)] +
                 hand->marked.count[high_index(pair)];
    return number;
}

/* Steps to the hand of the same shape whose number is one more, or from the last to the first. */
static void next_hand(cpz_flip_hand *hand)
{
    for (int pair = CPZ_FLIP_PAIRS - 1; pair >= 0; pair--) {
        uint8_t *places[] = {&hand->marked.count[high_index(pair)], &hand->marked.count[pair],
                             &hand->unmarked.count[high_index(pair)], &hand->unmarked.count[pair]};
        uint8_t carried = *places[0];
        *places[0] = 0;
        for (int place = 1; place < 4; place++) {
            if (*places[place] > 0) {
                --*places[place];
                *places[place - 1] = (uint8_t)(carried + 1);
                return;
            }
        }
        *places[3] = carried;
    }
}

static size_t count_hands(cpz_flip_shape shape)
{
    size_t count = 1;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++)
        count *= cpz_flip_triples_below(shape.dice[pair] + 1U);
    return count;
}

static size_t count_smaller_hands(cpz_flip_shape shape, int face)
{
    return shape.dice[cpz_flip_pair_of(face)]-- ? count_hands(shape) : 0;
}

static void enter_dice(cpz_flip_hands *hands, cpz_flip_hand hand, uint16_t number)
{
    for (int marked = 0; marked < 2; marked++) {
        uint8_t *count = marked ? hand.marked.count : hand.unmarked.count;
        for (int i = 0; i < CPZ_FLIP_FACES; i++) {
            if (count[i] == 0)
                continue;
            count[i]--;
            hands->given[marked][i][cpz_flip_hand_number(&hand)] = number;
            if (!marked) {
                hand.marked.count[high_index(i)]++;
                hands->flips[hands->flip_count++] =
                    (cpz_flip_turn_over){number, (uint16_t)cpz_flip_hand_number(&hand)};
                hand.marked.count[high_index(i)]--;
            }
            count[i]++;
        }
    }
}

static void enter_hands(cpz_flip_hands *hands, cpz_flip_shape shape)
{
    cpz_flip_hand hand = {.unmarked = {{shape.dice[0], shape.dice[1], shape.dice[2]}}};
    for (size_t number = 0; number < hands->count; number++, next_hand(&hand)) {
        size_t cleared = cpz_flip_plain_number(&hand);
        hands->cleared[number] = (uint16_t)cleared;
        if (cpz_flip_dice_count(&hand.marked) == 0) {
            hands->plain[cleared] = (uint16_t)number;
            hands->plain_pips[cleared] = (uint16_t)cpz_flip_hand_pips(&hand);
        }
        enter_dice(hands, hand, (uint16_t)number);
    }
}

cpz_flip_hands *cpz_flip_hands_create(cpz_budget *budget, cpz_flip_shape shape)
{
    size_t count = count_hands(shape);
    size_t plain_count = cpz_flip_count_plain(shape);
    size_t flip_count = 0;
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        flip_count += count_smaller_hands(shape, face);
    size_t bytes = sizeof(cpz_flip_hands) + flip_count * sizeof(cpz_flip_turn_over) +
                   (count + 2 * plain_count + 2 * flip_count) * sizeof(uint16_t);
    cpz_flip_hands *hands = cpz_allocate(budget, bytes, 1);
    if (!hands)
        return NULL;

    *hands = (cpz_flip_hands){.bytes = bytes, .count = count, .plain_count = plain_count};
    hands->flips = (cpz_flip_turn_over *)(hands + 1);
    hands->cleared = (uint16_t *)(hands->flips + flip_count);
    hands->plain = hands->cleared + count;
    hands->plain_pips = hands->plain + plain_count;
    uint16_t *rest = hands->plain_pips + plain_count;
    for (int marked = 0; marked < 2; marked++) {
        for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
            hands->given[marked][face - 1] = rest;
            hands->smaller_count[face - 1] = count_smaller_hands(shape, face);
            rest += hands->smaller_count[face - 1];
        }
    }
    enter_hands(hands, shape);
    return hands;
}

void cpz_flip_hands_destroy(cpz_budget *budget, cpz_flip_hands *hands)
{
    if (hands)
        cpz_release(budget, hands, hands->bytes, 1);
}
