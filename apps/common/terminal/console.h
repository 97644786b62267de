/* Talks to a person, on the full screen or in a line dialogue. Every text given here is already
 * translated, and may be a user's own: it is made safe and wrapped when it is shown. */
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "cli/command.h"

enum {
    CONSOLE_NAME_SIZE = 97, /* a name is cut to CONSOLE_NAME_COLUMNS, and to fit this */
    CONSOLE_NAME_COLUMNS = 24,
    CONSOLE_TEXT_SIZE = 512
};

/* The rows that the option table of a command with a console needs. */
/* clang-format off */
#define CONSOLE_MANNER_OPTIONS                                                                     \
    {"plain", NULL, TR_LATER("a line dialogue instead of the full screen"), 0},                    \
    {"ascii", NULL, TR_LATER("use ASCII characters only"), 0}
/* clang-format on */

typedef struct console_manner {
    bool plain;
    bool ascii;
    bool unattended; /* a dialogue that never reads its input, so it must be asked nothing */
} console_manner;

typedef struct console console;

/* How a wait for the person ended. */
typedef enum console_reply {
    CONSOLE_OK,
    CONSOLE_BACK,       /* they asked to leave this screen */
    CONSOLE_CLOSED,     /* end of input, an interrupt or a failure: every later wait ends so too */
    CONSOLE_INTERRUPTED /* by the watcher */
} console_reply;

typedef struct console_choices {
    const char *title;
    const char *text; /* above the entries, or NULL */
    const char *const *entries;
    int count;
    const char *keys; /* one for each entry, or NULL to number them */
} console_choices;

/* Called about 20 times a second during every wait. False interrupts the wait. */
typedef bool (*console_watcher)(void *context);

console_manner console_manner_of(const cli_arguments *arguments);

/* Messages wait until the full screen is closed. Nothing else may print meanwhile. */
cli_exit console_open(console **opened, console_manner manner);
/* Restores the terminal, and returns any failure. After an interrupt, the program ends here. */
cli_exit console_close(console *ui);

/* CONSOLE_OK for CLI_DONE. A failure closes the console, which keeps its status. */
console_reply console_check(console *ui, cli_exit status);

bool console_is_full_screen(const console *ui);

/* `*choice`, from 0, is also where the cursor starts. */
console_reply console_choose(console *ui, int *choice, const console_choices *choices);

/* One line, trimmed and printable. An empty answer gives `usual`, which may be "". */
console_reply console_ask(console *ui, char *answer, size_t size, const char *question,
                          const char *usual);

/* Text to read, such as an error. The full screen shows it by pages; the dialogue goes on. */
console_reply console_tell(console *ui, const char *title, const char *text);

/* Puts up a waiting screen and returns at once. Follow it with a loop over console_poll. */
void console_show_waiting(console *ui, const char *title, const char *text);

/* Never blocks: keeps the screen alive, and says whether the person wants to leave. */
console_reply console_poll(console *ui);

/* As console_poll, for the program's own work: what is typed ahead is kept for later. */
console_reply console_keep_alive(console *ui);

/* What has just happened. The dialogue prints it; a game's screen shows it until the next. */
CLI_PRINTF(2) void console_notice(console *ui, const char *format, ...);

/* A notice of why a choice was not accepted. It is given a capital and a full stop. */
CLI_PRINTF(2) void console_refuse(console *ui, const char *format, ...);
void console_refuse_for(console *ui, const cpz_error *error);

/* A line that stays on every screen until it is set to "". The dialogue prints each change. */
void console_set_status(console *ui, const char *status);

/* There is one watcher at a time; NULL removes it. */
void console_watch(console *ui, console_watcher watcher, void *context);

/* Makes anyone's text a name: printable, trimmed and bounded. It may come out empty. */
void console_clean_name(char name[CONSOLE_NAME_SIZE], const char *text);

#endif
