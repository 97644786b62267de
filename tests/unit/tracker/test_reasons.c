/* Each reason cites only what the log says, and brute force agrees that what it cites is a proof.
 */
#include "tracker/logs.h"
#include "tracker/reference.h"

enum {
    MAX_FAKES = REF_MAX_TURNS * REF_MAX_SIGNALS,
    CODES = CPZ_ERROR_TRACKER_IMPOSSIBLE_LOG + 1
};

typedef struct accusation {
    int turn, signal;
    cpz_error cause;
    bool cites[REF_MAX_TURNS];
    bool proven;
} accusation;

static int codes_met[CODES];

/* The turn of a line, and its moves. */
static int find_line(const ref_game *game, const ref_line **line, uint64_t number)
{
    for (int t = 0; t < game->turn_count; t++) {
        const ref_turn *turn = &game->turns[t];
        for (int s = -1; s < turn->signal_count; s++) {
            *line = s < 0 ? &turn->line : &turn->signals[s];
            if ((uint64_t)(*line)->number == number)
                return t;
        }
    }
    abort();
}

static bool line_has(const ref_line *line, const char *card, int partner)
{
    for (const ref_move *move = line->moves; move < line->moves + line->count; move++) {
        if (move->card != REF_HIDDEN && strcmp(ref_card_names[move->card], card) == 0 &&
            (partner < 0 || move->partner == partner))
            return true;
    }
    return false;
}

/* The sentence's card, player, line and deed are those of the log. */
static void check_sighting(const ref_game *game, const cpz_error *cause, int subject)
{
    const ref_line *line;
    int index = find_line(game, &line, (uint64_t)cause->number[0]);
    const ref_turn *turn = &game->turns[index];
    bool looks_back =
        cause->code == CPZ_ERROR_TRACKER_DISCARDED || cause->code == CPZ_ERROR_TRACKER_SEEN_EARLIER;
    int partner = cause->code == CPZ_ERROR_TRACKER_DRAWN_LATER ? REF_DECK : -1;
    if (cause->code == CPZ_ERROR_TRACKER_DISCARDED && turn->actor != REF_PILE)
        partner = REF_PILE;
    bool named = line_has(line, cause->text[0], partner);
    assert_true(named);
    assert_string_equal(cause->text[1], ref_player_names[turn->actor]);
    assert_true(looks_back ? index <= subject : index >= subject);
}

static bool has_sighting(int code)
{
    return code >= CPZ_ERROR_TRACKER_DISCARDED && code <= CPZ_ERROR_TRACKER_LEFT_BEHIND &&
           code != CPZ_ERROR_TRACKER_NEVER_ARRIVED;
}

static accusation take_reason(const ref_game *game, const cpz_tracker_reason *reason, int t, int s)
{
    accusation charge = {t, ref_signal_number(&game->turns[t], s) - 1, reason->cause, {0}, false};
    int code = reason->cause.code;
    assert_int_equal(reason->cause.line, game->turns[t].signals[s].number);
    for (size_t i = 0; i < reason->line_count; i++) {
        const ref_line *line;
        assert_true(i == 0 || reason->lines[i] > reason->lines[i - 1]);
        charge.cites[find_line(game, &line, reason->lines[i])] = true;
    }
    if (has_sighting(code))
        check_sighting(game, &reason->cause, t);
    if (code >= CPZ_ERROR_TRACKER_DISCARDED && code <= CPZ_ERROR_TRACKER_SEEN_LATER)
        assert_true(line_has(&game->turns[t].signals[s], reason->cause.text[0], -1));
    if (code == CPZ_ERROR_TRACKER_WRONG_LENGTH)
        assert_true(reason->cause.number[1] == ref_hidden_count(&game->turns[t]) &&
                    reason->cause.number[2] == game->turns[t].signals[s].count);
    codes_met[code]++;
    return charge;
}

static unsigned cards_of(const ref_line *line)
{
    unsigned cards = 0;
    for (int i = 0; i < line->count; i++)
        cards |= line->moves[i].card == REF_HIDDEN ? 0 : 1U << line->moves[i].card;
    return cards;
}

static unsigned signalled_at(const ref_turn *turn, int nth)
{
    unsigned cards = 0;
    for (int s = 0; s < turn->signal_count; s++) {
        if (ref_signal_fits(turn, s))
            cards |= 1U << turn->signals[s].moves[nth].card;
    }
    return cards;
}

/* Keeps only what a reason may rely on. A turn that it does not cite loses its signals and its
 * cards, though a move there takes a cited card only if it, or one of its signals, names it. */
static void strip(ref_game *game, const accusation *charge)
{
    unsigned cited = 0;
    for (int t = 0; t < game->turn_count; t++) {
        ref_turn *turn = &game->turns[t];
        turn->unsignalled = t != charge->turn && !charge->cites[t];
        cited |= turn->unsignalled ? 0 : cards_of(&turn->line);
        for (int s = 0; !turn->unsignalled && s < turn->signal_count; s++) {
            cited |= cards_of(&turn->signals[s]);
            turn->barred[s] = t == charge->turn ? s != charge->signal : turn->barred[s];
        }
    }
    for (ref_turn *turn = game->turns; turn < game->turns + game->turn_count; turn++) {
        for (int i = 0, nth = 0; turn->unsignalled && i < turn->line.count; i++) {
            ref_move *move = &turn->line.moves[i];
            if (move->card != REF_HIDDEN)
                move->not_these = cited & ~(1U << move->card);
            else if (turn->actor == REF_LIL)
                move->not_these = cited & ~signalled_at(turn, nth++);
            move->card = REF_HIDDEN;
        }
    }
}

static bool is_proof(const ref_game *game, const accusation *charge, int failing_turn)
{
    static ref_game stripped;
    if (charge->cause.code == CPZ_ERROR_TRACKER_IMPOSSIBLE_LOG)
        return failing_turn < game->turn_count &&
               charge->cause.number[0] == game->turns[failing_turn].line.number;
    int last = charge->turn;
    for (int t = last; t < game->turn_count; t++)
        last = charge->cites[t] ? t : last;
    stripped = *game;
    stripped.turn_count = last + 1;
    strip(&stripped, charge);
    return !ref_is_consistent(&stripped, last + 1);
}

/* A reason may use a fake only once that fake's own reason has passed, so no circle can pass. */
static void prove_in_some_order(ref_game *game, accusation *charges, int count, const char *text)
{
    int failing_turn = ref_is_consistent(game, game->turn_count) ? game->turn_count : 0;
    while (failing_turn < game->turn_count && ref_is_consistent(game, failing_turn + 1))
        failing_turn++;
    for (int left = count, before = 0; left > 0;) {
        if (left == before)
            fail_msg("some reasons prove nothing in\n%s", text);
        before = left;
        for (accusation *charge = charges; charge < charges + count; charge++) {
            if (charge->proven || !is_proof(game, charge, failing_turn))
                continue;
            charge->proven = true;
            left--;
            if (charge->cause.code != CPZ_ERROR_TRACKER_IMPOSSIBLE_LOG)
                game->turns[charge->turn].barred[charge->signal] = true;
        }
    }
}

/* Explains as it goes, so that what the tracker keeps is put to the test. */
static cpz_tracker *tracker_that_followed(const char *text)
{
    cpz_tracker *tracker = tracker_of("", NULL);
    cpz_tracker_reason reason;
    for (size_t length; *text; text += length + 1) {
        length = strcspn(text, "\n");
        assert_ok(cpz_tracker_add_line(tracker, &(cpz_line){text, length, 0}, NULL));
        for (size_t i = 0; i < cpz_tracker_signal_count(tracker); i++) {
            cpz_status status = cpz_tracker_explain(tracker, &reason, i);
            assert_true(status == CPZ_OK || status == CPZ_BAD_ARGUMENT);
        }
    }
    assert_ok(cpz_tracker_end_turn(tracker, NULL));
    return tracker;
}

static void check_game(uint64_t seed)
{
    static ref_game game;
    static char text[REF_TEXT_SIZE];
    static accusation charges[MAX_FAKES];
    ref_random_game(&game, text, seed);
    cpz_tracker *tracker = seed % 4 == 0 ? tracker_that_followed(text) : tracker_of(text, NULL);
    /* A long game gets its reasons in another way. */
    for (int i = 0; seed % 3 == 0 && i < 100; i++)
        add_lines(tracker, "Shady\n");
    int count = 0;
    size_t index = 0;
    for (int t = 0; t < game.turn_count; t++) {
        for (int s = 0; s < game.turns[t].signal_count; s++, index++) {
            cpz_tracker_signal signal;
            cpz_tracker_reason reason;
            assert_ok(cpz_tracker_get_signal(tracker, &signal, index));
            bool is_fake = signal.verdict == CPZ_TRACKER_FAKE;
            assert_int_equal(cpz_tracker_explain(tracker, &reason, index),
                             is_fake ? CPZ_OK : CPZ_BAD_ARGUMENT);
            if (is_fake)
                charges[count++] = take_reason(&game, &reason, t, s);
        }
    }
    cpz_error cause;
    if (cpz_tracker_check(tracker, &cause) == CPZ_NO_ANSWER) {
        const ref_line *line;
        int turn = find_line(&game, &line, cause.line);
        if (has_sighting(cause.code))
            check_sighting(&game, &cause, turn);
        codes_met[cause.code]++;
    }
    cpz_tracker_destroy(tracker);
    prove_in_some_order(&game, charges, count, text);
}

TEST(every_reason_is_true_and_enough)
{
    for (uint64_t seed = 0; seed < game_count(1000); seed++)
        check_game(seed);
    for (int code = CPZ_ERROR_TRACKER_EMPTY_HAND; code < CODES; code++)
        assert_true(codes_met[code] > 0);
}

static void assert_reason(const char *log, const char *wording, uint64_t first, uint64_t last)
{
    cpz_tracker *tracker = tracker_of(log, NULL);
    cpz_tracker_reason reason;
    assert_ok(cpz_tracker_explain(tracker, &reason, 0));
    assert_wording(&reason.cause, wording);
    assert_int_equal(reason.line_count, first == 0 ? 0 : first == last ? 1 : 2);
    assert_true(first == 0 || (reason.lines[0] == first && reason.lines[first != last] == last));
    cpz_tracker_destroy(tracker);
}

TEST(each_kind_of_fake_has_its_words)
{
    assert_reason(DEAL "Danny -KH:discard\nLil +??\n* +KH\n* +QH\n",
                  "KH cannot be drawn here: Danny discarded it on line 5", 5, 5);
    assert_reason(DEAL "Lil +??\n* +2S\n* +QH\n", "2S cannot be drawn here: Rocky had it on line 2",
                  2, 2);
    assert_reason(DEAL "Lil +?? +??\n* +QH +QH\n* +QH +JH\n", "Lil cannot get QH twice in one turn",
                  6, 6);
    assert_reason(DEAL "Lil -??:Danny\n* -KH:Danny\n* -2C:Danny\n", "Lil does not hold KH", 0, 0);
    assert_reason(DEAL "Lil -2C:Rocky -??:Danny\n* -2C:Danny\n* -3C:Danny\n",
                  "2C cannot be given here: Lil passed it on line 5, and cannot have got it back",
                  5, 5);
    assert_reason(DEAL "Lil +??\n* +KH\n* +QH\nRocky +KH\n",
                  "KH must still be in the deck: it is drawn later, on line 8", 8, 8);
    assert_reason(
        DEAL "Lil +??\n* +KH\n* +QH\nShady -KH:discard\n",
        "KH cannot go this way: Shady has it on line 8, and it could not get there in time", 8, 8);
    assert_reason(DEAL "Lil -??:Danny\n* -2C:Danny\n* -3C:Danny\nDanny +3C:Lil\n",
                  "then 3C could not reach Danny, who has it on line 8", 4, 8);
    assert_reason(DEAL "Lil +??\n* +KH +QH\n* +QH\n",
                  "it has the wrong number of moves: it has 2, and line 5 hides 1", 5, 5);
    assert_reason(DEAL "Lil +??\n* -KH:Lil\n* +QH\n",
                  "its move -KH:Lil does not match +?? on line 5", 5, 5);
    assert_reason(DEAL "Lil +?? +?? -??:Danny -??:Danny\n* +KH +QH -KH:Danny -QH:Danny\n"
                       "* +JH +9H -JH:Danny -9H:Danny\nDanny +??:Lil +??:Lil -??:Shady\n"
                       "Rocky +6S\nShady +??:Danny -KH:discard\nShady -QH:discard\n",
                  "it contradicts the lines cited, whatever the hidden cards are", 10, 11);
}

TEST(two_fakes_of_a_turn_may_need_different_combinations)
{
    cpz_tracker *tracker =
        tracker_of(DEAL "Lil +?? +?? -??:Danny -??:Danny\n* +KH +QH -KH:Danny -QH:Danny\n"
                        "* +JH +9H -JH:Danny -9H:Danny\n* +8H +7H -8H:Danny -7H:Danny\n"
                        "Danny +??:Lil +??:Lil -??:Shady\nShady +??:Danny -KH:discard -QH:discard\n"
                        "Shady -JH:discard -9H:discard\n",
                   NULL);
    for (size_t i = 2; i-- > 0;) {
        cpz_tracker_reason reason;
        assert_ok(cpz_tracker_explain(tracker, &reason, i));
        assert_int_equal(reason.cause.code, CPZ_ERROR_TRACKER_COMBINATION);
        assert_true(reason.line_count == 1 && reason.lines[0] == 10 + i);
    }
    cpz_tracker_destroy(tracker);
}

TEST(a_reason_does_not_outlive_a_dropped_turn)
{
    cpz_tracker *tracker = tracker_of(DEAL "Lil +??\n* +KH\n* +QH\nRocky +KH\n", NULL);
    cpz_tracker_reason reason;
    assert_ok(cpz_tracker_explain(tracker, &reason, 0));
    cpz_tracker_drop_turn(tracker);
    add_lines(tracker, "Lil -??:Danny\n* -KH:Danny\n* -QH:Danny\nDanny +KH:Lil\n");
    assert_ok(cpz_tracker_explain(tracker, &reason, 1));
    assert_wording(&reason.cause, "then KH could not reach Danny, who has it on line 12");
    cpz_tracker_destroy(tracker);
}

TEST(a_turn_is_cited_only_if_one_of_its_signals_names_the_card)
{
    const char *loan =
        "Lil -??:Danny\n* -2C:Danny\nDanny +??:Lil -??:Lil\nLil +??:Danny\n* +2C:Danny\n";
    cpz_tracker *tracker = tracker_of(DEAL "Lil +??\n* +KH\n* +QH\n", NULL);
    for (int i = 0; i < 100; i++)
        add_lines(tracker, loan);
    add_lines(tracker, "Danny -KH:discard\n");
    cpz_tracker_reason reason;
    assert_ok(cpz_tracker_explain(tracker, &reason, 0));
    assert_int_equal(reason.cause.code, CPZ_ERROR_TRACKER_SEEN_LATER);
    assert_true(reason.line_count == 1 && reason.lines[0] == 508);
    cpz_tracker_destroy(tracker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_is_true_and_enough),
        cmocka_unit_test(each_kind_of_fake_has_its_words),
        cmocka_unit_test(a_reason_does_not_outlive_a_dropped_turn),
        cmocka_unit_test(a_turn_is_cited_only_if_one_of_its_signals_names_the_card),
        cmocka_unit_test(two_fakes_of_a_turn_may_need_different_combinations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
