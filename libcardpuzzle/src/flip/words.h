/* The pieces of Flip's sentences, which the session's words also use. */
#ifndef CPZ_FLIP_WORDS_H
#define CPZ_FLIP_WORDS_H

#include <cardpuzzle/flip_tutor.h>

/* A few words as a value, so that a function can return them. */
typedef struct cpz_flip_phrase {
    char text[128];
} cpz_flip_phrase;

/* "1+1+3" */
cpz_flip_phrase cpz_flip_word_sum(const cpz_flip_dice *dice);
/* "7 points" */
cpz_flip_phrase cpz_flip_word_points(int points, const char *language);
/* As cpz_flip_move_name_format. */
cpz_flip_phrase cpz_flip_word_move(const cpz_flip_move *move, int value, const char *language);

#endif
