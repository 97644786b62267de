/* Determinization: a whole game that fits one seat's view.
 *
 * It writes a deal and plays it through the rules. Each deck gets the cards that its seat showed,
 * in that order, as if the oldest card had always been played; then its hand; and the unseen cards
 * fill what is left. A tiebreak's lots are read off the pile that took them. Of a tie that still
 * lasts, the view has only the cards picked so far, which it has seen and which lie nowhere else.
 * The picks themselves are not in the view, so any that give the right result will do. */
#include "core/draw.h"
#include "guerra/game.h"

#include <string.h>

typedef struct script {
    const cpz_guerra_view *view;
    cpz_random *random;
    cpz_guerra_deck deal;        /* CPZ_NO_CARD where an unseen card will go */
    int drawn;                   /* the cards that each deck has given up */
    int taken[CPZ_GUERRA_SEATS]; /* the cards of each pile that are accounted for */
    cpz_card_set picked;         /* in the tie that still lasts */
    cpz_guerra_move picks[CPZ_GUERRA_MAX_TIEBREAKS][CPZ_GUERRA_SEATS];
    int rounds;
} script;

static cpz_card_set set_of(const cpz_guerra_deck *deck)
{
    cpz_card_set set = 0;
    for (size_t i = 0; i < cpz_guerra_size(deck); i++)
        set |= cpz_bit(deck->cards[i] % CPZ_CARDS);
    return set;
}

static cpz_card *top_of(script *play, int seat)
{
    return &play->deal.cards[seat * CPZ_GUERRA_HALF_DECK + play->drawn];
}

static const cpz_guerra_deck *pile_of(const script *play, int seat)
{
    return seat == 0 ? &play->view->my_pile : &play->view->their_pile;
}

/* The card `ahead` places past those of the pile that are accounted for, or CPZ_NO_CARD. */
static cpz_card next_won(const script *play, int seat, int ahead)
{
    size_t place = (size_t)play->taken[seat] + (size_t)ahead;
    const cpz_guerra_deck *pile = pile_of(play, seat);
    return place < cpz_guerra_size(pile) && pile->cards[place] < CPZ_CARDS ? pile->cards[place]
                                                                           : CPZ_NO_CARD;
}

/* A seat's shown cards in order, and then its hand if that is known. */
static cpz_card held_card(const cpz_guerra_view *view, int seat, int index)
{
    int turns = view->my_plays.count;
    if (index < turns)
        return (seat == 0 ? view->my_plays : view->their_plays).cards[index];
    return seat == 0 && index - turns < view->hand.count ? view->hand.cards[index - turns]
                                                         : CPZ_NO_CARD;
}

static bool draw(script *play, int index)
{
    if (play->drawn == CPZ_GUERRA_HALF_DECK)
        return false;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        *top_of(play, seat) = held_card(play->view, seat, index);
    play->drawn++;
    return true;
}

static bool has_room_for_lots(const script *play)
{
    return play->drawn + CPZ_GUERRA_LOT_SIZE <= CPZ_GUERRA_HALF_DECK &&
           play->rounds < CPZ_GUERRA_MAX_TIEBREAKS;
}

static void end_round(script *play, int first_place, int second_place)
{
    play->picks[play->rounds][1].pick = (uint8_t)(first_place + 1);
    play->picks[play->rounds++][0].pick = (uint8_t)(second_place + 1);
    play->drawn += CPZ_GUERRA_LOT_SIZE;
}

/* Lays a round from the winner's pile. It was the last one if a shown card comes next there. */
static bool lay_won_round(script *play, int winner, bool *is_last)
{
    for (int i = 0; has_room_for_lots(play) && i < 2 * CPZ_GUERRA_LOT_SIZE; i++) {
        int owner = i < CPZ_GUERRA_LOT_SIZE ? winner : !winner;
        if ((top_of(play, owner)[i % CPZ_GUERRA_LOT_SIZE] = next_won(play, winner, i)) ==
            CPZ_NO_CARD)
            return false;
    }
    play->taken[winner] += 2 * CPZ_GUERRA_LOT_SIZE;
    cpz_card next = next_won(play, winner, 0);
    *is_last = next == CPZ_NO_CARD ||
               (set_of(&play->view->my_plays) | set_of(&play->view->their_plays)) & cpz_bit(next);
    for (int i = 0; has_room_for_lots(play) && i < CPZ_GUERRA_LOT_SIZE * CPZ_GUERRA_LOT_SIZE; i++) {
        int first = i / CPZ_GUERRA_LOT_SIZE;
        int second = i % CPZ_GUERRA_LOT_SIZE;
        int lead = cpz_guerra_strength(top_of(play, 0)[first]) -
                   cpz_guerra_strength(top_of(play, 1)[second]);
        if (cpz_guerra_leader(lead) == (*is_last ? winner : CPZ_GUERRA_NOBODY)) {
            end_round(play, first, second);
            return true;
        }
    }
    return false;
}

/* Lays a round of the tie that still lasts: two picked cards of one rank, among unseen ones. */
static bool lay_tied_round(script *play)
{
    cpz_card one = (cpz_card)cpz_take_lowest_bit(&play->picked);
    cpz_card_set equals = play->picked & CPZ_GUERRA_ACES << cpz_guerra_strength(one);
    if (!equals || !has_room_for_lots(play))
        return false;
    cpz_card other = (cpz_card)cpz_take_lowest_bit(&equals);
    play->picked &= ~cpz_bit(other);
    int owner = (int)cpz_draw_below(play->random, CPZ_GUERRA_SEATS);
    int places[] = {(int)cpz_draw_below(play->random, CPZ_GUERRA_LOT_SIZE),
                    (int)cpz_draw_below(play->random, CPZ_GUERRA_LOT_SIZE)};
    top_of(play, owner)[places[owner]] = one;
    top_of(play, !owner)[places[!owner]] = other;
    end_round(play, places[0], places[1]);
    return true;
}

static bool write_turn(script *play, int turn)
{
    const cpz_guerra_view *view = play->view;
    cpz_card mine = view->my_plays.cards[turn];
    cpz_card theirs = view->their_plays.cards[turn];
    if (mine >= CPZ_CARDS || theirs >= CPZ_CARDS)
        return false;
    bool fits = true;
    if (view->phase == CPZ_GUERRA_PICK && turn == view->my_plays.count - 1) {
        while (fits && play->picked)
            fits = lay_tied_round(play);
        return fits;
    }
    int winner = next_won(play, 0, 0) != mine;
    play->taken[winner] += CPZ_GUERRA_SEATS;
    for (bool settled = cpz_guerra_strength(mine) != cpz_guerra_strength(theirs); fits && !settled;)
        fits = lay_won_round(play, winner, &settled);
    return fits && draw(play, turn + CPZ_GUERRA_HAND_SIZE);
}

/* False unless that makes a deal of 52 distinct cards. */
static bool deal_unseen(script *play)
{
    cpz_guerra_deck unseen = {0};
    for (cpz_card_set rest = play->view->unseen & CPZ_GUERRA_ALL_CARDS; rest != 0;)
        cpz_guerra_append(&unseen, (cpz_card)cpz_take_lowest_bit(&rest));
    cpz_shuffle_cards(unseen.cards, unseen.count, play->random);
    for (cpz_card *card = play->deal.cards; card < play->deal.cards + CPZ_CARDS; card++) {
        if (*card == CPZ_NO_CARD && unseen.count > 0)
            *card = unseen.cards[--unseen.count];
        if (*card >= CPZ_CARDS)
            return false;
    }
    return set_of(&play->deal) == CPZ_GUERRA_ALL_CARDS;
}

static void perform(cpz_guerra_table *table, const script *play)
{
    const cpz_guerra_view *views = table->views;
    cpz_guerra_table_start(table, &play->deal);
    for (;;) {
        if (views[0].phase == CPZ_GUERRA_PICK && table->round_count < play->rounds)
            cpz_guerra_table_pick(table, play->picks[table->round_count]);
        else if (views[0].phase == CPZ_GUERRA_CHOOSE &&
                 views[0].my_plays.count < play->view->my_plays.count)
            cpz_guerra_table_show(table, (const cpz_guerra_move[]){{views[0].hand.cards[0], 0},
                                                                   {views[1].hand.cards[0], 0}});
        else
            return;
    }
}

static bool same_cards(const cpz_guerra_deck *one, const cpz_guerra_deck *other)
{
    return one->count == other->count && memcmp(one->cards, other->cards, one->count) == 0;
}

static bool same_view(const cpz_guerra_view *one, const cpz_guerra_view *other)
{
    return one->phase == other->phase && one->deck_size == other->deck_size &&
           one->unseen == other->unseen && same_cards(&one->hand, &other->hand) &&
           same_cards(&one->my_pile, &other->my_pile) &&
           same_cards(&one->their_pile, &other->their_pile) &&
           same_cards(&one->my_plays, &other->my_plays) &&
           same_cards(&one->their_plays, &other->their_plays);
}

cpz_status cpz_guerra_game_imagine(cpz_guerra_game *game, const cpz_guerra_view *view,
                                   cpz_random *random)
{
    script play = {.view = view, .random = random, .deal.count = CPZ_CARDS};
    memset(play.deal.cards, CPZ_NO_CARD, sizeof play.deal.cards);
    if (view->phase == CPZ_GUERRA_PICK)
        play.picked =
            CPZ_GUERRA_ALL_CARDS &
            ~(view->unseen | set_of(&view->hand) | set_of(&view->my_pile) |
              set_of(&view->their_pile) | set_of(&view->my_plays) | set_of(&view->their_plays));
    bool fits = (view->phase == CPZ_GUERRA_CHOOSE || view->phase == CPZ_GUERRA_PICK) &&
                view->my_plays.count <= CPZ_GUERRA_MAX_TURNS;
    for (int i = 0; fits && i < CPZ_GUERRA_HAND_SIZE; i++)
        fits = draw(&play, i);
    for (int turn = 0; fits && turn < view->my_plays.count; turn++)
        fits = write_turn(&play, turn);
    if (!fits || !deal_unseen(&play))
        return CPZ_BAD_ARGUMENT;
    cpz_guerra_table table;
    perform(&table, &play);
    if (!same_view(&table.views[0], view))
        return CPZ_BAD_ARGUMENT;
    game->table = table;
    return CPZ_OK;
}
