/* What the command line asks for. */
#ifndef PWRECOVER_REQUEST_H
#define PWRECOVER_REQUEST_H

#include "cli/command.h"

#include <cardpuzzle/order_text.h>
#include <cardpuzzle/password_count.h>

typedef enum pw_task {
    PW_LIST,
    PW_SLICE, /* a list with --skip or --shard */
    PW_COUNT,
    PW_ESTIMATE,
    PW_RANK,
    PW_SAMPLE,
    PW_STATS,
    PW_DOT
} pw_task;

typedef struct pw_request {
    pw_task task;
    cpz_password_syntax syntax;
    bool has_pairs;
    cpz_order_syntax from;
    bool merges_cycles;
    bool repeats;
    uint64_t length; /* with repeats; 0 for the shortest */
    bool contest;
    bool all;
    bool json;
    bool estimate;           /* the count, or the statistics */
    const char *skip_digits; /* or NULL; a list of orders can be longer than any `skip` */
    cpz_password_number skip;
    cpz_password_number limit; /* past the end of every list if there is none */
    uint64_t part;
    uint64_t parts; /* 0 without --shard */
    const char *ranked;
    uint64_t draws;
    uint64_t seed;
    bool has_seed;
    uint64_t max_memory;
    uint64_t max_output;
} pw_request;

extern const cli_option pw_options[];

/* False means wrong usage, which is reported. */
bool pw_request_read(pw_request *request, const cli_arguments *arguments);

#endif
