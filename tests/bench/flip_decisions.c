/* `flip_decisions MATCHES TARGET` plays level 5 against level 3, with a new solver for each match.
 * For each of its decisions that has a choice, it prints the processor seconds taken, and the
 * longest of them that passed without a call of the progress callback. */
#include <cardpuzzle/flip_solver.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct stopwatch {
    cpz_flip_strategy timed;
    double last_sign;
    double longest_silence;
} stopwatch;

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool note_sign(void *context, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    stopwatch *watch = context;
    double now = processor_seconds();
    if (now - watch->last_sign > watch->longest_silence)
        watch->longest_silence = now - watch->last_sign;
    watch->last_sign = now;
    return true;
}

static cpz_status choose(void *context, cpz_flip_move *move, const cpz_flip_view *view,
                         cpz_random *random)
{
    stopwatch *watch = context;
    double start = watch->last_sign = processor_seconds();
    watch->longest_silence = 0;
    cpz_status status = watch->timed.choose(watch->timed.context, move, view, random);
    note_sign(watch, 0, 0);
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    if (cpz_flip_position_moves(&view->position, moves) > 1)
        printf("%.9f %.9f\n", watch->last_sign - start, watch->longest_silence);
    return status;
}

static cpz_status play_match(cpz_flip_strategy rival, uint64_t seed, int target)
{
    stopwatch watch;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.progress = note_sign;
    options.progress_context = &watch;
    cpz_flip_solver *solver = NULL;
    cpz_status status = cpz_flip_solver_create(&solver, &options);
    if (status != CPZ_OK)
        return status;
    watch.timed = cpz_flip_solver_strategy(solver);
    const cpz_flip_strategy seats[] = {{&watch, choose}, rival};
    cpz_flip_match match;
    status = cpz_flip_play(&match, seats, seed, CPZ_FLIP_DICE, target, NULL);
    cpz_flip_solver_destroy(solver);
    return status;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    uint64_t matches = strtoull(argv[1], NULL, 10);
    int target = (int)strtol(argv[2], NULL, 10);
    cpz_flip_player *rival = NULL;
    cpz_status status = cpz_flip_player_create(&rival, "level3", NULL);
    for (uint64_t seed = 1; seed <= matches && status == CPZ_OK; seed++)
        status = play_match(cpz_flip_player_strategy(rival), seed, target);
    cpz_flip_player_destroy(rival);
    return status != CPZ_OK;
}
