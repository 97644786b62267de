/* Rewrites the JSON as the lines of a profile, which the library then checks and merges. Formats 1
 * and 2 differ only in that each member that 2 added may be absent. */
#include "migration/migration.h"

#include "json/answer.h"

#include <cardpuzzle/text.h>

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES = 1 << 20,
    MOST_TARGET = 1000,
    MOST_TOTAL = 999999999,
    MOST_SAVED = 9,
    /* Each of those matches fits a line of 8 KiB, and all else is shorter. */
    MOST_TEXT = 8192 * (MOST_SAVED + 1)
};

typedef struct rewrite {
    const char *game;
    size_t length;
    char text[MOST_TEXT];
} rewrite;

__attribute__((format(printf, 2, 3))) static void add(rewrite *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->text + out->length, sizeof out->text - out->length, format, arguments);
    va_end(arguments);
    out->length += strlen(out->text + out->length);
}

static void add_text(rewrite *out, const char *text)
{
    add(out, " \"");
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        add(out, *byte <= ' ' || *byte == '%' || *byte == 0x7f ? "%%%02X" : "%c", *byte);
    add(out, "\"");
}

static void add_name(rewrite *out, const char *name)
{
    char fitting[CPZ_SESSION_NAME_SIZE];
    cpz_printable_format(fitting, sizeof fitting, name, strlen(name));
    add_text(out, fitting);
}

/* The member, if it is a number from 0 to `most`; 0 if it is absent and may be; otherwise -1. */
static int number_in(json_t *object, const char *key, int most, bool is_optional)
{
    json_int_t number = 0;
    bool fits = json_unpack(object, is_optional ? "{s?I}" : "{s:I}", key, &number) == 0 &&
                number >= 0 && number <= most;
    return fits ? (int)number : -1;
}

static bool add_totals(rewrite *out, json_t *row, int level)
{
    static const char *const figures[] = {"games", "helped_games", "matches", "helped_matches"};
    static const char *const results[] = {"won", "lost", "drawn"};
    for (int figure = 0; figure < (strcmp(out->game, "flip") == 0 ? 4 : 2); figure++)
        for (int result = 0; result < 3; result++) {
            int total = number_in(json_object_get(row, figures[figure]), results[result],
                                  MOST_TOTAL, false);
            if (total < 0)
                return false;
            if (total > 0)
                add(out, "old-total %d %s %s %d .\n", level, figures[figure], results[result],
                    total);
        }
    return true;
}

static bool add_record(rewrite *out, json_t *rows)
{
    size_t count = 0;
    for (; count + 1 < CPZ_SESSION_AUTO && cpz_session_get_level(out->game, (int)count + 1);
         count++)
        if (!add_totals(out, json_array_get(rows, count), (int)count + 1))
            return false;
    return json_array_size(rows) == count;
}

static bool is_level(const rewrite *out, int level)
{
    return level == CPZ_SESSION_TWO_PEOPLE || level == CPZ_SESSION_OTHER ||
           cpz_session_get_level(out->game, level);
}

static uint64_t hash_on(uint64_t hash, const char *text)
{
    do
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3; /* FNV-1a, with the NUL */
    while (*text++);
    return hash;
}

/* An old `id` changed at each saving. So a match is known by what stayed the same, and two copies
 * of it from different moments merge. `identities` has those of the `place` older ones. */
static bool add_match(rewrite *out, json_t *match, uint64_t *identities, size_t place)
{
    const char *seed, *names[CPZ_SESSION_SEATS], *opening, *moves, *player = "";
    int game_helped, match_helped;
    const int level = number_in(match, "level", CPZ_SESSION_OTHER, false);
    if (json_unpack(match, "{s:s, s:[ss!], s:b, s:b, s:s, s:s, s?s}", "seed", &seed, "names",
                    &names[0], &names[1], "game_helped", &game_helped, "match_helped",
                    &match_helped, "opening", &opening, "moves", &moves, "opponent",
                    &player) != 0 ||
        !is_level(out, level) || (level >= CPZ_SESSION_AUTO) != (*player != '\0') || !*opening ||
        strlen(player) >= CPZ_SESSION_PLAYER_SIZE || seed[strspn(seed, "0123456789")] ||
        strpbrk(opening, "\r\n|") || strpbrk(moves, "\r\n|") ||
        strlen(seed) + strlen(opening) + strlen(moves) >= CPZ_SESSION_TEXT_SIZE)
        return false;
    uint64_t identity = hash_on(hash_on(hash_on((uint64_t)level + 1, seed), names[0]), names[1]);
    for (size_t older = 0; older < place; older++)
        if (identities[older] == identity)
            identity = hash_on(identity, "again");
    identities[place] = identity;
    add(out, "game %d %" PRIu64 " %" PRIu64 " open old %d", (int)place + 1, identity | 1,
        hash_on(identity, opening), level);
    add_text(out, player);
    add_name(out, names[0]);
    add_name(out, names[1]);
    add(out, " %s %s %s | %s |%s%s .\n", out->game, seed,
        game_helped    ? "helped"
        : match_helped ? "helped-before"
                       : "unaided",
        opening, *moves ? " " : "", moves);
    return true;
}

static bool add_matches(rewrite *out, json_t *matches)
{
    uint64_t identities[MOST_SAVED];
    const size_t count = json_array_size(matches);
    bool is_whole = json_unpack(matches, "[]") == 0 && count <= MOST_SAVED;
    for (size_t place = 0; is_whole && place < count; place++)
        is_whole = add_match(out, json_array_get(matches, count - 1 - place), identities, place);
    return is_whole;
}

static bool add_rungs(rewrite *out, json_t *rungs, int form)
{
    const size_t count = json_array_size(rungs);
    if ((rungs && json_unpack(rungs, "[]") != 0) || count > CPZ_PROFILE_RUNGS)
        return false;
    if (form == 0 && count == 0)
        return true;
    add(out, "old-rungs %d", form);
    for (size_t i = 0; i < count; i++) {
        json_int_t rung = 0;
        if (json_unpack(json_array_get(rungs, i), "I", &rung) != 0 || rung < 1 ||
            rung > CPZ_FLIP_SKILLS)
            return false;
        add(out, " %d", (int)rung);
    }
    add(out, " .\n");
    return true;
}

/* These two return the member that is missing or wrong, or NULL. */
static const char *add_settings(rewrite *out, json_t *file)
{
    static const struct {
        const char *key;
        const char *line; /* up to the number, which is 0 if it was never set */
        int most;
    } numbers[] = {{"level", "setting 0 level", CPZ_SESSION_AUTO},
                   {"dice", "setting 0 dice", CPZ_FLIP_DICE},
                   {"target", "setting 0 target", MOST_TARGET},
                   {"puzzle_form", "old-grade", INT_MAX}};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        int number = number_in(file, numbers[i].key, numbers[i].most, i > 0);
        if (number < 0 || (i == 0 && !is_level(out, number)))
            return numbers[i].key;
        if (number > 0)
            add(out, "%s %d .\n", numbers[i].line, number);
    }
    const char *name;
    int coach = 0;
    if (json_unpack(file, "{s:s}", "name", &name) != 0)
        return "name";
    if (json_unpack(file, "{s?b}", "coach", &coach) != 0)
        return "coach";
    if (*name) {
        add(out, "setting 0 name");
        add_name(out, name);
        add(out, " .\n");
    }
    add(out, "%s", coach ? "setting 0 coach 1 .\n" : "");
    return NULL;
}

static const char *add_file(rewrite *out, json_t *file)
{
    const int format = number_in(file, "format", INT_MAX, false);
    if (format < 1 || format == CPZ_PROFILE_FORMAT)
        return "format";
    if (format > CPZ_PROFILE_FORMAT) {
        add(out, "cardpuzzle-profile %d\n", format); /* for the library to refuse as newer */
        return NULL;
    }
    if (json_unpack(file, "{s:s}", "game", &out->game) != 0 || !cpz_session_get_level(out->game, 1))
        return "game";
    add(out, "cardpuzzle-profile %d %s\n", CPZ_PROFILE_FORMAT, out->game);
    json_t *auto_row = json_object_get(file, "auto_record");
    json_t *other_row = json_object_get(file, "other_record");
    const int form = number_in(file, "skill_form", INT_MAX, true);
    return !add_record(out, json_object_get(file, "record"))             ? "record"
           : auto_row && !add_totals(out, auto_row, CPZ_SESSION_AUTO)    ? "auto_record"
           : other_row && !add_totals(out, other_row, CPZ_SESSION_OTHER) ? "other_record"
           : !add_matches(out, json_object_get(file, "saved"))           ? "saved"
           : form < 0                                                    ? "skill_form"
           : !add_rungs(out, json_object_get(file, "rungs"), form)       ? "rungs"
                                                                         : add_settings(out, file);
}

/* The sentence is the library's own, so it has a translation. */
static cpz_status refuse_damage(cpz_error *error, const char *wrong, size_t length)
{
    *error = (cpz_error){.code = CPZ_ERROR_PROFILE_DAMAGED,
                         .pattern = "it is damaged: \"{text0}\" is missing or wrong"};
    cpz_printable_format(error->text[0], sizeof error->text[0], wrong, length);
    return CPZ_BAD_INPUT;
}

static cpz_status import_json(cpz_profile *profile, const char *text, cpz_error *error)
{
    json_error_t fault = {0};
    json_t *file = json_loadb(text, strlen(text), JSON_REJECT_DUPLICATES, &fault);
    if (!file && !json_null()) {
        error->code = MIGRATION_NEEDS_JANSSON;
        return CPZ_BAD_INPUT;
    }
    if (!file) {
        const char *rest = text + fault.position;
        const char *wrong = rest[strspn(rest, " \t\n")] ? rest - (fault.position > 0) : "}";
        refuse_damage(error, wrong, strcspn(wrong, "\n"));
        error->line = fault.line > 0 ? (uint64_t)fault.line : 0;
        error->column = fault.column > 0 ? (size_t)fault.column : 0;
        return CPZ_BAD_INPUT;
    }
    rewrite *out = calloc(1, sizeof *out);
    const char *wrong = out ? add_file(out, file) : NULL;
    cpz_status status = !out    ? CPZ_NO_MEMORY
                        : wrong ? refuse_damage(error, wrong, strlen(wrong))
                                : cpz_profile_import(profile, out->text, out->length, error);
    error->line = error->column = 0; /* they would be of the rewriting */
    free(out);
    json_decref(file);
    return status;
}

/* Joins the lines again, as UTF-8, in `text`: at most three bytes for each of the file's. */
static cpz_status read_lines(char *text, const char *bytes, size_t length, cpz_error *error)
{
    cpz_scanner *scanner;
    cpz_line line;
    cpz_status status = cpz_scanner_create(&scanner, 3 * length + 1, NULL);
    if (status != CPZ_OK)
        return status;
    cpz_scanner_feed(scanner, bytes, length);
    cpz_scanner_finish(scanner);
    while ((status = cpz_scanner_next(scanner, &line, error)) == CPZ_OK) {
        if (line.number > 1)
            *text++ = '\n';
        memcpy(text, line.text, line.length);
        text += line.length;
    }
    cpz_scanner_destroy(scanner);
    return status == CPZ_END ? CPZ_OK : status;
}

cpz_status migration_import(cpz_profile *profile, const char *bytes, size_t length,
                            cpz_error *error)
{
    cpz_status status = cpz_profile_import(profile, bytes, length, error);
    if (status != CPZ_BAD_INPUT || error->code != CPZ_ERROR_PROFILE_NOT_A_PROFILE ||
        length > MOST_BYTES)
        return status;
    char *text = calloc(3 * length + 1, 1);
    status = text ? read_lines(text, bytes, length, error) : CPZ_NO_MEMORY;
    if (status == CPZ_OK)
        status =
            text[strspn(text, " \t\n")] == '{' ? import_json(profile, text, error) : CPZ_BAD_INPUT;
    free(text);
    return status;
}
