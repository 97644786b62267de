/* The profile that a request brings from the browser's storage, and takes back to it.
 *
 * A request about a `game` has the texts `stored`, `old` (what a release before 2.0 stored) and
 * `known` (what this tab last had, in case it could not be stored). The profile is their union. */
#ifndef WEB_STORE_H
#define WEB_STORE_H

#include "call.h"

typedef cpz_status (*web_profile_fn)(web_call *call, cpz_profile *profile);

/* Runs `work` on that profile. The answer gains its whole text as `profile` and, under `damaged`,
 * the fault of each text that could not be read. */
cpz_status web_with_profile(web_call *call, web_profile_fn work);

/* The request's time, in seconds since 1970. */
int64_t web_now(const web_call *call);

/* Copies a member of the request, cut to fit and made printable. */
void web_copy_name(char name[CPZ_SESSION_NAME_SIZE], const web_call *call, const char *key);

#endif
