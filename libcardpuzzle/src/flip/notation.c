#include "flip/notation.h"

#include "core/refusal.h"
#include "core/unicode.h"
#include "flip/rules.h"

#include <string.h>

/* A parser's place in its text. Blanks may stand anywhere, so it steps over them. */
typedef struct reader {
    cpz_span whole;
    cpz_span rest;
    cpz_span spelling;  /* of the character under the reader */
    uint32_t character; /* END_OF_TEXT after the last */
    int dice;           /* read so far */
    cpz_error *error;
} reader;

enum {
    END_OF_TEXT = CPZ_NOT_A_CHARACTER + 1
};

/* Word processors and Spanish keyboards give other signs for the mark and the dash. */
static uint32_t plain_sign(uint32_t character)
{
    switch (character) {
    case 0x00b4:
    case 0x2018:
    case 0x2019:
    case 0x2032:
        return '\'';
    case 0x2013:
    case 0x2212:
        return '-';
    default:
        return cpz_fold_case(character);
    }
}

static void advance(reader *in)
{
    do {
        cpz_span before = in->rest;
        in->character =
            before.length ? plain_sign(cpz_span_take_character(&in->rest)) : END_OF_TEXT;
        in->spelling = (cpz_span){before.text, before.length - in->rest.length};
    } while (cpz_is_blank(in->character));
}

static reader reader_on(const char *text, size_t length, cpz_error *error)
{
    cpz_span whole = {length ? text : "", length};
    reader in = {.whole = whole, .rest = whole, .error = error};
    advance(&in);
    return in;
}

static bool take(reader *in, uint32_t character)
{
    if (in->character != character)
        return false;
    advance(in);
    return true;
}

static bool at_face(const reader *in)
{
    return in->character >= '1' && in->character <= '0' + CPZ_FLIP_FACES;
}

static uint8_t take_face(reader *in)
{
    uint8_t face = (uint8_t)(in->character - '0');
    advance(in);
    return face;
}

static bool at_end_of_part(const reader *in)
{
    return in->character == '/' || in->character == ':' || in->character == END_OF_TEXT;
}

static cpz_status refuse(const reader *in, int code, const char *pattern, cpz_span word, int number)
{
    return CPZ_REFUSE(in->error,
                      code == CPZ_ERROR_FLIP_TOO_MANY_DICE ? CPZ_INPUT_LIMIT : CPZ_BAD_INPUT,
                      .code = code, .pattern = pattern, .text = {word}, .number = {number},
                      .column = cpz_span_column(in->whole, in->spelling.text));
}

static cpz_status refuse_position(const reader *in)
{
    return refuse(in, CPZ_ERROR_FLIP_NOT_A_POSITION,
                  CPZ_PATTERN("\"{text0}\" is not a position: write mover/other/centre, such as "
                              "12'456/33'/- or, with change owed, 2/6/244:4"),
                  cpz_span_trim(in->whole), 0);
}

static cpz_status refuse_die(const reader *in)
{
    return refuse(in, CPZ_ERROR_FLIP_NOT_A_DIE,
                  CPZ_PATTERN("\"{text0}\" is not a die: the faces are 1 to 6"), in->spelling, 0);
}

/* Reads `-` or a run of dice. `marked` is NULL where dice cannot be marked. */
static cpz_status read_dice(reader *in, cpz_flip_dice *unmarked, cpz_flip_dice *marked)
{
    if (take(in, '-'))
        return CPZ_OK;
    if (at_end_of_part(in))
        return refuse(in, CPZ_ERROR_FLIP_EMPTY_PART,
                      CPZ_PATTERN("dice are missing: write - for none"), in->spelling, 0);
    while (!at_end_of_part(in)) {
        if (in->character == '\'')
            return refuse(in, CPZ_ERROR_FLIP_STRAY_MARK,
                          CPZ_PATTERN("a mark goes after a die in a hand, and only once"),
                          in->spelling, 0);
        if (!at_face(in))
            return refuse_die(in);
        if (++in->dice > CPZ_FLIP_MAX_DICE)
            return refuse(in, CPZ_ERROR_FLIP_TOO_MANY_DICE,
                          CPZ_PATTERN("there are more than {number0} dice"), in->spelling,
                          CPZ_FLIP_MAX_DICE);
        int face = take_face(in);
        (marked && take(in, '\'') ? marked : unmarked)->count[face - 1]++;
    }
    return CPZ_OK;
}

static cpz_status read_hand(reader *in, cpz_flip_hand *hand)
{
    cpz_status status = read_dice(in, &hand->unmarked, &hand->marked);
    return status != CPZ_OK || take(in, '/') ? status : refuse_position(in);
}

static cpz_status read_trashed(reader *in, cpz_flip_position *position)
{
    if (!at_face(in))
        return at_end_of_part(in) ? refuse_position(in) : refuse_die(in);
    reader die = *in;
    position->trashed = take_face(in);
    if (position->centre.count[position->trashed - 1] > 0)
        return CPZ_OK;
    return refuse(&die, CPZ_ERROR_FLIP_NOT_IN_CENTRE,
                  CPZ_PATTERN("the trashed {number0} must be in the centre too"), die.spelling,
                  position->trashed);
}

static cpz_status read_position(reader *in, cpz_flip_position *position)
{
    if (!memchr(in->whole.text, '/', in->whole.length))
        return refuse_position(in);
    cpz_status status = read_hand(in, &position->mover);
    if (status != CPZ_OK)
        return status;
    if (in->character == '-')
        return refuse(in, CPZ_ERROR_FLIP_EMPTY_HAND,
                      CPZ_PATTERN("the player who is not to move must have dice"), in->spelling, 0);
    status = read_hand(in, &position->other);
    if (status == CPZ_OK)
        status = read_dice(in, &position->centre, NULL);
    if (status == CPZ_OK && take(in, ':'))
        status = read_trashed(in, position);
    return status != CPZ_OK || in->character == END_OF_TEXT ? status : refuse_position(in);
}

cpz_status cpz_flip_position_parse(cpz_flip_position *position, const char *text, size_t length,
                                   cpz_error *error)
{
    reader in = reader_on(text, length, error);
    cpz_flip_position read = {0};
    cpz_status status = read_position(&in, &read);
    if (status == CPZ_OK)
        *position = read;
    return status;
}

static cpz_status refuse_move(const reader *in)
{
    return refuse(in, CPZ_ERROR_FLIP_NOT_A_MOVE,
                  CPZ_PATTERN("\"{text0}\" is not a move: write f3, t5, t5', c12 or c-"),
                  cpz_span_trim(in->whole), 0);
}

static cpz_status read_move(reader *in, cpz_flip_move *move)
{
    if (take(in, 'C')) {
        move->action = CPZ_FLIP_CHANGE;
        return at_face(in) || in->character == '-' ? read_dice(in, &move->change, NULL)
                                                   : refuse_move(in);
    }
    if (take(in, 'T'))
        move->action = CPZ_FLIP_TRASH;
    else if (!take(in, 'F'))
        return refuse_move(in);
    if (!at_face(in))
        return in->character >= '0' && in->character <= '9' ? refuse_die(in) : refuse_move(in);
    move->face = take_face(in);
    move->marked = move->action == CPZ_FLIP_TRASH && take(in, '\'');
    return CPZ_OK;
}

cpz_status cpz_flip_move_parse(cpz_flip_move *move, const char *text, size_t length,
                               cpz_error *error)
{
    reader in = reader_on(text, length, error);
    cpz_flip_move read = {.action = CPZ_FLIP_FLIP};
    cpz_status status = read_move(&in, &read);
    if (status == CPZ_OK && in.character != END_OF_TEXT)
        status = refuse_move(&in);
    if (status == CPZ_OK)
        *move = read;
    return status;
}

static void write_die(cpz_writer *writer, int face, bool marked)
{
    cpz_write_number(writer, face);
    if (marked)
        cpz_write_char(writer, '\'');
}

static void write_hand(cpz_writer *writer, const cpz_flip_hand *hand)
{
    if (cpz_flip_hand_count(hand) == 0)
        cpz_write_char(writer, '-');
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        int unmarked = hand->unmarked.count[face - 1];
        for (int i = 0; i < unmarked + hand->marked.count[face - 1]; i++)
            write_die(writer, face, i >= unmarked);
    }
}

void cpz_flip_write_position(cpz_writer *writer, const cpz_flip_position *position)
{
    write_hand(writer, &position->mover);
    cpz_write_char(writer, '/');
    write_hand(writer, &position->other);
    cpz_write_char(writer, '/');
    write_hand(writer, &(cpz_flip_hand){.unmarked = position->centre});
    if (position->trashed) {
        cpz_write_char(writer, ':');
        write_die(writer, position->trashed, false);
    }
}

size_t cpz_flip_position_format(char *buffer, size_t size, const cpz_flip_position *position)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_flip_write_position(&writer, position);
    return cpz_writer_finish(&writer);
}

size_t cpz_flip_move_format(char *buffer, size_t size, const cpz_flip_move *move)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    if (move->action == CPZ_FLIP_CHANGE) {
        cpz_write_char(&writer, 'c');
        write_hand(&writer, &(cpz_flip_hand){.unmarked = move->change});
    } else {
        bool trash = move->action == CPZ_FLIP_TRASH;
        cpz_write_char(&writer, trash ? 't' : 'f');
        write_die(&writer, move->face, trash && move->marked);
    }
    return cpz_writer_finish(&writer);
}
