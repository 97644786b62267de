#include "console/game.h"

#include "console/board.h"
#include "tournament/protocol.h"

static cpz_status create(cpz_session **session, const play_table *table, uint64_t seed,
                         const cpz_options *options)
{
    (void)table;
    return cpz_session_create_guerra(session, seed, options);
}

static cpz_status seat_bot(cpz_session *session, bot *player)
{
    const cpz_contest_strategy strategy = guerra_bots.strategy_of(player);
    return cpz_session_seat_guerra(session, 1, &strategy.guerra);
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
    .has_draws = true,
    .names_come_first = true,
    .create = create,
    .show_rules = guerra_show_rules,
    .bots = &guerra_bots,
    .seat_bot = seat_bot,
    .tell_bot_end = tell_bot_end,
    .screen = &guerra_screen,
    .dialogue = &guerra_dialogue,
};
