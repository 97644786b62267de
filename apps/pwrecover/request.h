/* What the command line asks for. */
#ifndef PWRECOVER_REQUEST_H
#define PWRECOVER_REQUEST_H

#include "cli/command.h"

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
    bool repeats;
    uint64_t length; /* with repeats; 0 for the shortest */
    bool contest;
    bool all;
    bool json;
    cpz_password_number skip;
    cpz_password_number limit; /* past the end of every list if there is none */
    uint64_t part;
    uint64_t parts; /* 0 without --shard */
    const char *password;
    uint64_t draws;
    uint64_t seed;
    uint64_t max_memory;
    uint64_t max_output;
} pw_request;

extern const cli_option pw_options[];

/* False means wrong usage, which is reported. */
bool pw_request_read(pw_request *request, const cli_arguments *arguments);

#endif
