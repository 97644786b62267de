#include "request.h"

#include "cli/json.h"
#include "cli/solver_files.h"

#include <string.h>

#define GIBIBYTE (UINT64_C(1) << 30)

const cli_option pw_options[] = {
    CLI_OUTPUT_OPTION,
    {"all", NULL, TR_LATER("list every password (the default with FILE)"), 0},
    {"contest", NULL,
     TR_LATER("of passwords that differ only in case, list the first (the default with input.txt)"),
     0},
    {"any-length", NULL, TR_LATER("each line is one sample, of 1 to 62 characters"), 0},
    {"limit", "N", TR_LATER("list at most N passwords"), 0},
    {"skip", "N", TR_LATER("start after the first N passwords; N is any size"), 0},
    {"shard", "I/N", TR_LATER("list part I, from 1, of N near-equal parts"), 0},
    {"count", NULL, TR_LATER("print the exact number of passwords"), 0},
    {"rank", TR_LATER("PASSWORD"), TR_LATER("print its place in the list, from 0"), 0},
    {"sample", "N", TR_LATER("print N independent, exactly uniform draws"), 0},
    {"seed", "S", TR_LATER("make --sample repeatable"), 0},
    {"stats", NULL,
     TR_LATER("show the count, what is certain, and each character's chance at each position"), 0},
    {"json", NULL, TR_LATER("give --stats as JSON"), 0},
    {"dot", NULL, TR_LATER("print the Hasse diagram, for Graphviz"), 0},
    {"max-memory", TR_LATER("SIZE"), TR_LATER("stop work that needs more (default 2G)"), 0},
    {"max-output", TR_LATER("SIZE"), TR_LATER("write no more to a regular file (default 4G)"), 0},
    {0},
};

static bool refuse_together(const cli_arguments *arguments, const char *one, const char *other)
{
    cli_usage_error(arguments->command, tr("--%s does not go with --%s"), one, other);
    return false;
}

static bool choose_task(pw_request *request, const cli_arguments *arguments)
{
    static const struct {
        const char *option;
        pw_task task;
    } choices[] = {{"skip", PW_SLICE}, {"shard", PW_SLICE},   {"count", PW_COUNT},
                   {"rank", PW_RANK},  {"sample", PW_SAMPLE}, {"stats", PW_STATS},
                   {"json", PW_STATS}, {"dot", PW_DOT}};
    const char *chosen = NULL;
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        if (!cli_given(arguments, choices[i].option))
            continue;
        if (chosen && request->task != choices[i].task)
            return refuse_together(arguments, chosen, choices[i].option);
        chosen = choices[i].option;
        request->task = choices[i].task;
    }
    if (request->contest && request->all)
        return refuse_together(arguments, "contest", "all");
    if (chosen && request->task != PW_SLICE && cli_given(arguments, "limit"))
        return refuse_together(arguments, chosen, "limit");
    if (chosen && request->contest) {
        cli_usage_error(arguments->command,
                        tr("--%s is about every password, so it does not go with --contest"),
                        chosen);
        return false;
    }
    if (cli_given(arguments, "seed") && request->task != PW_SAMPLE) {
        cli_usage_error(arguments->command, tr("--seed needs --sample"));
        return false;
    }
    return true;
}

static bool read_big_number(const cli_arguments *arguments, const char *option,
                            cpz_password_number *number)
{
    const char *text = cli_text(arguments, option);
    if (!text || cpz_password_number_parse(number, text, strlen(text), NULL) == CPZ_OK)
        return true;
    cli_usage_error(arguments->command, tr("--%s takes a whole number, not '%s'"), option, text);
    return false;
}

static bool read_shard(pw_request *request, const cli_arguments *arguments)
{
    const char *text = cli_text(arguments, "shard");
    if (!text)
        return true;
    char part[24] = "";
    size_t length = strcspn(text, "/");
    if (length < sizeof part && text[length] == '/')
        memcpy(part, text, length);
    if (cli_parse_number(part, &request->part) &&
        cli_parse_number(text + length + 1, &request->parts) && request->part >= 1 &&
        request->part <= request->parts)
        return true;
    cli_usage_error(arguments->command,
                    tr("--shard takes I/N, with I from 1 to N and N below 2^64, not '%s'"), text);
    return false;
}

bool pw_request_read(pw_request *request, const cli_arguments *arguments)
{
    *request = (pw_request){
        .syntax =
            cli_given(arguments, "any-length") ? CPZ_PASSWORD_ANY_LENGTH : CPZ_PASSWORD_TRIPLES,
        .contest = cli_given(arguments, "contest"),
        .all = cli_given(arguments, "all"),
        .json = cli_given(arguments, "json"),
        .limit.words[CPZ_PASSWORD_NUMBER_WORDS - 1] = UINT64_MAX,
        .password = cli_text(arguments, "rank"),
        .max_memory = 2 * GIBIBYTE,
        .max_output = 4 * GIBIBYTE,
    };
    return choose_task(request, arguments) && read_big_number(arguments, "skip", &request->skip) &&
           read_big_number(arguments, "limit", &request->limit) && read_shard(request, arguments) &&
           cli_number(arguments, "sample", 0, UINT64_MAX, &request->draws) &&
           cli_seed(arguments, &request->seed) &&
           cli_size(arguments, "max-memory", &request->max_memory) &&
           cli_size(arguments, "max-output", &request->max_output) &&
           (!request->json || cli_json_require());
}
