/* What is said of a game of Guerra. In each step seat 0 moves and then seat 1, and nothing is shown
 * until both have. */
#include "session/words.h"

#include <string.h>

typedef struct card_name {
    char text[CPZ_GUERRA_CARD_NAME_SIZE];
} card_name;

/* "10 of Spades" */
static card_name name_card(const cpz_teller *teller, cpz_card card)
{
    card_name name;
    cpz_guerra_card_name_format(name.text, sizeof name.text, card,
                                cpz_is_spanish(teller->speaker.language) ? CPZ_GUERRA_SPANISH
                                                                         : CPZ_GUERRA_ENGLISH);
    return name;
}

/* "10" */
static card_name name_rank(const cpz_teller *teller, cpz_card card)
{
    card_name name = name_card(teller, card);
    name.text[strcspn(name.text, " ")] = '\0';
    return name;
}

static void say_rules(cpz_speaker *speaker, size_t section, bool only_title)
{
    static const char *const sections[][2] = {
        {CPZ_PATTERN("Guerra: a turn"),
         CPZ_PATTERN("Guerra is a card game for two. Each gets a deck of 26 cards, and the aim is "
                     "to win more cards than the other.\n\n"
                     "On each turn both fill their hand to three from their deck, and both choose "
                     "a card in secret. The higher card wins the two of them. Won cards are never "
                     "played again.\n\n"
                     "From low to high, the ranks are 1 to 10, J, Q and K. Suits decide nothing.")},
        {CPZ_PATTERN("A tie, and the end"),
         CPZ_PATTERN("On a tie, each lays four cards from their deck face down, and each picks one "
                     "of the other's four. The owner of the higher picked card takes all 10 cards. "
                     "On a new tie, each lays four more.\n\n"
                     "The game ends when the decks are empty, whatever is left in the hands. It "
                     "also ends on a tie with fewer than four cards in each deck: nobody takes the "
                     "cards at stake. The larger won pile wins, and equal piles draw.")}};
    if (section < sizeof sections / sizeof *sections)
        CPZ_SAY(speaker, sections[section][!only_title], 0);
}

static void say_start(cpz_teller *teller)
{
    CPZ_SAY(&teller->speaker,
            teller->state.seats[1] != CPZ_SESSION_COMPUTER ? CPZ_PATTERN("{text0} against {text1}.")
            : cpz_session_has_nameless_computer(teller->session)
                ? CPZ_PATTERN("{text0} against the computer.")
                : CPZ_PATTERN("{text0} against {text1} (the computer)."),
            .text = {teller->names[0], teller->names[1]});
}

static void say_prompt(cpz_teller *teller, const cpz_guerra_step *now)
{
    const int seat = teller->state.seat;
    CPZ_SAY(&teller->speaker,
            now->views[seat].phase == CPZ_GUERRA_PICK
                ? CPZ_PATTERN("{text0}: pick one of your opponent's four cards.")
                : CPZ_PATTERN("{text0}: choose a card."),
            .text = {teller->names[seat]});
}

/* The card that stands for a seat in the latest step: the one chosen, or the one picked from it. */
static cpz_card card_of(const cpz_guerra_turn *turn, int seat)
{
    if (turn->tiebreak_count == 0)
        return turn->shown[seat];
    const cpz_guerra_tiebreak *latest = &turn->tiebreaks[turn->tiebreak_count - 1];
    return latest->lots[seat][latest->picked[seat] - 1];
}

static void say_move(cpz_teller *teller, const cpz_guerra_turn *turn, int seat)
{
    if (turn->tiebreak_count == 0)
        CPZ_SAY(&teller->speaker, "{text0} plays the {text1}.",
                .text = {teller->subjects[seat], name_card(teller, card_of(turn, seat)).text});
    else
        CPZ_SAY(&teller->speaker, "{text0} picks card {number0} of {text1}: the {text2}.",
                .text = {teller->subjects[seat], teller->names[!seat],
                         name_card(teller, card_of(turn, !seat)).text},
                .number = {turn->tiebreaks[turn->tiebreak_count - 1].picked[!seat]});
}

static void say_cards_that_met(cpz_teller *teller, const cpz_guerra_turn *turn)
{
    CPZ_SAY(&teller->speaker, "{text0} fights with the {text1}, and {text2} with the {text3}.",
            .text = {teller->subjects[0], name_card(teller, card_of(turn, 0)).text,
                     teller->subjects[1], name_card(teller, card_of(turn, 1)).text});
}

static void say_outcome(cpz_teller *teller, const cpz_guerra_step *step)
{
    const cpz_guerra_turn *turn = &step->turn;
    const char *pattern =
        turn->tiebreak_count == 0
            ? CPZ_PATTERN("A tie! Each lays four cards face down: {number0} are at stake.")
            : CPZ_PATTERN("Another tie! Each lays four more: {number0} are at stake.");
    if (turn->number == 0)
        pattern = CPZ_PATTERN("The cards are dealt. The higher rank wins a turn.");
    else if (turn->winner != CPZ_GUERRA_NOBODY)
        pattern = CPZ_PATTERN("{text0} wins the turn and takes {number0} cards.");
    else if (step->result.over)
        pattern = CPZ_PATTERN(
            "A tie, with too few cards left to break it: nobody takes these {number1}.");
    CPZ_SAY(&teller->speaker, pattern, .text = {teller->subjects[turn->winner == 1]},
            .number = {turn->stake, step->result.unclaimed});
}

/* Every one of the 52 cards is accounted for. */
static void say_score(cpz_teller *teller, const cpz_guerra_step *now)
{
    const int *piles = now->result.pile_sizes;
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        CPZ_SAY(&teller->speaker,
                "{text0} won {number0} by choices, and {number1} in blind tiebreaks.",
                .text = {teller->subjects[seat]},
                .number = {piles[seat] - now->won_blind[seat], now->won_blind[seat]});
        teller->speaker.gap = "\n";
    }
    if (now->result.over)
        CPZ_SAY(&teller->speaker,
                now->result.unclaimed > 0
                    ? CPZ_PATTERN("Nobody won the {number0} left in the hands and decks, or the "
                                  "{number1} of the last tie.")
                    : CPZ_PATTERN("Nobody won the {number0} left in the hands."),
                .number = {CPZ_CARDS - piles[0] - piles[1] - now->result.unclaimed,
                           now->result.unclaimed});
}

static void say_pile(cpz_teller *teller, const cpz_guerra_deck *pile, int seat)
{
    CPZ_SAY(&teller->speaker,
            seat == 1 && cpz_session_has_nameless_computer(teller->session)
                ? CPZ_PATTERN("Won by Computer:")
                : CPZ_PATTERN("Won by {text0}:"),
            .text = {teller->names[seat]});
    for (int i = 0; i < pile->count; i++) {
        char card[CPZ_GUERRA_CARD_TEXT_SIZE];
        cpz_guerra_card_format(card, sizeof card, pile->cards[i]);
        cpz_say_text(&teller->speaker, card);
    }
    if (pile->count == 0)
        cpz_say_text(&teller->speaker, "-");
}

static void say_of_game(cpz_teller *teller, const cpz_guerra_step *now, cpz_session_topic topic,
                        size_t index)
{
    const cpz_guerra_result *result = &now->result;
    cpz_speaker *speaker = &teller->speaker;
    if (topic == CPZ_SAY_STANDING)
        CPZ_SAY(speaker, "Turn {number0}, {number1} to {number2}",
                .number = {result->turns + (now->views[1].phase == CPZ_GUERRA_CHOOSE),
                           result->pile_sizes[0], result->pile_sizes[1]});
    else if (topic == CPZ_SAY_START)
        say_start(teller);
    else if (topic == CPZ_SAY_PROMPT && teller->state.due == CPZ_SESSION_PERSON)
        say_prompt(teller, now);
    else if (topic == CPZ_SAY_GAME_END && teller->state.due == CPZ_SESSION_OVER)
        CPZ_SAY(speaker, "The game is over. Cards won: {text0} {number0}, {text1} {number1}.",
                .text = {teller->names[0], teller->names[1]},
                .number = {result->pile_sizes[0], result->pile_sizes[1]});
    else if (topic == CPZ_SAY_MATCH_END && teller->state.due == CPZ_SESSION_OVER)
        CPZ_SAY(speaker,
                teller->state.winner == CPZ_SESSION_NOBODY
                    ? CPZ_PATTERN("The game is a draw")
                    : CPZ_PATTERN("{text0} is the winning warrior"),
                .text = {teller->subjects[teller->state.winner == 1]});
    else if (topic == CPZ_SAY_SCORE)
        say_score(teller, now);
    else if (topic == CPZ_SAY_PILE && index < CPZ_GUERRA_SEATS)
        say_pile(teller, &now->views[index].my_pile, (int)index);
}

void cpz_say_of_guerra(cpz_teller *teller, cpz_session_topic topic, size_t index)
{
    const bool is_of_move = topic == CPZ_SAY_MOVE || topic == CPZ_SAY_BRIEF;
    const size_t step_end = index - index % CPZ_GUERRA_SEATS + CPZ_GUERRA_SEATS;
    const size_t moves = is_of_move              ? step_end
                         : topic == CPZ_SAY_NEWS ? index
                                                 : teller->state.moves;
    cpz_guerra_step step;
    if (topic == CPZ_SAY_RULES_TITLE || topic == CPZ_SAY_RULES)
        say_rules(&teller->speaker, index, topic == CPZ_SAY_RULES_TITLE);
    else if ((is_of_move && index >= teller->state.moves) ||
             cpz_session_guerra_step(teller->session, &step, moves) != CPZ_OK)
        return;
    else if (topic == CPZ_SAY_MOVE)
        say_move(teller, &step.turn, (int)(index % CPZ_GUERRA_SEATS));
    else if (topic == CPZ_SAY_BRIEF)
        say_cards_that_met(teller, &step.turn);
    else if (topic == CPZ_SAY_NEWS)
        say_outcome(teller, &step);
    else
        say_of_game(teller, &step, topic, index);
}

void cpz_say_guerra_advice(cpz_teller *teller, const cpz_session_advice *advice)
{
    const cpz_card *hand =
        teller->session->history.board.guerra.table.views[teller->state.seat].hand.cards;
    const cpz_card *place = memchr(hand, advice->card, CPZ_GUERRA_HAND_SIZE);
    CPZ_SAY(&teller->speaker,
            "Hint: the champion would play card {number0}, the {text0}, and keep the {text1} and "
            "the {text2}.",
            .number = {place - hand + 1},
            .text = {name_card(teller, advice->card).text, name_rank(teller, advice->kept[0]).text,
                     name_rank(teller, advice->kept[1]).text});
}
