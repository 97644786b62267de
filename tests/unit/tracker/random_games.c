/* Small games of every kind: short and long, in and out of seating order, positions, receipts in
 * mid-line or never, empty hands, cards that return, odd signals, and now and then a mistake. */
#include "support/test.h"
#include "tracker/reference.h"

#include <cardpuzzle/random.h>

#include <stdio.h>

typedef struct table {
    cpz_random random;
    int pool;
    int place[REF_POOL]; /* a player, the pile, the deck, or one of these plus a pass's code */
    int fake_odds, discard_odds;
} table;

static int below(table *play, int bound)
{
    return (int)cpz_random_below(&play->random, (uint32_t)bound);
}

static bool one_in(table *play, int odds)
{
    return below(play, odds) == 0;
}

static int in_transit(int sender, int receiver)
{
    return 100 + sender * 10 + receiver;
}

static int any_card_at(table *play, int place)
{
    int chosen = REF_HIDDEN;
    for (int card = 0, seen = 0; card < play->pool; card++) {
        if (play->place[card] == place && one_in(play, ++seen))
            chosen = card;
    }
    return chosen;
}

static void try_move(table *play, ref_turn *turn, bool gives, int partner, bool in_view)
{
    int actor = turn->actor;
    int far_end = partner;
    if (partner < REF_PILE)
        far_end = gives ? in_transit(actor, partner) : in_transit(partner, actor);
    int card = any_card_at(play, gives ? actor : far_end);
    if (card == REF_HIDDEN || partner == actor || turn->line.count == REF_MAX_MOVES - 1)
        return;
    play->place[card] = gives ? far_end : actor;
    ref_move move = {gives, partner, card, 0};
    bool seen = actor == 1 || partner == 1 || partner == REF_PILE;
    if (!in_view && seen == one_in(play, 12)) {
        turn->signals[0].moves[turn->signals[0].count++] = move;
        move.card = REF_HIDDEN;
    }
    turn->line.moves[turn->line.count++] = move;
}

static ref_line make_fake(table *play, ref_line signal)
{
    ref_move *move = &signal.moves[below(play, signal.count)];
    ref_move *other = &signal.moves[below(play, signal.count)];
    int card = move->card;
    switch (below(play, 24)) {
    case 0:
        signal.count--;
        break;
    case 1:
        signal.moves[signal.count++] = *move;
        break;
    case 2:
        move->gives = !move->gives;
        break;
    case 3:
        move->partner = below(play, REF_DECK + 1);
        break;
    case 4:
        move->card = REF_HIDDEN;
        break;
    case 5:
    case 6:
    case 7:
    case 8:
        move->card = other->card;
        other->card = card;
        break;
    default:
        /* Often a card from where the true one could have been. */
        move->card = any_card_at(play, move->gives ? REF_LIL : move->partner);
        if (move->card == REF_HIDDEN || one_in(play, 3))
            move->card = below(play, play->pool + (play->pool < REF_POOL));
    }
    return signal;
}

static void add_signals(table *play, ref_turn *turn)
{
    ref_line truth = turn->signals[0];
    if (truth.count == 0) {
        turn->signals[0] = turn->line;
        turn->signal_count = one_in(play, 10);
        return;
    }
    turn->signal_count = one_in(play, play->fake_odds) ? 2 + below(play, REF_MAX_SIGNALS - 1) : 1;
    for (int i = 0; i < turn->signal_count; i++)
        turn->signals[i] = make_fake(play, truth);
    if (!one_in(play, 40))
        turn->signals[below(play, turn->signal_count)] = truth;
}

static void play_turn(table *play, ref_turn *turn)
{
    for (int left = 2 + below(play, 4); left > 0; left--) {
        for (int sender = 0; sender < REF_PILE; sender++) {
            if (one_in(play, 2))
                try_move(play, turn, false, sender, false);
        }
        if (one_in(play, 8))
            try_move(play, turn, false, REF_DECK, false);
        else if (one_in(play, play->discard_odds))
            try_move(play, turn, true, REF_PILE, false);
        else if (one_in(play, 2))
            try_move(play, turn, true, below(play, REF_PILE), false);
    }
    if (turn->actor == REF_LIL)
        add_signals(play, turn);
}

static void make_mistake(table *play, ref_game *game)
{
    ref_turn *turn = &game->turns[4 + below(play, game->turn_count - 4)];
    ref_move *move = &turn->line.moves[below(play, turn->line.count)];
    if (turn->actor == REF_PILE || turn->line.count == 0)
        return;
    if (one_in(play, 4))
        turn->line.moves[turn->line.count++] =
            (ref_move){one_in(play, 2), (turn->actor + 1) % REF_PILE, below(play, play->pool), 0};
    else if (turn->actor != REF_LIL || move->card != REF_HIDDEN)
        move->card = below(play, play->pool);
}

static char *write_line(char *end, const char *opening, ref_line *line, int number)
{
    line->number = number;
    end += snprintf(end, 16, "%s", opening);
    for (const ref_move *move = line->moves; move < line->moves + line->count; move++) {
        bool partnered = move->partner != REF_DECK;
        end += snprintf(end, 16, " %c%s%s%s", move->gives ? '-' : '+',
                        move->card == REF_HIDDEN ? "??" : ref_card_names[move->card],
                        partnered ? ":" : "", partnered ? ref_player_names[move->partner] : "");
    }
    return end + snprintf(end, 2, "\n");
}

static void write_game(ref_game *game, char text[REF_TEXT_SIZE])
{
    char *end = text;
    int number = 0;
    for (ref_turn *turn = game->turns; turn < game->turns + game->turn_count; turn++) {
        assert_true(end - text < REF_TEXT_SIZE - (REF_MAX_SIGNALS + 1) * (REF_MAX_MOVES + 1) * 16);
        end = write_line(end, ref_player_names[turn->actor], &turn->line, ++number);
        for (int i = 0; i < turn->signal_count; i++)
            end = write_line(end, "*", &turn->signals[i], ++number);
    }
}

void ref_random_game(ref_game *game, char text[REF_TEXT_SIZE], uint64_t seed)
{
    table play = {0};
    cpz_random_seed(&play.random, seed, 0);
    bool is_long = one_in(&play, 10);
    bool in_order = !one_in(&play, 4);
    bool is_position = one_in(&play, 8);
    play.pool = 5 + below(&play, is_long ? 3 : 5);
    play.fake_odds = is_long ? 3 : 1;
    play.discard_odds = is_long ? 60 : 8;
    for (int card = 0; card < play.pool; card++)
        play.place[card] = REF_DECK;
    game->turn_count = is_long ? 30 + below(&play, 60) : 8 + below(&play, 14);
    for (int t = 0; t < game->turn_count; t++) {
        ref_turn *turn = &game->turns[t];
        *turn = (ref_turn){.actor = t < 4 || in_order ? t % 4 : below(&play, REF_PILE)};
        if (is_position && t == 4)
            turn->actor = REF_PILE;
        if (t >= 4 && turn->actor != REF_PILE) {
            play_turn(&play, turn);
            continue;
        }
        for (int dealt = below(&play, 3); dealt > 0; dealt--)
            try_move(&play, turn, false, REF_DECK, turn->actor >= REF_LIL);
    }
    if (one_in(&play, 4))
        make_mistake(&play, game);
    write_game(game, text);
}
