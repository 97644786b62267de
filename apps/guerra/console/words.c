#include "console/words.h"

#include "os/system.h"

#include <string.h>

console_phrase guerra_words_for_card(cpz_card card)
{
    console_phrase name;
    cpz_guerra_card_name_format(name.text, sizeof name.text, card,
                                cli_language_is_spanish() ? CPZ_GUERRA_SPANISH
                                                          : CPZ_GUERRA_ENGLISH);
    return name;
}

/* Accents, letter case and a full stop do not count. */
static bool ends_with_name(const char *text, const char *name)
{
    char plain[2][CONSOLE_TEXT_SIZE];
    console_make_safe(plain[0], sizeof plain[0], console_phrase_of(" %s", text).text, true);
    console_make_safe(plain[1], sizeof plain[1], console_phrase_of(" %s", name).text, true);
    size_t length = strlen(plain[0]);
    length -= plain[0][length - 1] == '.';
    size_t wanted = strlen(plain[1]);
    return length >= wanted && strncasecmp(plain[0] + length - wanted, plain[1], wanted) == 0;
}

cpz_card guerra_card_in_words(const char *text)
{
    static const char *const signs[CPZ_SUITS] = {"♥", "♦", "♠", "♣"};
    cpz_card card;
    if (cpz_guerra_card_parse(&card, text, strlen(text), NULL) == CPZ_OK)
        return card;
    for (int index = 0; index < CPZ_CARDS; index++) {
        card = (cpz_card)index;
        char names[2][CPZ_GUERRA_CARD_NAME_SIZE];
        cpz_guerra_card_name_format(names[0], sizeof names[0], card, CPZ_GUERRA_ENGLISH);
        cpz_guerra_card_name_format(names[1], sizeof names[1], card, CPZ_GUERRA_SPANISH);
        console_phrase drawn = console_phrase_of(
            "%s%s", guerra_words_for_rank(cpz_card_rank(card)).text, signs[cpz_card_suit(card)]);
        if (ends_with_name(text, names[0]) || ends_with_name(text, names[1]) ||
            strcasecmp(text, drawn.text) == 0)
            return card;
    }
    return CPZ_NO_CARD;
}

console_phrase guerra_words_for_rank(int rank)
{
    return rank <= 10 ? console_phrase_of("%d", rank) : console_phrase_of("%c", "JQK"[rank - 11]);
}

console_phrase guerra_words_for_cards(int count)
{
    return console_phrase_of(tr_plural("%d card", "%d cards", count), count);
}

console_phrase guerra_words_for_pile(const guerra_moment *moment, int seat)
{
    const cpz_guerra_deck *pile = &moment->step.views[seat].my_pile;
    console_phrase words =
        seat == 1 && !guerra_has_two_people(moment) && !moment->table->seating.names[1][0]
            ? console_phrase_of("%s", tr("Won by Computer:"))
            : console_phrase_of(tr("Won by %s:"), guerra_name(moment, seat));
    for (int i = 0; i < pile->count; i++) {
        char card[CPZ_GUERRA_CARD_TEXT_SIZE];
        cpz_guerra_card_format(card, sizeof card, pile->cards[i]);
        console_append(words.text, sizeof words.text, " %s", card);
    }
    if (pile->count == 0)
        console_append(words.text, sizeof words.text, " -");
    return words;
}

console_phrase guerra_words_for_outcome(const guerra_moment *moment)
{
    const cpz_guerra_turn *turn = &moment->step.turn;
    if (turn->winner != CPZ_GUERRA_NOBODY)
        return console_phrase_of(tr("%s wins the turn and takes %d cards."),
                                 play_subject(moment->table, turn->winner), turn->stake);
    if (moment->step.result.over)
        return console_phrase_of(
            tr("A tie, with too few cards left to break it: nobody takes these %d."),
            moment->step.result.unclaimed);
    return console_phrase_of(turn->tiebreak_count == 0
                                 ? tr("A tie! Each lays four cards face down: %d are at stake.")
                                 : tr("Another tie! Each lays four more: %d are at stake."),
                             turn->stake);
}

console_phrase guerra_words_for_hand_over(const guerra_moment *moment)
{
    return console_phrase_of(tr("Pass the keyboard to %s, and look away."),
                             guerra_name(moment, moment->seat));
}

console_phrase guerra_words_for_final_count(const guerra_moment *moment)
{
    return console_phrase_of(tr("The game is over. Cards won: %s %d, %s %d."),
                             guerra_name(moment, 0), moment->step.result.pile_sizes[0],
                             guerra_name(moment, 1), moment->step.result.pile_sizes[1]);
}

console_phrase guerra_words_for_winner(const guerra_moment *moment)
{
    char capitals[CONSOLE_TEXT_SIZE];
    if (moment->step.result.winner == CPZ_GUERRA_NOBODY)
        return console_phrase_of("%s", tr("THE GAME IS A DRAW"));
    console_make_capitals(capitals, sizeof capitals,
                          play_subject(moment->table, moment->step.result.winner));
    return console_phrase_of(tr("%s IS THE WINNING WARRIOR"), capitals);
}

console_phrase guerra_words_for_advice(const guerra_moment *moment,
                                       const cpz_session_advice *advice)
{
    return console_phrase_of(tr("Hint: the champion would play card %d, the %s. Its chance to win "
                                "this turn is about %d%%, and you keep the %s and the %s."),
                             guerra_find_choice(moment, moment->table->hint) + 1,
                             guerra_words_for_card(advice->card).text,
                             (int)(100 * advice->win_chance + 0.5),
                             guerra_words_for_rank(cpz_card_rank(advice->kept[0])).text,
                             guerra_words_for_rank(cpz_card_rank(advice->kept[1])).text);
}

console_phrase guerra_words_for_summary(const guerra_moment *moment)
{
    console_phrase words = {""};
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        int blind = moment->step.won_blind[seat];
        console_append(words.text, sizeof words.text, "%s", seat ? "\n" : "");
        console_append(
            words.text, sizeof words.text, tr("%s won %d by choices, and %d in blind tiebreaks."),
            play_subject(moment->table, seat), moment->step.result.pile_sizes[seat] - blind, blind);
    }
    return words;
}
