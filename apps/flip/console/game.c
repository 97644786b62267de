#include "console/game.h"

#include "console/board.h"
#include "console/lessons.h"
#include "players/bot_protocol.h"

static cpz_status create(cpz_session **session, const play_table *table, uint64_t seed,
                         const cpz_options *options)
{
    return cpz_session_create_flip(session, seed, table->dice, table->target, options);
}

static cpz_status seat_bot(cpz_session *session, bot *player)
{
    const cpz_contest_strategy strategy = flip_bots.strategy_of(player);
    return cpz_session_seat_flip(session, 1, &strategy.flip);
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
    .has_matches = true,
    .has_undo = true,
    .create = create,
    .show_rules = flip_show_rules,
    .warn = flip_warn,
    .bots = &flip_bots,
    .seat_bot = seat_bot,
    .tell_bot_end = tell_bot_end,
    .screen = &flip_screen,
    .dialogue = &flip_dialogue,
};
