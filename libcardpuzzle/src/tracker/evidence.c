#include "tracker/evidence.h"

#include <string.h>

cpz_status cpz_cite_line(const evidence *against, uint64_t line)
{
    line_list *list = against->cited;
    if (!list)
        return CPZ_OK;
    size_t place = list->count;
    while (place > 0 && list->lines[place - 1] > line)
        place--;
    if (place > 0 && list->lines[place - 1] == line)
        return CPZ_OK;
    cpz_budget *budget = against->log->budget;
    uint64_t *lines = cpz_reserve(budget, list->lines, &list->room, list->count + 1, sizeof *lines);
    if (!lines)
        return budget->failure;
    memmove(lines + place + 1, lines + place, (list->count - place) * sizeof *lines);
    lines[place] = line;
    list->lines = lines;
    list->count++;
    return CPZ_OK;
}

void cpz_list_move_cards(const evidence *against, uint32_t turn)
{
    const game_log *log = against->log;
    const log_turn *written = &log->turns[turn];
    const uint32_t *rank = against->candidates.rank;
    uint32_t nth = 0;
    for (uint32_t i = written->first_move; i < written->end_move; i++) {
        move_cards cards = {.signal = NO_INDEX, .in_block = against->cards[i].in_block};
        bool hidden = move_is_hidden(log->moves[i]);
        for (uint32_t s = written->first_signal; hidden && s < written->end_signal; s++) {
            if (!is_candidate(log, (signal_filter){0}, s))
                continue;
            cpz_card_set card = cpz_bit(moves_of_signal(log, s)[nth].card);
            cards.named |= card;
            if (!is_candidate(log, against->candidates, s))
                continue;
            cards.allowed |= card;
            cards.has_rivals = cards.signal != NO_INDEX;
            if (cards.signal == NO_INDEX || rank[s] > rank[cards.signal])
                cards.signal = s;
        }
        nth += hidden;
        /* An opponent's turn has no signals; one of Lil's with none left is no evidence. */
        if (!cards.allowed)
            cards.allowed = cards.named = hidden ? WHOLE_DECK : cpz_bit(log->moves[i].card);
        against->cards[i] = cards;
        assume_cards(against->cards, i, cards.allowed);
    }
}
