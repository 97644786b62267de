#include "play/words.h"

console_phrase guerra_words_for_card(cpz_card card)
{
    console_phrase name;
    cpz_guerra_card_name_format(name.text, sizeof name.text, card,
                                cli_language_is_spanish() ? CPZ_GUERRA_SPANISH
                                                          : CPZ_GUERRA_ENGLISH);
    return name;
}

console_phrase guerra_words_for_rank(int rank)
{
    return rank <= 10 ? console_phrase_of("%d", rank) : console_phrase_of("%c", "JQK"[rank - 11]);
}

console_phrase guerra_words_for_cards(int count)
{
    return console_phrase_of(tr_plural("%d card", "%d cards", count), count);
}

console_phrase guerra_words_for_pile(const guerra_table *table, int seat)
{
    const cpz_guerra_deck *pile = &table->views[seat].my_pile;
    console_phrase words = console_phrase_of(tr("Won by %s:"), guerra_name(table, seat));
    for (int i = 0; i < pile->count; i++) {
        char card[CPZ_GUERRA_CARD_TEXT_SIZE];
        cpz_guerra_card_format(card, sizeof card, pile->cards[i]);
        console_append(words.text, sizeof words.text, " %s", card);
    }
    if (pile->count == 0)
        console_append(words.text, sizeof words.text, " -");
    return words;
}

console_phrase guerra_words_for_outcome(const guerra_table *table)
{
    const cpz_guerra_turn *turn = &table->turn;
    if (turn->winner != CPZ_GUERRA_NOBODY)
        return console_phrase_of(tr("%s wins the turn and takes %d cards."),
                                 guerra_name(table, turn->winner), turn->stake);
    if (table->result.over)
        return console_phrase_of(
            tr("A tie, with too few cards left to break it: nobody takes these %d."),
            table->result.unclaimed);
    return console_phrase_of(turn->tiebreak_count == 0
                                 ? tr("A tie! Each lays four cards face down: %d are at stake.")
                                 : tr("Another tie! Each lays four more: %d are at stake."),
                             turn->stake);
}

console_phrase guerra_words_for_hand_over(const guerra_table *table)
{
    return console_phrase_of(tr("Pass the keyboard to %s, and look away."),
                             guerra_name(table, table->seat));
}

console_phrase guerra_words_for_final_count(const guerra_table *table)
{
    return console_phrase_of(tr("The game is over. Cards won: %s %d, %s %d."),
                             guerra_name(table, 0), table->result.pile_sizes[0],
                             guerra_name(table, 1), table->result.pile_sizes[1]);
}

console_phrase guerra_words_for_winner(const guerra_table *table)
{
    char capitals[CONSOLE_TEXT_SIZE];
    if (table->result.winner == CPZ_GUERRA_NOBODY)
        return console_phrase_of("%s", tr("THE GAME IS A DRAW"));
    console_make_capitals(capitals, sizeof capitals, guerra_name(table, table->result.winner));
    return console_phrase_of(tr("%s IS THE WINNING WARRIOR"), capitals);
}
