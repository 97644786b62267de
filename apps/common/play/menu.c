#include "play/menu.h"

#include "os/file.h"

#include <string.h>

typedef enum menu_entry {
    ENTRY_COMPUTER,
    ENTRY_PERSON,
    ENTRY_CONTINUE,
    ENTRY_LEVEL,
    ENTRY_STATISTICS,
    ENTRY_RULES,
    FIRST_EXTRA
} menu_entry;

typedef struct menu {
    play_table *table;
    const play_extra *extras;
    play_store store;
    int level;
    uint64_t seed;
    char names[CPZ_SESSION_SEATS][CONSOLE_NAME_SIZE];
    bool named[CPZ_SESSION_SEATS];
    bool names_computer;  /* the second name is the opponent's, whoever that is */
    bool left_unfinished; /* the last match played */
} menu;

static console_reply open_archive(menu *self)
{
    if (play_store_refresh(&self->store) || !console_is_full_screen(self->table->ui) ||
        os_file_at(self->store.path).kind == OS_MISSING)
        return CONSOLE_OK;
    char text[CONSOLE_PAGE_SIZE] = "";
    console_append(text, sizeof text, "%s\n\n%s", self->store.failure.text,
                   tr("The file is kept as it is. You can play, but nothing is saved until it is "
                      "mended or moved away."));
    return console_tell(self->table->ui, tr("The saved games cannot be read"), text);
}

static void amend_with_preferences(play_archive *archive, void *context)
{
    const menu *self = context;
    archive->level = self->level;
    if (self->named[0])
        memcpy(archive->name, self->names[0], sizeof archive->name);
}

static console_reply ask_name(menu *self, int seat, bool alone)
{
    char answer[CONSOLE_TEXT_SIZE];
    const char *question = alone       ? tr("What is your name?")
                           : seat == 0 ? tr("What is the first player's name?")
                                       : tr("What is the second player's name?");
    const char *nameless = seat == 0 ? tr("Player 1") : tr("Player 2");
    const char *known = seat == 0 ? self->store.archive.name : "";
    console_reply reply =
        console_ask(self->table->ui, answer, sizeof answer, question, *known ? known : nameless);
    if (reply == CONSOLE_OK) {
        console_clean_name(self->names[seat], strcmp(answer, nameless) == 0 ? "" : answer);
        self->named[seat] = true;
    }
    return reply;
}

static console_reply ask_both_names(menu *self)
{
    console_tell(self->table->ui, self->table->game->title,
                 tr("First the names. The second player can then be a person or the computer."));
    self->names_computer = true;
    console_reply reply = ask_name(self, 0, false);
    return reply == CONSOLE_OK ? ask_name(self, 1, false) : reply;
}

/* The dialogue ends with its match, so that the result is its last line. */
static console_reply play(menu *self)
{
    play_table *table = self->table;
    int level = table->seating.level;
    const char *player =
        level == PLAY_TWO_PEOPLE ? "person" : table->game->levels[level - 1].player;
    console_reply reply =
        console_check(table->ui, cli_check(cpz_session_seat(table->session, 1, player)));
    if (reply == CONSOLE_OK)
        reply = play_match(table);
    self->left_unfinished = play_state(table).due != CPZ_SESSION_OVER;
    return reply == CONSOLE_OK && !console_is_full_screen(table->ui) ? CONSOLE_CLOSED : reply;
}

static console_reply take_up(menu *self, int index)
{
    const play_saved *saved = &self->store.archive.saved[index];
    self->table->seating = saved->seating;
    return console_check(self->table->ui,
                         cli_check(play_open_session(self->table, 0, &saved->match, NULL)));
}

static console_phrase describe_taken_up(const play_table *table)
{
    console_phrase opponent = table->seating.level == PLAY_TWO_PEOPLE
                                  ? console_phrase_of("%s", play_name(table, 1))
                                  : console_phrase_of(tr("level %d"), table->seating.level);
    return console_phrase_of("%s: %s / %s", table->game->describe(table->session).text,
                             play_name(table, 0), opponent.text);
}

/* A script is told and not asked: a question that came only at times would put its lines out. */
static console_reply agree_to_drop_oldest(menu *self)
{
    if (take_up(self, PLAY_MOST_SAVED - 1) != CONSOLE_OK)
        return CONSOLE_CLOSED;
    console_phrase loss =
        console_phrase_of(tr("Only %d can be saved, so this new one drops the oldest (%s)."),
                          PLAY_MOST_SAVED, describe_taken_up(self->table).text);
    if (!os_is_terminal(stdin)) {
        cli_message("%s", loss.text);
        return CONSOLE_OK;
    }
    const char *entries[] = {tr("Keep it, and go back"), tr("Drop it, and play")};
    int choice = 0;
    console_reply reply =
        console_choose(self->table->ui, &choice,
                       &(console_choices){tr("No room to save"), loss.text, entries, 2, NULL});
    return reply == CONSOLE_OK && choice == 0 ? CONSOLE_BACK : reply;
}

static console_reply start_match(menu *self, int level)
{
    play_table *table = self->table;
    int names = level == PLAY_TWO_PEOPLE || self->names_computer ? 2 : 1;
    bool is_full = self->store.archive.saved_count == PLAY_MOST_SAVED;
    console_reply reply = is_full ? agree_to_drop_oldest(self) : CONSOLE_OK;
    table->seating = (play_seating){.level = level};
    for (int seat = 0; seat < names && reply == CONSOLE_OK; seat++) {
        if (!self->named[seat])
            reply = ask_name(self, seat, names == 1);
        memcpy(table->seating.names[seat], self->names[seat], CONSOLE_NAME_SIZE);
    }
    if (reply != CONSOLE_OK)
        return reply;
    play_tell_names_apart(&table->seating, "1", "2");
    self->store.may_drop_oldest = is_full;
    play_store_amend(&self->store, amend_with_preferences, self);
    reply = console_check(table->ui, cli_check(play_open_session(table, self->seed++, NULL, NULL)));
    return reply == CONSOLE_OK ? play(self) : reply;
}

static console_reply continue_match(menu *self)
{
    console *ui = self->table->ui;
    console_phrase texts[PLAY_MOST_SAVED];
    const char *entries[PLAY_MOST_SAVED];
    console_choices choices = {tr("Continue"), tr("The latest comes first."), entries,
                               self->store.archive.saved_count, NULL};
    if (choices.count == 0)
        return console_tell(ui, choices.title,
                            tr("There is nothing to continue. Play is saved after every move, and "
                               "what you leave unfinished waits here."));
    for (int i = 0; i < choices.count; i++) {
        if (take_up(self, i) != CONSOLE_OK)
            return CONSOLE_CLOSED;
        texts[i] = describe_taken_up(self->table);
        entries[i] = texts[i].text;
    }
    int choice = 0;
    console_reply reply = choices.count > 1 ? console_choose(ui, &choice, &choices) : CONSOLE_OK;
    if (reply == CONSOLE_OK)
        reply = take_up(self, choice);
    return reply == CONSOLE_OK ? play(self) : reply;
}

static console_reply choose_level(menu *self)
{
    const play_game *game = self->table->game;
    const char *entries[PLAY_MOST_LEVELS];
    for (int i = 0; i < game->level_count; i++)
        entries[i] = tr(game->levels[i].name);
    int choice = self->level - 1;
    console_reply reply =
        console_choose(self->table->ui, &choice,
                       &(console_choices){tr("Level"), tr("How well should the computer play?"),
                                          entries, game->level_count, NULL});
    if (reply == CONSOLE_OK) {
        self->level = choice + 1;
        play_store_amend(&self->store, amend_with_preferences, self);
    }
    return reply;
}

static const char *word_statistics(char text[CONSOLE_PAGE_SIZE], const play_store *store)
{
    play_record record = play_store_record(store);
    play_record_format(text, CONSOLE_PAGE_SIZE, &record, store->game);
    return text;
}

static console_reply run_entry(menu *self, int entry)
{
    char text[CONSOLE_PAGE_SIZE];
    switch (entry) {
    case ENTRY_COMPUTER:
        return start_match(self, self->level);
    case ENTRY_PERSON:
        return start_match(self, PLAY_TWO_PEOPLE);
    case ENTRY_CONTINUE:
        return continue_match(self);
    case ENTRY_LEVEL:
        return choose_level(self);
    case ENTRY_STATISTICS:
        return console_tell(self->table->ui, tr("Statistics"), word_statistics(text, &self->store));
    case ENTRY_RULES:
        return self->table->game->show_rules(self->table);
    default:
        return self->extras[entry - FIRST_EXTRA].run(
            self->table, self->named[0] ? self->names[0] : self->store.archive.name);
    }
}

/* Quitting is CONSOLE_BACK. */
static console_reply choose_entry(menu *self, int *entry)
{
    const play_game *game = self->table->game;
    int saved_count = self->store.archive.saved_count;
    console_phrase saved = console_phrase_of(tr("Continue (%d saved)"), saved_count);
    console_phrase level = console_phrase_of(tr("Level: %d (%s)"), self->level,
                                             tr(game->levels[self->level - 1].name));
    const char *entries[CONSOLE_MOST_ENTRIES] = {
        [ENTRY_COMPUTER] = tr("Play against the computer"),
        [ENTRY_PERSON] = tr("Play against a second person"),
        [ENTRY_CONTINUE] = saved_count > 0 ? saved.text : tr("Continue"),
        [ENTRY_LEVEL] = level.text,
        [ENTRY_STATISTICS] = tr("Statistics"),
        [ENTRY_RULES] = tr("Rules: how to play"),
    };
    int count = FIRST_EXTRA;
    for (const play_extra *extra = self->extras; extra->label; extra++)
        entries[count++] = tr(extra->label);
    entries[count++] = tr("Quit");

    *entry = saved_count > 0 ? ENTRY_CONTINUE : ENTRY_COMPUTER;
    console_choices choices = {game->title, tr(game->subtitle), entries, count, NULL};
    console_reply reply = console_choose_under(self->table->ui, entry, &choices, game->banner);
    return reply == CONSOLE_OK && *entry == count - 1 ? CONSOLE_BACK : reply;
}

static void run_menu(menu *self)
{
    for (console_reply reply = CONSOLE_OK; reply != CONSOLE_CLOSED;) {
        int entry;
        cpz_session_destroy(self->table->session);
        self->table->session = NULL;
        play_store_refresh(&self->store);
        if (choose_entry(self, &entry) != CONSOLE_OK)
            return;
        play_store_refresh(&self->store);
        reply = run_entry(self, entry);
    }
}

static cli_exit read_options(menu *self, const cli_arguments *arguments)
{
    if (!cli_integer(arguments, "level", 1, self->table->game->level_count, &self->level) ||
        !cli_seed(arguments, &self->seed))
        return CLI_FAILED;
    if (cli_given(arguments, "level") && cli_given(arguments, "two-players"))
        return cli_usage_error(
            arguments->command,
            tr("--level is the computer's, so it does not go with --two-players"));
    if (cli_nth_text(arguments, "name", CPZ_SESSION_SEATS))
        return cli_usage_error(arguments->command, tr("--name can be given twice at most"));
    return CLI_DONE;
}

static void visit(menu *self, const cli_arguments *arguments)
{
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
        const char *name = cli_nth_text(arguments, "name", seat);
        console_clean_name(self->names[seat], name ? name : "");
        self->named[seat] = name != NULL;
    }
    console_reply reply = open_archive(self);
    if (!self->level)
        self->level = self->store.archive.level;
    if (!self->level)
        self->level = self->table->game->usual_level;

    if (reply != CONSOLE_OK)
        return;
    if (cli_given(arguments, "two-players"))
        reply = start_match(self, PLAY_TWO_PEOPLE);
    else if (cli_given(arguments, "level"))
        reply = start_match(self, self->level);
    else if (self->table->game->names_come_first && !self->named[0] &&
             !console_is_full_screen(self->table->ui))
        reply = ask_both_names(self);
    if (reply == CONSOLE_OK)
        run_menu(self);
}

cli_exit play_run(play_table *table, const cli_arguments *arguments, const play_extra *extras)
{
    menu self = {.table = table, .extras = extras, .store.game = table->game};
    cli_exit status = read_options(&self, arguments);
    if (status != CLI_DONE ||
        (status = console_open(&table->ui, console_manner_of(arguments))) != CLI_DONE)
        return status;
    self.store.ui = table->ui;
    table->store = &self.store;
    visit(&self, arguments);
    if (self.store.is_failing && console_is_full_screen(table->ui))
        play_store_report(&self.store);
    else if (!self.store.is_failing && self.left_unfinished)
        cli_message(tr("saved: to go on, run %s and choose Continue"), table->game->name);
    cpz_session_destroy(table->session);
    table->store = NULL;
    return console_close(table->ui);
}

cli_exit play_print_stats(const play_game *game)
{
    play_store store = {.game = game};
    char text[CONSOLE_PAGE_SIZE];
    cli_exit status = play_store_read(&store);
    if (status == CLI_DONE)
        puts(word_statistics(text, &store));
    return status;
}
