#include "tracker/notation.h"

#include "core/refusal.h"

#include <string.h>

static const char *const actor_names[] = {
    [SHADY] = "Shady", [ROCKY] = "Rocky", [DANNY] = "Danny", [LIL] = "Lil", [PILE] = "discard"};
static const char rank_letters[] = "A23456789TJQK";
static const char suit_letters[] = "HDSC";

enum {
    TEN = 10,
    EMOJI_SELECTOR = 0xfe0f /* phones put it after a suit */
};

const char *cpz_actor_name(int actor)
{
    return actor_names[actor];
}

static cpz_status refuse_word(const line_reader *reader, cpz_span word, int code,
                              const char *pattern, cpz_error *error)
{
    cpz_span line = {reader->line->text, reader->line->length};
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = code, .pattern = pattern,
                      .line = reader->line->number, .column = cpz_span_column(line, word.text),
                      .text = {word});
}

static cpz_status read_name(const line_reader *reader, int *actor, cpz_span word, cpz_error *error)
{
    for (*actor = 0; *actor <= PILE; ++*actor) {
        if (cpz_span_equals_folded(word, actor_names[*actor]))
            return CPZ_OK;
    }
    return refuse_word(
        reader, word, CPZ_ERROR_TRACKER_UNKNOWN_PLAYER,
        CPZ_PATTERN("unknown player '{text0}': the names are Shady, Rocky, Danny, Lil and discard"),
        error);
}

cpz_status cpz_read_opening(line_reader *reader, const cpz_line *line, cpz_error *error)
{
    cpz_span rest = cpz_span_trim((cpz_span){line->text, line->length});
    const char *comment = memchr(rest.text, '#', rest.length);
    if (comment && comment != rest.text)
        rest.length = (size_t)(comment - rest.text);
    *reader = (line_reader){line, rest, LIL, false};
    reader->is_signal = reader->rest.text[0] == '*';
    if (!reader->is_signal)
        return read_name(reader, &reader->actor, cpz_span_take_word(&reader->rest), error);
    cpz_span_take_character(&reader->rest);
    return CPZ_OK;
}

static bool is_minus(uint32_t character)
{
    bool is_dash = character >= 0x2010 && character <= 0x2015;
    return character == '-' || is_dash || character == 0x2212 || character == 0xff0d;
}

/* The index of a letter in `letters`, or -1. */
static int find_letter(const char *letters, uint32_t character)
{
    for (int i = 0; letters[i]; i++) {
        if ((uint32_t)letters[i] == cpz_fold_case(character))
            return i;
    }
    return -1;
}

static int find_suit(uint32_t character)
{
    /* U+2660 to U+2667 are the suits, filled and hollow. */
    static const cpz_suit symbols[] = {CPZ_SPADES, CPZ_HEARTS, CPZ_DIAMONDS, CPZ_CLUBS};
    if (character >= 0x2660 && character <= 0x2667)
        return (int)symbols[character % CPZ_SUITS];
    return find_letter(suit_letters, character);
}

static uint32_t take_character(cpz_span *rest)
{
    return rest->length > 0 ? cpz_span_take_character(rest) : 0;
}

static bool parse_card(cpz_card *card, cpz_span word)
{
    *card = CPZ_NO_CARD;
    uint32_t first = take_character(&word);
    if (first == '?')
        return word.length == 0 || (take_character(&word) == '?' && word.length == 0);
    int rank = find_letter(rank_letters, first) + 1;
    if (first == '1' && take_character(&word) == '0')
        rank = TEN;
    int suit = find_suit(take_character(&word));
    if (rank == 0 || suit < 0)
        return false;
    *card = cpz_card_of(rank, (cpz_suit)suit);
    return word.length == 0 || (take_character(&word) == EMOJI_SELECTOR && word.length == 0);
}

static const char *wrong_partner_pattern(int actor, int partner)
{
    if (actor == PILE)
        return CPZ_PATTERN("'{text0}': a discard line only adds cards to the pile, as in +7H");
    if (partner == actor)
        return CPZ_PATTERN("'{text0}': a pass needs two different players");
    if (partner == PILE)
        return CPZ_PATTERN("'{text0}': a discarded card never comes back");
    return CPZ_PATTERN("'{text0}' does not say where the card goes, as -7H:Danny and "
                       "-7H:discard do");
}

cpz_status cpz_read_move(line_reader *reader, card_move *move, cpz_error *error)
{
    cpz_span word = cpz_span_take_word(&reader->rest);
    if (word.length == 0)
        return CPZ_END;
    cpz_span card_part = word;
    uint32_t sign = cpz_span_take_character(&card_part);
    const char *colon = memchr(card_part.text, ':', card_part.length);
    const char *end = word.text + word.length;
    if (colon)
        card_part.length = (size_t)(colon - card_part.text);
    cpz_card card;
    if (parse_card(&card, word))
        return refuse_word(reader, word, CPZ_ERROR_TRACKER_NOT_A_MOVE,
                           CPZ_PATTERN("'{text0}' needs + or - before it; a deal is written as "
                                       "draws, as in Shady +?? +?? +?? +??"),
                           error);
    if ((sign != '+' && !is_minus(sign)) || card_part.length == 0 || (colon && colon + 1 == end))
        return refuse_word(reader, word, CPZ_ERROR_TRACKER_NOT_A_MOVE,
                           CPZ_PATTERN("'{text0}' is not a move such as +7H, +7H:Shady, -7H:Danny "
                                       "or -7H:discard"),
                           error);
    if (!parse_card(&card, card_part))
        return refuse_word(reader, card_part, CPZ_ERROR_TRACKER_NOT_A_CARD,
                           CPZ_PATTERN("'{text0}' is not a card: write a rank (2 to 10, J, Q, K, "
                                       "A) and a suit (C, D, S, H), or ?? if it is hidden"),
                           error);
    int partner = DECK;
    if (colon &&
        read_name(reader, &partner, (cpz_span){colon + 1, (size_t)(end - colon - 1)}, error))
        return CPZ_BAD_INPUT;
    /* In a signal, a move that nobody can make is only a fake. */
    if (!reader->is_signal && !move_can_be_made(reader->actor, sign != '+', partner))
        return refuse_word(reader, word, CPZ_ERROR_TRACKER_WRONG_PARTNER,
                           wrong_partner_pattern(reader->actor, partner), error);
    *move = move_of(reader->actor, sign != '+', partner, card);
    return CPZ_OK;
}

short_text cpz_card_text(cpz_card card)
{
    if (card >= CPZ_CARDS)
        return (short_text){"??"};
    char suit = suit_letters[cpz_card_suit(card)];
    if (cpz_card_rank(card) == TEN)
        return (short_text){{'1', '0', suit}};
    return (short_text){{rank_letters[cpz_card_rank(card) - 1], suit}};
}

short_text cpz_move_text(card_move move)
{
    short_text result;
    cpz_writer writer = cpz_writer_on(result.text, sizeof result.text);
    cpz_write_char(&writer, move.gives ? '-' : '+');
    cpz_write_string(&writer, cpz_card_text(move.card).text);
    if (move.partner != DECK) {
        cpz_write_char(&writer, ':');
        cpz_write_string(&writer, actor_names[move.partner]);
    }
    cpz_writer_finish(&writer);
    return result;
}

void cpz_write_cards(cpz_writer *writer, const cpz_tracker_cards *cards)
{
    for (size_t i = 0; i < cards->count && i < CPZ_CARDS; i++) {
        if (i > 0)
            cpz_write_char(writer, ' ');
        cpz_write_string(writer, cpz_card_text(cards->cards[i]).text);
    }
}

static void write_line(cpz_writer *writer, const char *opening, const card_move *moves,
                       uint32_t first, uint32_t end)
{
    cpz_write_string(writer, opening);
    for (uint32_t i = first; i < end; i++) {
        cpz_write_char(writer, ' ');
        cpz_write_string(writer, cpz_move_text(moves[i]).text);
    }
    cpz_write_char(writer, '\n');
}

void cpz_write_log(cpz_writer *writer, const game_log *log)
{
    for (uint32_t t = 0; t < log->turn_count; t++) {
        const log_turn *turn = &log->turns[t];
        write_line(writer, actor_names[turn->actor], log->moves, turn->first_move, turn->end_move);
        for (uint32_t s = turn->first_signal; s < turn->end_signal; s++)
            write_line(writer, "*", log->signal_moves, log->signals[s].first_move,
                       log->signals[s].end_move);
    }
}
