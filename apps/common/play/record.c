#include "play/record.h"

enum {
    LEVEL_WIDTH = 15,
    NUMBER_WIDTH = 9
};

static uint64_t sum(uint64_t one, uint64_t other)
{
    return one + other < PLAY_MOST_RESULTS ? one + other : PLAY_MOST_RESULTS;
}

void play_add_results(cpz_session_results *results, const cpz_session_results *more)
{
    *results = (cpz_session_results){sum(results->won, more->won), sum(results->lost, more->lost),
                                     sum(results->drawn, more->drawn)};
}

void play_record_add(play_record *record, const play_record *more)
{
    for (int row = 0; row < PLAY_MOST_LEVELS; row++)
        for (int helped = 0; helped < 2; helped++) {
            play_add_results(&record->levels[row].games[helped], &more->levels[row].games[helped]);
            play_add_results(&record->levels[row].matches[helped], &more->levels[row].matches[helped]);
        }
}

/* printf pads by bytes, which an accent would put out. */
static int padding(const char *text, int width)
{
    return console_width(text) < width ? width - console_width(text) : 0;
}

static void format_headings(char *text, size_t size, const play_game *game, const char *title)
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

static void format_rows(char *text, size_t size, const play_record *record, const play_game *game,
                        bool of_matches)
{
    format_headings(text, size, game, of_matches ? tr("Matches") : tr("Games"));
    for (int row = 0; row < game->level_count; row++) {
        const char *name = tr(game->levels[row].name);
        console_append(text, size, "\n%d %s%*s", row + 1, name, padding(name, LEVEL_WIDTH - 3), "");
        for (int helped = 0; helped < 2; helped++) {
            const cpz_session_record *level = &record->levels[row];
            cpz_session_results results = (of_matches ? level->matches : level->games)[helped];
            console_append(text, size, " %*d %*d", NUMBER_WIDTH, (int)results.won, NUMBER_WIDTH,
                           (int)results.lost);
            if (game->has_draws)
                console_append(text, size, " %*d", NUMBER_WIDTH, (int)results.drawn);
        }
    }
}

void play_record_format(char *text, size_t size, const play_record *record, const play_game *game)
{
    text[0] = '\0';
    format_rows(text, size, record, game, false);
    if (game->has_matches) {
        console_append(text, size, "\n\n");
        format_rows(text, size, record, game, true);
    }
}
