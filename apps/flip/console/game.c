#include "console/game.h"

#include "console/board.h"
#include "console/words.h"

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
    return reply;
}

const play_game flip_game = {
    .name = "flip",
    .title = "FLIP",
    .subtitle = TR_LATER("A dice game by James Ernest (Cheapass Games)"),
    .banner = flip_draw_banner,
    .levels = {{"level1", TR_LATER("beginner")},
               {"level2", TR_LATER("casual")},
               {"level3", TR_LATER("keen")},
               {"level4", TR_LATER("expert")},
               {"level5", TR_LATER("perfect")}},
    .level_count = 5,
    .usual_level = 2,
    .has_matches = true,
    .has_undo = true,
    .create = create,
    .describe = describe,
    .show_rules = flip_show_rules,
    .give_hint = give_hint,
    .screen = &flip_screen,
    .dialogue = &flip_dialogue,
};
