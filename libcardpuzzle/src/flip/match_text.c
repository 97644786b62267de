#include "core/refusal.h"
#include "flip/notation.h"
#include "flip/rules.h"

#include <string.h>

/* The last game of a match can pass the target by this much. */
enum {
    MOST_POINTS_IN_A_GAME = CPZ_FLIP_MAX_DICE * CPZ_FLIP_FACES
};

/* A word such as `score=12,7`. */
typedef struct field {
    const char *label;
    int *numbers;
    int count;
    int least;
    int most;
} field;

enum {
    FIELDS = 5
};

static void list_fields(field fields[FIELDS], cpz_flip_match *match)
{
    fields[0] = (field){"turn=", &match->turn, 1, 0, 1};
    fields[1] = (field){"dice=", &match->dice, 1, 1, CPZ_FLIP_DICE};
    fields[2] = (field){"target=", &match->target, 1, 1, CPZ_FLIP_MAX_TARGET};
    fields[3] = (field){"score=", match->score, 2, 0, CPZ_FLIP_MAX_TARGET + MOST_POINTS_IN_A_GAME};
    fields[4] = (field){"wins=", match->wins, 2, 0, CPZ_FLIP_MAX_TARGET};
}

size_t cpz_flip_match_format(char *buffer, size_t size, const cpz_flip_match *match)
{
    cpz_flip_match copy = *match;
    field fields[FIELDS];
    list_fields(fields, &copy);
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_flip_write_position(&writer, &match->position);
    for (int i = 0; i < FIELDS; i++) {
        cpz_write_char(&writer, ' ');
        for (int n = 0; n < fields[i].count; n++) {
            cpz_write_string(&writer, n == 0 ? fields[i].label : ",");
            cpz_write_number(&writer, fields[i].numbers[n]);
        }
    }
    return cpz_writer_finish(&writer);
}

static bool take_prefix(cpz_span *word, const char *prefix)
{
    size_t length = strlen(prefix);
    if (word->length < length || memcmp(word->text, prefix, length) != 0)
        return false;
    *word = (cpz_span){word->text + length, word->length - length};
    return true;
}

static bool take_number(cpz_span *word, int *number, int least, int most)
{
    size_t length = word->length;
    *number = 0;
    while (word->length > 0 && *word->text >= '0' && *word->text <= '9' && *number <= most)
        *number = *number * 10 + (int)(cpz_span_take_character(word) - '0');
    return word->length < length && *number >= least && *number <= most;
}

static bool read_field(const field *wanted, cpz_span word)
{
    for (int n = 0; n < wanted->count; n++)
        if (!take_prefix(&word, n == 0 ? wanted->label : ",") ||
            !take_number(&word, &wanted->numbers[n], wanted->least, wanted->most))
            return false;
    return word.length == 0;
}

static bool is_consistent(const cpz_flip_match *match, bool any_dice)
{
    int dice = cpz_flip_position_count(&match->position);
    if (dice == 0)
        return !match->score[0] && !match->score[1] && !match->wins[0] && !match->wins[1];
    for (int seat = 0; seat < 2; seat++) {
        bool has_just_won = seat != match->turn && cpz_flip_position_is_over(&match->position);
        /* Before the game on the table, neither seat had reached the target. */
        int wins = match->wins[seat] - has_just_won;
        int score = match->score[seat];
        if (has_just_won)
            score -= cpz_flip_hand_pips(&match->position.other);
        if (score < wins || score > wins * MOST_POINTS_IN_A_GAME || score >= match->target)
            return false;
    }
    return any_dice || dice == 2 * match->dice;
}

static cpz_status refuse(cpz_error *error, cpz_span whole, cpz_span word, const char *pattern)
{
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_FLIP_NOT_A_MATCH, .pattern = pattern,
                      .text = {word}, .column = cpz_span_column(whole, word.text));
}

cpz_status cpz_flip_read_match(cpz_flip_match *match, cpz_span whole, bool any_dice,
                               cpz_error *error)
{
    const char *const misfit =
        CPZ_PATTERN("expected turn=, dice=, target=, score= and wins= in range, not \"{text0}\"");
    cpz_span rest = whole;
    cpz_flip_match read = {0};
    if (!cpz_span_equals_folded(cpz_span_take_word(&rest), "-/-/-")) {
        cpz_status status =
            cpz_flip_position_parse(&read.position, whole.text, whole.length - rest.length, error);
        if (status != CPZ_OK)
            return status;
    }
    field fields[FIELDS];
    list_fields(fields, &read);
    for (int i = 0; i < FIELDS; i++) {
        cpz_span word = cpz_span_take_word(&rest);
        if (!read_field(&fields[i], word))
            return refuse(error, whole, word, misfit);
    }
    cpz_span extra = cpz_span_take_word(&rest);
    if (extra.length > 0)
        return refuse(error, whole, extra, misfit);
    if (!is_consistent(&read, any_dice))
        return refuse(error, whole, cpz_span_trim(whole),
                      CPZ_PATTERN("the dice and the score of this match do not agree"));
    *match = read;
    return CPZ_OK;
}

cpz_status cpz_flip_match_parse(cpz_flip_match *match, const char *text, size_t length,
                                cpz_error *error)
{
    return cpz_flip_read_match(match, (cpz_span){length ? text : "", length}, false, error);
}
