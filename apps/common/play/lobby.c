#include "play/lobby.h"

#include "terminal/state.h"
#include "terminal/text.h"

#include <string.h>
#include <unistd.h>

typedef enum menu_entry {
    PLAY_COMPUTER,
    PLAY_PERSON,
    CONTINUE,
    LEVEL,
    STATISTICS,
    RULES,
    FIRST_EXTRA
} menu_entry;

typedef struct lobby {
    console_session *session;
    const console_extra *extras;
    console_store store;
    console_archive archive; /* as it was last read */
    int level;
    uint64_t seed;
    char names[CONSOLE_SEATS][CONSOLE_NAME_SIZE];
    bool named[CONSOLE_SEATS];
    bool names_computer;  /* the second name is the opponent's, whoever that is */
    bool left_unfinished; /* the last match played */
} lobby;

/* Each saved match is played through, so that a wrong move counts as damage from the start. */
static void check_saved_matches(lobby *hall)
{
    for (int i = 0; i < hall->archive.saved_count; i++) {
        cpz_error error = {.pattern = cpz_status_text(CPZ_BAD_INPUT)};
        char fault[CLI_CAUSE_SIZE];
        char cause[CLI_CAUSE_SIZE] = "";
        hall->session->match = hall->archive.saved[i];
        if (console_session_restore(hall->session, &error) == CPZ_OK)
            continue;
        console_append(cause, sizeof cause, tr("it is damaged: saved match %d: %s"), i + 1,
                       cli_word_error(fault, &error));
        console_store_condemn(&hall->store, cause);
        hall->archive.saved_count = 0;
    }
}

static bool read_archive(lobby *hall)
{
    bool whole = console_store_read(&hall->store, &hall->archive);
    check_saved_matches(hall);
    hall->session->stored = hall->archive.record;
    return whole && !hall->store.condemned;
}

static console_reply open_archive(lobby *hall)
{
    char text[CONSOLE_PAGE_SIZE];
    console_store_find(&hall->store, hall->session->game);
    if (read_archive(hall))
        return CONSOLE_OK;
    console_session_note_store(hall->session, false);
    if (!console_is_full_screen(hall->session->ui) || access(hall->store.path, F_OK) != 0)
        return CONSOLE_OK;
    console_store_describe_failure(&hall->store, text, sizeof text);
    console_append(text, sizeof text, "\n\n%s",
                   tr("The file is kept as it is. You can play, but nothing is saved until it is "
                      "mended or moved away."));
    return console_tell(hall->session->ui, tr("The saved games cannot be read"), text);
}

static void amend_with_preferences(console_archive *archive, void *context)
{
    const lobby *hall = context;
    archive->level = hall->level;
    if (hall->named[0])
        memcpy(archive->name, hall->names[0], sizeof archive->name);
}

static void save_preferences(lobby *hall)
{
    console_session_note_store(hall->session,
                               console_store_amend(&hall->store, amend_with_preferences, hall));
}

static console_reply ask_name(lobby *hall, int seat, bool alone)
{
    char answer[CONSOLE_TEXT_SIZE];
    const char *question = alone       ? tr("What is your name?")
                           : seat == 0 ? tr("What is the first player's name?")
                                       : tr("What is the second player's name?");
    const char *nameless = seat == 0 ? tr("Player 1") : tr("Player 2");
    const char *usual = seat == 0 && hall->archive.name[0] ? hall->archive.name : nameless;
    console_reply reply = console_ask(hall->session->ui, answer, sizeof answer, question, usual);
    if (reply == CONSOLE_OK) {
        /* With no name of their own, a player is named anew in each language. */
        console_clean_name(hall->names[seat], strcmp(answer, nameless) == 0 ? "" : answer);
        hall->named[seat] = true;
    }
    return reply;
}

static console_reply ask_both_names(lobby *hall)
{
    console_tell(hall->session->ui, hall->session->game->title,
                 tr("First the names. The second player can then be a person or the computer."));
    hall->names_computer = true;
    console_reply reply = ask_name(hall, 0, false);
    return reply == CONSOLE_OK ? ask_name(hall, 1, false) : reply;
}

/* The dialogue ends with its match, so that the result is its last line. */
static console_reply play(lobby *hall)
{
    console_session *session = hall->session;
    session->has_person[0] = true;
    session->has_person[1] = session->match.level == CONSOLE_TWO_PEOPLE;
    console_reply reply = console_session_play(session);
    hall->left_unfinished =
        reply != CONSOLE_NO_MEMORY && !session->game->standing(session->table).match_over;
    return reply == CONSOLE_OK && !console_is_full_screen(session->ui) ? CONSOLE_CLOSED : reply;
}

static bool take_up(lobby *hall, int index)
{
    hall->session->match = hall->archive.saved[index];
    return console_session_restore(hall->session, NULL) == CPZ_OK;
}

static console_phrase describe_taken_up(const console_session *session)
{
    console_phrase opponent = session->match.level == CONSOLE_TWO_PEOPLE
                                  ? console_phrase_of("%s", console_session_name(session, 1))
                                  : console_phrase_of(tr("level %d"), session->match.level);
    return console_phrase_of("%s: %s / %s", session->game->describe(session->table).text,
                             console_session_name(session, 0), opponent.text);
}

/* A script is told and not asked: a question that came only at times would put its lines out. */
static console_reply agree_to_drop_oldest(lobby *hall)
{
    console *ui = hall->session->ui;
    if (!take_up(hall, CONSOLE_MOST_SAVED - 1))
        return CONSOLE_NO_MEMORY;
    console_phrase loss =
        console_phrase_of(tr("Only %d can be saved, so this new one drops the oldest (%s)."),
                          CONSOLE_MOST_SAVED, describe_taken_up(hall->session).text);
    if (!isatty(STDIN_FILENO)) {
        console_warn(ui, "%s", loss.text);
        return CONSOLE_OK;
    }
    const char *entries[] = {tr("Keep it, and go back"), tr("Drop it, and play")};
    int choice = 0;
    console_reply reply = console_choose(
        ui, &choice, &(console_choices){tr("No room to save"), loss.text, entries, 2});
    return reply == CONSOLE_OK && choice == 0 ? CONSOLE_BACK : reply;
}

static console_reply start_match(lobby *hall, int level)
{
    int names = level == CONSOLE_TWO_PEOPLE || hall->names_computer ? 2 : 1;
    console_match match = {.level = level, .seed = hall->seed};
    console_reply reply =
        hall->archive.saved_count == CONSOLE_MOST_SAVED ? agree_to_drop_oldest(hall) : CONSOLE_OK;
    for (int seat = 0; seat < names && reply == CONSOLE_OK; seat++) {
        if (!hall->named[seat])
            reply = ask_name(hall, seat, names == 1);
        memcpy(match.names[seat], hall->names[seat], CONSOLE_NAME_SIZE);
    }
    if (reply != CONSOLE_OK)
        return reply;
    hall->seed++;
    save_preferences(hall);
    hall->session->match = match;
    return play(hall);
}

static console_reply continue_match(lobby *hall)
{
    console_phrase texts[CONSOLE_MOST_SAVED];
    const char *entries[CONSOLE_MOST_SAVED];
    console_choices choices = {tr("Continue"), tr("The latest comes first."), entries,
                               hall->archive.saved_count};
    if (choices.count == 0)
        return console_tell(hall->session->ui, choices.title,
                            tr("There is nothing to continue. Play is saved after every move, and "
                               "what you leave unfinished waits here."));
    for (int i = 0; i < choices.count; i++) {
        if (!take_up(hall, i))
            return CONSOLE_NO_MEMORY;
        texts[i] = describe_taken_up(hall->session);
        entries[i] = texts[i].text;
    }
    int choice = 0;
    console_reply reply =
        choices.count > 1 ? console_choose(hall->session->ui, &choice, &choices) : CONSOLE_OK;
    if (reply != CONSOLE_OK)
        return reply;
    return take_up(hall, choice) ? play(hall) : CONSOLE_NO_MEMORY;
}

static console_reply choose_level(lobby *hall)
{
    const console_game *game = hall->session->game;
    const char *entries[CONSOLE_MOST_LEVELS];
    for (int i = 0; i < game->level_count; i++)
        entries[i] = tr(game->levels[i]);
    int choice = hall->level - 1;
    console_reply reply =
        console_choose(hall->session->ui, &choice,
                       &(console_choices){tr("Level"), tr("How well should the computer play?"),
                                          entries, game->level_count});
    if (reply == CONSOLE_OK) {
        hall->level = choice + 1;
        save_preferences(hall);
    }
    return reply;
}

static console_reply show_statistics(lobby *hall)
{
    char text[CONSOLE_PAGE_SIZE];
    console_record record = hall->archive.record;
    console_record_add(&record, &hall->session->unsaved);
    console_record_format(text, sizeof text, &record, hall->session->game);
    return console_tell(hall->session->ui, tr("Statistics"), text);
}

static console_reply run_entry(lobby *hall, int entry)
{
    console_session *session = hall->session;
    switch (entry) {
    case PLAY_COMPUTER:
        return start_match(hall, hall->level);
    case PLAY_PERSON:
        return start_match(hall, CONSOLE_TWO_PEOPLE);
    case CONTINUE:
        return continue_match(hall);
    case LEVEL:
        return choose_level(hall);
    case STATISTICS:
        return show_statistics(hall);
    case RULES:
        return console_read_pages(session->ui, session->game->rules, session->game->rule_pages);
    default:
        hall->extras[entry - FIRST_EXTRA].run(session->table,
                                              hall->named[0] ? hall->names[0] : hall->archive.name);
        return console_tick(session->ui);
    }
}

/* Quitting is CONSOLE_BACK. */
static console_reply choose_entry(lobby *hall, int *entry)
{
    const console_game *game = hall->session->game;
    char saved[CONSOLE_TEXT_SIZE];
    char level[CONSOLE_TEXT_SIZE];
    snprintf(saved, sizeof saved, tr("Continue (%d saved)"), hall->archive.saved_count);
    snprintf(level, sizeof level, tr("Level: %d (%s)"), hall->level,
             tr(game->levels[hall->level - 1]));
    const char *entries[FIRST_EXTRA + CONSOLE_MOST_EXTRAS + 1] = {
        [PLAY_COMPUTER] = tr("Play against the computer"),
        [PLAY_PERSON] = tr("Play against a second person"),
        [CONTINUE] = hall->archive.saved_count > 0 ? saved : tr("Continue"),
        [LEVEL] = level,
        [STATISTICS] = tr("Statistics"),
        [RULES] = tr("Rules: how to play"),
    };
    int count = FIRST_EXTRA;
    for (const console_extra *extra = hall->extras; extra && extra->label; extra++)
        entries[count++] = tr(extra->label);
    entries[count++] = tr("Quit");
    console_choices choices = {game->title, tr(game->subtitle), entries, count};
    console_reply reply = console_choose_under(hall->session->ui, entry, &choices, game->banner);
    return reply == CONSOLE_OK && *entry == count - 1 ? CONSOLE_BACK : reply;
}

static console_reply run_menu(lobby *hall)
{
    for (;;) {
        read_archive(hall);
        int entry = hall->archive.saved_count > 0 ? CONTINUE : PLAY_COMPUTER;
        console_reply reply = choose_entry(hall, &entry);
        if (reply != CONSOLE_OK)
            return reply;
        read_archive(hall);
        reply = run_entry(hall, entry);
        if (reply != CONSOLE_OK && reply != CONSOLE_BACK)
            return reply;
    }
}

static bool read_options(lobby *hall, const cli_arguments *arguments)
{
    if (!cli_integer(arguments, "level", 1, hall->session->game->level_count, &hall->level) ||
        !cli_seed(arguments, &hall->seed))
        return false;
    const char *fault = NULL;
    if (cli_given(arguments, "level") && cli_given(arguments, "two-players"))
        fault = tr("--level is the computer's, so it does not go with --two-players");
    else if (cli_nth_text(arguments, "name", CONSOLE_SEATS))
        fault = tr("--name can be given twice at most");
    if (fault)
        cli_usage_error(arguments->command, "%s", fault);
    return !fault;
}

static console_reply visit(lobby *hall, const cli_arguments *arguments)
{
    for (int seat = 0; seat < CONSOLE_SEATS; seat++) {
        const char *name = cli_nth_text(arguments, "name", seat);
        console_clean_name(hall->names[seat], name ? name : "");
        hall->named[seat] = name != NULL;
    }
    console_reply reply = open_archive(hall);
    if (!hall->level)
        hall->level = hall->archive.level ? hall->archive.level : hall->session->game->usual_level;
    if (reply != CONSOLE_OK)
        return reply;
    if (cli_given(arguments, "two-players"))
        reply = start_match(hall, CONSOLE_TWO_PEOPLE);
    else if (cli_given(arguments, "level"))
        reply = start_match(hall, hall->level);
    else if (hall->session->game->names_come_first && !hall->named[0] &&
             !console_is_full_screen(hall->session->ui))
        reply = ask_both_names(hall);
    return reply == CONSOLE_OK ? run_menu(hall) : reply;
}

cli_exit console_lobby_run(console_session *session, const cli_arguments *arguments,
                           const console_extra *extras)
{
    lobby hall = {.session = session, .extras = extras};
    if (!read_options(&hall, arguments))
        return CLI_FAILED;
    session->ui = console_open(console_manner_of(arguments));
    if (!session->ui)
        return CLI_LIMIT;
    session->allows_help = true;
    session->store = &hall.store;
    console_reply reply = visit(&hall, arguments);
    if (session->store_failing && console_is_full_screen(session->ui))
        console_session_report_store(session);
    else if (!session->store_failing && hall.left_unfinished)
        console_warn(session->ui, tr("saved: to go on, run %s and choose Continue"),
                     session->game->name);
    console_close(session->ui);
    session->ui = NULL;
    session->store = NULL;
    return reply == CONSOLE_NO_MEMORY ? cli_report(NULL, CPZ_NO_MEMORY, NULL) : CLI_DONE;
}

cli_exit console_lobby_print_stats(console_session *session)
{
    lobby hall = {.session = session};
    char text[CONSOLE_PAGE_SIZE];
    console_store_find(&hall.store, session->game);
    if (!read_archive(&hall)) {
        console_store_describe_failure(&hall.store, text, sizeof text);
        cli_message("%s", text);
        return CLI_FAILED;
    }
    console_record_format(text, sizeof text, &hall.archive.record, session->game);
    puts(text);
    return CLI_DONE;
}
