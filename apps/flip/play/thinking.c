#include "play/thinking.h"

#include "play/words.h"

#include <string.h>

static bool keep_alive(void *context, uint64_t done, uint64_t total)
{
    flip_table *table = context;
    (void)done;
    (void)total;
    table->interruption = console_keep_alive(table->session.ui);
    return table->interruption == CONSOLE_OK;
}

static console_reply reply_for(const flip_table *table, cpz_status status)
{
    if (status == CPZ_CANCELLED)
        return table->interruption;
    return status == CPZ_OK ? CONSOLE_OK : CONSOLE_NO_MEMORY;
}

static cpz_status prepare_solver(flip_table *table)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.progress = keep_alive;
    options.progress_context = table;
    return table->solver ? CPZ_OK : cpz_flip_solver_create(&table->solver, &options);
}

/* The perfect player shares the solver of the hints and reviews, and so their memory. */
static cpz_status prepare_strategy(flip_table *table, cpz_flip_strategy *strategy)
{
    static const char *const levels[] = {"level1", "level2", "level3", "level4", "level5"};
    const char *name = table->automatic ? table->automatic : levels[table->session.match.level - 1];
    cpz_status status = CPZ_OK;
    if (strcmp(name, "level5") == 0) {
        if ((status = prepare_solver(table)) == CPZ_OK)
            *strategy = cpz_flip_solver_strategy(table->solver);
        return status;
    }
    if (!table->player || table->player_name != name) {
        cpz_flip_player_destroy(table->player);
        table->player = NULL;
        table->player_name = name;
        status = cpz_flip_player_create(&table->player, name, NULL);
    }
    if (status == CPZ_OK)
        *strategy = cpz_flip_player_strategy(table->player);
    return status;
}

console_reply flip_compute_move(void *context, char move[CONSOLE_MOVE_SIZE])
{
    flip_table *table = context;
    cpz_flip_strategy strategy;
    cpz_flip_move chosen;
    cpz_flip_view view = cpz_flip_match_view(&table->match);
    cpz_random random = console_match_random(&table->session.match, table->match.turn);
    cpz_status status = prepare_strategy(table, &strategy);
    if (status == CPZ_OK)
        status = cpz_flip_strategy_move(&strategy, &chosen, &view, &random);
    if (status == CPZ_OK)
        cpz_flip_move_format(move, CONSOLE_MOVE_SIZE, &chosen);
    return reply_for(table, status);
}

console_reply flip_give_hint(void *context)
{
    flip_table *table = context;
    cpz_flip_analysis analysis;
    cpz_status status = prepare_solver(table);
    if (status == CPZ_OK)
        status = cpz_flip_solver_analyze(table->solver, &analysis, &table->match.position);
    if (status == CPZ_OK) {
        table->hint = analysis.moves[analysis.best];
        table->has_hint = true;
        console_notice(table->session.ui, tr("Hint: %s."),
                       flip_words_for_option(&table->hint, analysis.value).text);
    }
    return reply_for(table, status);
}

console_reply flip_review_game(flip_table *table, flip_mistakes *mistakes)
{
    cpz_status status = prepare_solver(table);
    *mistakes = (flip_mistakes){0};
    for (int i = 0; i < table->step_count && status == CPZ_OK; i++) {
        flip_step *step = &table->steps[i];
        if (!table->session.has_person[step->seat])
            continue;
        status =
            cpz_flip_solver_review(table->solver, &step->review, &step->before, &step->move, NULL);
        if (status == CPZ_OK && step->review.verdict != CPZ_FLIP_BEST) {
            mistakes->steps[mistakes->count++] = i;
            mistakes->lost_wins += step->review.verdict == CPZ_FLIP_LOST_WIN;
        }
    }
    return reply_for(table, status);
}
