/* Sessions, as facts about their games.
 *
 * A game keeps its key while moves are added. The next deal, or an undo, *leaves* it and starts a
 * fact with a new key, made from the old key and its moves. So two programs that play the same
 * things from the same saved match arrive at the same facts, and nothing is counted twice. */
#include "profile/profile.h"

#include "session/session.h"

#include <string.h>

enum {
    MILLISECONDS = 1000
};

static uint64_t id_of(const cpz_fact *game)
{
    return cpz_fact_hash(game->key, cpz_fact_moves(game));
}

static cpz_status gather_as_left(cpz_profile *profile, cpz_fact_list *arrivals,
                                 const cpz_fact *game)
{
    char buffer[CPZ_FACT_LINE_SIZE];
    cpz_writer line = cpz_writer_on(buffer, sizeof buffer);
    cpz_session_seating seating;
    cpz_span session = cpz_fact_read_seating(game, &seating);
    cpz_fact head = *game;
    head.state = CPZ_FACT_LEFT;
    cpz_fact_write_game(&line, &head, &seating, session);
    return cpz_profile_gather(profile, arrivals, &line);
}

/* It is gone if another program has played on from it, and that line of play then stays open. */
static cpz_status leave_noted_game(cpz_profile *profile, cpz_fact_list *arrivals,
                                   const cpz_bookmark *mark)
{
    const uint64_t id = cpz_fact_hash(mark->game, cpz_span_of(mark->noted.moves));
    for (const cpz_fact *fact = NULL;
         (fact = cpz_fact_set_find(&profile->facts, mark->game, fact));)
        if (cpz_fact_is_open_game(fact) && id_of(fact) == id)
            return gather_as_left(profile, arrivals, fact);
    return CPZ_OK;
}

static cpz_fact_result result_of(const cpz_session *session)
{
    cpz_session_record record = {0};
    cpz_session_count(session, &record, 0);
    const cpz_session_results *game = &record.games[session->history.text.game_helped];
    return game->won     ? CPZ_FACT_WON
           : game->lost  ? CPZ_FACT_LOST
           : game->drawn ? CPZ_FACT_DRAWN
                         : CPZ_FACT_PLAYING;
}

static cpz_status note_match(cpz_profile *profile, cpz_session *session, int64_t now)
{
    const cpz_session_snapshot *text = &session->history.text;
    cpz_bookmark *mark = &session->bookmark;
    const cpz_span noted_moves = cpz_span_of(mark->noted.moves);
    const bool goes_on = mark->match && strcmp(text->opening, mark->noted.opening) == 0 &&
                         cpz_moves_continue(cpz_span_of(text->moves), noted_moves);
    const bool is_over = cpz_session_get_state(session).due == CPZ_SESSION_OVER;
    if (mark->match ? goes_on && !text->moves[noted_moves.length] &&
                          text->game_helped == mark->noted.game_helped
                    : !is_over && !cpz_session_find_last_choice(session, &(cpz_span){0}))
        return CPZ_OK;

    cpz_fact head = {.time = cpz_profile_stamp(profile, now),
                     .value = mark->match,
                     .key = goes_on ? mark->game : cpz_fact_hash(~mark->game, noted_moves),
                     .state = is_over ? CPZ_FACT_OVER : CPZ_FACT_OPEN,
                     .result = (uint8_t)result_of(session)};
    if (!mark->match)
        head.key = head.value = cpz_random_next(&profile->luck) | 1;
    char game[CPZ_SESSION_TEXT_SIZE];
    char buffer[CPZ_FACT_LINE_SIZE];
    cpz_writer line = cpz_writer_on(buffer, sizeof buffer);
    cpz_fact_write_game(&line, &head, &session->seating,
                        (cpz_span){game, cpz_session_format(game, sizeof game, session)});
    cpz_fact_list arrivals = {0};
    cpz_status status = cpz_profile_gather(profile, &arrivals, &line);
    if (status == CPZ_OK && mark->match && !goes_on)
        status = leave_noted_game(profile, &arrivals, mark);
    if (status == CPZ_OK &&
        (status = cpz_fact_set_merge(&profile->facts, &arrivals, false)) == CPZ_OK)
        *mark = (cpz_bookmark){head.value, head.key, *text};
    return status;
}

static cpz_status note_puzzle(cpz_profile *profile, const cpz_session *session, int64_t now)
{
    cpz_board start;
    char position[CPZ_FLIP_POSITION_TEXT_SIZE];
    char buffer[CPZ_FACT_LINE_SIZE];
    cpz_writer line = cpz_writer_on(buffer, sizeof buffer);
    cpz_session_recall(session, &start, 0);
    cpz_flip_position_format(position, sizeof position, &start.flip.position);
    cpz_fact_write_puzzle(&line, cpz_profile_stamp(profile, now), position,
                          session->puzzle_result > 0);
    cpz_fact_list arrivals = {0};
    cpz_status status = cpz_profile_gather(profile, &arrivals, &line);
    return status == CPZ_OK ? cpz_fact_set_merge(&profile->facts, &arrivals, false) : status;
}

cpz_status cpz_profile_note(cpz_profile *profile, uint64_t *id, cpz_session *session, int64_t now)
{
    const bool has_two_people = session->seats[1] == CPZ_SESSION_PERSON;
    if (strcmp(session->game->name, profile->game) != 0 ||
        session->seats[0] != CPZ_SESSION_PERSON ||
        (session->seating.level == CPZ_SESSION_TWO_PEOPLE && !has_two_people))
        return CPZ_BAD_ARGUMENT;
    cpz_status status = CPZ_OK;
    if (!session->practice)
        status = note_match(profile, session, now);
    else if (session->practice == CPZ_SESSION_PUZZLE && session->puzzle_result != 0)
        status = note_puzzle(profile, session, now);
    if (id)
        *id = session->bookmark.match;
    return status;
}

static cpz_status open_game(const cpz_profile *profile, cpz_session **session, const cpz_fact *game,
                            const cpz_options *options, cpz_error *error)
{
    cpz_session_seating seating;
    cpz_span text = cpz_fact_read_seating(game, &seating);
    cpz_status status = cpz_profile_create_session(profile, session, options);
    if (status == CPZ_OK &&
        (status = cpz_session_parse(*session, text.text, text.length, error)) != CPZ_OK && error)
        error->line = 0;
    if (status == CPZ_OK)
        status = cpz_session_set_seating(*session, &seating);
    if (status == CPZ_OK) {
        (*session)->bookmark = (cpz_bookmark){game->value, game->key, (*session)->history.text};
        return CPZ_OK;
    }
    cpz_session_destroy(*session);
    *session = NULL;
    return status;
}

/* Of a match's games, one that has been left counts as the earlier, whatever the clocks said. */
static bool is_later(const cpz_fact *game, const cpz_fact *other)
{
    bool is_left = game->state == CPZ_FACT_LEFT;
    return is_left != (other->state == CPZ_FACT_LEFT) ? !is_left : game->time > other->time;
}

static const cpz_fact *find_game(const cpz_profile *profile, uint64_t id)
{
    const cpz_fact *found = NULL;
    for (const cpz_fact *fact = NULL; (fact = cpz_fact_set_next(&profile->facts, fact));)
        if (fact->kind == CPZ_FACT_GAME && (fact->value == id || id_of(fact) == id) &&
            (!found || is_later(fact, found)))
            found = fact;
    return found;
}

cpz_status cpz_profile_resume(cpz_profile *profile, cpz_session **session, uint64_t id,
                              const cpz_options *options, cpz_error *error)
{
    const cpz_fact *game = find_game(profile, id);
    *session = NULL;
    return game ? open_game(profile, session, game, options, error) : CPZ_NO_ANSWER;
}

cpz_status cpz_profile_drop(cpz_profile *profile, uint64_t id)
{
    const cpz_fact *game = find_game(profile, id);
    if (!game || !cpz_fact_is_open_game(game))
        return CPZ_NO_ANSWER;
    cpz_fact_list arrivals = {0};
    cpz_status status = gather_as_left(profile, &arrivals, game);
    return status == CPZ_OK ? cpz_fact_set_merge(&profile->facts, &arrivals, false) : status;
}

static cpz_status describe(const cpz_profile *profile, cpz_profile_entry *entry,
                           const cpz_fact *game, const char *language)
{
    cpz_session *session;
    cpz_error error = {0};
    *entry = (cpz_profile_entry){.id = id_of(game), .time = (int64_t)(game->time / MILLISECONDS)};
    cpz_status status = open_game(profile, &session, game, &profile->budget.options, &error);
    if (status == CPZ_OK)
        cpz_session_say(entry->standing, sizeof entry->standing, session, CPZ_SAY_STANDING, 0,
                        language);
    cpz_session_destroy(session);
    if (status != CPZ_BAD_INPUT && status != CPZ_INPUT_LIMIT)
        return status;
    error.pattern = cpz_translate(error.pattern, language);
    cpz_error_format(entry->standing, sizeof entry->standing, &error);
    return CPZ_OK;
}

cpz_status cpz_profile_list(cpz_profile *profile, cpz_profile_entry *entries, size_t *count,
                            bool finished, size_t skip, const char *language)
{
    cpz_fact_array games;
    cpz_status status =
        cpz_fact_set_select(&profile->facts, &games, cpz_fact_set_next(&profile->facts, NULL),
                            finished ? cpz_fact_is_finished_game : cpz_fact_is_open_game);
    size_t filled = 0;
    for (size_t left = games.count > skip ? games.count - skip : 0;
         status == CPZ_OK && filled < *count && left > 0;)
        status = describe(profile, &entries[filled++], games.facts[--left], language);
    if (status == CPZ_OK)
        *count = filled;
    cpz_fact_array_free(&games, &profile->budget);
    return status;
}
