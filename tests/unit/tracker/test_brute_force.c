/* Every answer of the tracker, against brute force on seeded games. */
#include "tracker/logs.h"
#include "tracker/reference.h"

#include <stdio.h>

enum {
    MAX_THREADS = 4000
};

typedef struct solved_game {
    ref_game game;
    char text[REF_TEXT_SIZE];
    ref_thread threads[MAX_THREADS];
    size_t thread_count;
    int hand_turns[REF_MAX_TURNS]; /* the turn after which each hand of the answer is held */
    size_t hand_count;
    cpz_tracker *tracker;
} solved_game;

static struct {
    int unique, ambiguous, contradictory, same_hands, open_by_order, empty_hands, positions;
} met;

static void list_hands(solved_game *it)
{
    bool is_position = it->game.turns[4].actor == REF_PILE;
    it->hand_count = 0;
    for (int t = is_position ? 4 : 0; t < it->game.turn_count; t++) {
        if (it->game.turns[t].actor == REF_LIL)
            it->hand_turns[it->hand_count++] = t;
    }
    met.positions += is_position;
}

static void assert_hand(const cpz_tracker_cards *cards, ref_hand expected)
{
    char text[CPZ_TRACKER_CARDS_TEXT_SIZE] = "";
    for (int i = 0, length = 0; i < expected.count; i++)
        length += snprintf(text + length, 8, "%s%s", i > 0 ? " " : "",
                           expected.cards[i] < 0 ? "??" : ref_card_names[expected.cards[i]]);
    assert_cards(cards, text);
}

static unsigned set_of(ref_hand hand)
{
    unsigned set = 0;
    for (int i = 0; i < hand.count; i++)
        set |= 1U << hand.cards[i];
    return set;
}

static cpz_card_set real_cards(unsigned pool_cards)
{
    cpz_card_set set = 0;
    for (int card = 0; card < CPZ_CARDS && pool_cards; card++) {
        char name[8];
        cpz_tracker_cards_format(name, sizeof name, &(cpz_tracker_cards){1, {(cpz_card)card}});
        for (int i = 0; i < REF_POOL; i++) {
            if ((pool_cards >> i & 1) && strcmp(name, ref_card_names[i]) == 0)
                set |= UINT64_C(1) << card;
        }
    }
    return set;
}

/* Returns whether the hand is open. */
static bool check_hand(const solved_game *it, size_t index)
{
    int turn = it->hand_turns[index];
    ref_hand first = ref_hand_after(&it->game, &it->threads[0], turn);
    unsigned sure = set_of(first);
    unsigned possible = sure;
    bool open = false;
    for (size_t i = 1; i < it->thread_count; i++) {
        ref_hand other = ref_hand_after(&it->game, &it->threads[i], turn);
        sure &= set_of(other);
        possible |= set_of(other);
        open |= memcmp(&first, &other, sizeof first) != 0;
    }
    ref_hand known = {0};
    for (int i = 0; i < first.count; i++) {
        if (sure >> first.cards[i] & 1)
            known.cards[known.count++] = first.cards[i];
    }
    while (known.count < first.count)
        known.cards[known.count++] = REF_HIDDEN;

    cpz_tracker_hand hand;
    assert_ok(cpz_tracker_get_hand(it->tracker, &hand, index));
    assert_int_equal(hand.line, it->game.turns[turn].line.number);
    assert_int_equal(hand.open, open);
    assert_true(hand.sure == real_cards(sure) && hand.possible == real_cards(possible));
    assert_hand(&hand.known, known);
    if (index + 1 == it->hand_count) {
        cpz_card_set now[2];
        assert_ok(cpz_tracker_holding(it->tracker, &now[0], &now[1]));
        assert_true(now[0] == hand.sure && now[1] == hand.possible);
    }
    met.open_by_order += open && sure == possible;
    met.empty_hands += first.count == 0;
    return open;
}

static void check_status(const solved_game *it)
{
    cpz_error error;
    assert_int_equal(cpz_tracker_hand_count(it->tracker), it->hand_count);
    if (it->thread_count == 0) {
        int fitting = 0;
        while (ref_is_consistent(&it->game, fitting + 1))
            fitting++;
        assert_int_equal(cpz_tracker_check(it->tracker, &error), CPZ_NO_ANSWER);
        assert_int_equal(error.line, it->game.turns[fitting].line.number);
        met.contradictory++;
        return;
    }
    /* Backwards, so that the hands before cannot be relied on to have been asked for. */
    int first_open = 0;
    for (size_t i = it->hand_count; i-- > 0;) {
        if (check_hand(it, i))
            first_open = it->game.turns[it->hand_turns[i]].line.number;
    }
    assert_int_equal(cpz_tracker_check(it->tracker, &error), first_open ? CPZ_AMBIGUOUS : CPZ_OK);
    if (first_open)
        assert_int_equal(error.line, first_open);
    ++*(first_open ? &met.ambiguous : it->thread_count > 1 ? &met.same_hands : &met.unique);
}

static void check_verdicts(const solved_game *it)
{
    size_t index = 0;
    for (int t = 0; t < it->game.turn_count; t++) {
        const ref_turn *turn = &it->game.turns[t];
        for (int s = 0; s < turn->signal_count; s++) {
            size_t choosing = 0;
            for (size_t i = 0; i < it->thread_count; i++)
                choosing += it->threads[i].choice[t] == ref_signal_number(turn, s);
            cpz_tracker_signal signal;
            assert_ok(cpz_tracker_get_signal(it->tracker, &signal, index++));
            assert_int_equal(signal.line, turn->signals[s].number);
            assert_int_equal(signal.number, ref_signal_number(turn, s));
            assert_int_equal(signal.verdict, ref_hidden_count(turn) == 0    ? CPZ_TRACKER_IGNORED
                                             : choosing == 0                ? CPZ_TRACKER_FAKE
                                             : choosing == it->thread_count ? CPZ_TRACKER_TRUE
                                                                            : CPZ_TRACKER_POSSIBLE);
        }
    }
    assert_int_equal(cpz_tracker_signal_count(it->tracker), index);
}

static void check_threads(const solved_game *it)
{
    cpz_tracker_thread thread;
    for (size_t i = 0; i < it->thread_count; i++) {
        assert_ok(cpz_tracker_next(it->tracker, &thread));
        size_t turns = 0;
        for (int t = 4; t < it->game.turn_count; t++) {
            if (it->game.turns[t].actor == REF_LIL)
                assert_int_equal(thread.choices[turns++], it->threads[i].choice[t]);
        }
        assert_int_equal(thread.turn_count, turns);
        assert_int_equal(thread.hand_count, it->hand_count);
        for (size_t h = 0; h < it->hand_count; h++)
            assert_hand(&thread.hands[h],
                        ref_hand_after(&it->game, &it->threads[i], it->hand_turns[h]));
    }
    assert_int_equal(cpz_tracker_next(it->tracker, &thread), CPZ_END);
}

TEST(every_answer_matches_brute_force)
{
    static void (*const checks[])(const solved_game *) = {check_status, check_verdicts,
                                                          check_threads};
    static solved_game it;
    for (uint64_t seed = 0; seed < game_count(3000); seed++) {
        ref_random_game(&it.game, it.text, seed);
        it.thread_count = ref_threads(it.threads, MAX_THREADS, &it.game, it.game.turn_count);
        assert_true(it.thread_count < MAX_THREADS);
        list_hands(&it);
        it.tracker = tracker_of(it.text, NULL);
        /* What the solver has learned must not depend on the order of the questions. */
        for (size_t i = 0; i < COUNT_OF(checks); i++)
            checks[(seed + i) % COUNT_OF(checks)](&it);
        cpz_tracker_destroy(it.tracker);
    }
    print_message("%d unique, %d with equal hands, %d ambiguous, %d contradictory\n", met.unique,
                  met.same_hands, met.ambiguous, met.contradictory);
    assert_true(met.unique > 300 && met.ambiguous > 300 && met.contradictory > 300);
    assert_true(met.same_hands > 10 && met.open_by_order > 10);
    assert_true(met.empty_hands > 300 && met.positions > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_answer_matches_brute_force)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
