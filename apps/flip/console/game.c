#include "console/game.h"

#include "console/board.h"
#include "console/lessons.h"
#include "console/words.h"
#include "players/bot_protocol.h"

#include <string.h>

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

console_reply flip_explain_move(const play_table *table, cpz_flip_reason *reason, size_t moves,
                                const cpz_flip_move *move)
{
    console_reply reply;
    while (play_needs_more_time(
        table, cpz_session_flip_explain(table->session, reason, moves, move, NULL), &reply))
        continue;
    return reply;
}

console_reply flip_review_game(const play_table *table, cpz_session_review *review)
{
    console_reply reply;
    while (play_needs_more_time(table, cpz_session_flip_review(table->session, review), &reply))
        continue;
    return reply;
}

console_reply flip_offer_to_resign(const play_table *table, char move[CPZ_SESSION_MOVE_SIZE])
{
    const char *entries[] = {tr("Play on"), tr("Resign")};
    int choice = 0;
    move[0] = '\0';
    if (!table->store) {
        console_refuse(table->ui, tr("only a match on this computer can be resigned; q leaves"));
        return CONSOLE_OK;
    }
    console_reply reply =
        console_choose(table->ui, &choice,
                       &(console_choices){tr("Resign"), tr("The match ends, and counts as lost."),
                                          entries, 2, NULL});
    if (reply == CONSOLE_OK && choice == 1)
        memcpy(move, CPZ_SESSION_RESIGN, sizeof CPZ_SESSION_RESIGN);
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

console_reply flip_tell_position(const play_table *table)
{
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_step now = flip_now(table);
    cpz_flip_position_format(text, sizeof text, &now.position);
    console_reply reply =
        console_tell(table->ui, tr("This position"),
                     console_phrase_of(tr("%s\n\nThese are the dice of %s, the other player's and "
                                          "the centre's. To study them, "
                                          "or to play from here another time:\n\n  flip analyze "
                                          "\"%s\"\n  flip --position \"%s\""),
                                       text, play_name(table, now.seat), text, text)
                         .text);
    return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
}

static cpz_status create(cpz_session **session, const play_table *table, uint64_t seed,
                         const cpz_options *options)
{
    return cpz_session_create_flip(session, seed, table->dice, table->target, options);
}

static console_phrase describe(const cpz_session *session)
{
    cpz_flip_match match = cpz_session_flip_match(session);
    return console_phrase_of(tr("Game %d, %d to %d"), flip_game_number(session), match.score[0],
                             match.score[1]);
}

static console_reply give_hint(play_table *table)
{
    cpz_flip_reason reason;
    console_reply reply = flip_explain_move(table, &reason, play_state(table).moves, NULL);
    if (reply == CONSOLE_OK) {
        cpz_flip_move_format(table->hint, sizeof table->hint, &reason.steps[0].move);
        console_notice(table->ui, "%s", flip_words_for_hint(&reason).text);
    }
    if (reply == CONSOLE_OK && !console_is_full_screen(table->ui))
        console_say(table->ui, "%s\n%s", flip_words_for_reason(table, &reason).text,
                    tr("Type l to step through the line of play."));
    return reply;
}

static cpz_status ask_bot(void *player, cpz_flip_move *move, const cpz_flip_view *view,
                          cpz_random *random)
{
    (void)random;
    return flip_bot_ask_move(player, &view->position, move) == BOT_ANSWERED ? CPZ_OK
                                                                            : CPZ_NO_ANSWER;
}

static cpz_status seat_bot(cpz_session *session, bot *player)
{
    return cpz_session_seat_flip(session, 1, &(cpz_flip_strategy){player, ask_bot});
}

static void tell_bot_end(const cpz_session *session, bot *player)
{
    cpz_flip_match match = cpz_session_flip_match(session);
    flip_bot_tell_end(player, cpz_session_get_state(session).winner == 1,
                      cpz_flip_hand_pips(&match.position.other));
}

const play_game flip_game = {
    .name = "flip",
    .title = "FLIP",
    .subtitle = TR_LATER("A dice game by James Ernest (Cheapass Games)"),
    .banner = flip_draw_banner,
    .levels = {{"level1", TR_LATER("beginner"),
                TR_LATER("likes to turn its small dice up, and is easy to beat")},
               {"level2", TR_LATER("casual"),
                TR_LATER("takes the most that it can now, and does not plan")},
               {"level3", TR_LATER("keen"), TR_LATER("looks three turns ahead")},
               {"level4", TR_LATER("expert"), TR_LATER("looks five turns ahead")},
               {"level5", TR_LATER("perfect"),
                TR_LATER("never slips, so you win only if the roll is yours")}},
    .level_count = 5,
    .usual_level = 2,
    .has_matches = true,
    .has_undo = true,
    .has_auto = true,
    .create = create,
    .describe = describe,
    .show_rules = flip_show_rules,
    .give_hint = give_hint,
    .coach = flip_coach,
    .bots = &flip_bots,
    .seat_bot = seat_bot,
    .tell_bot_end = tell_bot_end,
    .screen = &flip_screen,
    .dialogue = &flip_dialogue,
};
