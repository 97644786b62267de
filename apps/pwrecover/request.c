#include "request.h"

#include "cli/json.h"
#include "cli/solver_files.h"

#include <string.h>

#define GIBIBYTE (UINT64_C(1) << 30)

const cli_option pw_options[] = {
    CLI_OUTPUT_OPTION,
    {"all", NULL, TR_LATER("list every password (the default with FILE)"), 0},
    {"contest", NULL,
     TR_LATER("of passwords that differ only in case, list the first (the default with no FILE)"),
     0},
    {"any-length", NULL, TR_LATER("each line is one sample, of 1 to 62 characters"), 0},
    {"symbols", NULL, TR_LATER("each line is one sample, and may have punctuation and accents"), 0},
    {"repeats", NULL, TR_LATER("a password may repeat characters; list the shortest that fit"), 0},
    {"length", "N", TR_LATER("with --repeats, list those of N characters"), 0},
    {"pairs", NULL, TR_LATER("order named items: 'a b', 'a,b' or 'a -> b' puts a before b"), 0},
    {"from", TR_LATER("FORMAT"), TR_LATER("the same, with the pairs in this format"), 0},
    {"merge-cycles", NULL, TR_LATER("with pairs, make one item of those that form cycles"), 0},
    {"limit", "N", TR_LATER("list at most N passwords or orders"), 0},
    {"skip", "N", TR_LATER("start after the first N, however many"), 0},
    {"shard", "I/N", TR_LATER("cut the list into N parts, and list part I, from 1"), 0},
    {"count", NULL, TR_LATER("print the exact length of the list"), 0},
    {"estimate", NULL,
     TR_LATER("print that length roughly, in seconds; with --stats, work from random draws"), 0},
    {"rank", TR_LATER("LINE"),
     TR_LATER("print the place of a password or order in the list, from 0"), 0},
    {"sample", "N", TR_LATER("print N lines of the list drawn at random, all equally likely"), 0},
    {"seed", "S", TR_LATER("make --sample or --estimate repeatable"), 0},
    {"stats", NULL, TR_LATER("show the count, what is certain, the chances and the mean positions"),
     0},
    {"json", NULL, TR_LATER("give --stats or --estimate as JSON"), 0},
    {"dot", NULL, TR_LATER("print a diagram of what comes before what, for Graphviz"), 0},
    {"max-memory", TR_LATER("SIZE"), TR_LATER("stop work that needs more (default 2G)"), 0},
    {"max-output", TR_LATER("SIZE"), TR_LATER("write no more to a regular file (default 4G)"), 0},
    {0},
};

static bool refuse_together(const cli_arguments *arguments, const char *one, const char *other,
                            const char *reason)
{
    cli_usage_error(arguments->command, tr("--%s does not go with --%s: %s"), one, other, reason);
    return false;
}

static bool check_kinds(const cli_arguments *arguments)
{
    static const char whole_words[] = TR_LATER("items are whole words, each used once");
    static const char distinct[] = TR_LATER("it is for passwords whose characters all differ");
    static const struct {
        const char *one;
        const char *other;
        const char *reason;
    } clashes[] = {
        {"contest", "all", TR_LATER("they are two different lists")},
        {"any-length", "pairs", whole_words},
        {"symbols", "pairs", whole_words},
        {"repeats", "pairs", whole_words},
        {"contest", "pairs", TR_LATER("names that differ in case are different items")},
        {"contest", "repeats", distinct},
        {"estimate", "repeats", distinct},
        {"stats", "repeats", distinct},
        {"json", "repeats", distinct},
        {"dot", "repeats", distinct},
    };
    const char *pairs = cli_given(arguments, "from") ? "from" : "pairs";
    for (size_t i = 0; i < sizeof clashes / sizeof *clashes; i++) {
        const char *other = strcmp(clashes[i].other, "pairs") == 0 ? pairs : clashes[i].other;
        if (cli_given(arguments, clashes[i].one) && cli_given(arguments, other))
            return refuse_together(arguments, clashes[i].one, other, tr(clashes[i].reason));
    }
    if (cli_given(arguments, "merge-cycles") && !cli_given(arguments, pairs)) {
        cli_usage_error(arguments->command, tr("--merge-cycles needs --pairs or --from"));
        return false;
    }
    if (cli_given(arguments, "length") && !cli_given(arguments, "repeats")) {
        cli_usage_error(
            arguments->command,
            tr("--length needs --repeats: without it, a password has each character once"));
        return false;
    }
    return true;
}

static bool choose_task(pw_request *request, const cli_arguments *arguments)
{
    static const struct {
        const char *option;
        pw_task task;
    } choices[] = {{"skip", PW_SLICE},        {"shard", PW_SLICE}, {"count", PW_COUNT},
                   {"estimate", PW_ESTIMATE}, {"rank", PW_RANK},   {"sample", PW_SAMPLE},
                   {"stats", PW_STATS},       {"dot", PW_DOT},     {"json", PW_STATS}};
    const char *chosen = NULL;
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        bool is_json = strcmp(choices[i].option, "json") == 0;
        bool only_qualifies = is_json
                                  ? request->task == PW_ESTIMATE
                                  : choices[i].task == PW_ESTIMATE && cli_given(arguments, "stats");
        if (!cli_given(arguments, choices[i].option) || only_qualifies)
            continue;
        if (chosen && request->task != choices[i].task)
            return refuse_together(arguments, chosen, choices[i].option,
                                   is_json ? tr("only --stats and --estimate have JSON")
                                           : tr("one run asks one question"));
        chosen = choices[i].option;
        request->task = choices[i].task;
    }
    if (chosen && request->task != PW_SLICE && cli_given(arguments, "limit"))
        return refuse_together(arguments, chosen, "limit", tr("only a list can be cut short"));
    if (chosen && request->contest)
        return refuse_together(arguments, chosen, "contest", tr("it is about the whole list"));
    if (request->has_seed && request->task != PW_SAMPLE && !request->estimate) {
        cli_usage_error(arguments->command, tr("--seed needs --sample or --estimate"));
        return false;
    }
    return true;
}

static cpz_password_syntax syntax_of(const cli_arguments *arguments)
{
    bool any_length = cli_given(arguments, "any-length");
    if (cli_given(arguments, "symbols"))
        return any_length ? CPZ_PASSWORD_SYMBOLS_ANY_LENGTH : CPZ_PASSWORD_SYMBOLS;
    return any_length ? CPZ_PASSWORD_ANY_LENGTH : CPZ_PASSWORD_TRIPLES;
}

static bool read_format(pw_request *request, const cli_arguments *arguments)
{
    const char *text = cli_text(arguments, "from");
    if (!text)
        return true;
    for (request->from = CPZ_ORDER_TSORT; cpz_order_syntax_name(request->from); request->from++)
        if (strcmp(text, cpz_order_syntax_name(request->from)) == 0)
            return true;
    cli_usage_error(
        arguments->command,
        tr("--from takes tsort, table, headed-table, arrows, needs or matrix, not '%s'"), text);
    return false;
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
        .syntax = syntax_of(arguments),
        .has_pairs = cli_given(arguments, "pairs") || cli_given(arguments, "from"),
        .merges_cycles = cli_given(arguments, "merge-cycles"),
        .repeats = cli_given(arguments, "repeats"),
        .contest = cli_given(arguments, "contest"),
        .all = cli_given(arguments, "all"),
        .json = cli_given(arguments, "json"),
        .limit.words[CPZ_PASSWORD_NUMBER_WORDS - 1] = UINT64_MAX,
        .estimate = cli_given(arguments, "estimate"),
        .skip_digits = cli_text(arguments, "skip"),
        .has_seed = cli_given(arguments, "seed"),
        .ranked = cli_text(arguments, "rank"),
        .max_memory = 2 * GIBIBYTE,
        .max_output = 4 * GIBIBYTE,
    };
    return check_kinds(arguments) && choose_task(request, arguments) &&
           read_format(request, arguments) &&
           cli_number(arguments, "length", 1, UINT64_MAX, &request->length) &&
           read_big_number(arguments, "skip", &request->skip) &&
           read_big_number(arguments, "limit", &request->limit) && read_shard(request, arguments) &&
           cli_number(arguments, "sample", 0, UINT64_MAX, &request->draws) &&
           cli_seed(arguments, &request->seed) &&
           cli_size(arguments, "max-memory", &request->max_memory) &&
           cli_size(arguments, "max-output", &request->max_output) &&
           (!request->json || cli_json_require());
}
