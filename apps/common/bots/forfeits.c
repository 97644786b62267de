#include "bots/forfeits.h"

static void print_summary(FILE *stream, const char *name, const fault_summary *summary,
                          const bot_game *game)
{
    uintmax_t count = summary->count;
    if (summary->first->kind == FAULT_DISQUALIFIED) {
        fprintf(stream,
                tr_plural("%s kept failing, and forfeited its last %ju game unplayed.\n",
                          "%s kept failing, and forfeited its last %ju games unplayed.\n", count),
                name, count);
        return;
    }
    fprintf(stream,
            tr_plural("%s forfeited %ju game; it was game %ju:\n",
                      "%s forfeited %ju games; the first was game %ju:\n", count),
            name, count, (uintmax_t)summary->first_game);
    fputs(fault_word((char[FAULT_TEXT_SIZE]){0}, summary->first, game), stream);
}

void forfeits_report(FILE *stream, const ledger *book, const roster *entrants)
{
    for (int i = 0; i < entrants->count; i++) {
        const fault_summary *summaries = book->conducts[i].faults;
        for (int kind = 0, shown = 0; kind < FAULT_KINDS; kind++) {
            if (summaries[kind].count == 0)
                continue;
            if (shown++ == 0)
                fputc('\n', stream);
            print_summary(stream, entrants->players[i].name, &summaries[kind], entrants->game);
        }
    }
}
