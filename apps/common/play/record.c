#include "play/record.h"

enum {
    LEVEL_WIDTH = 15,
    NUMBER_WIDTH = 9
};

cpz_session_results play_games_at(const cpz_profile_progress *progress, int level)
{
    const cpz_session_results *games = progress->levels[level].games;
    return (cpz_session_results){games[0].won + games[1].won, games[0].lost + games[1].lost,
                                 games[0].drawn + games[1].drawn};
}

static uint64_t count_games_at(const cpz_profile_progress *progress, int level)
{
    cpz_session_results games = play_games_at(progress, level);
    return games.won + games.lost + games.drawn;
}

uint64_t play_count_games(const cpz_profile_progress *progress)
{
    uint64_t count = 0;
    for (int level = 1; level <= CPZ_SESSION_OTHER; level++)
        count += count_games_at(progress, level);
    return count;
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

static void format_rows(char *text, size_t size, const cpz_profile_progress *progress,
                        const play_game *game, bool of_matches)
{
    format_headings(text, size, game, of_matches ? tr("Matches") : tr("Games"));
    for (int level = 1; level <= CPZ_SESSION_OTHER; level++) {
        const cpz_session_level *known = cpz_session_get_level(game->name, level);
        const bool is_numbered = known && level != CPZ_SESSION_AUTO;
        if (!is_numbered && count_games_at(progress, level) == 0)
            continue;
        console_phrase name =
            is_numbered
                ? console_phrase_of("%d %s", level, cpz_translate(known->name, play_language()))
                : console_phrase_of("  %s", known ? known->name : tr("others"));
        console_append(text, size, "\n%s%*s", name.text, padding(name.text, LEVEL_WIDTH - 1), "");
        for (int helped = 0; helped < 2; helped++) {
            const cpz_session_record *row = &progress->levels[level];
            cpz_session_results results = (of_matches ? row->matches : row->games)[helped];
            console_append(text, size, " %*d %*d", NUMBER_WIDTH, (int)results.won, NUMBER_WIDTH,
                           (int)results.lost);
            if (game->has_draws)
                console_append(text, size, " %*d", NUMBER_WIDTH, (int)results.drawn);
        }
    }
}

/* A column for each game, and a last one for the next. */
static void append_chart(char *text, size_t size, const cpz_profile_progress *progress)
{
    const int count = (int)progress->rung_count;
    const int next = progress->rung;
    int lowest = next;
    int highest = next;
    for (int i = 0; i < count; i++) {
        lowest = progress->rungs[i] < lowest ? progress->rungs[i] : lowest;
        highest = progress->rungs[i] > highest ? progress->rungs[i] : highest;
    }
    console_append(text, size,
                   tr("\n\nLevel auto is now at rung %d of %d (o). Each * is an earlier game:"),
                   next, CPZ_FLIP_SKILLS);
    for (int rung = highest; rung >= lowest; rung--) {
        console_append(text, size, "\n %2d |", rung);
        for (int i = 0, drawn = 0; i <= count; i++)
            if (rung == (i < count ? progress->rungs[i] : next)) {
                console_append(text, size, "%*s", i + 1 - drawn, i < count ? "*" : "o");
                drawn = i + 1;
            }
    }
}

void play_record_format(char *text, size_t size, const cpz_profile_progress *progress,
                        const play_game *game)
{
    text[0] = '\0';
    format_rows(text, size, progress, game, false);
    if (game->has_matches) {
        console_append(text, size, "\n\n");
        format_rows(text, size, progress, game, true);
    }
    if (progress->has_puzzles)
        console_append(text, size, tr("\n\nYour puzzles are now at grade %d of %d."),
                       progress->grade, CPZ_FLIP_GRADES);
    if (progress->rung_count > 0)
        append_chart(text, size, progress);
}
