/* The referee, and the duels that it plays in one call. */
#include "contest/games.h"
#include "contest/schedule.h"
#include "core/budget.h"
#include "core/refusal.h"
#include "core/writer.h"

#include <string.h>

enum {
    MOST_BUILT_INS = 32
};

struct cpz_referee {
    cpz_budget budget;
    cpz_options options; /* as they were given, for the built-in players */
    cpz_contest_table table;
    void *built_ins[MOST_BUILT_INS]; /* each made when it is first asked for */
};

static cpz_status start(cpz_referee *referee, const cpz_contest_terms *terms,
                        const cpz_options *options)
{
    *referee = (cpz_referee){.table.terms = *terms};
    if (options)
        referee->options = *options;
    return cpz_contest_terms_are_valid(terms)
               ? cpz_budget_init(&referee->budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED)
               : CPZ_BAD_ARGUMENT;
}

cpz_status cpz_referee_create(cpz_referee **referee, const cpz_contest_terms *terms,
                              const cpz_options *options)
{
    cpz_referee started;
    *referee = NULL;
    cpz_status status = start(&started, terms, options);
    if (status != CPZ_OK)
        return status;
    if (!(*referee = cpz_allocate(&started.budget, 1, sizeof started)))
        return started.budget.failure;
    **referee = started;
    return CPZ_OK;
}

void cpz_referee_destroy(cpz_referee *referee)
{
    if (!referee)
        return;
    for (size_t i = 0; i < MOST_BUILT_INS; i++)
        cpz_contest_player_destroy(referee->table.terms.rules, referee->built_ins[i]);
    cpz_release(&referee->budget, referee, 1, sizeof *referee);
}

cpz_status cpz_referee_built_in(cpz_referee *referee, cpz_contest_strategy *strategy,
                                const char *name)
{
    cpz_contest_rules rules = referee->table.terms.rules;
    for (size_t i = 0; i < MOST_BUILT_INS && cpz_contest_player_name(rules, i); i++)
        if (strcmp(name, cpz_contest_player_name(rules, i)) == 0)
            return cpz_contest_player_strategy(rules, &referee->built_ins[i], strategy, name,
                                               &referee->options);
    return CPZ_BAD_ARGUMENT;
}

/* Keeps the rules' code and the move, and adds what it takes to play the game again. */
static void name_game(cpz_error *error, const cpz_contest_terms *terms,
                      const cpz_contest_game *game)
{
    bool is_own_seed = terms->rules == CPZ_CONTEST_GUERRA || terms->same_deals;
    uint64_t seed = is_own_seed ? game->seed : terms->seed;
    cpz_writer digits = cpz_writer_on(error->text[1], sizeof error->text[1]);
    /* The whole seed may not fit a signed number. */
    if (seed >= 10)
        cpz_write_number(&digits, (int64_t)(seed / 10));
    cpz_write_number(&digits, (int64_t)(seed % 10));
    cpz_writer_finish(&digits);
    error->number[0] = game->players[!game->forfeits[0]];
    error->number[1] = (int64_t)game->number + 1;
    error->number[2] = (int64_t)seed;
    error->pattern =
        error->text[0][0]
            ? CPZ_PATTERN("strategy {number0} played {text0}, which is illegal, in game {number1} "
                          "(seed {text1})")
            : CPZ_PATTERN("strategy {number0} gave no move in game {number1} (seed {text1})");
}

cpz_status cpz_referee_play(cpz_referee *referee, cpz_contest_game *game,
                            const cpz_contest_strategy *const seats[2], char *text,
                            cpz_error *error)
{
    game->forfeits[0] = game->forfeits[1] = CPZ_FORFEIT_NONE;
    cpz_status status = cpz_contest_play_game(&referee->table, game, seats, text, error);
    if (error && (game->forfeits[0] || game->forfeits[1]))
        name_game(error, &referee->table.terms, game);
    return status;
}

static cpz_status duel(cpz_rating_pairs *result, const cpz_contest_terms *terms,
                       const cpz_contest_strategy strategies[2], uint64_t games,
                       const cpz_options *options, cpz_error *error)
{
    const cpz_contest_strategy *const seated[] = {&strategies[0], &strategies[1], &strategies[0]};
    cpz_referee referee;
    cpz_rating_pairs pairs = {{0}};
    cpz_status status = start(&referee, terms, options);
    uint64_t deals = games / 2 + games % 2;
    for (uint64_t deal = 0; status == CPZ_OK && deal < deals; deal++) {
        cpz_contest_game game = cpz_contest_schedule(terms, 2 * deal);
        int half_points = 0;
        /* `seat` is the first strategy's. */
        for (int seat = 0; status == CPZ_OK && seat < 2; seat++, game.number++) {
            game.players[0] = seat;
            game.players[1] = !seat;
            status = cpz_referee_play(&referee, &game, seated + seat, NULL, error);
            half_points += cpz_contest_half_points(&game, seat);
        }
        pairs.count[half_points]++;
        if (status == CPZ_OK)
            status = cpz_budget_report(&referee.budget, 2 * (deal + 1), 2 * deals);
    }
    if (status == CPZ_OK)
        *result = pairs;
    return status;
}

cpz_status cpz_guerra_duel(cpz_rating_pairs *result,
                           const cpz_guerra_strategy strategies[CPZ_GUERRA_SEATS], uint64_t seed,
                           uint64_t games, const cpz_options *options, cpz_error *error)
{
    const cpz_contest_terms terms = {.rules = CPZ_CONTEST_GUERRA, .players = 2, .seed = seed};
    const cpz_contest_strategy both[] = {{.guerra = strategies[0]}, {.guerra = strategies[1]}};
    return duel(result, &terms, both, games, options, error);
}

cpz_status cpz_flip_duel(cpz_rating_pairs *result,
                         const cpz_flip_strategy strategies[CPZ_FLIP_SEATS], uint64_t seed,
                         int dice, uint64_t games, const cpz_options *options, cpz_error *error)
{
    const cpz_contest_terms terms = {
        .rules = CPZ_CONTEST_FLIP, .players = 2, .seed = seed, .dice = dice};
    const cpz_contest_strategy both[] = {{.flip = strategies[0]}, {.flip = strategies[1]}};
    return dice > 0 ? duel(result, &terms, both, games, options, error) : CPZ_BAD_ARGUMENT;
}
