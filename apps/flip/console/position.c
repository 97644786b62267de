#include "console/position.h"

cpz_flip_step flip_step_after(const play_table *table, size_t moves)
{
    cpz_flip_step step = {0};
    cpz_session_flip_step(table->session, &step, moves);
    return step;
}

cpz_flip_step flip_now(const play_table *table)
{
    return flip_step_after(table, play_state(table).moves);
}

int flip_turned_face(const cpz_flip_move *move)
{
    return CPZ_FLIP_FACES + 1 - move->face;
}

bool flip_allows(const play_table *table, const cpz_flip_move *move)
{
    cpz_error error;
    cpz_flip_step trial = flip_now(table);
    if (cpz_flip_position_apply(&trial.position, move, &error) == CPZ_OK)
        return true;
    console_refuse_for(table->ui, &error);
    return false;
}

int flip_game_number(const cpz_session *session)
{
    cpz_flip_match match = cpz_session_flip_match(session);
    return match.wins[0] + match.wins[1] + (cpz_flip_match_phase(&match) == CPZ_FLIP_MOVE_DUE);
}

console_phrase flip_words_for_pips(int pips)
{
    return console_phrase_of(tr_plural("%d pip", "%d pips", pips), pips);
}

console_phrase flip_words_for_move(const cpz_flip_move *move)
{
    console_phrase words;
    cpz_flip_move_name_format(words.text, sizeof words.text, move, 0, play_language());
    return words;
}

console_phrase flip_words_for_step(const play_table *table, const cpz_flip_step *step)
{
    console_phrase words;
    cpz_flip_step_format(words.text, sizeof words.text, step,
                         (const char *[]){play_say(table, CPZ_SAY_SUBJECT, 0).text,
                                          play_say(table, CPZ_SAY_SUBJECT, 1).text},
                         play_language());
    return words;
}

static void say_dice(console *ui, const char *owner, const cpz_flip_hand *hand)
{
    char list[CONSOLE_TEXT_SIZE] = "";
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        int unmarked = hand->unmarked.count[face - 1];
        for (int i = 0; i < unmarked + hand->marked.count[face - 1]; i++) {
            console_append(list, sizeof list, "%s", *list ? ", " : "");
            console_append(list, sizeof list, i < unmarked ? "%d" : tr("marked %d"), face);
        }
    }
    if (*list)
        console_say(ui, "%s: %s (%s)", owner, list,
                    flip_words_for_pips(cpz_flip_hand_pips(hand)).text);
    else
        console_say(ui, "%s: %s", owner, tr("no dice"));
}

void flip_say_position(const play_table *table, const cpz_flip_step *step)
{
    say_dice(table->ui, play_name(table, !step->seat), &step->position.other);
    say_dice(table->ui, tr("Centre"), &(cpz_flip_hand){.unmarked = step->position.centre});
    say_dice(table->ui, play_name(table, step->seat), &step->position.mover);
}
