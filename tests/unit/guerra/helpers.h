/* What Guerra's unit tests share. Each helper fails the test if a call does. */
#ifndef GUERRA_HELPERS_H
#define GUERRA_HELPERS_H

#include "support/test.h"

#include <cardpuzzle/guerra_strategy.h>

#define EVERY_CARD ((UINT64_C(1) << 52) - 1)

/* A deal in which the seats hold the same ranks, in rising order. */
#define ORDERED                                                                                    \
    "1c2c3c4c5c6c7c8c9cDcJcQcKc1d2d3d4d5d6d7d8d9dDdJdQdKd"                                         \
    "1p2p3p4p5p6p7p8p9pDpJpQpKp1t2t3t4t5t6t7t8t9tDtJtQtKt"

cpz_guerra_deck deck_of(const char *text);
cpz_card card_of(const char *text);
cpz_card_set set_of(const cpz_guerra_deck *deck);
void assert_deck_is(const cpz_guerra_deck *deck, const char *text);
void assert_error_is(const cpz_error *error, int code, size_t column, const char *cause);

/* Odd seeds give both seats the same ranks in the same order, so that ties abound. */
cpz_guerra_deck varied_deal(uint64_t seed);

cpz_guerra_game *game_of_deal(cpz_guerra_deck deal);
cpz_guerra_game *game_of_text(const char *text);
cpz_guerra_view view_of(const cpz_guerra_game *game, int seat);
cpz_guerra_result result_of(const cpz_guerra_game *game);
cpz_guerra_move random_move(const cpz_guerra_game *game, int seat, cpz_random *random);

/* Makes a random move for a random one of the seats that have one. False if the game is over. */
bool advance(cpz_guerra_game *game, cpz_random *random);

/* The same game so far, with the cards that `seat` has never seen dealt in another order. */
cpz_guerra_game *with_hidden_cards_shuffled(const cpz_guerra_game *game, int seat,
                                            cpz_random *random);

void assert_same_view(const cpz_guerra_view *one, const cpz_guerra_view *other);
void assert_same_result(cpz_guerra_result one, cpz_guerra_result other);

cpz_guerra_player *player_named(const char *name);

/* The card of a player that must leave its generator alone. */
cpz_card choice_of(cpz_guerra_player *player, const cpz_guerra_view *view);

#endif
