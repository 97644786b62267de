/* A profile's text, in and out, and its settings. */
#include "profile/profile.h"

#include "core/lines.h"
#include "core/sentence.h"

#include <string.h>

#define HEADING "cardpuzzle-profile"
/* Ends a line that an interrupted write left, so that a store need only ever grow. */
#define CUT_MARK " #cut"

enum {
    USUAL_LEVEL = 2,
    MILLISECONDS = 1000,
    MOST_CLOCK_ERROR = 24 * 60 * 60 * MILLISECONDS
};

cpz_status cpz_profile_create(cpz_profile **profile, const char *game, uint64_t luck,
                              const cpz_options *options)
{
    cpz_budget budget;
    *profile = NULL;
    if (!cpz_session_get_level(game, 1) ||
        cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_profile *made = *profile = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    made->game = strcmp(game, "flip") == 0 ? "flip" : "guerra";
    made->ending_due = "";
    made->facts.budget = &made->budget;
    cpz_random_seed(&made->luck, luck, 0);
    return CPZ_OK;
}

void cpz_profile_destroy(cpz_profile *profile)
{
    if (!profile)
        return;
    cpz_fact_set_free(&profile->facts);
    cpz_release(&profile->budget, profile->text, profile->text_size, 1);
    cpz_release(&profile->budget, profile, 1, sizeof *profile);
}

cpz_status cpz_profile_create_session(const cpz_profile *profile, cpz_session **session,
                                      const cpz_options *options)
{
    return strcmp(profile->game, "flip") == 0
               ? cpz_session_create_flip(session, 0, CPZ_FLIP_DICE, CPZ_FLIP_TARGET, options)
               : cpz_session_create_guerra(session, 0, options);
}

uint64_t cpz_profile_stamp(const cpz_profile *profile, int64_t now)
{
    const uint64_t latest = profile->facts.latest_time;
    const uint64_t time =
        now > 0 && now < INT64_MAX / 4 / MILLISECONDS ? (uint64_t)now * MILLISECONDS : 0;
    return latest >= time && latest - time < MOST_CLOCK_ERROR ? latest + 1 : time;
}

cpz_status cpz_profile_gather(cpz_profile *profile, cpz_fact_list *arrivals, cpz_writer *line)
{
    cpz_fact *fact;
    cpz_status status = cpz_fact_parse(&fact, &profile->budget, profile->game,
                                       (cpz_span){line->buffer, cpz_writer_finish(line)}, NULL);
    if (status == CPZ_OK)
        cpz_fact_list_append(arrivals, fact);
    else
        cpz_fact_list_free(arrivals, &profile->budget);
    return status == CPZ_BAD_INPUT ? CPZ_BAD_ARGUMENT : status;
}

/* Facts wait here until the whole text has proved good. */
typedef struct reading {
    cpz_profile *profile;
    cpz_fact_list arrivals;
    bool has_heading;
    cpz_session *checker; /* of an import's moves; NULL for the store's */
} reading;

static cpz_status refuse_stranger(const cpz_profile *profile, cpz_error *error)
{
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_PROFILE_NOT_A_PROFILE,
                      .text = {cpz_span_of(profile->game)},
                      .pattern = CPZ_PATTERN("it is not a file of saved games of {text0}"));
}

static cpz_status read_heading(reading *read, cpz_span line, cpz_error *error)
{
    const char *game = read->profile->game;
    uint64_t format = 0;
    if (!cpz_span_equals_folded(cpz_span_take_word(&line), HEADING) ||
        !cpz_span_read_digits(cpz_span_take_word(&line), &format) || format < CPZ_PROFILE_FORMAT)
        return refuse_stranger(read->profile, error);
    if (format > CPZ_PROFILE_FORMAT)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_PROFILE_NEWER,
                          .number = {(int64_t)(format & INT64_MAX)},
                          .pattern = CPZ_PATTERN("it is from a newer release (format {number0})"));
    if (!cpz_span_equals_folded(cpz_span_trim(line), game))
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_PROFILE_OTHER_GAME,
                          .text = {cpz_span_of(game), cpz_span_trim(line)},
                          .pattern = CPZ_PATTERN("it has games of {text1}, not of {text0}"));
    read->has_heading = true;
    return CPZ_OK;
}

static cpz_status read_fact(reading *read, cpz_span line, cpz_error *error)
{
    cpz_profile *profile = read->profile;
    cpz_fact *fact;
    cpz_status status = cpz_fact_parse(&fact, &profile->budget, profile->game, line, error);
    if (status != CPZ_OK)
        return status;
    if (read->checker && (fact->kind == CPZ_FACT_SETTING
                              ? cpz_fact_set_find(&profile->facts, fact->key, NULL) != NULL
                              : cpz_fact_set_covers(&profile->facts, fact))) {
        cpz_fact_free(&profile->budget, fact);
        return CPZ_OK;
    }
    cpz_fact_list_append(&read->arrivals, fact);
    if (!read->checker || fact->kind != CPZ_FACT_GAME)
        return CPZ_OK;
    cpz_span game = cpz_fact_read_seating(fact, &(cpz_session_seating){0});
    return cpz_session_parse(read->checker, game.text, game.length, error);
}

static bool is_padding(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static bool is_marked_as_cut(cpz_span line)
{
    const size_t length = strlen(CUT_MARK);
    return line.length >= length && memcmp(line.text + line.length - length, CUT_MARK, length) == 0;
}

static cpz_status read_line(void *context, const cpz_line *line, cpz_error *error)
{
    reading *read = context;
    cpz_span text = {line->text, line->length};
    while (text.length > 0 && is_padding(text.text[0]))
        text = (cpz_span){text.text + 1, text.length - 1};
    while (text.length > 0 && is_padding(text.text[text.length - 1]))
        text.length--;
    if (text.length == 0 || text.text[0] == '#' || is_marked_as_cut(text))
        return CPZ_OK;
    /* The heading may come again, so two files joined end to end are their union. */
    cpz_status status = !read->has_heading || text.text[0] == HEADING[0]
                            ? read_heading(read, text, error)
                            : read_fact(read, text, error);
    if (status != CPZ_OK && error)
        error->line = line->number;
    return status;
}

static cpz_status finish_reading(reading *read, cpz_status status)
{
    if (status == CPZ_OK)
        return cpz_fact_set_merge(&read->profile->facts, &read->arrivals, !read->checker);
    cpz_fact_list_free(&read->arrivals, &read->profile->budget);
    return status;
}

cpz_status cpz_profile_read(cpz_profile *profile, size_t *used, const char *text, size_t length,
                            cpz_error *error)
{
    reading read = {.profile = profile, .has_heading = profile->has_read_heading};
    cpz_status status = CPZ_OK;
    size_t done = 0;
    for (uint64_t number = 1; status == CPZ_OK && done < length; number++) {
        const char *end = memchr(text + done, '\n', length - done);
        cpz_line line = {text + done, end ? (size_t)(end - text) - done : length - done, number};
        status = read_line(&read, &line, error);
        if (status == CPZ_BAD_INPUT && !end && read.has_heading) {
            status = CPZ_OK;
            break;
        }
        done += line.length + (end != NULL);
    }
    if (status == CPZ_OK && length > 0 && !read.has_heading)
        status = refuse_stranger(profile, error);
    if ((status = finish_reading(&read, status)) != CPZ_OK)
        return status;
    profile->has_read_heading = read.has_heading;
    if (length > 0)
        profile->ending_due = done < length ? CUT_MARK "\n" : text[length - 1] != '\n' ? "\n" : "";
    if (used)
        *used = done;
    return CPZ_OK;
}

cpz_status cpz_profile_import(cpz_profile *profile, const char *bytes, size_t length,
                              cpz_error *error)
{
    const cpz_options *options = &profile->budget.options;
    reading read = {.profile = profile};
    cpz_status status = cpz_profile_create_session(profile, &read.checker, options);
    if (status == CPZ_OK)
        status = cpz_for_each_line((cpz_span){bytes, length}, CPZ_FACT_LINE_SIZE, options,
                                   read_line, &read, error);
    bool is_stranger = status == CPZ_OK || status == CPZ_INPUT_LIMIT;
    if (is_stranger && !read.has_heading)
        status = refuse_stranger(profile, error);
    status = finish_reading(&read, status);
    cpz_session_destroy(read.checker);
    return status;
}

cpz_status cpz_profile_text(cpz_profile *profile, const char **text, size_t *length,
                            bool only_unsaved)
{
    const cpz_fact_set *set = &profile->facts;
    cpz_fact_array chosen;
    cpz_status status = cpz_fact_set_select(
        set, &chosen, only_unsaved ? set->unsaved.first : cpz_fact_set_next(set, NULL), NULL);
    if (status != CPZ_OK)
        return status;
    size_t size = sizeof HEADING " 3 guerra\n";
    for (size_t i = 0; i < chosen.count; i++)
        size += chosen.facts[i]->length + 1U;
    char *room = cpz_allocate(&profile->budget, size, 1);
    if (room) {
        cpz_writer heading = cpz_writer_on(room, size);
        cpz_write_pattern(&heading,
                          !only_unsaved      ? HEADING " {number0} {text0}\n"
                          : chosen.count > 0 ? profile->ending_due
                                             : "",
                          &(cpz_values){{profile->game}, {CPZ_PROFILE_FORMAT}});
        *length = heading.length;
        for (size_t i = 0; i < chosen.count; i++) {
            memcpy(room + *length, chosen.facts[i]->line, chosen.facts[i]->length);
            *length += chosen.facts[i]->length;
            room[(*length)++] = '\n';
        }
        cpz_release(&profile->budget, profile->text, profile->text_size, 1);
        *text = profile->text = room;
        profile->text_size = size;
    }
    cpz_fact_array_free(&chosen, &profile->budget);
    return room ? CPZ_OK : profile->budget.failure;
}

static const cpz_fact *find_setting(const cpz_profile *profile, cpz_fact_setting setting)
{
    const cpz_fact *fact =
        cpz_fact_set_find(&profile->facts, cpz_fact_key_of_setting(setting), NULL);
    return fact && fact->kind == CPZ_FACT_SETTING ? fact : NULL;
}

static int number_set(const cpz_profile *profile, cpz_fact_setting setting, int usual)
{
    const cpz_fact *fact = find_setting(profile, setting);
    return fact ? (int)fact->value : usual;
}

cpz_profile_settings cpz_profile_get_settings(const cpz_profile *profile)
{
    cpz_profile_settings settings = {.level = number_set(profile, CPZ_SETTING_LEVEL, USUAL_LEVEL),
                                     .dice = number_set(profile, CPZ_SETTING_DICE, CPZ_FLIP_DICE),
                                     .target =
                                         number_set(profile, CPZ_SETTING_TARGET, CPZ_FLIP_TARGET),
                                     .coach = number_set(profile, CPZ_SETTING_COACH, false)};
    char name[CPZ_SESSION_NAME_SIZE] = "";
    if (find_setting(profile, CPZ_SETTING_NAME))
        cpz_fact_read_name(find_setting(profile, CPZ_SETTING_NAME), name);
    cpz_printable_format(settings.name, sizeof settings.name, name, strlen(name));
    return settings;
}

cpz_status cpz_profile_set_settings(cpz_profile *profile, const cpz_profile_settings *settings,
                                    int64_t now)
{
    if (!memchr(settings->name, '\0', sizeof settings->name))
        return CPZ_BAD_ARGUMENT;
    const cpz_profile_settings old = cpz_profile_get_settings(profile);
    const int before[CPZ_SETTINGS] = {0, old.level, old.dice, old.target, old.coach};
    const int after[CPZ_SETTINGS] = {strcmp(old.name, settings->name) != 0, settings->level,
                                     settings->dice, settings->target, settings->coach};
    cpz_fact_list arrivals = {0};
    for (cpz_fact_setting setting = 0; setting < CPZ_SETTINGS; setting++) {
        if (before[setting] == after[setting])
            continue;
        /* Whatever the clocks have said, it must come after the one that it replaces. */
        const cpz_fact *replaced = find_setting(profile, setting);
        uint64_t time = cpz_profile_stamp(profile, now);
        char buffer[CPZ_FACT_LINE_SIZE];
        cpz_writer line = cpz_writer_on(buffer, sizeof buffer);
        cpz_fact_write_setting(&line,
                               replaced && replaced->time >= time ? replaced->time + 1 : time,
                               setting, after[setting], settings->name);
        cpz_status status = cpz_profile_gather(profile, &arrivals, &line);
        if (status != CPZ_OK)
            return status;
    }
    return cpz_fact_set_merge(&profile->facts, &arrivals, false);
}
