#include "bots/roster.h"

#include "bots/python.h"
#include "os/file.h"

#include <cardpuzzle/text.h>

#include <stdlib.h>
#include <string.h>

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

static cli_exit refuse_too_many(void)
{
    cli_message(tr("more than %d players"), MAX_PLAYERS);
    return CLI_LIMIT;
}

competitor *roster_add(roster *entrants, player_kind kind, const char *source)
{
    competitor *added = &entrants->players[entrants->count];
    if (entrants->count == MAX_PLAYERS) {
        refuse_too_many();
        return NULL;
    }
    *added = (competitor){.kind = kind, .source = strdup(source)};
    if (cli_check(added->source ? CPZ_OK : CPZ_NO_MEMORY) != CLI_DONE)
        return NULL;
    set_name(added, source);
    entrants->count++;
    return added;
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

static bool has_suffix(const char *name, const char *suffix)
{
    size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

/* As cardpuzzle/players.py has them. */
static bool may_hold_python(const bot_game *game, const char *name)
{
    static const char *const homework[] = {".pyw", ".py.txt", ".ipynb", ".zip"};
    for (size_t i = 0; i < sizeof homework / sizeof *homework; i++)
        if (game->rules == CPZ_CONTEST_GUERRA && has_suffix(name, homework[i]))
            return true;
    return has_suffix(name, ".py");
}

static cli_exit find_kind(player_kind *kind, const bot_game *game, const char *word)
{
    size_t prefix = strlen(COMMAND_PREFIX);
    *kind = PLAYER_BUILT_IN;
    for (size_t i = 0; game->built_in(i); i++)
        if (strcmp(word, game->built_in(i)) == 0)
            return CLI_DONE;
    *kind = PLAYER_COMMAND;
    if (strlen(word) >= PLAYER_SOURCE_SIZE) {
        cli_message(tr("a command is longer than %d bytes"), PLAYER_SOURCE_SIZE - 1);
        return CLI_LIMIT;
    }
    if (strncmp(word, COMMAND_PREFIX, prefix) == 0 && word[prefix + strspn(word + prefix, " ")])
        return CLI_DONE;
    *kind = PLAYER_PYTHON;
    os_file_kind found = os_file_at(word).kind;
    if (found == OS_MISSING && (may_hold_python(game, word) || os_file_name(word) != word))
        return cli_report_errno(word);
    if (found == OS_FOLDER || may_hold_python(game, word))
        return CLI_DONE;
    return cli_fail(NULL,
                    tr("'%s' is not a player: give a .py file, cmd:COMMAND for any other program, "
                       "or one of %s"),
                    word, tr(game->built_in_names));
}

static cli_exit take_player(roster *entrants, word_list *answer, const char *path)
{
    competitor *added = roster_add(entrants, PLAYER_PYTHON, path);
    if (!added)
        return CLI_LIMIT;
    set_name(added, word_list_take(answer));
    added->fingerprint = fingerprint_of(path);
    added->modules_fingerprint = word_list_take_number(answer, 0, UINT64_MAX);
    added->findings = strdup(word_list_take(answer));
    added->has_time_bank = entrants->wants_checks && added->findings && *added->findings;
    added->command = word_list_take_command(answer);
    return cli_check(added->findings && !answer->is_broken ? CPZ_OK : CPZ_NO_MEMORY);
}

static cli_exit refuse_too_big(const char *path)
{
    cli_fail(path,
             tr("with the files that it names, it is over 32 MiB or 10,000 files; if you trust "
                "it, add --unconfined"));
    return CLI_LIMIT;
}

/* Reads what cardpuzzle/players.py says of one path. */
static cli_exit take_players(roster *entrants, word_list *answer)
{
    cli_exit status = CLI_DONE;
    for (const char *news; status == CLI_DONE && *(news = word_list_take(answer));) {
        const char *path = word_list_take(answer);
        if (strcmp(news, "player") == 0)
            status = take_player(entrants, answer, path);
        else if (strcmp(news, "helper") == 0)
            cli_message_at(path, 0, 0, "%s", tr("not entered: another file imports it"));
        else if (strcmp(news, "left-out") == 0)
            cli_message_at(path, 0, 0, "%s", tr("left out: it is not a .py file"));
        else if (strcmp(news, "empty") == 0)
            status = cli_fail(path, tr("there is no .py file in this directory"));
        else if (strcmp(news, "too-many") == 0)
            status = refuse_too_many();
        else if (strcmp(news, "too-big") == 0)
            status = refuse_too_big(path);
        else
            status = cli_fail(path, "%s", cli_system_cause((int)strtol(news, NULL, 10)));
    }
    return status;
}

cli_exit roster_enter(roster *entrants, const char *const *words, int count)
{
    const char *mode = entrants->game->rules != CPZ_CONTEST_GUERRA ? "bots"
                       : entrants->wants_checks                    ? "checks"
                                                                   : "homework";
    const char *request[MAX_PLAYERS + 3] = {"players", mode};
    player_kind kinds[MAX_PLAYERS];
    int paths = 0;
    bool has_unread_files = false;
    cli_exit status = count > MAX_PLAYERS ? refuse_too_many() : CLI_DONE;
    for (int i = 0; status == CLI_DONE && i < count; i++) {
        status = find_kind(&kinds[i], entrants->game, words[i]);
        if (kinds[i] != PLAYER_PYTHON)
            continue;
        request[2 + paths++] = words[i];
        has_unread_files |= os_file_at(words[i]).kind == OS_FOLDER || has_suffix(words[i], ".zip");
    }
    word_list answer = {0};
    if (status == CLI_DONE && paths > 0)
        status = python_choose_sandbox(has_unread_files && !entrants->has_consent);
    if (status == CLI_DONE && paths > 0)
        status = python_ask(&answer, request);
    for (int i = 0; status == CLI_DONE && i < count; i++)
        status = kinds[i] == PLAYER_PYTHON                  ? take_players(entrants, &answer)
                 : roster_add(entrants, kinds[i], words[i]) ? CLI_DONE
                                                            : CLI_LIMIT;
    free(answer.bytes);
    /* Python would otherwise order a set of cards differently in each process, and keep a reply in
     * its buffer. */
    os_set_variable("PYTHONHASHSEED", "0");
    os_set_variable("PYTHONUNBUFFERED", "1");
    return status;
}

cli_exit roster_read(roster *entrants, const cli_arguments *arguments)
{
    entrants->move_time = DEFAULT_MOVE_TIME;
    if (!cli_integer(arguments, "move-time", 1, MAX_MOVE_TIME, &entrants->move_time))
        return CLI_FAILED;
    if (cli_given(arguments, "unconfined"))
        python_skip_sandbox();
    return roster_enter(entrants, (const char *const *)arguments->operands,
                        arguments->operand_count);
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

int roster_count_bots(const roster *entrants)
{
    int count = 0;
    for (int i = 0; i < entrants->count; i++)
        count += entrants->players[i].kind != PLAYER_BUILT_IN;
    return count;
}

void roster_free(roster *entrants)
{
    while (entrants->count > 0) {
        competitor *entrant = &entrants->players[--entrants->count];
        free(entrant->source);
        free(entrant->findings);
        free((void *)entrant->command);
    }
}
