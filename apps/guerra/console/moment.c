#include "console/moment.h"

#include <string.h>

guerra_moment guerra_after(play_table *table, size_t moves)
{
    guerra_moment moment = {
        .table = table, .ui = table->ui, .seat = (int)(moves % 2), .moves = moves};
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
    end.first_move = start.moves;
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

bool guerra_needs_hand_over(const guerra_moment *moment)
{
    return play_state(moment->table).needs_privacy && !moment->table->handed_over;
}

console_phrase guerra_ask_to_hand_over(const guerra_moment *moment)
{
    return console_phrase_of(tr("Pass the keyboard to %s, and look away."),
                             guerra_name(moment, moment->seat));
}

int guerra_turn_number(const cpz_guerra_step *step)
{
    return step->result.turns + (step->views[1].phase == CPZ_GUERRA_CHOOSE);
}

console_phrase guerra_proclaim_winner(const play_table *table)
{
    console_phrase capitals;
    console_make_capitals(capitals.text, sizeof capitals.text,
                          play_say(table, CPZ_SAY_MATCH_END, 0).text);
    return capitals;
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
