/* A new puzzle, on standard output or in a file. */
#include "cli/progress.h"
#include "modes.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_ROUNDS = 5,
    USUAL_FAKES = 2
};

static cli_exit write_puzzle(const char *path, const char *text)
{
    if (!path || strcmp(path, "-") == 0) {
        fputs(text, stdout);
        return CLI_DONE;
    }
    os_replacement file;
    if (!os_replacement_begin(&file, path))
        return cli_report_errno(file.target);
    fputs(text, file.stream);
    return os_replacement_commit(&file) ? CLI_DONE : cli_report_errno(path);
}

cli_exit lil_generate(const cli_arguments *arguments, const cpz_options *options)
{
    uint64_t seed;
    int rounds = USUAL_ROUNDS;
    int fakes = USUAL_FAKES;
    if (arguments->operand_count > 0)
        return cli_usage_error(arguments->command,
                               tr("--generate reads no log; to write to a file, use -o %s"),
                               arguments->operands[0]);
    if (!cli_seed(arguments, &seed) ||
        !cli_integer(arguments, "rounds", 1, CPZ_TRACKER_MAX_ROUNDS, &rounds) ||
        !cli_integer(arguments, "fakes", 0, CPZ_TRACKER_MAX_FAKES, &fakes))
        return CLI_FAILED;

    cpz_tracker *puzzle;
    cpz_status status = cpz_tracker_generate(&puzzle, seed, rounds, fakes, options);
    cli_progress_erase();
    if (status != CPZ_OK)
        return lil_report_failure(NULL, status, NULL);
    size_t size = cpz_tracker_format(NULL, 0, puzzle) + 1;
    char *text = malloc(size);
    if (text)
        cpz_tracker_format(text, size, puzzle);
    cpz_tracker_destroy(puzzle);
    if (!text)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    cli_exit result = write_puzzle(cli_text(arguments, "output"), text);
    free(text);
    if (result == CLI_DONE && !cli_given(arguments, "seed"))
        cli_message(tr("--seed %llu makes this puzzle again"), (unsigned long long)seed);
    return result;
}
