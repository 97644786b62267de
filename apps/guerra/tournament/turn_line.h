/* The bot protocol's `turn` line, for the program and the class page. */
#ifndef GUERRA_TURN_LINE_H
#define GUERRA_TURN_LINE_H

#include <cardpuzzle/guerra.h>

#include <string.h>

enum {
    TURN_LINE_SIZE = sizeof "turn 26 - - -" + CPZ_GUERRA_DECK_TEXT_SIZE,
    /* A Python bot is not asked: the four cards are face down, so no pick is better than another.
     */
    PYTHON_BOTS_PICK = 1
};

static inline char *turn_line_append(char *end, char gap, const cpz_guerra_deck *cards)
{
    *end++ = gap;
    return end + cpz_guerra_deck_format(end, CPZ_GUERRA_DECK_TEXT_SIZE, cards);
}

/* Gives the line's end. This runs for every move, where snprintf would be most of our own time. */
static inline char *turn_line_format(char *line, const cpz_guerra_view *view)
{
    char *end = (char *)memcpy(line, "turn ", sizeof "turn ") + strlen("turn ");
    if (view->deck_size >= 10)
        *end++ = (char)('0' + view->deck_size / 10);
    *end++ = (char)('0' + view->deck_size % 10);
    end = turn_line_append(end, ' ', &view->hand);
    end = turn_line_append(end, ' ', &view->my_pile);
    return turn_line_append(end, ' ', &view->their_pile);
}

/* On the page, one message is a whole question: the line, a tab, and the other seat's plays. */
enum {
    TURN_QUESTION_SIZE = TURN_LINE_SIZE + CPZ_GUERRA_DECK_TEXT_SIZE
};

static inline void turn_question_format(char *question, const cpz_guerra_view *view)
{
    turn_line_append(turn_line_format(question, view), '\t', &view->their_plays);
}

#endif
