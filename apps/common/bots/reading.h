/* How the runner came to understand a Python file that has no plain play(hand, view). It says so
 * in its greeting, in codes: the way to call, the kind of answer, which item, and the function. */
#ifndef BOTS_READING_H
#define BOTS_READING_H

enum {
    READING_SIZE = 256,
    READING_TEXT_SIZE = 1024
};

/* One line for people, which is empty if nothing was inferred. Returns `text`. */
const char *reading_word(char text[READING_TEXT_SIZE], const char *reading);

#endif
