/* The game is a row of radio buttons, each of which shows the step after it. */
#include "class/pages.h"

#include "class/html.h"
#include "class/wording.h"
#include "os/file.h"
#include "tournament/steps.h"

#include <string.h>

static const char style[] =
    "body{max-width:44rem}.game{position:relative}.game input{position:absolute;opacity:0}\n"
    ".step{display:none;background:var(--panel);padding:.2rem 1rem 1rem;border-radius:.5rem}\n"
    "input:checked+.step{display:block}input:focus-visible+.step{outline:2px solid var(--accent)}\n"
    ".seat{margin:.8rem 0 .5rem;color:var(--soft)}.cards{display:flex;gap:.6rem}\n"
    ".card{width:3.4rem;line-height:4.6rem;text-align:center;font-size:1.3rem;background:#fff;"
    "color:#1d2330;border:1px solid #99a;border-radius:.4rem}.red{color:#c01818}"
    ".down{background:#8792a8}.chosen{outline:3px solid var(--accent);font-weight:700}\n"
    "label{display:inline-block;padding:.4rem 1rem;margin-right:.5rem;border-radius:.4rem;"
    "border:1px solid var(--accent);color:var(--accent);cursor:pointer;user-select:none}\n"
    ".step:first-of-type .back,.step:last-of-type .next{opacity:.3;pointer-events:none}\n";

typedef struct sample {
    FILE *page;
    const char *names[CPZ_GUERRA_SEATS];
} sample;

static void write_card(FILE *page, cpz_card card, bool is_chosen)
{
    static const char suits[] = "cdpt";
    static const char *const symbols[] = {"&hearts;", "&diams;", "&spades;", "&clubs;"};
    char text[CPZ_GUERRA_CARD_TEXT_SIZE];
    cpz_guerra_card_format(text, sizeof text, card);
    const char *suit = strchr(suits, text[1]);
    if (!suit) {
        fputs("<span class=\"card down\"></span>", page);
        return;
    }
    fprintf(page, "<span class=\"card%s%s\" title=\"%s\">%s%s</span>",
            suit - suits < 2 ? " red" : "", is_chosen ? " chosen" : "", text,
            text[0] == 'D' ? "10" : (char[]){text[0], '\0'}, symbols[suit - suits]);
}

static void write_step(void *context, const game_step *step)
{
    const sample *game = context;
    FILE *page = game->page;
    fprintf(page, "<input type=\"radio\" name=\"step\" id=\"s%d\"%s><div class=\"step\">\n",
            step->number, step->number == 1 ? " checked" : "");
    html_element(page, "h3",
                 console_phrase_of(step->is_pick ? tr("Turn %d: the tiebreak") : tr("Turn %d"),
                                   step->turn.number)
                     .text);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++) {
        html_element(page, "p class=\"seat\"",
                     console_phrase_of(tr("%s (cards won: %d)"), game->names[seat],
                                       step->score.pile_sizes[seat])
                         .text);
        fputs("<div class=\"cards\">", page);
        for (int i = 0; i < step->card_count; i++)
            write_card(page, step->cards[seat][i], i == step->chosen[seat]);
        fputs("</div>\n", page);
    }
    html_element(page, "p", step_word(step, game->names).text);
    html_element(page, console_phrase_of("label class=\"back\" for=\"s%d\"", step->number - 1).text,
                 tr("Back"));
    html_element(page, console_phrase_of("label class=\"next\" for=\"s%d\"", step->number + 1).text,
                 tr("Next"));
    fputs("</div>\n", page);
}

static cli_exit write_game(FILE *page, const student *pupil, const char *name)
{
    sample game = {page, {name, TRIAL_OPPONENT}};
    cpz_guerra_result score;
    html_element(page, "h2", tr("One of your player's games"));
    html_element(
        page, "p class=\"note\"",
        tr("Its opponent here, random, plays any card. The frames mark the cards played."));
    fputs("<div class=\"game\">\n", page);
    cli_exit status =
        steps_replay(&score, pupil->sample_deal, pupil->sample_moves, write_step, &game);
    fputs("</div>\n", page);
    if (status == CLI_DONE)
        html_element(page, "p class=\"note\"",
                     score.over ? console_phrase_of(tr("The game ends %d to %d."),
                                                    score.pile_sizes[0], score.pile_sizes[1])
                                      .text
                                : tr("The game stops where your player failed."));
    return status;
}

static void write_fault(FILE *page, const diagnosis *found, const fault *cause)
{
    char safe[FAULT_ERRORS_SIZE];
    char hand[sizeof "8t5c1p"];
    html_element(page, "p", wording_with_line(found).text);
    if (cause && sscanf(cause->asked, "turn %*d %6[0-9DJQKcdpt]", hand) == 1)
        html_element(page, "p", console_phrase_of(tr("Its hand was '%s'."), hand).text);
    html_element(page, "h3", tr("What to try"));
    html_element(page, "p", found->hint);
    if (cause && cause->errors[0]) {
        fault_make_errors_safe(safe, cause->errors);
        html_element(page, "pre", safe);
    }
}

static void write_result(FILE *page, const classroom *room, int player)
{
    const cpz_rating_standing *row = room->standings;
    int count = room->league.entrants.count;
    int sharing = 0;
    while (row->player != player)
        row++;
    for (int i = 0; i < count; i++)
        sharing += room->standings[i].rank == row->rank;
    html_element(page, "p class=\"verdict\"",
                 console_phrase_of(sharing > 1
                                       ? tr("Your player took place %d of %d, shared with %d more.")
                                       : tr("Your player took place %d of %d."),
                                   row->rank, count, sharing - 1)
                     .text);
    game_counts total = ledger_total(&room->league.book, player);
    if (count > 1)
        html_element(page, "p",
                     console_phrase_of(tr("It won %ju games, drew %ju and lost %ju. That is a "
                                          "score of %.1f%%, give or take %.1f."),
                                       (uintmax_t)total.wins, (uintmax_t)total.draws,
                                       (uintmax_t)total.losses, 100 * row->score, 100 * row->margin)
                         .text);
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        const fault_summary *summary = &room->league.book.conducts[player].faults[kind];
        if (summary->count == 0)
            continue;
        diagnosis found = diagnose(summary->first, &guerra_bots);
        html_element(
            page, "h2",
            console_phrase_of(tr("Games lost by a fault: %ju"), (uintmax_t)summary->count).text);
        write_fault(page, &found, summary->first);
    }
}

static void write_reading(FILE *page, const student *pupil)
{
    char text[READING_TEXT_SIZE];
    bool is_inferred = *reading_word(text, pupil->reading);
    if (!is_inferred && !pupil->choices[0])
        return;
    html_element(page, "h2", tr("How your file was read"));
    html_element(
        page, "p",
        is_inferred ? tr("Your game was not run. Only your player and what it needs were loaded, "
                         "without pauses for a key. Trying it on some hands showed this:")
                    : tr("It was run as it stands, and play(hand, view) was called on each turn."));
    if (is_inferred)
        html_element(page, "pre style=\"white-space:pre-wrap\"", text);
}

cli_exit student_page_write(FILE *page, const classroom *room, int index)
{
    const student *pupil = &room->students[index];
    const competitor *entrant = &room->everyone.players[index];
    char file[CONSOLE_TEXT_SIZE];
    console_make_line(file, sizeof file, os_file_name(entrant->source));
    html_begin(page, console_phrase_of("Guerra: %s", entrant->name).text, style);
    html_element(page, "p class=\"note\"", file);
    if (student_is_left_out(pupil)) {
        diagnosis found = wording_of_left_out(pupil);
        html_element(page, "p class=\"verdict bad\"", tr("Your player could not take part."));
        write_fault(page, &found, pupil->failure);
    } else {
        write_result(page, room, pupil->player);
    }
    write_reading(page, pupil);
    const char *first_step = strchr(pupil->sample_moves, ' ');
    return first_step && !strchr("-?", first_step[1]) ? write_game(page, pupil, entrant->name)
                                                      : CLI_DONE;
}
