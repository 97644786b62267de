#include "console/board.h"

#include "console/card_names.h"
#include "play/record.h"

#include <string.h>

enum {
    CARD_STRIDE = GUERRA_CARD_WIDTH + 1,
    LOT_COLUMN = CONSOLE_BAND_WIDTH - CPZ_GUERRA_LOT_SIZE * GUERRA_CARD_WIDTH,
    STACKS_COLUMN = CONSOLE_BAND_WIDTH - 2 * CARD_STRIDE,
    SHOWN_COLUMN = 18,
    SHOWN_GAP = 6,
    TURNS_ROW = CPZ_RANKS + 2
};

static bool is_red(cpz_card card)
{
    return cpz_card_suit(card) == CPZ_HEARTS || cpz_card_suit(card) == CPZ_DIAMONDS;
}

/* In ASCII a suit is the initial of its name, which ends a card's long name. */
static console_phrase suit_sign(const canvas *picture, cpz_card card)
{
    static const char *const signs[CPZ_SUITS] = {"♥", "♦", "♠", "♣"};
    if (!picture->ascii)
        return console_phrase_of("%s", signs[cpz_card_suit(card)]);
    console_phrase name = guerra_words_for_card(card);
    return console_phrase_of("%c", strrchr(name.text, ' ')[1]);
}

static canvas_place inside(const canvas_tile *tile, int row)
{
    return (canvas_place){tile->place.row + 1 + row, tile->place.column + 1, GUERRA_CARD_WIDTH - 2};
}

void guerra_draw_card(canvas *picture, canvas_tile tile, cpz_card card)
{
    tile.place.width = GUERRA_CARD_WIDTH;
    tile.face = card == CPZ_NO_CARD ? CANVAS_CARD_BACK : CANVAS_FACE;
    canvas_draw_tile(picture, &tile);
    if (card == CPZ_NO_CARD) {
        for (int row = 0; row < CANVAS_TILE_ROWS - 2; row++)
            canvas_fill(picture, inside(&tile, row), tile.face, "░");
        return;
    }
    canvas_style ink = is_red(card) ? CANVAS_RED_FACE : CANVAS_FACE;
    console_phrase rank = guerra_words_for_rank(cpz_card_rank(card));
    canvas_print(picture, inside(&tile, 0), ink, "%s", rank.text);
    canvas_centre(picture, inside(&tile, 1), ink, suit_sign(picture, card).text);
    canvas_print(picture, inside(&tile, 2), ink, "%*s", GUERRA_CARD_WIDTH - 2, rank.text);
}

static void draw_choice(canvas *picture, canvas_place place, cpz_card card, int index, int cursor)
{
    console_phrase number = console_phrase_of(" %d ", index + 1);
    guerra_draw_card(picture,
                     (canvas_tile){.place = place,
                                   .pointed = index == cursor,
                                   .label = cursor == GUERRA_NO_CURSOR ? NULL : number.text,
                                   .key = cursor == GUERRA_NO_CURSOR ? 0 : '1' + index},
                     card);
}

static void draw_hand(canvas *picture, int row, const guerra_moment *moment,
                      const guerra_scene *scene, int seat)
{
    const cpz_guerra_deck *hand = &moment->step.views[seat].hand;
    bool choosing = seat == moment->seat && scene->lots == GUERRA_NO_LOTS;
    /* The engine has filled the hands as soon as a tiebreak is settled, before it is shown. */
    int count = scene->lots == GUERRA_NO_LOTS ? hand->count : CPZ_GUERRA_HAND_SIZE - 1;
    for (int i = 0; i < count; i++)
        draw_choice(picture, (canvas_place){row, 1 + i * CARD_STRIDE, 0},
                    seat == scene->viewer || scene->is_open ? hand->cards[i] : CPZ_NO_CARD, i,
                    choosing ? scene->cursor : GUERRA_NO_CURSOR);
}

static void draw_stack(canvas *picture, canvas_place place, int count, const char *label)
{
    canvas_tile tile = {.place = place, .face = CANVAS_FAINT, .label = label};
    if (count > 0)
        guerra_draw_card(picture, tile, CPZ_NO_CARD);
    else
        canvas_draw_tile(picture, &tile);
    canvas_centre(picture, inside(&tile, 1), count > 0 ? CANVAS_BAR : CANVAS_FAINT,
                  console_phrase_of(" %2d  ", count).text);
}

static void draw_lot(canvas *picture, int row, const guerra_moment *moment,
                     const guerra_scene *scene, int seat)
{
    for (int i = 0; i < CPZ_GUERRA_LOT_SIZE; i++) {
        canvas_place place = {row, LOT_COLUMN + i * GUERRA_CARD_WIDTH, 0};
        if (scene->lots == GUERRA_LOTS_LAID) {
            draw_choice(picture, place, CPZ_NO_CARD, i,
                        seat != moment->seat ? scene->cursor : GUERRA_NO_CURSOR);
            continue;
        }
        const cpz_guerra_tiebreak *latest =
            &moment->step.turn.tiebreaks[moment->step.turn.tiebreak_count - 1];
        bool picked = latest->picked[seat] == i + 1;
        guerra_draw_card(picture, (canvas_tile){.place = place, .chosen = picked},
                         picked || scene->lots == GUERRA_LOTS_WON ? latest->lots[seat][i]
                                                                  : CPZ_NO_CARD);
    }
}

static void draw_seat(canvas *picture, const guerra_moment *moment, const guerra_scene *scene,
                      int seat)
{
    int band = seat == 0 ? CONSOLE_BOTTOM_BAND : CONSOLE_TOP_BAND;
    int won = moment->step.result.pile_sizes[seat];
    int deck_size = moment->step.views[seat].deck_size;
    /* A tiebreak's cards lie where the deck is drawn. */
    console_phrase counts = scene->lots == GUERRA_NO_LOTS
                                ? console_phrase_of(tr("%d cards won"), won)
                                : console_phrase_of(tr("%d in the deck, %d won"), deck_size, won);
    console_draw_seat(picture, band, guerra_name(moment, seat), counts.text,
                      seat == moment->seat && scene->cursor != GUERRA_NO_CURSOR);
    draw_hand(picture, band + 1, moment, scene, seat);
    if (scene->lots != GUERRA_NO_LOTS) {
        draw_lot(picture, band + 1, moment, scene, seat);
        return;
    }
    draw_stack(picture, (canvas_place){band + 1, STACKS_COLUMN, GUERRA_CARD_WIDTH}, deck_size,
               tr("deck"));
    draw_stack(picture, (canvas_place){band + 1, STACKS_COLUMN + CARD_STRIDE, GUERRA_CARD_WIDTH},
               won, tr("pile"));
}

static const char *comparison(cpz_card left, cpz_card right)
{
    int lead = cpz_card_rank(left) - cpz_card_rank(right);
    return lead > 0 ? ">" : lead < 0 ? "<" : "=";
}

static void draw_shown_cards(canvas *picture, const guerra_moment *moment,
                             const guerra_scene *scene)
{
    const cpz_guerra_turn *turn = &moment->step.turn;
    int middle = CONSOLE_MIDDLE_BAND + 3;
    console_phrase stake = console_phrase_of(tr("%d cards at stake"), turn->stake);
    console_draw_seat(picture, CONSOLE_MIDDLE_BAND,
                      scene->turn_is_past && turn->number > 0 ? tr("Last turn") : tr("Table"),
                      turn->stake > 2 && !scene->turn_is_past ? stake.text : "", false);
    if (turn->number == 0)
        return;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        bool took = seat == turn->winner && turn->tiebreak_count == 0;
        int column = SHOWN_COLUMN + seat * (GUERRA_CARD_WIDTH + SHOWN_GAP);
        guerra_draw_card(
            picture, (canvas_tile){.place = {CONSOLE_MIDDLE_BAND + 1, column, 0}, .chosen = took},
            turn->shown[seat]);
        canvas_centre(
            picture, (canvas_place){middle, seat == 0 ? 0 : column + CARD_STRIDE, SHOWN_COLUMN - 1},
            took ? CANVAS_STRONG : CANVAS_PLAIN, guerra_name(moment, seat));
    }
    canvas_centre(picture, (canvas_place){middle, SHOWN_COLUMN + CARD_STRIDE, SHOWN_GAP - 1},
                  CANVAS_ACCENT, comparison(turn->shown[0], turn->shown[1]));
}

static void draw_unseen(canvas *picture, const guerra_moment *moment, int viewer)
{
    cpz_card_set unseen = guerra_unseen_by(moment, viewer);
    int total = 0;
    for (int rank = 1; rank <= CPZ_RANKS; rank++) {
        canvas_place place = {2 + CPZ_RANKS - rank, CONSOLE_PANEL_COLUMN + 2, 2};
        int count = 0;
        canvas_print(picture, place, CANVAS_STRONG, "%2s", guerra_words_for_rank(rank).text);
        place.column += 2;
        for (int suit = 0; suit < CPZ_SUITS; suit++) {
            cpz_card card = cpz_card_of(rank, (cpz_suit)suit);
            place.column += 2;
            if (unseen >> card & 1) {
                count++;
                canvas_print(picture, place, is_red(card) ? CANVAS_RED : CANVAS_PLAIN, "%s",
                             suit_sign(picture, card).text);
            } else {
                canvas_print(picture, place, CANVAS_FAINT, "·");
            }
        }
        place.column = CANVAS_COLUMNS - 3;
        canvas_print(picture, place, count > 0 ? CANVAS_PLAIN : CANVAS_FAINT, "%d", count);
        total += count;
    }
    canvas_heading(picture, (canvas_place){1, CONSOLE_PANEL_COLUMN, CONSOLE_PANEL_WIDTH},
                   CANVAS_STRONG, tr("Unseen"), console_phrase_of("%d", total).text);
}

static console_phrase short_name(const canvas *picture, cpz_card card)
{
    return console_phrase_of("%2s%s", guerra_words_for_rank(cpz_card_rank(card)).text,
                             suit_sign(picture, card).text);
}

static bool holds(const cpz_guerra_deck *pile, cpz_card card)
{
    return memchr(pile->cards, card, pile->count) != NULL;
}

/* Each line ends with the name of whoever took the cards. */
static void draw_last_turns(canvas *picture, const guerra_moment *moment)
{
    const cpz_guerra_view *view = &moment->step.views[0];
    canvas_place line = {TURNS_ROW, CONSOLE_PANEL_COLUMN, CONSOLE_PANEL_WIDTH};
    canvas_heading(picture, line, CANVAS_STRONG, tr("Last turns"), "");
    int room = CONSOLE_BANDS_END - TURNS_ROW - 1;
    for (int i = view->my_plays.count > room ? view->my_plays.count - room : 0;
         i < view->my_plays.count; i++) {
        cpz_card near = view->my_plays.cards[i];
        cpz_card far = view->their_plays.cards[i];
        line.row++;
        canvas_print(picture, line, CANVAS_PLAIN, "%2d.%s %s %s %s", i + 1,
                     short_name(picture, near).text, comparison(near, far),
                     short_name(picture, far).text,
                     holds(&view->my_pile, near)      ? guerra_name(moment, 0)
                     : holds(&view->their_pile, near) ? guerra_name(moment, 1)
                                                      : "");
    }
}

static console_phrase title_remark(const guerra_moment *moment, const guerra_scene *scene)
{
    console_phrase turn =
        console_phrase_of(tr("Turn %d"), scene->turn_is_past ? guerra_turn_number(&moment->step)
                                                             : moment->step.turn.number);
    if (guerra_has_two_people(moment))
        return turn;
    cpz_session_results games =
        play_games_at(&moment->table->store->progress, play_level(moment->table));
    return console_phrase_of(tr("Won %d, lost %d, drawn %d   %s"), (int)games.won, (int)games.lost,
                             (int)games.drawn, turn.text);
}

void guerra_draw_scene(const guerra_moment *moment, const guerra_scene *scene)
{
    canvas *picture = play_begin_screen(moment->table, title_remark(moment, scene).text);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        draw_seat(picture, moment, scene, seat);
    draw_shown_cards(picture, moment, scene);
    if (scene->summary)
        console_draw_note(picture, 1, TURNS_ROW, tr("Choice and luck"),
                          play_say(moment->table, CPZ_SAY_SCORE, 0).text);
    else
        draw_unseen(picture, moment, scene->viewer);
    draw_last_turns(picture, moment);
}

void guerra_draw_banner(canvas *picture, int row)
{
    static const char letters[] = "GUERRA";
    static const cpz_suit suits[] = {CPZ_SPADES, CPZ_HEARTS, CPZ_CLUBS, CPZ_DIAMONDS};
    int left = (CANVAS_COLUMNS + 1 - (int)strlen(letters) * CARD_STRIDE) / 2;
    for (int i = 0; letters[i]; i++) {
        canvas_tile tile = {.place = {row, left + i * CARD_STRIDE, GUERRA_CARD_WIDTH},
                            .face = CANVAS_FACE};
        cpz_card card = cpz_card_of(1, suits[i % CPZ_SUITS]);
        canvas_style ink = is_red(card) ? CANVAS_RED_FACE : CANVAS_FACE;
        console_phrase sign = picture->ascii ? console_phrase_of("*") : suit_sign(picture, card);
        canvas_draw_tile(picture, &tile);
        canvas_print(picture, inside(&tile, 0), ink, "%s", sign.text);
        canvas_print(picture, inside(&tile, 1), ink, "  %c", letters[i]);
        canvas_print(picture, inside(&tile, 2), ink, "    %s", sign.text);
    }
}
