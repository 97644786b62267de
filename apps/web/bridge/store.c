#include "store.h"

#include "migration/migration.h"

#include <string.h>

static cpz_status merge(web_call *call, cpz_profile *profile, const char *key)
{
    const char *text = web_string(call, key);
    cpz_error fault = {0};
    if (!*text)
        return CPZ_OK;
    cpz_status status = strcmp(key, "old") == 0
                            ? migration_import(profile, text, strlen(text), &fault)
                            : cpz_profile_read(profile, NULL, text, strlen(text), &fault);
    if (status == CPZ_OK || !fault.pattern)
        return status;
    json_t *damaged = json_object_get(call->answer, "damaged");
    return json_object_set_new(damaged, key, web_error(&fault)) == 0 ? CPZ_OK : CPZ_NO_MEMORY;
}

cpz_status web_with_profile(web_call *call, web_profile_fn work)
{
    static const char *const sources[] = {"stored", "known", "old"};
    cpz_profile *profile = NULL;
    cpz_status status = cpz_profile_create(&profile, web_string(call, "game"),
                                           web_unsigned(call, "luck"), &call->bridge->options);
    web_set(call, "damaged", json_object());
    for (size_t i = 0; status == CPZ_OK && i < sizeof sources / sizeof *sources; i++)
        status = merge(call, profile, sources[i]);
    if (status == CPZ_OK)
        status = work(call, profile);
    const char *text;
    size_t length;
    if (status == CPZ_OK)
        status = cpz_profile_text(profile, &text, &length, false);
    if (status == CPZ_OK)
        web_set(call, "profile", json_stringn(text, length));
    cpz_profile_destroy(profile);
    return status;
}

int64_t web_now(const web_call *call)
{
    return (int64_t)(web_unsigned(call, "now") & INT64_MAX);
}

void web_copy_name(char name[CPZ_SESSION_NAME_SIZE], const web_call *call, const char *key)
{
    const char *text = web_string(call, key);
    cpz_printable_format(name, CPZ_SESSION_NAME_SIZE, text, strlen(text));
}
