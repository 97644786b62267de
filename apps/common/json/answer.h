/* What every JSON answer is built with. The answers serve `--json` and the page alike.
 *
 * NULL stands for running out of memory. Jansson's calls take it and fail, so an answer needs
 * checking only at its end. */
#ifndef JSON_ANSWER_H
#define JSON_ANSWER_H

#include <jansson.h>
#include <stdint.h>

/* Sets `key` of an object to `item`, or with no key appends it to an array. It owns both, and gives
 * `whole` back or NULL. */
json_t *answer_with(json_t *whole, const char *key, json_t *item);

/* A number as a string, since JSON's readers round those of 64 bits. */
json_t *answer_digits(uint64_t number);

#endif
