/* Bipartite matching by augmenting paths. Each need in turn looks for a free resource, directly or
 * by moving other needs on to theirs. With A able to use {1, 2} and B only {1}: A takes 1, and B
 * then moves A on to 2. If C can use only {1} too, its search fails, and the needs that it visited,
 * C and B, are a group with too few. */
#include "tracker/solver/matching.h"

/* The words kept for each resource. */
enum {
    OWNER,        /* the need that has it */
    SEEKER,       /* the need for which it was last visited */
    VISITED_FROM, /* the resource whose owner could use it instead, or NO_INDEX for the seeker */
    STATE_WORDS
};

void cpz_matching_release(log_solver *solver, matching *problem)
{
    cpz_list_release(solver, &problem->options);
    cpz_list_release(solver, &problem->option_ends);
    cpz_list_release(solver, &problem->group);
    cpz_list_release(solver, &problem->states);
}

static uint32_t *state_of(const matching *problem, uint32_t resource)
{
    return problem->states.words + (size_t)resource * STATE_WORDS;
}

bool cpz_matching_group_uses(const matching *problem, uint32_t resource)
{
    return state_of(problem, resource)[SEEKER] == problem->group.words[0];
}

/* Each owner along the path moves on by one resource, which frees the first for the seeker. */
static void shift_owners(matching *problem, uint32_t free_resource, uint32_t seeker)
{
    uint32_t *state = state_of(problem, free_resource);
    while (state[VISITED_FROM] != NO_INDEX) {
        uint32_t *previous = state_of(problem, state[VISITED_FROM]);
        state[OWNER] = previous[OWNER];
        state = previous;
    }
    state[OWNER] = seeker;
}

/* A breadth-first search, whose queue in `group` is the resources visited. */
static bool serve(log_solver *solver, matching *problem, uint32_t seeker)
{
    word_list *visited = &problem->group;
    visited->count = 0;
    list_push(solver, visited, NO_INDEX);
    for (uint32_t next = 0; next < visited->count; next++) {
        uint32_t held = visited->words[next];
        uint32_t need = held == NO_INDEX ? seeker : state_of(problem, held)[OWNER];
        uint32_t first = need > 0 ? problem->option_ends.words[need - 1] : 0;
        uint32_t end = problem->option_ends.words[need];
        spend(solver, 1 + (end - first) / 8);
        for (uint32_t i = first; i < end; i++) {
            uint32_t resource = problem->options.words[i];
            uint32_t *state = state_of(problem, resource);
            if (state[SEEKER] == seeker)
                continue;
            state[SEEKER] = seeker;
            state[VISITED_FROM] = held;
            if (state[OWNER] == NO_INDEX) {
                shift_owners(problem, resource, seeker);
                return true;
            }
            list_push(solver, visited, resource);
        }
    }
    return false;
}

bool cpz_matching_falls_short(log_solver *solver, matching *problem)
{
    uint32_t words = problem->resource_count * STATE_WORDS;
    if (problem->option_ends.count == 0 || !cpz_list_reserve(solver, &problem->states, words))
        return false;
    for (uint32_t i = 0; i < words; i++)
        problem->states.words[i] = NO_INDEX;
    uint32_t need = 0;
    while (need < problem->option_ends.count && solver->failure == CPZ_OK &&
           serve(solver, problem, need))
        need++;
    if (need == problem->option_ends.count || solver->failure != CPZ_OK)
        return false;
    uint32_t *group = problem->group.words;
    group[0] = need;
    for (uint32_t i = 1; i < problem->group.count; i++)
        group[i] = state_of(problem, group[i])[OWNER];
    return true;
}
