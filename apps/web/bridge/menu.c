/* A game's menu: its levels and rules, and the person's settings, record and matches. */
#include "migration/migration.h"
#include "store.h"
#include "words.h"

enum {
    ENTRIES_A_PAGE = 5
};

static cpz_status change_settings(web_call *call, cpz_profile *profile)
{
    cpz_profile_settings settings = cpz_profile_get_settings(profile);
    const char *setting = web_string(call, "setting");
    int *number = web_is(call, "setting", "level")    ? &settings.level
                  : web_is(call, "setting", "dice")   ? &settings.dice
                  : web_is(call, "setting", "target") ? &settings.target
                                                      : NULL;
    if (number)
        *number = web_integer(call, "value");
    else if (web_is(call, "setting", "coach"))
        settings.coach = web_is(call, "value", "true");
    else if (*setting)
        web_copy_name(settings.name, call, "value");
    return cpz_profile_set_settings(profile, &settings, web_now(call));
}

static cpz_status make_changes(web_call *call, cpz_profile *profile)
{
    if (web_is(call, "action", "import"))
        return migration_import(profile, call->text, call->length, &call->error);
    if (web_is(call, "action", "drop"))
        return cpz_profile_drop(profile, web_unsigned(call, "id"));
    return web_is(call, "action", "set") ? change_settings(call, profile) : CPZ_OK;
}

static json_t *settings_of(cpz_profile_settings settings)
{
    return json_pack("{ss si si si sb}", "name", settings.name, "level", settings.level, "dice",
                     settings.dice, "target", settings.target, "coach", settings.coach);
}

static json_t *levels_of(const char *game)
{
    json_t *levels = json_array();
    const cpz_session_level *each;
    for (int level = 1; (each = cpz_session_get_level(game, level)); level++)
        levels = answer_with(
            levels, NULL,
            json_pack("{si sb so so}", "level", level, "isAuto", level == CPZ_SESSION_AUTO, "name",
                      web_translations(each->name), "manner", web_translations(each->manner)));
    return levels;
}

static json_t *results_of(const cpz_session_results *results)
{
    return json_pack("[III]", (json_int_t)results->won, (json_int_t)results->lost,
                     (json_int_t)results->drawn);
}

static json_t *record_of(const cpz_profile_progress *progress)
{
    json_t *rows = json_array();
    for (int level = CPZ_SESSION_TWO_PEOPLE + 1; level <= CPZ_SESSION_OTHER; level++) {
        const cpz_session_record *row = &progress->levels[level];
        rows =
            answer_with(rows, NULL,
                        json_pack("{si s[oo] s[oo]}", "level", level, "games",
                                  results_of(&row->games[0]), results_of(&row->games[1]), "matches",
                                  results_of(&row->matches[0]), results_of(&row->matches[1])));
    }
    return rows;
}

/* The page of the list that the request asks for under `key`, or else its last. */
static cpz_status add_list(web_call *call, cpz_profile *profile, const char *key, bool finished,
                           size_t total)
{
    size_t pages = (total + ENTRIES_A_PAGE - 1) / ENTRIES_A_PAGE;
    uint64_t asked = web_unsigned(call, key);
    size_t page = asked < pages ? (size_t)asked : pages - (pages > 0);
    cpz_profile_entry entries[WEB_LANGUAGES][ENTRIES_A_PAGE];
    size_t count = ENTRIES_A_PAGE;
    for (int i = 0; i < WEB_LANGUAGES; i++) {
        cpz_status status = cpz_profile_list(profile, entries[i], &count, finished,
                                             page * ENTRIES_A_PAGE, web_languages[i]);
        if (status != CPZ_OK)
            return status;
    }
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        list = answer_with(list, NULL,
                           json_pack("{so sI s[ss]}", "id", answer_digits(entries[0][i].id), "time",
                                     (json_int_t)entries[0][i].time, "standing",
                                     entries[0][i].standing, entries[1][i].standing));
    web_set(call, key,
            json_pack("{sI sI so}", "page", (json_int_t)page, "pages", (json_int_t)pages, "entries",
                      list));
    return CPZ_OK;
}

static cpz_status add_rules(web_call *call, cpz_profile_settings settings)
{
    cpz_session *session;
    const cpz_options *options = &call->bridge->options;
    cpz_status status =
        web_is(call, "game", "flip")
            ? cpz_session_create_flip(&session, 0, settings.dice, settings.target, options)
            : cpz_session_create_guerra(&session, 0, options);
    if (status != CPZ_OK)
        return status;
    json_t *rules = json_array();
    for (size_t i = 0; cpz_session_say(NULL, 0, session, CPZ_SAY_RULES_TITLE, i, NULL) > 0; i++)
        rules = answer_with(rules, NULL,
                            json_pack("{so so}", "title", web_say(session, CPZ_SAY_RULES_TITLE, i),
                                      "text", web_say(session, CPZ_SAY_RULES, i)));
    web_set(call, "rules", rules);
    cpz_session_destroy(session);
    return CPZ_OK;
}

/* What a link that leaves a setting out means, whoever opens it, and the most that one may ask. */
static cpz_status add_link_terms(web_call *call)
{
    cpz_profile *newcomer;
    cpz_status status =
        cpz_profile_create(&newcomer, web_string(call, "game"), 0, &call->bridge->options);
    if (status != CPZ_OK)
        return status;
    web_add(call,
            json_pack("{so s{si si si}}", "usual", settings_of(cpz_profile_get_settings(newcomer)),
                      "most", "dice", CPZ_FLIP_DICE, "target", CPZ_FLIP_MAX_TARGET, "grade",
                      CPZ_FLIP_GRADES));
    cpz_profile_destroy(newcomer);
    return CPZ_OK;
}

static cpz_status describe_menu(web_call *call, cpz_profile *profile)
{
    cpz_profile_progress progress;
    cpz_status status = make_changes(call, profile);
    if (status == CPZ_OK)
        status = cpz_profile_get_progress(profile, &progress);
    if (status != CPZ_OK)
        return status;
    cpz_profile_settings settings = cpz_profile_get_settings(profile);
    web_add(call, json_pack("{so so so si si}", "settings", settings_of(settings), "levels",
                            levels_of(web_string(call, "game")), "record", record_of(&progress),
                            "rung", progress.rung, "grade", progress.grade));
    status = add_list(call, profile, "unfinished", false, progress.unfinished);
    if (status == CPZ_OK)
        status = add_list(call, profile, "finished", true, progress.finished);
    if (status == CPZ_OK)
        status = add_rules(call, settings);
    return status == CPZ_OK ? add_link_terms(call) : status;
}

cpz_status web_menu(web_call *call)
{
    return web_with_profile(call, describe_menu);
}
