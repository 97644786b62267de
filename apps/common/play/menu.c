#include "play/menu.h"

#include "os/file.h"
#include "play/opponent.h"

#include <string.h>

typedef enum menu_entry {
    ENTRY_COMPUTER,
    ENTRY_PERSON,
    ENTRY_CONTINUE,
    ENTRY_LEVEL,
    ENTRY_STATISTICS,
    ENTRY_RULES,
    ENTRY_QUIT,
    FIRST_EXTRA,
    MOST_ENTRIES = 13 /* that fit under the banner */
} menu_entry;

typedef struct menu {
    play_table *table;
    const play_extra *extras;
    play_store store;
    int level;
    play_seating other; /* with the opponent named on the command line */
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
    bool awaits_rung = table->seating.level == PLAY_AUTO && !table->seating.opponent[0];
    console_reply reply = awaits_rung ? CONSOLE_OK : play_seat_opponent(table);
    if (reply == CONSOLE_OK)
        reply = play_match(table);
    play_dismiss_opponent(table);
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
    int level = table->seating.level;
    console_phrase opponent = level == PLAY_TWO_PEOPLE || level == PLAY_OTHER
                                  ? console_phrase_of("%s", play_name(table, 1))
                              : level == PLAY_AUTO ? console_phrase_of("%s", tr("level auto"))
                                                   : console_phrase_of(tr("level %d"), level);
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
    table->seating = level == PLAY_OTHER ? self->other : (play_seating){0};
    table->seating.level = level;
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
    if (reply == CONSOLE_OK)
        reply = play_confirm_opponent(self->table);
    return reply == CONSOLE_OK ? play(self) : reply;
}

static console_reply choose_level(menu *self)
{
    const play_game *game = self->table->game;
    console_phrase lines[PLAY_MOST_LEVELS];
    const char *entries[PLAY_AUTO] = {
        [PLAY_AUTO - 1] = tr("auto: follows you, so that you win about half of your games")};
    for (int i = 0; i < game->level_count; i++) {
        lines[i] =
            console_phrase_of("%s: %s", tr(game->levels[i].name), tr(game->levels[i].manner));
        entries[i] = lines[i].text;
    }
    int choice = self->level - 1;
    console_reply reply =
        console_choose(self->table->ui, &choice,
                       &(console_choices){tr("Level"), tr("How well should the computer play?"),
                                          entries, game->level_count + game->has_auto, NULL});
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
    play_profile_append(text, CONSOLE_PAGE_SIZE, &store->profile);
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

typedef struct listing {
    console_phrase texts[MOST_ENTRIES];
    const char *labels[MOST_ENTRIES];
    char keys[MOST_ENTRIES];
    int entries[MOST_ENTRIES];
    int count;
    int numbered;
} listing;

/* An entry without a key of its own gets the next number. */
static void list(listing *shown, int entry, char key, const char *label, const char *value)
{
    int place = shown->count++;
    shown->texts[place] = console_phrase_of("%s%s", label, value);
    shown->labels[place] = shown->texts[place].text;
    shown->keys[place] = (char)(key ? key : '1' + shown->numbered++);
    shown->entries[place] = entry;
}

static void list_extras(listing *shown, const menu *self, bool is_new, bool at_top)
{
    for (int i = 0; self->extras[i].label; i++) {
        const play_extra *extra = &self->extras[i];
        if (at_top == (is_new && extra->key == PLAY_NEWCOMER_KEY))
            list(shown, FIRST_EXTRA + i, extra->key, tr(extra->label),
                 at_top         ? tr(" (new here? Start with this)")
                 : extra->value ? extra->value(self->table).text
                                : "");
    }
}

/* Quitting is CONSOLE_BACK. */
static console_reply choose_entry(menu *self, int *entry)
{
    const play_game *game = self->table->game;
    int saved_count = self->store.archive.saved_count;
    bool is_new = saved_count == 0 && play_record_is_empty(&self->store.archive.record);
    console_phrase level =
        self->level == PLAY_AUTO
            ? console_phrase_of(tr("auto (rung %d of %d)"), play_rung(&self->store.profile),
                                CPZ_FLIP_SKILLS)
            : console_phrase_of("%d (%s)", self->level, tr(game->levels[self->level - 1].name));
    listing shown = {0};
    list_extras(&shown, self, is_new, true);
    int choice = shown.count + (saved_count > 0 ? ENTRY_CONTINUE : ENTRY_COMPUTER);
    list(&shown, ENTRY_COMPUTER, 0, tr("Play against the computer"), "");
    list(&shown, ENTRY_PERSON, 0, tr("Play against a second person"), "");
    list(&shown, ENTRY_CONTINUE, 0, tr("Continue"),
         saved_count > 0 ? console_phrase_of(tr(" (%d saved)"), saved_count).text : "");
    list(&shown, ENTRY_LEVEL, 0, tr("Level: "), level.text);
    list(&shown, ENTRY_STATISTICS, 0, tr("Statistics"), "");
    list(&shown, ENTRY_RULES, 0, tr("Rules: how to play"), "");
    list_extras(&shown, self, is_new, false);
    list(&shown, ENTRY_QUIT, 0, tr("Quit"), "");
    console_choices choices = {game->title, tr(game->subtitle), shown.labels, shown.count,
                               shown.keys};
    console_reply reply = console_choose_under(self->table->ui, &choice, &choices, game->banner);
    *entry = shown.entries[choice];
    return reply == CONSOLE_OK && *entry == ENTRY_QUIT ? CONSOLE_BACK : reply;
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
    const play_game *game = self->table->game;
    const char *level = cli_text(arguments, "level");
    const char *opponent = cli_text(arguments, "opponent");
    uint64_t number = PLAY_AUTO;
    if (game->has_auto && level && strcmp(level, "auto") != 0 && !cli_parse_number(level, &number))
        return cli_usage_error(arguments->command,
                               tr("--level needs auto or a number from 1 to %d, not '%s'"),
                               game->level_count, level);
    if (game->has_auto && level && strcmp(level, "auto") == 0)
        self->level = PLAY_AUTO;
    else if (!cli_integer(arguments, "level", 1, game->level_count, &self->level))
        return CLI_FAILED;
    if (!cli_seed(arguments, &self->seed))
        return CLI_FAILED;
    if (level && cli_given(arguments, "two-players"))
        return cli_usage_error(
            arguments->command,
            tr("--level is the computer's, so it does not go with --two-players"));
    if (opponent && (level || cli_given(arguments, "two-players")))
        return cli_usage_error(arguments->command,
                               tr("--opponent does not go with --level or --two-players"));
    if (cli_nth_text(arguments, "name", CPZ_SESSION_SEATS))
        return cli_usage_error(arguments->command, tr("--name can be given twice at most"));
    return opponent ? play_name_opponent(&self->other, game, opponent) : CLI_DONE;
}

/* Only for the menu: a command that starts a match at once always means the same. */
static void recall_terms(play_table *table, const cli_arguments *arguments)
{
    const play_profile *profile = &table->store->profile;
    if (profile->dice && !cli_given(arguments, "dice"))
        table->dice = profile->dice;
    if (profile->target && !cli_given(arguments, "target"))
        table->target = profile->target;
    table->coach = table->game->coach && (table->coach || profile->coach);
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
    else if (cli_given(arguments, "opponent"))
        reply = start_match(self, PLAY_OTHER);
    else if (cli_given(arguments, "level") || cli_given(arguments, "position"))
        reply = start_match(self, self->level);
    else if (self->table->game->names_come_first && !self->named[0] &&
             !console_is_full_screen(self->table->ui))
        reply = ask_both_names(self);
    else
        recall_terms(self->table, arguments);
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
