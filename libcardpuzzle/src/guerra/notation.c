/* Cards and decks as text. */
#include "guerra/notation.h"

#include "core/refusal.h"
#include "guerra/cards.h"

static const char rank_letters[] = "123456789DJQK";
static const char suit_letters[] = "cdpt";
static const char unknown_card[] = "??";

static int find_letter(const char *letters, char letter)
{
    for (int i = 0; letters[i]; i++)
        if (cpz_fold_case((unsigned char)letters[i]) == cpz_fold_case((unsigned char)letter))
            return i;
    return -1;
}

cpz_card cpz_guerra_card_in(cpz_span word)
{
    if (word.length != 2)
        return CPZ_NO_CARD;
    int strength = find_letter(rank_letters, word.text[0]);
    int suit = find_letter(suit_letters, word.text[1]);
    return strength < 0 || suit < 0 ? CPZ_NO_CARD : cpz_card_of(strength + 1, (cpz_suit)suit);
}

static cpz_status refuse_card(cpz_span word, size_t column, cpz_error *error)
{
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_GUERRA_NOT_A_CARD, .column = column,
                      .text = {word},
                      .pattern = CPZ_PATTERN("'{text0}' is not a card: write a rank (1 to 9, D for "
                                             "ten, J, Q or K) and a suit (c, d, p or t)"));
}

static cpz_status refuse_repeat(cpz_card card, size_t column, cpz_error *error)
{
    char text[CPZ_GUERRA_CARD_TEXT_SIZE];
    cpz_guerra_card_format(text, sizeof text, card);
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_GUERRA_REPEATED_CARD,
                      .column = column, .text = {cpz_span_of(text)},
                      .pattern = CPZ_PATTERN("the card {text0} is repeated"));
}

cpz_status cpz_guerra_card_parse(cpz_card *card, const char *text, size_t length, cpz_error *error)
{
    cpz_span line = {text, length};
    cpz_span word = cpz_span_trim(line);
    cpz_card found = cpz_guerra_card_in(word);
    if (found == CPZ_NO_CARD)
        return refuse_card(word, cpz_span_column(line, word.text), error);
    *card = found;
    return CPZ_OK;
}

/* Whole characters, so that an error never quotes half of one. */
static cpz_span take_two_characters(cpz_span *rest)
{
    cpz_span pair = *rest;
    for (int i = 0; i < 2 && rest->length > 0; i++)
        cpz_span_take_character(rest);
    pair.length -= rest->length;
    return pair;
}

cpz_status cpz_guerra_deck_parse(cpz_guerra_deck *deck, const char *text, size_t length,
                                 cpz_error *error)
{
    const cpz_span line = {text, length};
    cpz_span rest = cpz_span_trim(line);
    if (cpz_span_equals_folded(rest, "-"))
        rest.length = 0;

    cpz_guerra_deck parsed = {0};
    cpz_card_set seen = 0;
    while (rest.length > 0) {
        for (cpz_span word = cpz_span_take_word(&rest); word.length > 0;) {
            cpz_span pair = take_two_characters(&word);
            cpz_card card = cpz_guerra_card_in(pair);
            if (card == CPZ_NO_CARD)
                return refuse_card(pair, cpz_span_column(line, pair.text), error);
            if (seen & cpz_bit(card))
                return refuse_repeat(card, cpz_span_column(line, pair.text), error);
            seen |= cpz_bit(card);
            cpz_guerra_append(&parsed, card);
        }
    }
    *deck = parsed;
    return CPZ_OK;
}

cpz_status cpz_guerra_check_deal(const cpz_guerra_deck *deal, cpz_error *error)
{
    if (deal->count != CPZ_CARDS)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_GUERRA_SHORT_DECK,
                          .number = {deal->count},
                          .pattern = CPZ_PATTERN("a game needs all 52 cards, not {number0}"));
    cpz_card_set seen = 0;
    for (int i = 0; i < CPZ_CARDS; i++) {
        cpz_card card = deal->cards[i];
        if (card >= CPZ_CARDS)
            return refuse_card(cpz_span_of(unknown_card), 0, error);
        if (seen & cpz_bit(card))
            return refuse_repeat(card, 0, error);
        seen |= cpz_bit(card);
    }
    return CPZ_OK;
}

void cpz_guerra_write_card(cpz_writer *writer, cpz_card card)
{
    if (card >= CPZ_CARDS) {
        cpz_write_string(writer, unknown_card);
        return;
    }
    cpz_write_char(writer, rank_letters[cpz_guerra_strength(card)]);
    cpz_write_char(writer, suit_letters[cpz_card_suit(card)]);
}

void cpz_guerra_write_deck(cpz_writer *writer, const cpz_guerra_deck *deck)
{
    if (deck->count == 0)
        cpz_write_char(writer, '-');
    for (size_t i = 0; i < cpz_guerra_size(deck); i++)
        cpz_guerra_write_card(writer, deck->cards[i]);
}

size_t cpz_guerra_card_format(char *buffer, size_t size, cpz_card card)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_guerra_write_card(&writer, card);
    return cpz_writer_finish(&writer);
}

size_t cpz_guerra_deck_format(char *buffer, size_t size, const cpz_guerra_deck *deck)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_guerra_write_deck(&writer, deck);
    return cpz_writer_finish(&writer);
}

size_t cpz_guerra_card_name_format(char *buffer, size_t size, cpz_card card,
                                   cpz_guerra_language language)
{
    static const char *const english[] = {" of Hearts", " of Diamonds", " of Spades", " of Clubs"};
    static const char *const spanish[] = {" de Corazones", " de Diamantes", " de Pica",
                                          " de Tr\303\251bol" /* é in UTF-8 */};
    if (card >= CPZ_CARDS)
        return cpz_guerra_card_format(buffer, size, card);
    cpz_writer writer = cpz_writer_on(buffer, size);
    if (cpz_card_rank(card) <= 10)
        cpz_write_number(&writer, cpz_card_rank(card));
    else
        cpz_write_char(&writer, rank_letters[cpz_guerra_strength(card)]);
    cpz_write_string(&writer,
                     (language == CPZ_GUERRA_SPANISH ? spanish : english)[cpz_card_suit(card)]);
    return cpz_writer_finish(&writer);
}

void cpz_guerra_write_move(cpz_writer *writer, cpz_guerra_move move)
{
    if (move.pick != 0)
        cpz_write_number(writer, move.pick);
    else
        cpz_guerra_write_card(writer, move.card);
}

size_t cpz_guerra_move_format(char *buffer, size_t size, const cpz_guerra_move *move)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_guerra_write_move(&writer, *move);
    return cpz_writer_finish(&writer);
}

cpz_status cpz_guerra_move_parse(cpz_guerra_move *move, const char *text, size_t length,
                                 cpz_error *error)
{
    cpz_span line = {text, length};
    cpz_span word = cpz_span_trim(line);
    cpz_card card = cpz_guerra_card_in(word);
    if (card != CPZ_NO_CARD)
        *move = (cpz_guerra_move){.card = card};
    else if (word.length == 1 && word.text[0] >= '1' && word.text[0] <= '0' + CPZ_GUERRA_LOT_SIZE)
        *move = (cpz_guerra_move){.pick = (uint8_t)(word.text[0] - '0')};
    else
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_GUERRA_NOT_A_MOVE, .text = {word},
                          .column = cpz_span_column(line, word.text),
                          .pattern = CPZ_PATTERN(
                              "'{text0}' is neither a card, such as 5c, nor a pick from 1 to 4"));
    return CPZ_OK;
}
