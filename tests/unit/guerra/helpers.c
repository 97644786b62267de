#include "guerra/helpers.h"

#include <string.h>

cpz_guerra_deck deck_of(const char *text)
{
    cpz_guerra_deck deck;
    assert_ok(cpz_guerra_deck_parse(&deck, text, strlen(text), NULL));
    return deck;
}

cpz_card card_of(const char *text)
{
    cpz_card card;
    assert_ok(cpz_guerra_card_parse(&card, text, strlen(text), NULL));
    return card;
}

cpz_card_set set_of(const cpz_guerra_deck *deck)
{
    cpz_card_set set = 0;
    for (int i = 0; i < deck->count; i++)
        set |= UINT64_C(1) << deck->cards[i];
    return set;
}

void assert_deck_is(const cpz_guerra_deck *deck, const char *text)
{
    char written[CPZ_GUERRA_DECK_TEXT_SIZE];
    assert_int_equal(cpz_guerra_deck_format(written, sizeof written, deck), strlen(text));
    assert_string_equal(written, text);
}

void assert_error_is(const cpz_error *error, int code, size_t column, const char *cause)
{
    char worded[256];
    cpz_error_format(worded, sizeof worded, error);
    if (!strstr(worded, cause))
        assert_string_equal(worded, cause);
    assert_int_equal(error->code, code);
    assert_int_equal(error->column, column);
}

cpz_guerra_deck varied_deal(uint64_t seed)
{
    cpz_guerra_deck deal;
    cpz_guerra_deck_deal(&deal, seed);
    if (seed % 2 == 0)
        return deal;
    /* The ordered deck's halves match rank for rank, so one order serves both. */
    cpz_guerra_deck half = {0};
    for (int i = 0; i < 52; i++)
        if (deal.cards[i] < 26)
            half.cards[half.count++] = deal.cards[i];
    for (int i = 0; i < 26; i++) {
        deal.cards[i] = half.cards[i];
        deal.cards[26 + i] = (cpz_card)(26 + half.cards[i]);
    }
    return deal;
}

cpz_guerra_game *game_of_deal(cpz_guerra_deck deal)
{
    cpz_guerra_game *game;
    assert_ok(cpz_guerra_game_create(&game, &deal, NULL, NULL));
    return game;
}

cpz_guerra_game *game_of_text(const char *text)
{
    cpz_guerra_game *game;
    assert_ok(cpz_guerra_game_parse(&game, text, strlen(text), NULL, NULL));
    return game;
}

cpz_guerra_view view_of(const cpz_guerra_game *game, int seat)
{
    cpz_guerra_view view;
    assert_ok(cpz_guerra_game_view(game, &view, seat));
    return view;
}

cpz_guerra_result result_of(const cpz_guerra_game *game)
{
    cpz_guerra_result result;
    cpz_guerra_game_result(game, &result);
    return result;
}

cpz_guerra_move random_move(const cpz_guerra_game *game, int seat, cpz_random *random)
{
    cpz_guerra_view view = view_of(game, seat);
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    size_t count = cpz_guerra_view_moves(&view, moves);
    assert_int_equal(count, view.phase == CPZ_GUERRA_CHOOSE ? 3 : 4);
    return moves[cpz_random_below(random, (uint32_t)count)];
}

bool advance(cpz_guerra_game *game, cpz_random *random)
{
    if (result_of(game).over)
        return false;
    int seat = (int)cpz_random_below(random, 2);
    if (view_of(game, seat).phase == CPZ_GUERRA_WAIT)
        seat = 1 - seat;
    cpz_guerra_move move = random_move(game, seat, random);
    assert_ok(cpz_guerra_game_apply(game, seat, &move, NULL));
    return true;
}

cpz_guerra_game *with_hidden_cards_shuffled(const cpz_guerra_game *game, int seat,
                                            cpz_random *random)
{
    char text[CPZ_GUERRA_GAME_TEXT_SIZE];
    const size_t deal_length = CPZ_GUERRA_DECK_TEXT_SIZE - 1;
    cpz_guerra_game_format(text, sizeof text, game);
    cpz_guerra_deck deal, hidden = {0};
    assert_ok(cpz_guerra_deck_parse(&deal, text, deal_length, NULL));

    cpz_card_set unseen = view_of(game, seat).unseen;
    for (int i = 0; i < 52; i++)
        if (unseen >> deal.cards[i] & 1)
            hidden.cards[hidden.count++] = deal.cards[i];
    cpz_guerra_deck_shuffle(&hidden, random);
    for (int i = 0; i < 52; i++)
        if (unseen >> deal.cards[i] & 1)
            deal.cards[i] = hidden.cards[--hidden.count];

    char new_deal[CPZ_GUERRA_DECK_TEXT_SIZE];
    cpz_guerra_deck_format(new_deal, sizeof new_deal, &deal);
    memcpy(text, new_deal, deal_length);
    return game_of_text(text);
}

static void assert_same_deck(const cpz_guerra_deck *one, const cpz_guerra_deck *other)
{
    assert_int_equal(one->count, other->count);
    assert_memory_equal(one->cards, other->cards, one->count);
}

void assert_same_view(const cpz_guerra_view *one, const cpz_guerra_view *other)
{
    assert_int_equal(one->phase, other->phase);
    assert_int_equal(one->deck_size, other->deck_size);
    assert_int_equal(one->unseen, other->unseen);
    assert_same_deck(&one->hand, &other->hand);
    assert_same_deck(&one->my_pile, &other->my_pile);
    assert_same_deck(&one->their_pile, &other->their_pile);
    assert_same_deck(&one->my_plays, &other->my_plays);
    assert_same_deck(&one->their_plays, &other->their_plays);
}

void assert_same_result(cpz_guerra_result one, cpz_guerra_result other)
{
    assert_int_equal(one.over, other.over);
    assert_int_equal(one.winner, other.winner);
    assert_memory_equal(one.pile_sizes, other.pile_sizes, sizeof one.pile_sizes);
    assert_int_equal(one.turns, other.turns);
    assert_int_equal(one.tied_turns, other.tied_turns);
    assert_int_equal(one.unclaimed, other.unclaimed);
}

cpz_guerra_player *player_named(const char *name)
{
    cpz_guerra_player *player;
    assert_ok(cpz_guerra_player_create(&player, name, NULL));
    return player;
}

cpz_card choice_of(cpz_guerra_player *player, const cpz_guerra_view *view)
{
    cpz_guerra_strategy strategy = cpz_guerra_player_strategy(player);
    cpz_guerra_move move;
    cpz_random random;
    cpz_random_seed(&random, view->unseen, 0);
    cpz_random before = random;
    assert_ok(cpz_guerra_strategy_move(&strategy, &move, view, &random));
    assert_memory_equal(&random, &before, sizeof random);
    assert_int_equal(move.pick, 0);
    return move.card;
}
