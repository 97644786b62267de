#include "tournament/roster.h"

#include "cli/system.h"

#include <cardpuzzle/guerra_strategy.h>
#include <cardpuzzle/text.h>

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define PYTHON_SUFFIX ".py"
#define FNV_OFFSET UINT64_C(0xcbf29ce484222325)
#define FNV_PRIME UINT64_C(0x100000001b3)

enum {
    NUMBER_ROOM = sizeof " #2147483647",
    FINGERPRINTED_BYTES = 16 << 20
};

static void set_name(competitor *entrant, const char *name)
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

static bool is_kind_of_file(const char *path, mode_t kind)
{
    struct stat facts;
    return stat(path, &facts) == 0 && (facts.st_mode & S_IFMT) == kind;
}

/* FNV-1a. It tells of an edit; it does not resist a forger. */
static uint64_t fingerprint_of(const char *path)
{
    FILE *file = is_kind_of_file(path, S_IFREG) ? fopen(path, "rb") : NULL;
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
    set_name(added, source);
    if (kind == PLAYER_PYTHON) {
        const char *slash = strrchr(source, '/');
        const char *file = slash ? slash + 1 : source;
        char stem[CLI_PATH_SIZE];
        snprintf(stem, sizeof stem, "%.*s", (int)(strlen(file) - strlen(PYTHON_SUFFIX)), file);
        set_name(added, stem[0] ? stem : file);
        added->fingerprint = fingerprint_of(source);
    }
    return CLI_DONE;
}

/* Hidden files include the `._name.py` that macOS puts in archives. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* By bytes: the order decides the deals, so it must not follow the locale. */
static int by_name(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

static bool holds_python_file(const char *directory)
{
    DIR *listing = opendir(directory);
    bool found = false;
    for (struct dirent *entry; listing && !found && (entry = readdir(listing)) != NULL;)
        found = is_visible(entry) && has_suffix(entry->d_name, PYTHON_SUFFIX);
    if (listing)
        closedir(listing);
    return found;
}

static bool may_be_homework(const char *file)
{
    static const char *const suffixes[] = {".ipynb", ".zip", ".rar", ".7z", ".gz", ".tgz"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        if (has_suffix(file, suffixes[i]))
            return true;
    return strstr(file, PYTHON_SUFFIX) != NULL;
}

/* No student should miss the tournament unnoticed. */
static cli_exit enter_from_directory(roster *entrants, const char *directory, const char *file)
{
    char path[2 * CLI_PATH_SIZE];
    int length = (int)strlen(directory);
    while (length > 0 && directory[length - 1] == '/')
        length--;
    snprintf(path, sizeof path, "%.*s/%s", length, directory, file);
    if (has_suffix(file, PYTHON_SUFFIX) && !is_kind_of_file(path, S_IFDIR))
        return enter(entrants, PLAYER_PYTHON, path);
    if (holds_python_file(path))
        cli_message_at(path, 0, 0, "%s", tr("a subdirectory's files play only if it is named too"));
    else if (may_be_homework(file))
        cli_message_at(path, 0, 0, "%s", tr("left out: it is not a .py file"));
    return CLI_DONE;
}

static cli_exit enter_directory(roster *entrants, const char *directory)
{
    struct dirent **entries;
    int count = scandir(directory, &entries, is_visible, by_name);
    if (count < 0)
        return cli_report_errno(directory);
    int before = entrants->count;
    cli_exit status = CLI_DONE;
    for (int i = 0; i < count; i++) {
        if (status == CLI_DONE)
            status = enter_from_directory(entrants, directory, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    if (status != CLI_DONE || entrants->count > before)
        return status;
    cli_message_at(directory, 0, 0, "%s", tr("there is no .py file in this directory"));
    return CLI_FAILED;
}

static bool is_built_in(const char *word)
{
    for (size_t i = 0; cpz_guerra_player_name(i); i++)
        if (strcmp(word, cpz_guerra_player_name(i)) == 0)
            return true;
    return false;
}

static cli_exit refuse_player(const cli_command *command, const char *word)
{
    char names[256] = "";
    for (size_t i = 0; cpz_guerra_player_name(i); i++)
        snprintf(strchr(names, '\0'), sizeof names - strlen(names), "%s%s", i > 0 ? ", " : "",
                 cpz_guerra_player_name(i));
    return cli_usage_error(command,
                           tr("'%s' is not a player: give a .py file, a directory, cmd:COMMAND "
                              "for any other program, or one of %s"),
                           word, names);
}

static cli_exit enter_operand(roster *entrants, const cli_command *command, const char *word)
{
    size_t prefix = strlen(COMMAND_PREFIX);
    struct stat facts;
    if (is_built_in(word))
        return enter(entrants, PLAYER_BUILT_IN, word);
    if (strncmp(word, COMMAND_PREFIX, prefix) == 0 && word[prefix + strspn(word + prefix, " ")])
        return enter(entrants, PLAYER_COMMAND, word);
    if (is_kind_of_file(word, S_IFDIR))
        return enter_directory(entrants, word);
    if (stat(word, &facts) != 0 && (has_suffix(word, PYTHON_SUFFIX) || strchr(word, '/')))
        return cli_report_errno(word);
    if (has_suffix(word, PYTHON_SUFFIX))
        return enter(entrants, PLAYER_PYTHON, word);
    return refuse_player(command, word);
}

cli_exit roster_read(roster *entrants, const cli_arguments *arguments)
{
    cli_exit status = CLI_DONE;
    for (int i = 0; status == CLI_DONE && i < arguments->operand_count; i++)
        status = enter_operand(entrants, arguments->command, arguments->operands[i]);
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
            set_name(entrant, entrant->source);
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
