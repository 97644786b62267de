#include "cards.h"

void web_write_card(web_json *json, const char *key, cpz_card card)
{
    static const char *const suits[] = {"hearts", "diamonds", "spades", "clubs"};
    bool is_known = card != CPZ_NO_CARD;
    web_json_object(json, key);
    web_json_number(json, "rank", is_known ? cpz_card_rank(card) : 0);
    web_json_string(json, "suit", suits[is_known ? cpz_card_suit(card) : 0]);
    web_json_end_object(json);
}

void web_write_cards(web_json *json, const char *key, const cpz_card *cards, size_t count)
{
    web_json_array(json, key);
    for (size_t i = 0; i < count; i++)
        web_write_card(json, NULL, cards[i]);
    web_json_end_array(json);
}

void web_write_card_set(web_json *json, const char *key, cpz_card_set set)
{
    web_json_array(json, key);
    for (int card = 0; card < CPZ_CARDS; card++)
        if (set >> card & 1)
            web_write_card(json, NULL, (cpz_card)card);
    web_json_end_array(json);
}
