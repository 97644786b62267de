/* Cards in an answer: each is its rank and the name of its suit, and rank 0 is one not known. */
#ifndef WEB_CARDS_H
#define WEB_CARDS_H

#include "json.h"

#include <cardpuzzle/card.h>

void web_write_card(web_json *json, const char *key, cpz_card card);
void web_write_cards(web_json *json, const char *key, const cpz_card *cards, size_t count);
void web_write_card_set(web_json *json, const char *key, cpz_card_set set);

#endif
