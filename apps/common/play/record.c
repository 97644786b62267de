#include "play/record.h"

#include <string.h>

enum {
    LEVEL_WIDTH = 15,
    NUMBER_WIDTH = 9
};

int play_rung(const play_profile *profile)
{
    return cpz_flip_auto_skill(&(int){profile->skill_form}, 0);
}

void play_climb(play_profile *profile, int result)
{
    if (profile->rung_count == PLAY_MOST_RUNGS)
        memmove(profile->rungs, profile->rungs + 1, (size_t)--profile->rung_count * sizeof(int));
    profile->rungs[profile->rung_count++] = play_rung(profile);
    cpz_flip_auto_skill(&profile->skill_form, result);
}

static bool is_empty(const cpz_session_record *row)
{
    return memcmp(row, &(cpz_session_record){0}, sizeof *row) == 0;
}

bool play_record_is_empty(const play_record *record)
{
    return memcmp(record, &(play_record){0}, sizeof *record) == 0;
}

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
    for (int row = 0; row < PLAY_OTHER; row++)
        for (int helped = 0; helped < 2; helped++) {
            play_add_results(&record->levels[row].games[helped], &more->levels[row].games[helped]);
            play_add_results(&record->levels[row].matches[helped],
                             &more->levels[row].matches[helped]);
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
    for (int row = 0; row < PLAY_OTHER; row++) {
        if (row >= game->level_count && is_empty(&record->levels[row]))
            continue;
        console_phrase name =
            row < game->level_count
                ? console_phrase_of("%d %s", row + 1, tr(game->levels[row].name))
                : console_phrase_of("  %s", row + 1 == PLAY_AUTO ? "auto" : tr("others"));
        console_append(text, size, "\n%s%*s", name.text, padding(name.text, LEVEL_WIDTH - 1), "");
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

/* A column for each game, and a last one for the next. */
static void append_chart(char *text, size_t size, const play_profile *profile)
{
    int next = play_rung(profile);
    int lowest = next;
    int highest = next;
    for (int i = 0; i < profile->rung_count; i++) {
        lowest = profile->rungs[i] < lowest ? profile->rungs[i] : lowest;
        highest = profile->rungs[i] > highest ? profile->rungs[i] : highest;
    }
    console_append(text, size,
                   tr("\n\nLevel auto is now at rung %d of %d (o). Each * is an earlier game:"),
                   next, CPZ_FLIP_SKILLS);
    for (int rung = highest; rung >= lowest; rung--) {
        console_append(text, size, "\n %2d |", rung);
        for (int i = 0, drawn = 0; i <= profile->rung_count; i++)
            if (rung == (i < profile->rung_count ? profile->rungs[i] : next)) {
                console_append(text, size, "%*s", i + 1 - drawn,
                               i < profile->rung_count ? "*" : "o");
                drawn = i + 1;
            }
    }
}

void play_profile_append(char *text, size_t size, const play_profile *profile)
{
    if (profile->puzzle_form != 0)
        console_append(text, size, tr("\n\nYour puzzles are now at grade %d of %d."),
                       cpz_flip_auto_grade(&(int){profile->puzzle_form}, 0), CPZ_FLIP_GRADES);
    if (profile->rung_count > 0)
        append_chart(text, size, profile);
}
