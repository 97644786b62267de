/* Asks strategies for their moves, and plays a game between them. */
#include "guerra/play.h"

#include "core/draw.h"
#include "core/refusal.h"

static inline cpz_status ask(const cpz_guerra_strategy *strategy, cpz_guerra_move *move,
                             const cpz_guerra_view *view, cpz_guerra_phase phase,
                             cpz_random *random)
{
    *move = (cpz_guerra_move){.card = CPZ_NO_CARD};
    if (phase == CPZ_GUERRA_CHOOSE)
        return strategy->choose(strategy->context, move, view, random);
    if (strategy->pick)
        return strategy->pick(strategy->context, move, view, random);
    move->pick = (uint8_t)(1 + cpz_draw_below(random, CPZ_GUERRA_LOT_SIZE));
    return CPZ_OK;
}

static bool holds_cards(const cpz_guerra_deck *deck, int most)
{
    bool holds = deck->count <= most;
    for (int i = 0; holds && i < deck->count; i++)
        holds = deck->cards[i] < CPZ_CARDS;
    return holds;
}

/* A caller may build a view by hand, and a strategy may use its numbers as indexes. */
static bool calls_for_move(const cpz_guerra_view *view)
{
    bool due = view->phase == CPZ_GUERRA_PICK ||
               (view->phase == CPZ_GUERRA_CHOOSE && view->hand.count == CPZ_GUERRA_HAND_SIZE);
    return due && view->deck_size >= 0 && view->deck_size < CPZ_GUERRA_MAX_TURNS &&
           view->unseen <= CPZ_GUERRA_ALL_CARDS && holds_cards(&view->hand, CPZ_GUERRA_HAND_SIZE) &&
           holds_cards(&view->my_pile, CPZ_CARDS) && holds_cards(&view->their_pile, CPZ_CARDS) &&
           holds_cards(&view->my_plays, CPZ_GUERRA_MAX_TURNS) &&
           holds_cards(&view->their_plays, CPZ_GUERRA_MAX_TURNS) &&
           view->my_plays.count == view->their_plays.count;
}

cpz_status cpz_guerra_strategy_move(const cpz_guerra_strategy *strategy, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random)
{
    if (!strategy->choose || !calls_for_move(view))
        return CPZ_BAD_ARGUMENT;
    cpz_guerra_move chosen;
    cpz_status status = ask(strategy, &chosen, view, view->phase, random);
    if (status == CPZ_OK)
        *move = chosen;
    return status;
}

typedef struct match {
    cpz_guerra_table *table;
    bool *failed;
    const cpz_guerra_strategy *const *strategies;
    cpz_random generators[CPZ_GUERRA_SEATS];
} match;

/* The strategy's status may be one after which the caller reads `error`. */
static cpz_status blame_strategy(cpz_status status, int seat, cpz_error *error)
{
    return CPZ_REFUSE(error, status, .code = CPZ_ERROR_GUERRA_STRATEGY_FAILED, .number = {seat},
                      .pattern = CPZ_PATTERN("strategy {number0} gave no move"));
}

static inline cpz_status ask_legal(match *game, cpz_guerra_move *move, int seat,
                                   cpz_guerra_phase phase, cpz_error *error)
{
    const cpz_guerra_view *view = &game->table->views[seat];
    cpz_status status = ask(game->strategies[seat], move, view, phase, &game->generators[seat]);
    if (status == CPZ_OK && cpz_guerra_is_legal(view, phase, *move))
        return CPZ_OK;
    game->failed[seat] = true;
    return status == CPZ_OK ? cpz_guerra_refuse_move(view, seat, *move, error)
                            : blame_strategy(status, seat, error);
}

/* `phase` is a constant in each call, so that a plain turn has a loop of its own. */
static inline cpz_status ask_both(match *game, cpz_guerra_move moves[CPZ_GUERRA_SEATS],
                                  cpz_guerra_phase phase, cpz_error *error)
{
    cpz_status status = ask_legal(game, &moves[0], 0, phase, error);
    if (status == CPZ_OK)
        return ask_legal(game, &moves[1], 1, phase, error);
    /* Both may forfeit on one move. */
    if (status == CPZ_NO_ANSWER)
        ask_legal(game, &moves[1], 1, phase, NULL);
    return status;
}

cpz_status cpz_guerra_play_deal(cpz_guerra_game *game,
                                const cpz_guerra_strategy *const strategies[CPZ_GUERRA_SEATS],
                                uint64_t seed, const cpz_guerra_deck *deal,
                                bool failed[CPZ_GUERRA_SEATS], cpz_error *error)
{
    cpz_guerra_table *table = &game->table;
    match between = {.table = table, .strategies = strategies};
    between.failed = failed;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        between.generators[seat] = cpz_guerra_seat_generator(seed, seat);
    cpz_guerra_table_start(table, deal);

    const cpz_guerra_phase *phase = &table->views[0].phase;
    cpz_status status = CPZ_OK;
    for (cpz_guerra_move moves[CPZ_GUERRA_SEATS]; status == CPZ_OK && *phase != CPZ_GUERRA_OVER;) {
        while (*phase == CPZ_GUERRA_CHOOSE &&
               (status = ask_both(&between, moves, CPZ_GUERRA_CHOOSE, error)) == CPZ_OK)
            cpz_guerra_table_show(table, moves);
        while (*phase == CPZ_GUERRA_PICK &&
               (status = ask_both(&between, moves, CPZ_GUERRA_PICK, error)) == CPZ_OK)
            cpz_guerra_table_pick(table, moves);
    }
    return status;
}

cpz_status cpz_guerra_play(cpz_guerra_result *result,
                           const cpz_guerra_strategy strategies[CPZ_GUERRA_SEATS], uint64_t seed,
                           cpz_error *error)
{
    const cpz_guerra_strategy *const seated[] = {strategies, &strategies[1]};
    if (!seated[0]->choose || !seated[1]->choose)
        return CPZ_BAD_ARGUMENT;
    cpz_guerra_deck deal;
    cpz_guerra_game game;
    cpz_guerra_deck_deal(&deal, seed);
    cpz_status status =
        cpz_guerra_play_deal(&game, seated, seed, &deal, (bool[CPZ_GUERRA_SEATS]){0}, error);
    if (status == CPZ_OK)
        cpz_guerra_table_result(&game.table, result);
    return status;
}
