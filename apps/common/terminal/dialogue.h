/* The line dialogue, for a game's own questions. */
#ifndef CONSOLE_DIALOGUE_H
#define CONSOLE_DIALOGUE_H

#include "terminal/console.h"

/* Prints one line, made safe. */
CLI_PRINTF(2) void console_say(console *ui, const char *format, ...);
void console_skip_line(console *ui);

/* Prints a question and reads the answer, trimmed and printable. */
CLI_PRINTF(3)
console_reply console_read(console *ui, char answer[CONSOLE_TEXT_SIZE], const char *format, ...);

/* Whether the answer is this word, marked with TR_LATER, in English or translated, or else the
 * first letter of the English one, as on the full screen. */
bool console_is_word(const char *answer, const char *word);

bool console_asks_for_help(const char *answer);

bool console_asks_to_leave(const char *answer);

/* Asks for Enter. Any answer but quit will do. */
console_reply console_wait_for_enter(console *ui, const char *prompt);

/* What is printed and typed between these two is taken off the terminal by the second. Ctrl-Z
 * waits for that, and meanwhile makes console_read give CONSOLE_INTERRUPTED. */
void console_begin_private(console *ui);
void console_end_private(console *ui);

bool console_output_can_be_erased(void);

#endif
