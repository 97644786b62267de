#ifndef CPZ_PROFILE_PROFILE_H
#define CPZ_PROFILE_PROFILE_H

#include "profile/fact_set.h"

struct cpz_profile {
    cpz_budget budget;
    const char *game;
    cpz_random luck;
    cpz_fact_set facts;
    cpz_profile_progress progress; /* last worked out, if its rung is not 0 */
    uint64_t changes_in_progress;
    bool has_read_heading;  /* of its store */
    const char *ending_due; /* what the store's last line lacks */
    char *text;             /* last lent */
    size_t text_size;
};

/* The time of a new fact. It comes after those that are known, if the clock is about right. */
uint64_t cpz_profile_stamp(const cpz_profile *profile, int64_t now);

/* Adds the fact of a line that has just been written to `arrivals`. On failure, it frees them. */
CPZ_CHECKED cpz_status cpz_profile_gather(cpz_profile *profile, cpz_fact_list *arrivals,
                                          cpz_writer *line);

/* A session of the profile's game, to be restored. */
CPZ_CHECKED cpz_status cpz_profile_create_session(const cpz_profile *profile, cpz_session **session,
                                                  const cpz_options *options);

#endif
