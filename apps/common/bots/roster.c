#include "bots/roster.h"

#include "os/file.h"

#include <cardpuzzle/text.h>

#include <stdlib.h>
#include <string.h>

#define PYTHON_SUFFIX ".py"
#define FNV_OFFSET UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

enum {
    NUMBER_ROOM = sizeof " #2147483647",
    FINGERPRINTED_BYTES = 16 << 20
};

void roster_set_name(competitor *entrant, const char *name)
{
    cpz_printable_format(entrant->name, PLAYER_NAME_SIZE - NUMBER_ROOM, name, strlen(name));
}

competitor *roster_add(roster *entrants, player_kind kind, const char *source, const char *name)
{
    char *copy = entrants->count < MAX_PLAYERS ? strdup(source) : NULL;
    if (!copy)
        return NULL;
    competitor *added = &entrants->players[entrants->count++];
    *added = (competitor){.kind = kind, .source = copy};
    cpz_printable_format(added->name, sizeof added->name, name, strlen(name));
    return added;
}

static bool has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

/* FNV-1a. It tells of an edit; it does not resist a forger. */
static uint64_t fingerprint_of(const char *path)
{
    FILE *file = os_file_at(path).kind == OS_REGULAR ? fopen(path, "rb") : NULL;
    if (!file)
        return 0;
    uint64_t hash = FNV_OFFSET;
    for (int byte, left = FINGERPRINTED_BYTES; left > 0 && (byte = getc(file)) != EOF; left--)
        hash = (hash ^ (uint64_t)byte) * FNV_PRIME;
    fclose(file);
    return hash;
}

static cli_exit enter(roster *entrants, player_kind kind, const char *source)
{
    if (entrants->count == MAX_PLAYERS) {
        cli_message(tr("more than %d players"), MAX_PLAYERS);
        return CLI_LIMIT;
    }
    if (strlen(source) >= PLAYER_SOURCE_SIZE) {
        cli_message(tr("a command is longer than %d bytes"), PLAYER_SOURCE_SIZE - 1);
        return CLI_LIMIT;
    }
    competitor *added = roster_add(entrants, kind, source, "");
    if (!added)
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    roster_set_name(added, source);
    if (kind == PLAYER_PYTHON) {
        const char *file = os_file_name(source);
        char stem[OS_PATH_SIZE];
        snprintf(stem, sizeof stem, "%.*s", (int)(strlen(file) - strlen(PYTHON_SUFFIX)), file);
        roster_set_name(added, stem[0] ? stem : file);
        added->fingerprint = fingerprint_of(source);
    }
    return CLI_DONE;
}

static bool holds_python_file(const char *directory)
{
    char **names = os_list_folder(directory);
    bool found = false;
    for (char **name = names; names && *name; name++)
        found = found || has_suffix(*name, PYTHON_SUFFIX);
    os_free_names(names);
    return found;
}

static bool may_be_homework(const char *file)
{
    static const char *const suffixes[] = {".ipynb", ".zip", ".rar", ".7z", ".gz", ".tgz"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        if (has_suffix(file, suffixes[i]))
            return true;
    return strstr(file, PYTHON_SUFFIX) || !strchr(file, '.');
}

/* No student should miss the tournament unnoticed. */
static cli_exit enter_from_directory(roster *entrants, const char *directory, const char *file)
{
    char path[2 * OS_PATH_SIZE];
    int length = (int)strlen(directory);
    while (length > 0 && directory[length - 1] == '/')
        length--;
    snprintf(path, sizeof path, "%.*s/%s", length, directory, file);
    os_file found = os_file_at(path);
    /* Editors make this file, to mark a folder as a package. */
    if (strcmp(file, "__init__.py") == 0 && found.size <= strlen("\xef\xbb\xbf\r\n"))
        return CLI_DONE;
    if (has_suffix(file, PYTHON_SUFFIX) && found.kind != OS_FOLDER)
        return enter(entrants, PLAYER_PYTHON, path);
    if (holds_python_file(path))
        cli_message_at(path, 0, 0, "%s", tr("a subdirectory's files play only if it is named too"));
    else if (found.kind != OS_FOLDER && may_be_homework(file))
        cli_message_at(path, 0, 0, "%s", tr("left out: it is not a .py file"));
    return CLI_DONE;
}

/* The order of the names decides the deals, so it is by their bytes and not by the locale. */
static cli_exit enter_directory(roster *entrants, const char *directory)
{
    char **names = os_list_folder(directory);
    if (!names)
        return cli_report_errno(directory);
    int before = entrants->count;
    cli_exit status = CLI_DONE;
    for (char **name = names; status == CLI_DONE && *name; name++)
        status = enter_from_directory(entrants, directory, *name);
    os_free_names(names);
    if (status != CLI_DONE || entrants->count > before)
        return status;
    return cli_fail(directory, tr("there is no .py file in this directory"));
}

cli_exit roster_enter(roster *entrants, const char *word)
{
    size_t prefix = strlen(COMMAND_PREFIX);
    for (size_t i = 0; entrants->game->built_in(i); i++)
        if (strcmp(word, entrants->game->built_in(i)) == 0)
            return enter(entrants, PLAYER_BUILT_IN, word);
    if (strncmp(word, COMMAND_PREFIX, prefix) == 0 && word[prefix + strspn(word + prefix, " ")])
        return enter(entrants, PLAYER_COMMAND, word);
    os_file_kind kind = os_file_at(word).kind;
    if (kind == OS_FOLDER)
        return enter_directory(entrants, word);
    if (kind == OS_MISSING && (has_suffix(word, PYTHON_SUFFIX) || os_file_name(word) != word))
        return cli_report_errno(word);
    if (has_suffix(word, PYTHON_SUFFIX))
        return enter(entrants, PLAYER_PYTHON, word);
    return cli_fail(NULL,
                    tr("'%s' is not a player: give a .py file, cmd:COMMAND for any other program, "
                       "or one of %s"),
                    word, tr(entrants->game->built_in_names));
}

cli_exit roster_read(roster *entrants, const cli_arguments *arguments)
{
    cli_exit status = CLI_DONE;
    for (int i = 0; status == CLI_DONE && i < arguments->operand_count; i++)
        status = roster_enter(entrants, arguments->operands[i]);
    return status;
}

static bool name_is_shared(const roster *entrants, int index, int among_first)
{
    for (int i = 0; i < among_first; i++)
        if (i != index && strcmp(entrants->players[i].name, entrants->players[index].name) == 0)
            return true;
    return false;
}

void roster_make_names_distinct(roster *entrants)
{
    bool shared[MAX_PLAYERS] = {false};
    for (int i = 0; i < entrants->count; i++)
        shared[i] = name_is_shared(entrants, i, entrants->count);
    for (int i = 0; i < entrants->count; i++) {
        competitor *entrant = &entrants->players[i];
        if (shared[i])
            roster_set_name(entrant, entrant->source);
        char *end = strchr(entrant->name, '\0');
        for (int number = 2; name_is_shared(entrants, i, i); number++)
            snprintf(end, (size_t)(entrant->name + PLAYER_NAME_SIZE - end), " #%d", number);
    }
}

int roster_count_kind(const roster *entrants, player_kind kind)
{
    int count = 0;
    for (int i = 0; i < entrants->count; i++)
        count += entrants->players[i].kind == kind;
    return count;
}

void roster_free(roster *entrants)
{
    while (entrants->count > 0)
        free(entrants->players[--entrants->count].source);
}
