#include "play/menu.h"

#include "bots/python.h"
#include "play/loop.h"
#include "play/opponent.h"
#include "play/record.h"
#include "play/saved.h"

#include <string.h>

typedef enum menu_entry {
    ENTRY_COMPUTER,
    ENTRY_PERSON,
    ENTRY_CONTINUE,
    ENTRY_LEVEL,
    ENTRY_STATISTICS,
    ENTRY_RULES,
    ENTRY_FINISHED,
    ENTRY_QUIT,
    FIRST_EXTRA,
    MOST_ENTRIES = 14 /* that fit under the banner */
} menu_entry;

typedef struct menu {
    play_table *table;
    const play_extra *extras;
    play_store store;
    int level;
    cpz_session_seating other; /* with the opponent named on the command line */
    uint64_t seed;
    char names[CPZ_SESSION_SEATS][CONSOLE_NAME_SIZE];
    bool named[CPZ_SESSION_SEATS];
    bool names_computer;  /* the second name is the opponent's, whoever that is */
    bool left_unfinished; /* the last match played, and it is saved */
} menu;

static console_reply open_store(menu *self)
{
    console *ui = self->table->ui;
    cli_held faults;
    cli_exit reading = CLI_DONE;
    cli_hold_messages(&faults);
    cli_exit status = play_store_open(&self->store, self->table->game->name, ui, &reading);
    cli_release_messages(&faults);
    if (status != CLI_DONE || !console_is_full_screen(ui)) {
        cli_repeat_messages(&faults);
        return console_check(ui, status);
    }
    char text[CONSOLE_PAGE_SIZE] = "";
    console_append(text, sizeof text, "%s", faults.text);
    if (self->store.is_failing && os_file_at(self->store.path).kind != OS_MISSING)
        console_append(text, sizeof text, "%s%s\n\n%s", *text ? "\n" : "", self->store.failure.text,
                       tr("The file is kept as it is. You can play, but nothing is saved until it "
                          "is mended or moved away."));
    return *text ? console_tell(ui, tr("The saved games cannot be read"), text) : CONSOLE_OK;
}

static cpz_profile_settings settings_of(const menu *self)
{
    return cpz_profile_get_settings(self->store.profile);
}

static void save_preferences(menu *self)
{
    cpz_profile_settings settings = settings_of(self);
    settings.level = self->level;
    if (self->named[0])
        memcpy(settings.name, self->names[0], sizeof settings.name);
    play_store_settings(&self->store, &settings);
}

static console_reply ask_name(menu *self, int seat, bool alone)
{
    char answer[CONSOLE_TEXT_SIZE];
    const char *question = alone       ? tr("What is your name?")
                           : seat == 0 ? tr("What is the first player's name?")
                                       : tr("What is the second player's name?");
    const char *nameless = cpz_translate(seat == 0 ? "Player 1" : "Player 2", play_language());
    const cpz_profile_settings settings = settings_of(self);
    const char *known = seat == 0 ? settings.name : "";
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
    console_reply reply = play_seat_opponent(table);
    if (reply == CONSOLE_OK)
        reply = play_match(table);
    play_dismiss_opponent(table);
    self->left_unfinished =
        play_state(table).due != CPZ_SESSION_OVER && play_store_note(&self->store, table->session);
    return reply == CONSOLE_OK && !console_is_full_screen(table->ui) ? CONSOLE_CLOSED : reply;
}

static console_reply start_match(menu *self, int level)
{
    int names = level == CPZ_SESSION_TWO_PEOPLE || self->names_computer ? 2 : 1;
    cpz_session_seating seating =
        level == CPZ_SESSION_OTHER ? self->other : (cpz_session_seating){0};
    console_reply reply = CONSOLE_OK;
    seating.level = level;
    for (int seat = 0; seat < names && reply == CONSOLE_OK; seat++) {
        if (!self->named[seat])
            reply = ask_name(self, seat, names == 1);
        memcpy(seating.names[seat], self->names[seat], CONSOLE_NAME_SIZE);
    }
    if (reply != CONSOLE_OK)
        return reply;
    save_preferences(self);
    reply = console_check(self->table->ui,
                          cli_check(play_open_session(self->table, self->seed++, &seating)));
    return reply == CONSOLE_OK ? play(self) : reply;
}

static console_reply continue_match(menu *self)
{
    console_reply reply = play_choose_saved(self->table, false);
    if (reply == CONSOLE_OK)
        reply = play_confirm_opponent(self->table);
    return reply == CONSOLE_OK ? play(self) : reply;
}

static console_reply look_back(menu *self)
{
    console_reply reply = play_choose_saved(self->table, true);
    return reply == CONSOLE_OK ? play_look_back(self->table) : reply;
}

static console_reply choose_level(menu *self)
{
    console_phrase lines[CPZ_SESSION_AUTO];
    const char *entries[CPZ_SESSION_AUTO];
    console_choices choices = {tr("Level"), tr("How well should the computer play?"), entries, 0,
                               NULL};
    for (const cpz_session_level *level;
         (level = cpz_session_get_level(self->table->game->name, choices.count + 1));
         choices.count++) {
        lines[choices.count] =
            console_phrase_of("%s: %s", cpz_translate(level->name, play_language()),
                              cpz_translate(level->manner, play_language()));
        entries[choices.count] = lines[choices.count].text;
    }
    int choice = self->level - 1;
    console_reply reply = console_choose(self->table->ui, &choice, &choices);
    if (reply == CONSOLE_OK) {
        self->level = choice + 1;
        save_preferences(self);
    }
    return reply;
}

static console_reply run_entry(menu *self, int entry)
{
    char text[CONSOLE_PAGE_SIZE];
    switch (entry) {
    case ENTRY_COMPUTER:
        return start_match(self, self->level);
    case ENTRY_PERSON:
        return start_match(self, CPZ_SESSION_TWO_PEOPLE);
    case ENTRY_CONTINUE:
        return continue_match(self);
    case ENTRY_LEVEL:
        return choose_level(self);
    case ENTRY_STATISTICS:
        play_record_format(text, sizeof text, &self->store.progress, self->table->game);
        return console_tell(self->table->ui, tr("Statistics"), text);
    case ENTRY_FINISHED:
        return look_back(self);
    case ENTRY_RULES:
        return self->table->game->show_rules(self->table);
    default:
        return self->extras[entry - FIRST_EXTRA].run(
            self->table, self->named[0] ? self->names[0] : settings_of(self).name);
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
    const cpz_profile_progress *progress = &self->store.progress;
    int saved_count = (int)progress->unfinished;
    bool is_new = saved_count == 0 && progress->finished + play_count_games(progress) == 0;
    const char *name = cpz_session_get_level(game->name, self->level)->name;
    console_phrase level =
        self->level == CPZ_SESSION_AUTO
            ? console_phrase_of(tr("auto (rung %d of %d)"), progress->rung, CPZ_FLIP_SKILLS)
            : console_phrase_of("%d (%s)", self->level, cpz_translate(name, play_language()));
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
    if (progress->finished > 0)
        list(&shown, ENTRY_FINISHED, 'f', tr("Finished games"), "");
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
    const bool has_auto = cpz_session_get_level(game->name, CPZ_SESSION_AUTO);
    uint64_t number;
    int level_count = 1;
    while (level_count + 1 < CPZ_SESSION_AUTO && cpz_session_get_level(game->name, level_count + 1))
        level_count++;
    if (has_auto && level && strcmp(level, "auto") != 0 && !cli_parse_number(level, &number))
        return cli_usage_error(arguments->command,
                               tr("--level needs auto or a number from 1 to %d, not '%s'"),
                               level_count, level);
    if (has_auto && level && strcmp(level, "auto") == 0)
        self->level = CPZ_SESSION_AUTO;
    else if (!cli_integer(arguments, "level", 1, level_count, &self->level))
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
    if (cli_given(arguments, "unconfined"))
        python_skip_sandbox();
    return opponent ? play_name_opponent(&self->other, game, opponent) : CLI_DONE;
}

/* Only for the menu: a command that starts a match at once always means the same. */
static void recall_terms(play_table *table, const cli_arguments *arguments)
{
    const cpz_profile_settings settings = cpz_profile_get_settings(table->store->profile);
    if (!cli_given(arguments, "dice"))
        table->dice = settings.dice;
    if (!cli_given(arguments, "target"))
        table->target = settings.target;
    table->coach = table->coach || settings.coach;
}

static void visit(menu *self, const cli_arguments *arguments)
{
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
        const char *name = cli_nth_text(arguments, "name", seat);
        console_clean_name(self->names[seat], name ? name : "");
        self->named[seat] = name != NULL;
    }
    console_reply reply = open_store(self);
    if (reply != CONSOLE_OK)
        return;
    if (!self->level)
        self->level = settings_of(self).level;
    if (cli_given(arguments, "two-players"))
        reply = start_match(self, CPZ_SESSION_TWO_PEOPLE);
    else if (cli_given(arguments, "opponent"))
        reply = start_match(self, CPZ_SESSION_OTHER);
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
    menu self = {.table = table, .extras = extras};
    cli_exit status = read_options(&self, arguments);
    if (status != CLI_DONE ||
        (status = console_open(&table->ui, console_manner_of(arguments))) != CLI_DONE)
        return status;
    table->store = &self.store;
    visit(&self, arguments);
    if (self.store.is_failing && console_is_full_screen(table->ui))
        play_store_report(&self.store);
    else if (!self.store.is_failing && self.left_unfinished)
        cli_message(tr("saved: to go on, run %s and choose Continue"), table->game->name);
    cpz_session_destroy(table->session);
    play_store_close(&self.store);
    table->store = NULL;
    return console_close(table->ui);
}
