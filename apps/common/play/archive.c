#include "play/archive.h"

#include <cardpuzzle/text.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_SIZE = 24,
    MOST_BYTES_FOR_A_BYTE = 3 /* when Windows-1252 becomes UTF-8 */
};

static const char *const tally_keys[CONSOLE_TALLY_KINDS] = {"games", "helped_games", "matches",
                                                            "helped_matches"};

static int tally_kinds(const console_game *game)
{
    return game->has_matches ? CONSOLE_TALLY_KINDS : CONSOLE_MATCHES;
}

static bool copy_text(char *copy, size_t size, const char *text)
{
    return snprintf(copy, size, "%s", text) < (int)size;
}

static bool within(long long number, long long most)
{
    return number >= 0 && number <= most;
}

static bool read_tally(console_tally *tally, const cli_json *json)
{
    return cli_json_unpack(json, "{s:I, s:I, s:I}", "won", &tally->won, "lost", &tally->lost,
                           "drawn", &tally->drawn) &&
           within(tally->won, CONSOLE_MOST_IN_TALLY) &&
           within(tally->lost, CONSOLE_MOST_IN_TALLY) &&
           within(tally->drawn, CONSOLE_MOST_IN_TALLY);
}

static bool read_record(console_record *record, const cli_json *json, const console_game *game)
{
    for (int level = 0; level < game->level_count; level++)
        for (int kind = 0; kind < tally_kinds(game); kind++)
            if (!read_tally(&record->tallies[level][kind],
                            cli_json_member(cli_json_item(json, (size_t)level), tally_keys[kind])))
                return false;
    return !cli_json_item(json, (size_t)game->level_count);
}

static bool read_match(console_match *match, const cli_json *json, const console_game *game)
{
    const char *id, *seed, *names[CONSOLE_SEATS], *opening, *moves;
    long long level;
    int game_helped, match_helped;
    if (!cli_json_unpack(json, "{s:s, s:s, s:I, s:[ss!], s:b, s:b, s:s, s:s}", "id", &id, "seed",
                         &seed, "level", &level, "names", &names[0], &names[1], "game_helped",
                         &game_helped, "match_helped", &match_helped, "opening", &opening, "moves",
                         &moves) ||
        !within(level, game->level_count))
        return false;
    match->level = (int)level;
    match->game_helped = game_helped;
    match->match_helped = match_helped;
    for (int seat = 0; seat < CONSOLE_SEATS; seat++)
        console_clean_name(match->names[seat], names[seat]);
    return cli_parse_number(id, &match->id) && cli_parse_number(seed, &match->seed) &&
           copy_text(match->opening, sizeof match->opening, opening) &&
           copy_text(match->moves, sizeof match->moves, moves);
}

static bool read_saved(console_archive *archive, const cli_json *json, const console_game *game)
{
    if (!cli_json_unpack(json, "[]"))
        return false;
    for (const cli_json *item; (item = cli_json_item(json, (size_t)archive->saved_count));)
        if (archive->saved_count == CONSOLE_MOST_SAVED ||
            !read_match(&archive->saved[archive->saved_count++], item, game))
            return false;
    return true;
}

/* The member that is missing or wrong, or NULL. */
static const char *read_members(console_archive *archive, const cli_json *json,
                                const console_game *game)
{
    const char *text;
    long long level;
    if (!cli_json_unpack(json, "{s:s}", "game", &text) || strcmp(text, game->name) != 0)
        return "game";
    if (!cli_json_unpack(json, "{s:I}", "level", &level) || !within(level, game->level_count))
        return "level";
    archive->level = (int)level;
    if (!cli_json_unpack(json, "{s:s}", "name", &text))
        return "name";
    console_clean_name(archive->name, text);
    if (!read_record(&archive->record, cli_json_member(json, "record"), game))
        return "record";
    return read_saved(archive, cli_json_member(json, "saved"), game) ? NULL : "saved";
}

static bool read_archive(console_archive *archive, const cli_json *json, const console_game *game,
                         cpz_error *error)
{
    long long format = 0;
    if (cli_json_unpack(json, "{s:I}", "format", &format) && format > CONSOLE_ARCHIVE_FORMAT) {
        *error = (cpz_error){.pattern = TR_LATER("it is from a newer release (format {number0})"),
                             .number = {format}};
        return false;
    }
    const char *fault =
        format == CONSOLE_ARCHIVE_FORMAT ? read_members(archive, json, game) : "format";
    if (fault) {
        *error = (cpz_error){.pattern = TR_LATER("it is damaged: \"{text0}\" is missing or wrong")};
        copy_text(error->text[0], sizeof error->text[0], fault);
    }
    return !fault;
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

bool console_archive_parse(console_archive *archive, const char *bytes, size_t length,
                           const console_game *game, cpz_error *error)
{
    *archive = (console_archive){0};
    *error = (cpz_error){.pattern = cpz_status_text(CPZ_NO_MEMORY)};
    size_t used = 0;
    char *text = malloc(MOST_BYTES_FOR_A_BYTE * length + 1);
    cli_json *json = text && decode(text, &used, bytes, length, error) == CPZ_OK
                         ? cli_json_parse(text, used, error)
                         : NULL;
    bool whole = json && read_archive(archive, json, game, error);
    cli_json_free(json);
    free(text);
    if (!whole)
        *archive = (console_archive){0};
    return whole;
}

static cli_json *record_to_json(const console_record *record, const console_game *game)
{
    cli_json *levels = cli_json_pack("[]");
    bool whole = true;
    for (int level = 0; level < game->level_count; level++) {
        cli_json *tallies = cli_json_pack("{}");
        for (int kind = 0; kind < tally_kinds(game); kind++) {
            const console_tally *tally = &record->tallies[level][kind];
            whole &= cli_json_set(tallies, tally_keys[kind],
                                  cli_json_pack("{s:I, s:I, s:I}", "won", tally->won, "lost",
                                                tally->lost, "drawn", tally->drawn));
        }
        whole &= cli_json_append(levels, tallies);
    }
    if (!whole)
        cli_json_free(levels);
    return whole ? levels : NULL;
}

static cli_json *match_to_json(const console_match *match)
{
    char id[NUMBER_SIZE];
    char seed[NUMBER_SIZE];
    snprintf(id, sizeof id, "%" PRIu64, match->id);
    snprintf(seed, sizeof seed, "%" PRIu64, match->seed);
    return cli_json_pack("{s:s, s:s, s:i, s:[ss], s:b, s:b, s:s, s:s}", "id", id, "seed", seed,
                         "level", match->level, "names", match->names[0], match->names[1],
                         "game_helped", match->game_helped, "match_helped", match->match_helped,
                         "opening", match->opening, "moves", match->moves);
}

cli_json *console_archive_to_json(const console_archive *archive, const console_game *game)
{
    cli_json *saved = cli_json_pack("[]");
    for (int i = 0; i < archive->saved_count; i++)
        if (!cli_json_append(saved, match_to_json(&archive->saved[i]))) {
            cli_json_free(saved);
            return NULL;
        }
    return cli_json_pack("{s:i, s:s, s:i, s:s, s:o, s:o}", "format", CONSOLE_ARCHIVE_FORMAT, "game",
                         game->name, "level", archive->level, "name", archive->name, "record",
                         record_to_json(&archive->record, game), "saved", saved);
}

void console_archive_forget(console_archive *archive, uint64_t id)
{
    int kept = 0;
    for (int i = 0; i < archive->saved_count; i++)
        if (archive->saved[i].id != id)
            memmove(&archive->saved[kept++], &archive->saved[i], sizeof *archive->saved);
    archive->saved_count = kept;
}

void console_archive_keep(console_archive *archive, const console_match *match)
{
    if (archive->saved_count < CONSOLE_MOST_SAVED)
        archive->saved_count++;
    memmove(&archive->saved[1], &archive->saved[0],
            (size_t)(archive->saved_count - 1) * sizeof *archive->saved);
    archive->saved[0] = *match;
}
