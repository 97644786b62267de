/* Gives long work a memory limit and a deadline, and watches its progress. */
#include <cardpuzzle/flip_solver.h>

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

static bool keep_going(void *deadline, uint64_t done, uint64_t total)
{
    printf("%" PRIu64 " of %" PRIu64 "\n", done, total);
    return time(NULL) < *(const time_t *)deadline;
}

int main(void)
{
    time_t deadline = time(NULL) + 600;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 16 << 20;
    options.progress = keep_going;
    options.progress_context = &deadline;

    cpz_flip_chance chance;
    cpz_status status = cpz_flip_solve(&chance, 2, &options);
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        return 1;
    }
    printf("the first player wins %" PRIu64 "/%" PRIu64 "\n", chance.numerator, chance.denominator);
    return 0;
}
