#include "console/game.h"

#include "console/board.h"
#include "console/words.h"
#include "tournament/protocol.h"

#include <string.h>

guerra_moment guerra_after(play_table *table, size_t moves)
{
    guerra_moment moment = {.table = table, .ui = table->ui, .seat = (int)(moves % 2)};
    cpz_session_guerra_step(table->session, &moment.step, moves);
    return moment;
}

guerra_moment guerra_now(play_table *table)
{
    return guerra_after(table, play_state(table).moves);
}

guerra_moment guerra_turn_in_review(play_table *table, int turn)
{
    guerra_moment start = guerra_after(table, 0);
    guerra_moment end = start;
    for (size_t moves = 2; moves <= play_state(table).moves; moves += 2) {
        guerra_moment next = guerra_after(table, moves);
        if (next.step.turn.number <= turn)
            start = next;
        if (next.step.turn.number <= turn + 1)
            end = next;
    }
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        end.step.views[seat].hand = start.step.views[seat].hand;
    return end;
}

const char *guerra_name(const guerra_moment *moment, int seat)
{
    return play_name(moment->table, seat);
}

bool guerra_is_picking(const guerra_moment *moment)
{
    return moment->step.views[moment->seat].phase == CPZ_GUERRA_PICK;
}

bool guerra_has_two_people(const guerra_moment *moment)
{
    return play_has_person(moment->table, 1);
}

/* A pick needs none: no hand is shown, and knowing the other's pick is worth nothing. */
bool guerra_needs_hand_over(const guerra_moment *moment)
{
    return guerra_has_two_people(moment) && !moment->table->handed_over &&
           !guerra_is_picking(moment);
}

int guerra_turn_number(const cpz_guerra_step *step)
{
    return step->result.turns + (step->views[1].phase == CPZ_GUERRA_CHOOSE);
}

cpz_card guerra_picked_card(const guerra_moment *moment, int seat)
{
    const cpz_guerra_turn *turn = &moment->step.turn;
    const cpz_guerra_tiebreak *latest = &turn->tiebreaks[turn->tiebreak_count - 1];
    return latest->lots[seat][latest->picked[seat] - 1];
}

cpz_card_set guerra_unseen_by(const guerra_moment *moment, int viewer)
{
    const cpz_guerra_view *views = moment->step.views;
    return viewer == CPZ_GUERRA_NOBODY ? views[0].unseen | views[1].unseen : views[viewer].unseen;
}

int guerra_choice_count(const guerra_moment *moment)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    return (int)cpz_guerra_view_moves(&moment->step.views[moment->seat], moves);
}

void guerra_format_choice(const guerra_moment *moment, char move[CPZ_SESSION_MOVE_SIZE], int index)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    cpz_guerra_view_moves(&moment->step.views[moment->seat], moves);
    cpz_guerra_move_format(move, CPZ_SESSION_MOVE_SIZE, &moves[index]);
}

int guerra_find_choice(const guerra_moment *moment, const char *move)
{
    int index = guerra_choice_count(moment);
    char choice[CPZ_SESSION_MOVE_SIZE];
    do
        guerra_format_choice(moment, choice, --index);
    while (index > 0 && strcmp(choice, move) != 0);
    return index;
}

static cpz_status create(cpz_session **session, const play_table *table, uint64_t seed,
                         const cpz_options *options)
{
    (void)table;
    return cpz_session_create_guerra(session, seed, options);
}

static console_phrase describe(const cpz_session *session)
{
    cpz_guerra_step now = {0};
    cpz_session_guerra_step(session, &now, cpz_session_get_state(session).moves);
    return console_phrase_of(tr("Turn %d, %d to %d"), guerra_turn_number(&now),
                             now.result.pile_sizes[0], now.result.pile_sizes[1]);
}

static console_reply give_hint(play_table *table)
{
    guerra_moment now = guerra_now(table);
    cpz_session_advice advice;
    cpz_status status = cpz_session_guerra_advise(table->session, &advice, NULL);
    if (status == CPZ_NO_ANSWER)
        console_notice(table->ui, "%s",
                       tr("There is no hint for this: each of the four is as good as another."));
    if (status != CPZ_OK)
        return console_check(table->ui, status == CPZ_NO_ANSWER ? CLI_DONE : cli_check(status));
    cpz_guerra_card_format(table->hint, sizeof table->hint, advice.card);
    console_notice(table->ui, "%s", guerra_words_for_advice(&now, &advice).text);
    return CONSOLE_OK;
}

static cpz_status ask_bot(void *player, cpz_guerra_move *move, const cpz_guerra_view *view,
                          cpz_random *random)
{
    (void)random;
    return protocol_ask_move(player, view, move) == BOT_ANSWERED ? CPZ_OK : CPZ_NO_ANSWER;
}

static cpz_status seat_bot(cpz_session *session, bot *player)
{
    return cpz_session_seat_guerra(session, 1, &(cpz_guerra_strategy){player, ask_bot, ask_bot});
}

static void tell_bot_end(const cpz_session *session, bot *player)
{
    cpz_guerra_step end;
    if (cpz_session_guerra_step(session, &end, cpz_session_get_state(session).moves) == CPZ_OK)
        protocol_tell_end(player, &end.views[1]);
}

const play_game guerra_game = {
    .name = "guerra",
    .title = "GUERRA",
    .subtitle = TR_LATER("The game of War in which you choose your card"),
    .banner = guerra_draw_banner,
    .levels = {{"middle", TR_LATER("middle"), TR_LATER("always plays its middle card")},
               {"highest", TR_LATER("highest"), TR_LATER("always plays its highest card")},
               {"champion", TR_LATER("champion"),
                TR_LATER("counts the cards, and learns how you play")}},
    .level_count = 3,
    .usual_level = 2,
    .has_draws = true,
    .names_come_first = true,
    .create = create,
    .describe = describe,
    .show_rules = guerra_show_rules,
    .give_hint = give_hint,
    .bots = &guerra_bots,
    .seat_bot = seat_bot,
    .tell_bot_end = tell_bot_end,
    .screen = &guerra_screen,
    .dialogue = &guerra_dialogue,
};
