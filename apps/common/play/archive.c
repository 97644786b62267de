#include "play/archive.h"

#include "play/table.h"

#include <cardpuzzle/text.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BYTES_FOR_A_BYTE = 3 /* when Windows-1252 becomes UTF-8 */
};

static const char *const result_keys[] = {"games", "helped_games", "matches", "helped_matches"};
static const char *const extra_row_keys[] = {"auto_record", "other_record"};

const char *play_name_in(const play_seating *seating, int seat)
{
    if (seating->names[seat][0])
        return seating->names[seat];
    if (seat == 0)
        return tr("Player 1");
    return seating->level == PLAY_TWO_PEOPLE ? tr("Player 2") : tr("Computer");
}

void play_tell_names_apart(play_seating *seating, const char *first_tag, const char *second_tag)
{
    console_phrase name = console_phrase_of("%s", play_name_in(seating, 0));
    if (strcmp(name.text, play_name_in(seating, 1)) != 0)
        return;
    name.text[console_fitting_length(name.text, CONSOLE_NAME_COLUMNS / 2)] = '\0';
    console_clean_name(seating->names[0], console_phrase_of("%s (%s)", name.text, first_tag).text);
    console_clean_name(seating->names[1], console_phrase_of("%s (%s)", name.text, second_tag).text);
}

static int result_kinds(const play_game *game)
{
    return game->has_matches ? 4 : 2;
}

static cpz_session_results *results_of_kind(cpz_session_record *level, int kind)
{
    return &(kind < 2 ? level->games : level->matches)[kind % 2];
}

static bool copy_text(char *copy, size_t size, const char *text)
{
    return snprintf(copy, size, "%s", text) < (int)size;
}

static bool read_number(int *number, json_t *json, const char *key, int most)
{
    long long value = -1;
    bool fits = !json_unpack(json, "{s:I}", key, &value) && value >= 0 && value <= most;
    *number = fits ? (int)value : 0;
    return fits;
}

static bool read_results(cpz_session_results *results, json_t *json)
{
    int won = 0, lost = 0, drawn = 0;
    bool whole = read_number(&won, json, "won", PLAY_MOST_RESULTS) &&
                 read_number(&lost, json, "lost", PLAY_MOST_RESULTS) &&
                 read_number(&drawn, json, "drawn", PLAY_MOST_RESULTS);
    *results = (cpz_session_results){(uint64_t)won, (uint64_t)lost, (uint64_t)drawn};
    return whole;
}

static bool read_row(cpz_session_record *row, json_t *json, const play_game *game)
{
    for (int kind = 0; kind < result_kinds(game); kind++)
        if (!read_results(results_of_kind(row, kind), json_object_get(json, result_keys[kind])))
            return false;
    return true;
}

static bool read_record(play_record *record, json_t *json, const play_game *game)
{
    for (int row = 0; row < game->level_count; row++)
        if (!read_row(&record->levels[row], json_array_get(json, (size_t)row), game))
            return false;
    return !json_array_get(json, (size_t)game->level_count);
}

static bool is_level(int level, const play_game *game)
{
    return level <= game->level_count || level == PLAY_OTHER ||
           (level == PLAY_AUTO && game->has_auto);
}

static bool read_rungs(play_profile *profile, json_t *json)
{
    for (json_t *item; (item = json_array_get(json, (size_t)profile->rung_count));) {
        long long rung;
        if (profile->rung_count == PLAY_MOST_RUNGS || json_unpack(item, "I", &rung) || rung < 1 ||
            rung > CPZ_FLIP_SKILLS)
            return false;
        profile->rungs[profile->rung_count++] = (int)rung;
    }
    return !json || !json_unpack(json, "[]");
}

/* What format 1 lacks, so that each may be absent. Returns the member that is wrong, or NULL. */
static const char *read_extras(play_archive *archive, json_t *json, const play_game *game)
{
    play_profile *profile = &archive->profile;
    const struct {
        const char *key;
        int *number;
        int most;
    } numbers[] = {{"dice", &profile->dice, CPZ_FLIP_DICE},
                   {"target", &profile->target, PLAY_MOST_TARGET},
                   {"skill_form", &profile->skill_form, INT_MAX},
                   {"puzzle_form", &profile->puzzle_form, INT_MAX}};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (json_object_get(json, numbers[i].key) &&
            !read_number(numbers[i].number, json, numbers[i].key, numbers[i].most))
            return numbers[i].key;
    for (int i = 0; i < 2; i++) {
        json_t *row = json_object_get(json, extra_row_keys[i]);
        if (row && !read_row(&archive->record.levels[PLAY_MOST_LEVELS + i], row, game))
            return extra_row_keys[i];
    }
    int coach = 0;
    if (json_unpack(json, "{s?b}", "coach", &coach))
        return "coach";
    profile->coach = coach;
    return read_rungs(profile, json_object_get(json, "rungs")) ? NULL : "rungs";
}

static bool read_match(play_saved *saved, json_t *json, const play_game *game)
{
    const char *id, *seed, *names[CPZ_SESSION_SEATS], *opening, *moves, *opponent = "";
    int game_helped, match_helped;
    if (json_unpack(json, "{s:s, s:s, s:[ss!], s:b, s:b, s:s, s:s, s?s}", "id", &id, "seed", &seed,
                    "names", &names[0], &names[1], "game_helped", &game_helped, "match_helped",
                    &match_helped, "opening", &opening, "moves", &moves, "opponent", &opponent))
        return false;
    cpz_session_snapshot *match = &saved->match;
    match->game_helped = game_helped;
    match->match_helped = match_helped;
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++)
        console_clean_name(saved->seating.names[seat], names[seat]);
    return read_number(&saved->seating.level, json, "level", PLAY_OTHER) &&
           is_level(saved->seating.level, game) &&
           (saved->seating.level >= PLAY_AUTO) == (*opponent != '\0') &&
           copy_text(saved->seating.opponent, PLAY_OPPONENT_SIZE, opponent) &&
           cli_parse_number(id, &saved->seating.id) && cli_parse_number(seed, &match->seed) &&
           *opening && copy_text(match->opening, sizeof match->opening, opening) &&
           copy_text(match->moves, sizeof match->moves, moves);
}

static bool read_saved(play_archive *archive, json_t *json, const play_game *game)
{
    if (json_unpack(json, "[]"))
        return false;
    for (json_t *item; (item = json_array_get(json, (size_t)archive->saved_count));)
        if (archive->saved_count == PLAY_MOST_SAVED ||
            !read_match(&archive->saved[archive->saved_count++], item, game))
            return false;
    return true;
}

/* The member that is missing or wrong, or NULL. */
static const char *read_members(play_archive *archive, json_t *json, const play_game *game)
{
    const char *text;
    if (json_unpack(json, "{s:s}", "game", &text) || strcmp(text, game->name) != 0)
        return "game";
    if (!read_number(&archive->level, json, "level", PLAY_AUTO) || !is_level(archive->level, game))
        return "level";
    if (json_unpack(json, "{s:s}", "name", &text))
        return "name";
    console_clean_name(archive->name, text);
    if (!read_record(&archive->record, json_object_get(json, "record"), game))
        return "record";
    return read_saved(archive, json_object_get(json, "saved"), game)
               ? read_extras(archive, json, game)
               : "saved";
}

static cli_exit check_matches(const play_archive *archive, const char *path, const play_game *game)
{
    play_table trial = {.game = game, .dice = 1, .target = 1};
    cpz_error error;
    cpz_status status = CPZ_OK;
    int count = 0;
    while (status == CPZ_OK && count < archive->saved_count)
        status = play_open_session(&trial, 0, &archive->saved[count++].match, &error);
    cpz_session_destroy(trial.session);
    if (status == CPZ_OK || status == CPZ_NO_MEMORY)
        return cli_check(status);
    char cause[CLI_CAUSE_SIZE];
    return cli_fail(path, tr("it is damaged: saved match %d: %s"), count,
                    cli_word_error(cause, &error));
}

static cli_exit read_archive(play_archive *archive, const char *path, json_t *json,
                             const play_game *game)
{
    long long format = 0;
    if (!json_unpack(json, "{s:I}", "format", &format) && format > PLAY_ARCHIVE_FORMAT)
        return cli_fail(path, tr("it is from a newer release (format %lld)"), format);
    const char *wrong = format >= 1 ? read_members(archive, json, game) : "format";
    if (wrong)
        return cli_fail(path, tr("it is damaged: \"%s\" is missing or wrong"), wrong);
    return check_matches(archive, path, game);
}

/* Rewrites the bytes as UTF-8 with line feeds, however an editor has saved them. */
static cpz_status decode(char *text, size_t *used, const char *bytes, size_t length,
                         cpz_error *error)
{
    cpz_scanner *scanner;
    cpz_line line;
    cpz_status status = cpz_scanner_create(&scanner, MOST_BYTES_FOR_A_BYTE * length + 1, NULL);
    if (status != CPZ_OK)
        return status;
    cpz_scanner_feed(scanner, bytes, length);
    cpz_scanner_finish(scanner);
    while ((status = cpz_scanner_next(scanner, &line, error)) == CPZ_OK) {
        if (line.number > 1)
            text[(*used)++] = '\n';
        memcpy(text + *used, line.text, line.length);
        *used += line.length;
    }
    cpz_scanner_destroy(scanner);
    return status == CPZ_END ? CPZ_OK : status;
}

cli_exit play_archive_parse(play_archive *archive, const char *path, const char *bytes,
                            size_t length, const play_game *game)
{
    *archive = (play_archive){0};
    cpz_error error;
    size_t used = 0;
    char *text = malloc(MOST_BYTES_FOR_A_BYTE * length + 1);
    cpz_status decoded = text ? decode(text, &used, bytes, length, &error) : CPZ_NO_MEMORY;
    json_t *json = decoded == CPZ_OK ? cli_json_parse(text, used, &error) : NULL;
    cli_exit status = json ? read_archive(archive, path, json, game)
                           : cli_report(path, decoded == CPZ_OK ? CPZ_BAD_INPUT : decoded, &error);
    json_decref(json);
    free(text);
    if (status != CLI_DONE)
        *archive = (play_archive){0};
    return status;
}

static json_t *level_to_json(cpz_session_record level, const play_game *game)
{
    json_t *json = json_pack("{}");
    for (int kind = 0; kind < result_kinds(game); kind++) {
        const cpz_session_results *results = results_of_kind(&level, kind);
        json = answer_with(json, result_keys[kind],
                           json_pack("{s:i, s:i, s:i}", "won", (int)results->won, "lost",
                                     (int)results->lost, "drawn", (int)results->drawn));
    }
    return json;
}

static json_t *match_to_json(const play_saved *saved)
{
    const play_seating *seating = &saved->seating;
    const cpz_session_snapshot *match = &saved->match;
    return json_pack("{s:o, s:o, s:i, s:[ss], s:b, s:b, s:s, s:s, s:s*}", "id",
                     answer_digits(seating->id), "seed", answer_digits(match->seed), "level",
                     seating->level, "names", seating->names[0], seating->names[1], "game_helped",
                     match->game_helped, "match_helped", match->match_helped, "opening",
                     match->opening, "moves", match->moves, "opponent",
                     *seating->opponent ? seating->opponent : NULL);
}

static json_t *with_profile(json_t *json, const play_profile *profile)
{
    json_t *rungs = json_pack("[]");
    for (int i = 0; i < profile->rung_count; i++)
        rungs = answer_with(rungs, NULL, json_pack("i", profile->rungs[i]));
    json = answer_with(json, "dice", json_pack("i", profile->dice));
    json = answer_with(json, "target", json_pack("i", profile->target));
    json = answer_with(json, "coach", json_pack("b", profile->coach));
    json = answer_with(json, "skill_form", json_pack("i", profile->skill_form));
    json = answer_with(json, "puzzle_form", json_pack("i", profile->puzzle_form));
    return answer_with(json, "rungs", rungs);
}

json_t *play_archive_to_json(const play_archive *archive, const play_game *game)
{
    json_t *record = json_pack("[]");
    json_t *saved = json_pack("[]");
    for (int row = 0; row < game->level_count; row++)
        record = answer_with(record, NULL, level_to_json(archive->record.levels[row], game));
    for (int i = 0; i < archive->saved_count; i++)
        saved = answer_with(saved, NULL, match_to_json(&archive->saved[i]));
    json_t *json = json_pack("{s:i, s:s, s:i, s:s, s:o, s:o}", "format", PLAY_ARCHIVE_FORMAT,
                             "game", game->name, "level", archive->level, "name", archive->name,
                             "record", record, "saved", saved);
    for (int i = !game->has_auto; i < 2; i++)
        json = answer_with(json, extra_row_keys[i],
                           level_to_json(archive->record.levels[PLAY_MOST_LEVELS + i], game));
    return game->has_auto ? with_profile(json, &archive->profile) : json;
}
