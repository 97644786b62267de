#include "play/record.h"

#include "terminal/text.h"

#include <stdio.h>

enum {
    LEVEL_WIDTH = 15,
    NUMBER_WIDTH = 9
};

static void count(console_tally *tally, int winner)
{
    tally->won += winner == 0;
    tally->lost += winner == 1;
    tally->drawn += winner == CONSOLE_DRAWN;
}

void console_record_count(console_record *record, const console_game *game,
                          const console_match *match, const console_standing *end)
{
    if (match->level == CONSOLE_TWO_PEOPLE)
        return;
    console_tally *tallies = record->tallies[match->level - 1];
    count(&tallies[match->game_helped ? CONSOLE_HELPED_GAMES : CONSOLE_GAMES], end->winner);
    if (game->has_matches && end->match_over)
        count(&tallies[match->match_helped ? CONSOLE_HELPED_MATCHES : CONSOLE_MATCHES],
              end->winner);
}

static long long sum(long long one, long long other)
{
    return one + other < CONSOLE_MOST_IN_TALLY ? one + other : CONSOLE_MOST_IN_TALLY;
}

void console_record_add(console_record *record, const console_record *more)
{
    for (int level = 0; level < CONSOLE_MOST_LEVELS; level++)
        for (int kind = 0; kind < CONSOLE_TALLY_KINDS; kind++) {
            console_tally *tally = &record->tallies[level][kind];
            const console_tally *added = &more->tallies[level][kind];
            *tally = (console_tally){sum(tally->won, added->won), sum(tally->lost, added->lost),
                                     sum(tally->drawn, added->drawn)};
        }
}

/* printf pads by bytes, which an accent would put out. */
static int padding(const char *text, int width)
{
    return console_width(text) < width ? width - console_width(text) : 0;
}

static void format_headings(char *text, size_t size, const console_game *game, const char *title)
{
    const char *columns[] = {tr("wins"), tr("losses"), tr("draws")};
    const char *alone = tr("unaided");
    const char *helped = game->has_undo ? tr("with hints or undo") : tr("with hints");
    int count = game->has_draws ? 3 : 2;
    int width = count * (NUMBER_WIDTH + 1);
    console_append(text, size, "%s%*s%s%*s%s\n%s%*s", title,
                   padding(title, LEVEL_WIDTH) + padding(alone, width) - 1, "", alone,
                   padding(helped, width - 1) + 1, "", helped, tr("Level"),
                   padding(tr("Level"), LEVEL_WIDTH - 1), "");
    for (int i = 0; i < 2 * count; i++)
        console_append(text, size, " %*s%s", padding(columns[i % count], NUMBER_WIDTH), "",
                       columns[i % count]);
}

static void format_table(char *text, size_t size, const console_record *record,
                         const console_game *game, console_tally_kind unaided)
{
    format_headings(text, size, game, unaided == CONSOLE_GAMES ? tr("Games") : tr("Matches"));
    for (int level = 0; level < game->level_count; level++) {
        const char *name = tr(game->levels[level]);
        console_append(text, size, "\n%d %s%*s", level + 1, name, padding(name, LEVEL_WIDTH - 3),
                       "");
        for (size_t helped = 0; helped < 2; helped++) {
            const console_tally *tally = &record->tallies[level][unaided + helped];
            console_append(text, size, " %*lld %*lld", NUMBER_WIDTH, tally->won, NUMBER_WIDTH,
                           tally->lost);
            if (game->has_draws)
                console_append(text, size, " %*lld", NUMBER_WIDTH, tally->drawn);
        }
    }
}

void console_record_format(char *text, size_t size, const console_record *record,
                           const console_game *game)
{
    text[0] = '\0';
    format_table(text, size, record, game, CONSOLE_GAMES);
    if (game->has_matches) {
        console_append(text, size, "\n\n");
        format_table(text, size, record, game, CONSOLE_MATCHES);
    }
}
