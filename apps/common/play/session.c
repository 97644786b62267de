#include "play/session.h"

#include "terminal/screen.h"
#include "terminal/text.h"

#include <string.h>

typedef struct saving {
    const console_session *session;
    uint64_t earlier_id;
    bool finished;
    console_record record; /* as it was written */
} saving;

const char *console_session_name(const console_session *session, int seat)
{
    return console_match_name(&session->match, seat);
}

bool console_session_allows_undo(const console_session *session)
{
    return session->allows_help && session->game->has_undo &&
           session->match.level != CONSOLE_TWO_PEOPLE;
}

console_phrase console_session_describe_level(const console_session *session)
{
    int level = session->match.level;
    if (level == CONSOLE_TWO_PEOPLE)
        return console_phrase_of("%s", tr("Two players"));
    return console_phrase_of(tr("Level %d (%s)"), level, tr(session->game->levels[level - 1]));
}

console_tally console_session_tally(const console_session *session)
{
    console_record record = session->stored;
    console_record_add(&record, &session->unsaved);
    const console_tally *alone = &record.tallies[session->match.level - 1][CONSOLE_GAMES];
    const console_tally *helped = &record.tallies[session->match.level - 1][CONSOLE_HELPED_GAMES];
    return (console_tally){alone->won + helped->won, alone->lost + helped->lost,
                           alone->drawn + helped->drawn};
}

canvas *console_session_begin_screen(const console_session *session, const char *remark)
{
    console_phrase title = console_phrase_of("%s   %s", session->game->title,
                                             console_session_describe_level(session).text);
    return console_begin_screen(session->ui, title.text, remark);
}

void console_session_draw_keys(const console_session *session)
{
    if (session->allows_help)
        console_draw_key(session->ui, 'h', "h", tr("hint"));
    if (console_session_allows_undo(session))
        console_draw_key(session->ui, 'u', "u", tr("undo"));
    console_draw_key(session->ui, 'r', "r", tr("rules"));
    console_draw_quit_key(session->ui);
}

void console_session_report_store(const console_session *session)
{
    char failure[CONSOLE_PAGE_SIZE];
    console_store_describe_failure(session->store, failure, sizeof failure);
    console_warn(session->ui, "%s; %s", failure, tr("nothing is saved"));
}

void console_session_note_store(console_session *session, bool working)
{
    char status[CONSOLE_TEXT_SIZE] = "";
    if (!working)
        console_append(status, sizeof status, tr("Nothing is saved: %s"), session->store->cause);
    if (console_is_full_screen(session->ui))
        console_set_status(session->ui, status);
    else if (!working && !session->store_failing)
        console_session_report_store(session);
    session->store_failing = !working;
}

/* Where two programs play on from one saved match, the second finds the earlier copy gone, and so
 * both lines of play are kept. */
static void amend_with_match(console_archive *archive, void *context)
{
    saving *change = context;
    console_archive_forget(archive, change->earlier_id);
    if (!change->finished)
        console_archive_keep(archive, &change->session->match);
    console_record_add(&archive->record, &change->session->unsaved);
    change->record = archive->record;
}

static void save(console_session *session)
{
    if (!session->store)
        return;
    saving change = {.session = session,
                     .earlier_id = session->match.id,
                     .finished = session->game->standing(session->table).match_over};
    session->match.id = cli_fresh_seed();
    bool saved = console_store_amend(session->store, amend_with_match, &change);
    if (saved) {
        session->stored = change.record;
        session->unsaved = (console_record){0};
    } else {
        session->match.id = change.earlier_id;
    }
    console_session_note_store(session, saved);
}

/* `*last_choice` is how long the moves were when a person last had to choose, if one ever had. */
static cpz_status replay(console_session *session, size_t *last_choice, cpz_error *error)
{
    const console_game *game = session->game;
    char move[CONSOLE_MOVE_SIZE];
    cpz_status status = game->set_up(session->table, session->match.opening, error);
    for (size_t start = 0, end = 0;
         status == CPZ_OK && console_match_next_move(&session->match, move, &end); start = end) {
        console_standing now = game->standing(session->table);
        if (!now.game_over && session->has_person[now.seat] && !now.only_move)
            *last_choice = start;
        status = game->apply(session->table, move, error);
    }
    return status;
}

cpz_status console_session_restore(console_session *session, cpz_error *error)
{
    size_t last_choice;
    return replay(session, &last_choice, error);
}

static const console_front *front_of(const console_session *session)
{
    return console_is_full_screen(session->ui) ? session->game->screen : session->game->dialogue;
}

static void note_help(console_session *session)
{
    session->match.game_helped = true;
    session->match.match_helped = true;
    save(session);
}

static console_reply undo(console_session *session)
{
    size_t last_choice = SIZE_MAX;
    if (!console_session_allows_undo(session)) {
        console_refuse(session->ui, "%s",
                       session->game->has_undo
                           ? tr("a move can be taken back only against the computer")
                           : tr("there is no undo in a game with hidden cards"));
        return CONSOLE_OK;
    }
    if (replay(session, &last_choice, NULL) != CPZ_OK)
        return CONSOLE_NO_MEMORY;
    if (last_choice == SIZE_MAX) {
        console_refuse(session->ui, "%s", tr("you have no move to take back in this game"));
        return CONSOLE_OK;
    }
    session->match.moves[last_choice] = '\0';
    if (console_session_restore(session, NULL) != CPZ_OK)
        return CONSOLE_NO_MEMORY;
    note_help(session);
    console_notice(session->ui, "%s", tr("Your last move is taken back."));
    return CONSOLE_OK;
}

static console_reply hint(console_session *session)
{
    if (!session->allows_help) {
        console_refuse(session->ui, "%s", tr("there are no hints in this match"));
        return CONSOLE_OK;
    }
    console_reply reply = session->game->give_hint(session->table);
    if (reply == CONSOLE_OK && !session->match.game_helped)
        note_help(session);
    return reply == CONSOLE_HINT ? CONSOLE_OK : reply;
}

static console_reply get_move(console_session *session, char move[CONSOLE_MOVE_SIZE],
                              const console_standing *now)
{
    if (!session->has_person[now->seat])
        return session->game->compute_move(session->table, move);
    if (!now->only_move)
        return front_of(session)->ask_move(session->table, move);
    snprintf(move, CONSOLE_MOVE_SIZE, "%s", now->only_move);
    return CONSOLE_OK;
}

static console_reply make_move(console_session *session, const char *move,
                               const console_standing *before)
{
    const console_game *game = session->game;
    if (game->apply(session->table, move, NULL) != CPZ_OK)
        return CONSOLE_NO_MEMORY; /* the move is known to be legal */
    console_match_add_move(&session->match, move);
    console_standing after = game->standing(session->table);
    if (after.game_over)
        console_record_count(&session->unsaved, game, &session->match, &after);
    /* Each save waits for the disk, and a forced move is made again when the game is continued. */
    if (after.game_over || !before->only_move)
        save(session);
    return front_of(session)->show_move(session->table, before->seat);
}

static console_reply take_turn(console_session *session, const console_standing *now)
{
    char move[CONSOLE_MOVE_SIZE];
    console_reply reply = get_move(session, move, now);
    switch (reply) {
    case CONSOLE_OK:
        return make_move(session, move, now);
    case CONSOLE_HINT:
        return hint(session);
    case CONSOLE_UNDO:
        return undo(session);
    case CONSOLE_RULES:
        return console_read_pages(session->ui, session->game->rules, session->game->rule_pages);
    default:
        return reply;
    }
}

static console_reply play_game(console_session *session)
{
    console_notice(session->ui, "%s", "");
    console_reply reply = front_of(session)->show_start(session->table);
    while (reply == CONSOLE_OK) {
        console_standing now = session->game->standing(session->table);
        if (now.game_over)
            return front_of(session)->show_end(session->table);
        reply = take_turn(session, &now);
    }
    return reply;
}

static console_reply deal(console_session *session)
{
    console_match *match = &session->match;
    console_reply reply = session->game->deal(session->table, match->opening, !match->opening[0]);
    if (reply != CONSOLE_OK)
        return reply;
    match->moves[0] = '\0';
    match->game_helped = false;
    if (console_session_restore(session, NULL) != CPZ_OK)
        return CONSOLE_NO_MEMORY;
    save(session);
    return CONSOLE_OK;
}

console_reply console_session_play(console_session *session)
{
    console_reply reply = session->match.opening[0] ? CONSOLE_OK : deal(session);
    while (reply == CONSOLE_OK && (reply = play_game(session)) == CONSOLE_OK &&
           !session->game->standing(session->table).match_over)
        reply = deal(session);
    return reply;
}
