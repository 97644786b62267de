#include "contest/games.h"

#include "guerra/play.h"

static cpz_status play_guerra(cpz_contest_table *table, cpz_contest_game *game,
                              const cpz_contest_strategy *const seats[2], char *text,
                              bool failed[2], cpz_error *error)
{
    /* A shuffle is a good part of a game's time, so the twin game keeps it. */
    if (!table->has_deal || table->deal_seed != game->seed)
        cpz_guerra_deck_deal(&table->cards, game->seed);
    table->has_deal = true;
    table->deal_seed = game->seed;
    cpz_guerra_game played;
    cpz_guerra_result result;
    const cpz_guerra_strategy *const strategies[] = {&seats[0]->guerra, &seats[1]->guerra};
    cpz_status status =
        cpz_guerra_play_deal(&played, strategies, game->seed, &table->cards, failed, error);
    cpz_guerra_table_result(&played.table, &result);
    game->winner = result.winner;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        game->points[seat] = result.pile_sizes[seat];
    if (text)
        cpz_guerra_game_format(text, CPZ_GUERRA_GAME_TEXT_SIZE, &played);
    return status;
}

static cpz_status play_flip(cpz_contest_table *table, cpz_contest_game *game,
                            const cpz_contest_strategy *const seats[2], bool failed[2],
                            cpz_error *error)
{
    const cpz_contest_terms *terms = &table->terms;
    int is_swapped = (int)(game->number % 2);
    if (terms->same_deals || table->rolls_made == 0) {
        table->luck = cpz_flip_luck_of(terms->same_deals ? game->seed : terms->seed);
        table->rolls_made = terms->same_deals ? game->number / 2 : 0;
    }
    /* The rolls of games that were not played are passed over. */
    cpz_status status = CPZ_OK;
    for (; status == CPZ_OK && table->rolls_made <= game->number / 2; table->rolls_made++) {
        status = cpz_flip_match_start(&table->rolled, terms->dice ? terms->dice : CPZ_FLIP_DICE,
                                      CPZ_FLIP_TARGET);
        if (status == CPZ_OK)
            status = cpz_flip_match_roll(&table->rolled, &table->luck.rolls);
    }

    cpz_flip_match match = table->rolled;
    const cpz_flip_strategy *const strategies[] = {&seats[0]->flip, &seats[1]->flip};
    if (status == CPZ_OK)
        status = cpz_flip_play_roll(&match, strategies, &table->luck, is_swapped, error);
    /* The seat to move has lost, by the rules or by its failure. */
    failed[match.turn] = status != CPZ_OK;
    game->winner = !match.turn;
    for (int seat = 0; seat < CPZ_FLIP_SEATS; seat++)
        game->points[seat] = match.score[seat];
    return status;
}

cpz_status cpz_contest_play_game(cpz_contest_table *table, cpz_contest_game *game,
                                 const cpz_contest_strategy *const seats[2], char *text,
                                 cpz_error *error)
{
    bool failed[2] = {false, false};
    bool is_flip = table->terms.rules == CPZ_CONTEST_FLIP;
    for (int seat = 0; seat < 2; seat++)
        if (is_flip ? !seats[seat]->flip.choose : !seats[seat]->guerra.choose)
            return CPZ_BAD_ARGUMENT;
    if (text)
        *text = '\0';
    cpz_status status = is_flip ? play_flip(table, game, seats, failed, error)
                                : play_guerra(table, game, seats, text, failed, error);
    for (int seat = 0; seat < 2; seat++)
        game->forfeits[seat] = failed[seat] ? CPZ_FORFEIT_MOVE : CPZ_FORFEIT_NONE;
    return status;
}

const char *cpz_contest_player_name(cpz_contest_rules rules, size_t index)
{
    return rules == CPZ_CONTEST_FLIP ? cpz_flip_player_name(index) : cpz_guerra_player_name(index);
}

cpz_status cpz_contest_player_strategy(cpz_contest_rules rules, void **player,
                                       cpz_contest_strategy *strategy, const char *name,
                                       const cpz_options *options)
{
    cpz_status status = CPZ_OK;
    if (rules == CPZ_CONTEST_FLIP) {
        cpz_flip_player *flip = *player;
        if (flip || (status = cpz_flip_player_create(&flip, name, options)) == CPZ_OK)
            strategy->flip = cpz_flip_player_strategy(*player = flip);
    } else {
        cpz_guerra_player *guerra = *player;
        if (guerra || (status = cpz_guerra_player_create(&guerra, name, options)) == CPZ_OK)
            strategy->guerra = cpz_guerra_player_strategy(*player = guerra);
    }
    return status;
}

void cpz_contest_player_destroy(cpz_contest_rules rules, void *player)
{
    if (rules == CPZ_CONTEST_FLIP)
        cpz_flip_player_destroy(player);
    else
        cpz_guerra_player_destroy(player);
}
