/* A file of any format is refused with a cause, or else all of it opens, and its text reads back
 * the same. The same bytes as a store are refused or used without harm. */
#include "target.h"

#include "migration/migration.h"

#include <string.h>

enum {
    MOST_OPENED = 4
};

static void use(cpz_profile *profile, bool is_checked)
{
    static cpz_profile_entry entries[MOST_OPENED];
    cpz_profile_progress progress;
    size_t count = MOST_OPENED;
    REQUIRE(cpz_profile_get_progress(profile, &progress) == CPZ_OK);
    REQUIRE(cpz_profile_list(profile, entries, &count, false, 0, "es") == CPZ_OK);
    for (size_t i = 0; i < count; i++) {
        cpz_session *session;
        REQUIRE(cpz_profile_resume(profile, &session, entries[i].id, NULL, NULL) == CPZ_OK ||
                !is_checked);
        cpz_session_destroy(session);
    }
}

static void require_reading_back(cpz_profile *profile, const char *game)
{
    cpz_profile *copy;
    const char *text, *again;
    size_t length, length_again;
    REQUIRE(cpz_profile_text(profile, &text, &length, false) == CPZ_OK);
    REQUIRE(cpz_profile_create(&copy, game, 1, NULL) == CPZ_OK);
    REQUIRE(cpz_profile_read(copy, NULL, text, length, NULL) == CPZ_OK);
    REQUIRE(cpz_profile_text(copy, &again, &length_again, false) == CPZ_OK);
    REQUIRE(length == length_again && memcmp(text, again, length) == 0);
    cpz_profile_destroy(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (int run = 0; run < 4; run++) {
        const char *game = run % 2 ? "flip" : "guerra";
        const bool imports = run < 2;
        cpz_profile *profile;
        cpz_error error = {0};
        REQUIRE(cpz_profile_create(&profile, game, 1, NULL) == CPZ_OK);
        cpz_status status = imports
                                ? migration_import(profile, (const char *)data, size, &error)
                                : cpz_profile_read(profile, NULL, (const char *)data, size, &error);
        REQUIRE(status == CPZ_OK || error.pattern);
        use(profile, imports);
        require_reading_back(profile, game);
        cpz_profile_destroy(profile);
    }
    return 0;
}
