/* Whole games as text. A game is its deal and its moves, so only a real one reads back. */
#include "core/refusal.h"
#include "guerra/game.h"
#include "guerra/notation.h"

#include <string.h>

/* NULL is a move still to come. */
static void write_step(cpz_writer *writer, const cpz_guerra_move *first,
                       const cpz_guerra_move *second)
{
    const cpz_guerra_move *moves[] = {first, second};
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_write_char(writer, seat == 0 ? ' ' : ',');
        if (moves[seat])
            cpz_guerra_write_move(writer, *moves[seat]);
        else
            cpz_write_char(writer, '-');
    }
}

static const cpz_guerra_move *pending_move(const cpz_guerra_game *game, int seat)
{
    return game->table.views[seat].phase == CPZ_GUERRA_WAIT ? &game->pending[seat] : NULL;
}

size_t cpz_guerra_game_format(char *buffer, size_t size, const cpz_guerra_game *game)
{
    const cpz_guerra_table *table = &game->table;
    const cpz_guerra_view *view = &table->views[0];
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_guerra_write_deck(&writer, &table->deal);
    int round = 0;
    for (int turn = 1; turn <= view->my_plays.count; turn++) {
        write_step(&writer, &(cpz_guerra_move){.card = view->my_plays.cards[turn - 1]},
                   &(cpz_guerra_move){.card = view->their_plays.cards[turn - 1]});
        for (; round < table->round_count && table->rounds[round].turn == turn; round++)
            write_step(&writer, &(cpz_guerra_move){.pick = table->rounds[round].picks[0]},
                       &(cpz_guerra_move){.pick = table->rounds[round].picks[1]});
    }
    if (pending_move(game, 0) || pending_move(game, 1))
        write_step(&writer, pending_move(game, 0), pending_move(game, 1));
    return cpz_writer_finish(&writer);
}

/* Turns the failure of a part of the text into one of the whole. */
static cpz_status refuse_at(cpz_span line, const char *place, cpz_error *error)
{
    if (error)
        error->column = cpz_span_column(line, place);
    return CPZ_BAD_INPUT;
}

static cpz_status read_step(cpz_guerra_game *game, cpz_span line, cpz_span word, bool is_last,
                            cpz_error *error)
{
    const char *comma = memchr(word.text, ',', word.length);
    size_t before = comma ? (size_t)(comma - word.text) : 0;
    if (!comma)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_GUERRA_NOT_A_PAIR, .text = {word},
                          .column = cpz_span_column(line, word.text),
                          .pattern =
                              CPZ_PATTERN("'{text0}' is not two moves with a comma between them"));
    const cpz_span texts[] = {{word.text, before}, {comma + 1, word.length - before - 1}};
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        cpz_guerra_move move;
        if (is_last && cpz_span_equals_folded(texts[seat], "-"))
            continue;
        if (cpz_guerra_move_parse(&move, texts[seat].text, texts[seat].length, error) != CPZ_OK ||
            cpz_guerra_game_apply(game, seat, &move, error) != CPZ_OK)
            return refuse_at(line, texts[seat].text, error);
    }
    return CPZ_OK;
}

cpz_status cpz_guerra_game_parse(cpz_guerra_game **game, const char *text, size_t length,
                                 const cpz_options *options, cpz_error *error)
{
    const cpz_span line = {text, length};
    cpz_span rest = line;
    cpz_span_take_word(&rest);
    cpz_guerra_deck deal;
    *game = NULL;
    cpz_status status = cpz_guerra_deck_parse(&deal, text, length - rest.length, error);
    if (status == CPZ_OK)
        status = cpz_guerra_game_create(game, &deal, options, error);

    for (cpz_span word = cpz_span_take_word(&rest); status == CPZ_OK && word.length > 0;) {
        cpz_span next = cpz_span_take_word(&rest);
        status = read_step(*game, line, word, next.length == 0, error);
        word = next;
    }
    if (status != CPZ_OK) {
        cpz_guerra_game_destroy(*game);
        *game = NULL;
    }
    return status;
}
