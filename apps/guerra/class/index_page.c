/* The teacher's page. */
#include "class/pages.h"

#include "class/html.h"
#include "class/wording.h"

#include <math.h>

/* The chart's scale has a mark at each multiple of this. */
#define CHART_STEP 0.05

static const char style[] =
    ".wide{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.3rem .6rem;border-bottom:1px solid var(--rule);text-align:left;"
    "vertical-align:middle}thead th{color:var(--soft);font-size:.85rem}.n{text-align:right}\n"
    ".first{font-weight:600;background:var(--panel)}\n"
    ".chart{width:28%;min-width:13rem;padding:0 1.6rem}\n"
    "svg{display:block;width:100%;height:1.9rem;overflow:visible;stroke:var(--accent);"
    "fill:var(--accent)}svg text{stroke:none;fill:var(--soft);text-anchor:middle}"
    ".even{stroke:var(--soft);stroke-dasharray:2}\n"
    ".cross{font-size:.75rem}.cross td,.cross thead th{text-align:center;padding:.25rem .3rem;"
    "min-width:1.3rem}.cross th{white-space:nowrap;font-weight:400}\n";

typedef struct scale {
    double low;
    double high;
} scale;

static void write_name(FILE *page, const classroom *room, int index)
{
    console_phrase path = pages_of_student(room, index);
    fputs("<a href=\"", page);
    for (const unsigned char *byte = (const unsigned char *)path.text; *byte; byte++)
        fprintf(page, *byte < 0x80 ? "%c" : "%%%02X", *byte);
    fputs("\">", page);
    html_text(page, room->everyone.players[index].name);
    fputs("</a>", page);
}

static scale scale_for(const cpz_rating_standing *rows, int count)
{
    double low = 0.5;
    double high = 0.5;
    for (int i = 0; i < count; i++) {
        low = fmin(low, fmax(0, rows[i].score - rows[i].margin));
        high = fmax(high, fmin(1, rows[i].score + rows[i].margin));
    }
    return (scale){floor(low / CHART_STEP) * CHART_STEP, ceil(high / CHART_STEP) * CHART_STEP};
}

/* In percent of the chart's width. */
static double place_on(scale axis, double score)
{
    return 100 * fmax(0, fmin(1, (score - axis.low) / (axis.high - axis.low)));
}

static void write_axis(FILE *page, scale axis)
{
    int steps = (int)lround((axis.high - axis.low) / CHART_STEP);
    fputs("<th class=\"chart\"><svg aria-hidden=\"true\">", page);
    for (int step = 0; step <= steps; step += 1 + steps / 6) {
        double score = axis.low + step * CHART_STEP;
        fprintf(page, "<text x=\"%.1f%%\" y=\"70%%\">%.0f%%</text>", place_on(axis, score),
                100 * score);
    }
    fputs("</svg></th>", page);
}

static void write_bar(FILE *page, scale axis, const cpz_rating_standing *row)
{
    fprintf(page,
            "<td class=\"chart\"><svg aria-hidden=\"true\">"
            "<line class=\"even\" x1=\"%.1f%%\" x2=\"%.1f%%\" y2=\"100%%\"/>"
            "<line x1=\"%.1f%%\" x2=\"%.1f%%\" y1=\"50%%\" y2=\"50%%\" stroke-width=\"2\"/>"
            "<circle cx=\"%.1f%%\" cy=\"50%%\" r=\"4\"/></svg></td>",
            place_on(axis, 0.5), place_on(axis, 0.5), place_on(axis, row->score - row->margin),
            place_on(axis, row->score + row->margin), place_on(axis, row->score));
}

static void write_standings(FILE *page, const classroom *room, const tournament *event,
                            const cpz_rating_standing *rows)
{
    static const char *const counts[] = {TR_LATER("Won"), TR_LATER("Drawn"), TR_LATER("Lost"),
                                         TR_LATER("Forfeits")};
    scale axis = scale_for(rows, event->entrants.count);
    fputs("<div class=\"wide\"><table style=\"width:100%\"><thead><tr><th class=\"n\">#</th>",
          page);
    html_element(page, "th", tr("Student"));
    html_element(page, "th class=\"n\"", tr("Score"));
    html_element(page, "th class=\"n\"", tr("Margin"));
    write_axis(page, axis);
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        html_element(page, "th class=\"n\"", tr(counts[i]));
    fputs("</tr></thead>\n", page);
    for (const cpz_rating_standing *row = rows; row < rows + event->entrants.count; row++) {
        game_counts total = ledger_total(&event->book, row->player);
        bool is_league = event == &room->league;
        fprintf(page, "<tr%s><td class=\"n\">%d</td><td>",
                is_league && row->rank == 1 ? " class=\"first\"" : "", row->rank);
        if (is_league)
            write_name(page, room, room->student_of[row->player]);
        else
            html_text(page, event->entrants.players[row->player].name);
        fprintf(page, "</td><td class=\"n\">%.1f%%</td><td class=\"n\">&plusmn;%.1f</td>",
                100 * row->score, 100 * row->margin);
        write_bar(page, axis, row);
        const uint64_t figures[] = {total.wins, total.draws, total.losses, total.forfeits};
        for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
            fprintf(page, "<td class=\"n\">%ju</td>", (uintmax_t)figures[i]);
        fputs("</tr>\n", page);
    }
    fputs("</table></div>\n", page);
}

static void write_cross_table(FILE *page, const classroom *room)
{
    const ledger *book = &room->league.book;
    html_element(page, "h2", tr("Cross table"));
    html_element(page, "p class=\"note\"",
                 tr("Each row's score against each column, in percent. Blue is above 50, and "
                    "orange below."));
    fputs("<div class=\"wide\"><table class=\"cross\"><thead><tr><td></td>", page);
    for (int column = 0; column < book->player_count; column++)
        fprintf(page, "<th>%d</th>", column + 1);
    fputs("</tr></thead>\n", page);
    for (int row = 0; row < book->player_count; row++) {
        int player = room->standings[row].player;
        fputs("<tr>", page);
        html_element(
            page, "th",
            console_phrase_of("%d. %s", row + 1, room->league.entrants.players[player].name).text);
        for (int column = 0; column < book->player_count; column++) {
            double score = cpz_rating_score(
                &book->pairs[ledger_place(book, player, room->standings[column].player)]);
            if (row == column)
                fputs("<td>&middot;</td>", page);
            else
                fprintf(page, "<td style=\"background:rgba(%s,%.2f)\">%.0f</td>",
                        score > 0.5 ? "50,120,230" : "235,120,30", fmin(0.6, 3 * fabs(score - 0.5)),
                        100 * score);
        }
        fputs("</tr>\n", page);
    }
    fputs("</table></div>\n", page);
}

static void write_left_out(FILE *page, const classroom *room)
{
    html_element(page, "h2", tr("Left out"));
    fputs("<div class=\"wide\"><table>\n", page);
    for (int i = 0; i < room->count; i++) {
        if (!student_is_left_out(&room->students[i]))
            continue;
        diagnosis found = wording_of_left_out(&room->students[i]);
        fputs("<tr><td>", page);
        write_name(page, room, i);
        fputs("</td>", page);
        html_element(page, "td", wording_with_line(&found).text);
        fputs("</tr>\n", page);
    }
    fputs("</table></div>\n", page);
}

static void write_files(FILE *page, const classroom *room)
{
    char text[READING_TEXT_SIZE];
    char source[CONSOLE_TEXT_SIZE];
    html_element(page, "h2", tr("How each file was read"));
    fputs("<div class=\"wide\"><table>\n", page);
    for (int i = 0; i < room->count; i++) {
        const student *pupil = &room->students[i];
        fputs("<tr><td>", page);
        write_name(page, room, i);
        fputs("</td>", page);
        console_make_line(source, sizeof source, room->everyone.players[i].source);
        html_element(page, "td class=\"note\" style=\"overflow-wrap:anywhere\"", source);
        html_element(page, "td",
                     *reading_word(text, pupil->reading) ? text
                     : student_is_left_out(pupil)        ? tr("left out")
                                                         : tr("play(hand, view), as it stands"));
        fputs("</tr>\n", page);
    }
    fputs("</table></div>\n", page);
    if (room->stray_count > 0) {
        html_element(page, "h2",
                     console_phrase_of(tr("Files that were not used: %d"), room->stray_count).text);
        html_element(page, "pre", room->strays);
    }
}

void index_page_write(FILE *page, const classroom *room)
{
    int players = room->league.entrants.count;
    html_begin(page, tr("The class's Guerra tournament"), style);
    html_element(page, "p class=\"note\"", wording_of_terms(room).text);
    html_element(page, "p class=\"verdict\"", wording_of_winner(room).text);
    if (players > 1) {
        html_element(page, "h2", tr("Standings"));
        html_element(page, "p class=\"note\"",
                     tr("A score is wins plus half the draws. The dot marks it, and the line shows "
                        "how far luck may have moved it (95%)."));
        if (room->play_off.entrants.count > 0)
            html_element(page, "p class=\"note\"",
                         tr("The first places follow the play-off, below."));
        write_standings(page, room, &room->league, room->standings);
    }
    if (room->play_off.entrants.count > 0) {
        html_element(page, "h2", tr("Play-off"));
        html_element(page, "p", wording_of_play_off(room).text);
        html_element(page, "p class=\"note\"",
                     tr("Where several players always choose alike, one stands for all."));
        write_standings(page, room, &room->play_off, room->play_off_standings);
    }
    if (players < room->count)
        write_left_out(page, room);
    if (players > 1)
        write_cross_table(page, room);
    write_files(page, room);
}
