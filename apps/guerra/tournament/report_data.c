/* The same in every language. */
#include "tournament/report.h"

#include "terminal/text.h"

#include <inttypes.h>
#include <string.h>

/* A spreadsheet would run a name that starts like a formula. */
static void print_csv_text(const char *text)
{
    bool quoted = strpbrk(text, ",;\"") != NULL;
    bool formula = strspn(text + strspn(text, " "), "=+-@") > 0;
    printf("%s%s", quoted ? "\"" : "", formula ? "'" : "");
    for (; *text; text++)
        printf("%s%c", *text == '"' ? "\"" : "", *text);
    printf("%s", quoted ? "\"" : "");
}

void report_csv(const tournament *event, const cpz_rating_standing *standings)
{
    fputs("rank,name,games,wins,draws,losses,score,margin,elo,forfeits\n", stdout);
    for (const cpz_rating_standing *row = standings; row < standings + event->entrants.count;
         row++) {
        cpz_contest_totals total = cpz_scoreboard_totals(event->board, row->player, -1);
        printf("%d,", row->rank);
        print_csv_text(event->entrants.players[row->player].name);
        printf(",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%.6f,%.6f,%.1f,%" PRIu64 "\n",
               total.games, total.wins, total.draws, total.losses, row->score, row->margin,
               row->elo, total.forfeits);
    }
}

static json_t *fault_json(const fault_summary *summary)
{
    const fault *first = summary->first;
    char asked[BOT_LINE_SIZE];
    char reply[FAULT_REPLY_SIZE];
    char errors[FAULT_ERRORS_SIZE];
    console_make_line(asked, sizeof asked, first->asked);
    console_make_line(reply, sizeof reply, first->reply);
    fault_make_errors_safe(errors, first->errors);
    return json_pack("{ss sI sI ss ss ss}", "reason", fault_kind_name(first->kind), "games",
                     (long long)summary->count, "first_game", (long long)summary->first_game,
                     "asked", asked, "reply", reply, "stderr", errors);
}

static json_t *standing_json(const tournament *event, const cpz_rating_standing *row)
{
    const competitor *entrant = &event->entrants.players[row->player];
    const fault_summary *summaries = event->faults[row->player];
    cpz_contest_totals total = cpz_scoreboard_totals(event->board, row->player, -1);
    char source[PLAYER_SOURCE_SIZE];
    cpz_printable_format(source, sizeof source, entrant->source, strlen(entrant->source));
    json_t *faults = json_pack("[]");
    for (int kind = 0; kind < FAULT_KINDS; kind++)
        if (summaries[kind].count > 0)
            faults = answer_with(faults, NULL, fault_json(&summaries[kind]));
    return json_pack("{si ss ss sI sI sI sI sf sf sf sI sb sb so}", "rank", row->rank, "name",
                     entrant->name, "player", source, "games", (long long)total.games, "wins",
                     (long long)total.wins, "draws", (long long)total.draws, "losses",
                     (long long)total.losses, "score", row->score, "margin", row->margin, "elo",
                     row->elo, "forfeits", (long long)total.forfeits, "level_with_next",
                     row->level_with_next, "disqualified",
                     cpz_scoreboard_is_disqualified(event->board, row->player), "faults", faults);
}

static json_t *pairing_json(const tournament *event, int one, int other)
{
    const cpz_contest_totals games = cpz_scoreboard_totals(event->board, one, other);
    return json_pack("{ss ss sI sI sI sI sf sf sI sI}", "a", event->entrants.players[one].name, "b",
                     event->entrants.players[other].name, "games", (long long)games.games, "wins",
                     (long long)games.wins, "draws", (long long)games.draws, "losses",
                     (long long)games.losses, "score", cpz_rating_score(&games.pairs), "margin",
                     cpz_rating_margin(&games.pairs), "forfeits_a", (long long)games.forfeits,
                     "forfeits_b",
                     (long long)cpz_scoreboard_totals(event->board, other, one).forfeits);
}

json_t *report_json(const tournament *event, const cpz_rating_standing *standings)
{
    json_t *rows = json_pack("[]");
    json_t *pairings = json_pack("[]");
    for (int one = 0; one < event->entrants.count; one++) {
        rows = answer_with(rows, NULL, standing_json(event, &standings[one]));
        for (int other = one + 1; other < event->entrants.count; other++)
            pairings = answer_with(pairings, NULL, pairing_json(event, one, other));
    }
    return json_pack("{so sI si so so}", "seed", answer_digits(event->terms.seed),
                     "games_per_pairing", (long long)event->games_per_pairing, "move_time",
                     event->entrants.move_time, "standings", rows, "pairings", pairings);
}
