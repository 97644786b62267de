/* Keeps every arrangement of the cards that the moves so far allow, and tries every signal. */
#include "tracker/reference.h"

#include "support/test.h"

enum {
    PLACE_BITS = 5,
    PLACE_COUNT = REF_DECK + 1 + 16
};

const char *const ref_card_names[REF_POOL] = {"2C", "10H", "AS", "KD", "7H", "QS",
                                              "3D", "JC",  "AH", "KC", "9S", "5D"};
const char *const ref_player_names[REF_DECK] = {"Shady", "Rocky", "Danny", "Lil", "discard"};

/* An arrangement holds the place of each card of the pool. The other cards are never named, so only
 * their number in a place matters, and that follows from the place's size. */
typedef struct worlds {
    uint64_t *arrangements;
    size_t count;
    int sizes[PLACE_COUNT];
} worlds;

static int place_of(uint64_t arrangement, int card)
{
    return (int)(arrangement >> (card * PLACE_BITS)) & ((1 << PLACE_BITS) - 1);
}

static uint64_t moved(uint64_t arrangement, int card, int place)
{
    return arrangement ^ (uint64_t)(place_of(arrangement, card) ^ place) << (card * PLACE_BITS);
}

static int compare(const void *one, const void *other)
{
    uint64_t first = *(const uint64_t *)one;
    uint64_t second = *(const uint64_t *)other;
    return (first > second) - (first < second);
}

static worlds after_move(const worlds *before, int actor, ref_move move)
{
    int far_end = move.partner;
    if (move.partner < REF_PILE)
        far_end = REF_DECK + 1 + (move.gives ? actor * 4 + move.partner : move.partner * 4 + actor);
    int from = move.gives ? actor : far_end;
    int to = move.gives ? far_end : actor;
    worlds after = *before;
    after.arrangements = malloc((before->count * (REF_POOL + 1) + 1) * sizeof(uint64_t));
    assert_non_null(after.arrangements);
    after.sizes[from]--;
    after.sizes[to]++;
    size_t count = 0;
    for (size_t i = 0; i < before->count; i++) {
        int unnamed = before->sizes[from];
        for (int card = 0; card < REF_POOL; card++) {
            if (place_of(before->arrangements[i], card) != from)
                continue;
            unnamed--;
            if (move.card == REF_HIDDEN ? !(move.not_these >> card & 1) : move.card == card)
                after.arrangements[count++] = moved(before->arrangements[i], card, to);
        }
        if (move.card == REF_HIDDEN && unnamed > 0)
            after.arrangements[count++] = before->arrangements[i];
    }
    qsort(after.arrangements, count, sizeof(uint64_t), compare);
    after.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || after.arrangements[i] != after.arrangements[after.count - 1])
            after.arrangements[after.count++] = after.arrangements[i];
    }
    return after;
}

int ref_hidden_count(const ref_turn *turn)
{
    int count = 0;
    for (int i = 0; turn->actor == REF_LIL && i < turn->line.count; i++)
        count += turn->line.moves[i].card == REF_HIDDEN;
    return count;
}

static bool same_line(const ref_line *one, const ref_line *other)
{
    bool same = one->count == other->count;
    for (int i = 0; same && i < one->count; i++)
        same = one->moves[i].gives == other->moves[i].gives &&
               one->moves[i].partner == other->moves[i].partner &&
               one->moves[i].card == other->moves[i].card;
    return same;
}

int ref_signal_number(const ref_turn *turn, int index)
{
    int first = 0;
    while (!same_line(&turn->signals[first], &turn->signals[index]))
        first++;
    return first + 1;
}

/* The turn with its ?? named by signal `number`; false if that has another shape. */
static bool fill_in(ref_line *line, const ref_turn *turn, int number)
{
    *line = turn->line;
    if (number == 0)
        return true;
    const ref_line *signal = &turn->signals[number - 1];
    if (signal->count != ref_hidden_count(turn))
        return false;
    const ref_move *named = signal->moves;
    for (ref_move *move = line->moves; move < line->moves + line->count; move++) {
        if (move->card != REF_HIDDEN)
            continue;
        if (named->gives != move->gives || named->partner != move->partner ||
            named->card == REF_HIDDEN)
            return false;
        *move = *named++;
    }
    return true;
}

bool ref_signal_fits(const ref_turn *turn, int index)
{
    ref_line line;
    return fill_in(&line, turn, index + 1);
}

typedef struct listing {
    const ref_game *game;
    int turn_count;
    ref_thread trial;
    ref_thread *threads;
    size_t count, room;
} listing;

static void play_turn(listing *list, const worlds *now, int index);

static void play_moves(listing *list, const worlds *now, int index, const ref_line *line, int done)
{
    if (done == line->count) {
        play_turn(list, now, index + 1);
        return;
    }
    worlds next = after_move(now, list->game->turns[index].actor, line->moves[done]);
    if (next.count > 0)
        play_moves(list, &next, index, line, done + 1);
    free(next.arrangements);
}

static void play_turn(listing *list, const worlds *now, int index)
{
    if (index == list->turn_count) {
        list->threads[list->count++] = list->trial;
        return;
    }
    const ref_turn *turn = &list->game->turns[index];
    bool chooses = ref_hidden_count(turn) > 0 && !turn->unsignalled;
    int last = chooses ? turn->signal_count : 0;
    for (int number = chooses; number <= last && list->count < list->room; number++) {
        ref_line line;
        if (chooses && (turn->barred[number - 1] || ref_signal_number(turn, number - 1) != number))
            continue;
        list->trial.choice[index] = number;
        if (fill_in(&line, turn, number))
            play_moves(list, now, index, &line, 0);
    }
}

static bool line_names(const ref_line *line, int card)
{
    bool names = false;
    for (int i = 0; i < line->count; i++)
        names |= line->moves[i].card == card || (line->moves[i].not_these >> card & 1);
    return names;
}

static bool game_names(const ref_game *game, int card)
{
    bool names = false;
    for (const ref_turn *turn = game->turns; turn < game->turns + game->turn_count; turn++) {
        names |= line_names(&turn->line, card);
        for (int i = 0; !turn->unsignalled && i < turn->signal_count; i++)
            names |= !turn->barred[i] && line_names(&turn->signals[i], card);
    }
    return names;
}

size_t ref_threads(ref_thread *threads, size_t room, const ref_game *game, int turn_count)
{
    uint64_t start = 0;
    for (int card = 0; card < REF_POOL; card++)
        start = moved(start, card, game_names(game, card) ? REF_DECK : PLACE_COUNT);
    listing list = {.game = game, .turn_count = turn_count, .threads = threads, .room = room};
    play_turn(&list, &(worlds){&start, 1, {[REF_DECK] = 52}}, 0);
    return list.count;
}

bool ref_is_consistent(const ref_game *game, int turn_count)
{
    ref_thread thread;
    return ref_threads(&thread, 1, game, turn_count) > 0;
}

ref_hand ref_hand_after(const ref_game *game, const ref_thread *thread, int turn)
{
    ref_hand hand = {0};
    for (int t = 0; t <= turn; t++) {
        ref_line line;
        assert_true(fill_in(&line, &game->turns[t], thread->choice[t]));
        for (int i = 0; game->turns[t].actor == REF_LIL && i < line.count; i++) {
            ref_hand next = {0};
            for (int held = 0; held < hand.count; held++) {
                if (hand.cards[held] != line.moves[i].card)
                    next.cards[next.count++] = hand.cards[held];
            }
            if (!line.moves[i].gives)
                next.cards[next.count++] = line.moves[i].card;
            hand = next;
        }
    }
    return hand;
}
