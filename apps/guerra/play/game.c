#include "play/board.h"
#include "play/table.h"
#include "play/words.h"

#include <string.h>

void guerra_table_init(guerra_table *table)
{
    *table = (guerra_table){.session = {.game = &guerra_game, .table = table}};
}

void guerra_table_release(guerra_table *table)
{
    cpz_guerra_game_destroy(table->game);
    for (int level = 0; level < GUERRA_LEVELS; level++)
        cpz_guerra_player_destroy(table->players[level]);
}

const char *guerra_name(const guerra_table *table, int seat)
{
    return console_session_name(&table->session, seat);
}

bool guerra_is_picking(const guerra_table *table)
{
    return table->views[table->seat].phase == CPZ_GUERRA_PICK;
}

bool guerra_has_two_people(const guerra_table *table)
{
    return table->session.match.level == CONSOLE_TWO_PEOPLE;
}

/* A pick needs none: no hand is shown, and knowing the other's pick is worth nothing. */
bool guerra_needs_hand_over(const guerra_table *table)
{
    return guerra_has_two_people(table) && !table->handed_over && !guerra_is_picking(table);
}

int guerra_turn_number(const guerra_table *table)
{
    return table->result.turns + (table->views[table->seat].phase == CPZ_GUERRA_CHOOSE);
}

cpz_card guerra_picked_card(const guerra_table *table, int seat)
{
    const cpz_guerra_tiebreak *latest = &table->turn.tiebreaks[table->turn.tiebreak_count - 1];
    return latest->lots[seat][latest->picked[seat] - 1];
}

cpz_card_set guerra_unseen_by(const guerra_table *table, int viewer)
{
    return viewer == CPZ_GUERRA_NOBODY ? table->views[0].unseen | table->views[1].unseen
                                       : table->views[viewer].unseen;
}

int guerra_choice_count(const guerra_table *table)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    return (int)cpz_guerra_view_moves(&table->views[table->seat], moves);
}

void guerra_format_choice(const guerra_table *table, char move[CONSOLE_MOVE_SIZE], int index)
{
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    cpz_guerra_view_moves(&table->views[table->seat], moves);
    cpz_guerra_move_format(move, CONSOLE_MOVE_SIZE, &moves[index]);
}

static void follow_game(guerra_table *table)
{
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        cpz_guerra_game_view(table->game, &table->views[seat], seat);
    cpz_guerra_game_last_turn(table->game, &table->turn);
    cpz_guerra_game_result(table->game, &table->result);
    table->seat = table->views[0].phase == CPZ_GUERRA_WAIT;
    table->handed_over = false;
    table->hint = GUERRA_NO_HINT;
}

static cpz_status set_up(void *context, const char *opening, cpz_error *error)
{
    guerra_table *table = context;
    cpz_guerra_deck deck;
    cpz_guerra_game *game;
    cpz_status status = cpz_guerra_deck_parse(&deck, opening, strlen(opening), error);
    if (status != CPZ_OK || (status = cpz_guerra_game_create(&game, &deck, NULL, error)) != CPZ_OK)
        return status;
    cpz_guerra_game_destroy(table->game);
    table->game = game;
    follow_game(table);
    return CPZ_OK;
}

static cpz_status apply(void *context, const char *text, cpz_error *error)
{
    guerra_table *table = context;
    cpz_guerra_move move;
    cpz_status status = cpz_guerra_move_parse(&move, text, strlen(text), error);
    if (status == CPZ_OK)
        status = cpz_guerra_game_apply(table->game, table->seat, &move, error);
    if (status == CPZ_OK)
        follow_game(table);
    return status;
}

static console_standing standing(const void *context)
{
    const guerra_table *table = context;
    int winner = table->result.winner;
    return (console_standing){.game_over = table->result.over,
                              .match_over = table->result.over,
                              .winner = winner == CPZ_GUERRA_NOBODY ? CONSOLE_DRAWN : winner,
                              .seat = table->seat};
}

static console_phrase describe(const void *context)
{
    const guerra_table *table = context;
    return console_phrase_of(tr("Turn %d, %d to %d"), guerra_turn_number(table),
                             table->result.pile_sizes[0], table->result.pile_sizes[1]);
}

static console_reply deal(void *context, char opening[CONSOLE_OPENING_SIZE], bool first)
{
    guerra_table *table = context;
    const char *given = table->given_deal;
    cpz_guerra_deck deck;
    (void)first;
    table->given_deal = NULL;
    if (!given || cpz_guerra_deck_parse(&deck, given, strlen(given), NULL) != CPZ_OK)
        cpz_guerra_deck_deal(&deck, table->session.match.seed);
    cpz_guerra_deck_format(opening, CONSOLE_OPENING_SIZE, &deck);
    return CONSOLE_OK;
}

/* A player is given the view of the seat that must move, and nothing else. */
static bool consult(guerra_table *table, cpz_guerra_move *move, int level)
{
    static const char *const names[GUERRA_LEVELS] = {"middle", "highest", "champion"};
    cpz_guerra_player **player = &table->players[level - 1];
    if (!*player && cpz_guerra_player_create(player, names[level - 1], NULL) != CPZ_OK)
        return false;
    cpz_guerra_strategy strategy = cpz_guerra_player_strategy(*player);
    cpz_random random = console_match_random(&table->session.match, table->seat);
    return cpz_guerra_strategy_move(&strategy, move, &table->views[table->seat], &random) == CPZ_OK;
}

static console_reply compute_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    guerra_table *table = context;
    cpz_guerra_move chosen;
    if (!consult(table, &chosen, table->session.match.level))
        return CONSOLE_NO_MEMORY;
    cpz_guerra_move_format(move, CONSOLE_MOVE_SIZE, &chosen);
    return CONSOLE_OK;
}

static console_reply give_hint(void *context)
{
    guerra_table *table = context;
    const cpz_guerra_deck *hand = &table->views[table->seat].hand;
    cpz_guerra_move best;
    if (guerra_is_picking(table)) {
        console_notice(table->session.ui, "%s",
                       tr("There is no hint for this: each of the four is as good as another."));
        return CONSOLE_HINT;
    }
    if (!consult(table, &best, GUERRA_LEVELS))
        return CONSOLE_NO_MEMORY;
    for (int i = 0; i < hand->count; i++)
        if (hand->cards[i] == best.card)
            table->hint = i;
    console_notice(table->session.ui, tr("Hint: the champion would play card %d, the %s."),
                   table->hint + 1, guerra_words_for_card(best.card).text);
    return CONSOLE_OK;
}

const console_game guerra_game = {
    .name = "guerra",
    .title = "GUERRA",
    .subtitle = TR_LATER("The game of War in which you choose your card"),
    .banner = guerra_draw_banner,
    .rules = guerra_rules,
    .rule_pages = GUERRA_RULE_PAGES,
    .levels = {TR_LATER("middle"), TR_LATER("highest"), TR_LATER("champion")},
    .level_count = GUERRA_LEVELS,
    .usual_level = 2,
    .has_draws = true,
    .names_come_first = true,
    .set_up = set_up,
    .apply = apply,
    .standing = standing,
    .describe = describe,
    .deal = deal,
    .compute_move = compute_move,
    .give_hint = give_hint,
    .screen = &guerra_screen,
    .dialogue = &guerra_dialogue,
};
