#include "play/board.h"
#include "play/table.h"
#include "play/thinking.h"

#include <string.h>

void flip_table_init(flip_table *table, int dice, int target)
{
    *table = (flip_table){
        .session = {.game = &flip_game, .table = table}, .dice = dice, .target = target};
}

void flip_table_release(flip_table *table)
{
    cpz_flip_solver_destroy(table->solver);
    cpz_flip_player_destroy(table->player);
}

int flip_turned_face(const cpz_flip_move *move)
{
    return CPZ_FLIP_FACES + 1 - move->face;
}

bool flip_is_formality(const cpz_flip_position *position)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    return position->trashed && cpz_flip_position_moves(position, moves) == 1;
}

bool flip_table_allows(const flip_table *table, const cpz_flip_move *move)
{
    cpz_error error;
    cpz_flip_position trial = table->match.position;
    if (cpz_flip_position_apply(&trial, move, &error) == CPZ_OK)
        return true;
    console_refuse_for(table->session.ui, &error);
    return false;
}

int flip_table_game_number(const flip_table *table)
{
    return table->match.wins[0] + table->match.wins[1] +
           (cpz_flip_match_phase(&table->match) == CPZ_FLIP_MOVE_DUE);
}

static cpz_status set_up(void *context, const char *opening, cpz_error *error)
{
    flip_table *table = context;
    table->step_count = 0;
    table->has_hint = false;
    cpz_status status = cpz_flip_match_parse(&table->match, opening, strlen(opening), error);
    if (status == CPZ_OK && cpz_flip_match_phase(&table->match) != CPZ_FLIP_MOVE_DUE)
        return CPZ_BAD_INPUT;
    return status;
}

static cpz_status apply(void *context, const char *text, cpz_error *error)
{
    flip_table *table = context;
    flip_step step = {.before = table->match.position, .seat = table->match.turn};
    if (table->step_count == FLIP_MOST_STEPS)
        return CPZ_BAD_INPUT;
    cpz_status status = cpz_flip_move_parse(&step.move, text, strlen(text), error);
    if (status == CPZ_OK)
        status = cpz_flip_match_apply(&table->match, &step.move, error);
    if (status == CPZ_OK) {
        table->steps[table->step_count++] = step;
        table->has_hint = false;
    }
    return status;
}

static console_standing standing(const void *context)
{
    const cpz_flip_match *match = &((const flip_table *)context)->match;
    cpz_flip_phase phase = cpz_flip_match_phase(match);

    return (console_standing){.game_over = phase != CPZ_FLIP_MOVE_DUE,
                              .match_over = phase == CPZ_FLIP_MATCH_OVER,
                              .winner = 1 - match->turn,
                              .seat = match->turn,
                              .only_move = flip_is_formality(&match->position) ? "c-" : NULL};
}

static console_phrase describe(const void *context)
{
    const flip_table *table = context;
    return console_phrase_of(tr("Game %d, %d to %d"), flip_table_game_number(table),
                             table->match.score[0], table->match.score[1]);
}

console_reply flip_table_roll(const flip_table *table, char opening[CONSOLE_OPENING_SIZE],
                              bool first, cpz_random *random)
{
    cpz_flip_match next = table->match;
    if ((first && cpz_flip_match_start(&next, table->dice, table->target) != CPZ_OK) ||
        cpz_flip_match_roll(&next, random) != CPZ_OK)
        return CONSOLE_NO_MEMORY;
    cpz_flip_match_format(opening, CONSOLE_OPENING_SIZE, &next);
    return CONSOLE_OK;
}

/* The earlier games' rolls are drawn again and dropped, so a saved match needs only its seed. */
static console_reply deal(void *context, char opening[CONSOLE_OPENING_SIZE], bool first)
{
    const flip_table *table = context;
    cpz_random random;
    cpz_random_seed(&random, table->session.match.seed, 0);
    console_reply reply = CONSOLE_OK;
    int earlier = first ? 0 : flip_table_game_number(table);
    for (int game = 0; game <= earlier && reply == CONSOLE_OK; game++)
        reply = flip_table_roll(table, opening, first, &random);
    return reply;
}

const console_game flip_game = {
    .name = "flip",
    .title = "FLIP",
    .subtitle = TR_LATER("A dice game by James Ernest (Cheapass Games)"),
    .banner = flip_draw_banner,
    .rules = flip_rules,
    .rule_pages = FLIP_RULE_PAGES,
    .levels = {TR_LATER("beginner"), TR_LATER("casual"), TR_LATER("keen"), TR_LATER("expert"),
               TR_LATER("perfect")},
    .level_count = 5,
    .usual_level = 2,
    .has_matches = true,
    .has_undo = true,
    .set_up = set_up,
    .apply = apply,
    .standing = standing,
    .describe = describe,
    .deal = deal,
    .compute_move = flip_compute_move,
    .give_hint = flip_give_hint,
    .screen = &flip_screen,
    .dialogue = &flip_dialogue,
};
