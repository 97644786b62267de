/** @file
 * Reading an order from text: plain pairs, a table, arrows, make's rules or a matrix.
 *
 * A text has one reading, or is refused with an error that says how to choose. Except in
 * CPZ_ORDER_TSORT, blank lines and lines that start with `#` are skipped.
 */
#ifndef CPZ_ORDER_TEXT_H
#define CPZ_ORDER_TEXT_H

#include <cardpuzzle/order.h>
#include <cardpuzzle/text.h>

CPZ_BEGIN_DECLARATIONS

/** The limit. */
enum {
    CPZ_ORDER_MAX_LINE_LENGTH = 1 << 28 /**< The longest line of a text, in bytes. */
};

/** How a text says what comes before what. */
typedef enum cpz_order_syntax {
    CPZ_ORDER_ANY_SYNTAX = 0, /**< Whichever of the others the text leaves no doubt of. */
    /** As for POSIX `tsort`: words two at a time, whatever the lines. `a a` only declares a. */
    CPZ_ORDER_TSORT = 1,
    CPZ_ORDER_TABLE = 2,        /**< Two cells a line, as a spreadsheet saves them: `mix,bake`. */
    CPZ_ORDER_HEADED_TABLE = 3, /**< The same, under one row of headings. */
    CPZ_ORDER_ARROWS = 4,       /**< A chain a line: `mix -> bake -> eat`. */
    CPZ_ORDER_NEEDS = 5,        /**< An item, then all that comes before it: `bake: mix heat`. */
    CPZ_ORDER_MATRIX = 6        /**< A 1 in row i, column j puts i before j. Names are from 1. */
} cpz_order_syntax;

/** The cpz_error codes of a text of pairs. */
typedef enum cpz_order_text_error {
    /** The text has several readings. text0: the cause; number0: bit s is set for each
     * cpz_order_syntax s that would read it; text1: the same, as `--from` options. */
    CPZ_ERROR_ORDER_DOUBT = 620,
    /** text0: what does not fit the syntax, or the one that the text comes nearest to. In that case
     * text1 has any others that would read it. */
    CPZ_ERROR_ORDER_LINE = 621,
    CPZ_ERROR_ORDER_DOT = 622,       /**< The text is in Graphviz's language, which is not read. */
    CPZ_ERROR_ORDER_CHARACTER = 623, /**< text0: a line whose names cannot be told apart safely. */
    CPZ_ERROR_ORDER_UNKNOWN = 624    /**< text0: a name that no item has. */
} cpz_order_text_error;

/** A syntax's name, such as `headed-table`. It is NULL for CPZ_ORDER_ANY_SYNTAX and past the last.
 */
CPZ_API const char *cpz_order_syntax_name(cpz_order_syntax syntax);

/** Makes the order of a whole text, in any encoding that the scanner reads. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_parse(cpz_order **order, const char *text, size_t length,
                                               cpz_order_syntax syntax, const cpz_options *options,
                                               cpz_error *error);

/** Gives a text's next line, blank ones included, or returns CPZ_END. */
typedef cpz_status (*cpz_next_line_fn)(void *context, cpz_line *line, cpz_error *error);

/** The same for a text that comes a line at a time. It returns any failure of `next_line`. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_read(cpz_order **order, cpz_next_line_fn next_line,
                                              void *context, cpz_order_syntax syntax,
                                              const cpz_options *options, cpz_error *error);

/** Reads back a line of cpz_order_format into `items`, which has room for `capacity`. If the line
 * is not one of the orders, it returns CPZ_NO_ANSWER and fills `error`. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_parse_items(const cpz_order *order, uint32_t *items,
                                                     size_t capacity, const char *text,
                                                     size_t length, cpz_error *error);

CPZ_END_DECLARATIONS

#endif
