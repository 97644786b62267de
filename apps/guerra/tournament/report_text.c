#include "tournament/report.h"

#include "os/characters.h"
#include "terminal/text.h"
#include "tournament/columns.h"

enum {
    PAGE_WIDTH = 80,
    RANK_WIDTH = 3,
    CROSS_NAME_WIDTH = 20,
    CLOSE_NAME_WIDTH = 17,
    CROSS_CELL_WIDTH = 6,
    CELL_SIZE = 32
};

enum figure {
    SCORE,
    MARGIN,
    ELO,
    WINS,
    DRAWS,
    LOSSES,
    FORFEITS,
    FIGURES
};

static const char *const figure_titles[FIGURES] = {
    TR_LATER("Score"), TR_LATER("Margin"),  "Elo", TR_LATER("Won"), TR_LATER("Drawn"),
    TR_LATER("Lost"),  TR_LATER("Forfeits")};

static const char *name_of(const tournament *event, const cpz_rating_standing *row)
{
    return event->entrants.players[row->player].name;
}

static int widest_name(const roster *entrants, int least)
{
    for (int i = 0; i < entrants->count; i++)
        if (console_width(entrants->players[i].name) > least)
            least = console_width(entrants->players[i].name);
    return least;
}

static const char *word_figure(char cell[CELL_SIZE], const cpz_scoreboard *board,
                               const cpz_rating_standing *row, int figure)
{
    cpz_contest_totals total = cpz_scoreboard_totals(board, row->player, -1);
    const uint64_t counts[] = {total.wins, total.draws, total.losses, total.forfeits};
    if (figure == SCORE)
        snprintf(cell, CELL_SIZE, "%.2f%%", 100 * row->score);
    else if (figure == MARGIN)
        snprintf(cell, CELL_SIZE, "%.2f", 100 * row->margin);
    else if (figure == ELO)
        snprintf(cell, CELL_SIZE, "%.0f", row->elo);
    else
        snprintf(cell, CELL_SIZE, "%ju", (uintmax_t)counts[figure - WINS]);
    return cell;
}

static void print_standings(const tournament *event, const cpz_rating_standing *standings)
{
    os_load_characters();
    char cell[CELL_SIZE];
    int widths[FIGURES];
    int name_width = widest_name(&event->entrants, console_width(tr("Player")));
    int room = PAGE_WIDTH - RANK_WIDTH - 2;
    for (int figure = 0; figure < FIGURES; figure++) {
        widths[figure] = console_width(tr(figure_titles[figure]));
        for (int i = 0; i < event->entrants.count; i++) {
            int width = console_width(word_figure(cell, event->board, &standings[i], figure));
            widths[figure] = width > widths[figure] ? width : widths[figure];
        }
        room -= widths[figure] + 2;
    }
    room = room > CROSS_NAME_WIDTH / 2 ? room : CROSS_NAME_WIDTH / 2;
    name_width = name_width < room ? name_width : room;
    printf("%*s  ", RANK_WIDTH, "#");
    column_print_left(tr("Player"), name_width);
    for (int figure = 0; figure < FIGURES; figure++)
        column_print_right(tr(figure_titles[figure]), widths[figure] + 2);
    putchar('\n');
    for (int i = 0; i < event->entrants.count; i++) {
        printf("%*d  ", RANK_WIDTH, standings[i].rank);
        column_print_left(name_of(event, &standings[i]), name_width);
        for (int figure = 0; figure < FIGURES; figure++)
            column_print_right(word_figure(cell, event->board, &standings[i], figure),
                               widths[figure] + 2);
        putchar('\n');
    }
}

static void print_close_calls(const tournament *event, const cpz_rating_standing *standings)
{
    printf("\n%s\n", tr("Score is wins plus half the draws, give or take the margin (95%)."));
    bool any = false;
    for (int i = 0; i + 1 < event->entrants.count; i++) {
        if (standings[i].level_with_next)
            printf(tr("%s and %s cannot be told apart by these games.\n"),
                   column_cut(name_of(event, &standings[i]), CLOSE_NAME_WIDTH).text,
                   column_cut(name_of(event, &standings[i + 1]), CLOSE_NAME_WIDTH).text);
        any |= standings[i].level_with_next;
    }
    if (!any)
        puts(tr("Each player leads the next by more than luck explains."));
}

static void print_cross_columns(const tournament *event, const cpz_rating_standing *standings,
                                int first, int end, int name_width)
{
    printf("%*s", RANK_WIDTH + 2 + name_width, "");
    for (int column = first; column < end; column++)
        printf("%*d", CROSS_CELL_WIDTH, column + 1);
    putchar('\n');
    for (int row = 0; row < event->entrants.count; row++) {
        printf("%*d  ", RANK_WIDTH, row + 1);
        column_print_left(name_of(event, &standings[row]), name_width);
        for (int column = first; column < end; column++) {
            cpz_contest_totals totals = cpz_scoreboard_totals(event->board, standings[row].player,
                                                              standings[column].player);
            if (row == column)
                printf("%*s", CROSS_CELL_WIDTH, "-");
            else
                printf("%*.1f", CROSS_CELL_WIDTH, 100 * cpz_rating_score(&totals.pairs));
        }
        putchar('\n');
    }
}

/* In as many blocks of columns as it takes to fit the page. */
static void print_cross_table(const tournament *event, const cpz_rating_standing *standings)
{
    int count = event->entrants.count;
    int name_width = widest_name(&event->entrants, 0);
    name_width = name_width < CROSS_NAME_WIDTH ? name_width : CROSS_NAME_WIDTH;
    int columns = (PAGE_WIDTH - RANK_WIDTH - 2 - name_width) / CROSS_CELL_WIDTH;
    printf("\n%s", tr("Each row's score against each column, in percent:"));
    for (int first = 0; first < count; first += columns) {
        putchar('\n');
        print_cross_columns(event, standings, first,
                            first + columns < count ? first + columns : count, name_width);
    }
}

void report_tables(const tournament *event, const cpz_rating_standing *standings)
{
    printf(tr("%d players, %ju games for each pairing, seed %ju\n\n"), event->entrants.count,
           (uintmax_t)event->games_per_pairing, (uintmax_t)event->terms.seed);
    print_standings(event, standings);
    print_close_calls(event, standings);
    print_cross_table(event, standings);
}
