/* Lists of words that grow within the budget. */
#include "tracker/solver/network.h"

bool cpz_list_reserve(log_solver *solver, word_list *list, uint32_t count)
{
    if (solver->failure != CPZ_OK)
        return false;
    /* A clause's place, doubled, must fit in a word. */
    if (count > INT32_MAX / 2) {
        solver->failure = CPZ_MEMORY_LIMIT;
        return false;
    }
    uint32_t *words = cpz_reserve(solver->budget, list->words, &list->room, count, sizeof *words);
    if (words)
        list->words = words;
    else
        solver->failure = solver->budget->failure;
    return words != NULL;
}

void cpz_list_release(log_solver *solver, word_list *list)
{
    cpz_release(solver->budget, list->words, list->room, sizeof *list->words);
}
