/* A fact is one line of a profile's text, kept as it was read. docs/console.md has the format.
 *
 * Facts about the same thing share a *key*, and one may *cover* another, which then adds nothing
 * and is dropped. A game with the moves `f1 t5` covers the same game with `f1`. Neither it nor the
 * same game with `f1 t6` covers the other, so both stay. Covering is a partial order, which is why
 * the order in which facts arrive never matters. */
#ifndef CPZ_PROFILE_FACT_H
#define CPZ_PROFILE_FACT_H

#include "core/budget.h"
#include "core/span.h"
#include "core/writer.h"

#include <cardpuzzle/profile.h>

enum {
    CPZ_FACT_LINE_SIZE = 8192
};

typedef enum cpz_fact_kind {
    CPZ_FACT_GAME,
    CPZ_FACT_PUZZLE,
    CPZ_FACT_SETTING,
    /* What releases before 2.0 stored, which has no identities. */
    CPZ_FACT_OLD_TOTAL,
    CPZ_FACT_OLD_RUNGS,
    CPZ_FACT_OLD_GRADE
} cpz_fact_kind;

/* Whether the match can go on from this game. Of two like facts, the later state wins. */
typedef enum cpz_fact_state {
    CPZ_FACT_OPEN,
    CPZ_FACT_LEFT, /* by the next deal or an undo, or dropped */
    CPZ_FACT_OVER
} cpz_fact_state;

typedef enum cpz_fact_result {
    CPZ_FACT_WON,
    CPZ_FACT_LOST,
    CPZ_FACT_DRAWN,
    CPZ_FACT_PLAYING,
    CPZ_FACT_OLD /* if it has ended, an old total has counted it */
} cpz_fact_result;

typedef enum cpz_fact_setting {
    CPZ_SETTING_NAME,
    CPZ_SETTING_LEVEL,
    CPZ_SETTING_DICE,
    CPZ_SETTING_TARGET,
    CPZ_SETTING_COACH,
    CPZ_SETTINGS
} cpz_fact_setting;

typedef struct cpz_fact {
    struct cpz_fact *previous; /* these three are its set's */
    struct cpz_fact *next;
    struct cpz_fact *next_in_bucket;
    uint64_t key;
    uint64_t time;     /* in milliseconds */
    uint64_t value;    /* a game's match, a setting, a total or a form */
    uint16_t length;   /* of the line */
    uint16_t text_at;  /* where a game's seating, a name or the old rungs start */
    uint16_t moves_at; /* a game's moves */
    uint16_t moves_length;
    bool is_saved; /* this too is its set's */
    uint8_t kind;
    uint8_t state;
    uint8_t result;
    uint8_t level;
    uint8_t rung;
    uint8_t help; /* as cpz_session_read_help gives it; in a total, the place of its figure */
    char line[];  /* with no line feed */
} cpz_fact;

CPZ_CHECKED cpz_status cpz_fact_parse(cpz_fact **fact, cpz_budget *budget, const char *game,
                                      cpz_span line, cpz_error *error);
void cpz_fact_free(cpz_budget *budget, cpz_fact *fact);

bool cpz_fact_covers(const cpz_fact *fact, const cpz_fact *other);

static inline cpz_span cpz_fact_moves(const cpz_fact *fact)
{
    return (cpz_span){fact->line + fact->moves_at, fact->moves_length};
}

static inline bool cpz_fact_is_finished_game(const cpz_fact *fact)
{
    return fact->kind == CPZ_FACT_GAME && fact->result <= CPZ_FACT_DRAWN;
}

static inline bool cpz_fact_is_open_game(const cpz_fact *fact)
{
    return fact->kind == CPZ_FACT_GAME && fact->state == CPZ_FACT_OPEN;
}

/* Whether `moves` starts with all the moves of `earlier`. */
bool cpz_moves_continue(cpz_span moves, cpz_span earlier);

uint64_t cpz_fact_hash(uint64_t start, cpz_span text);
uint64_t cpz_fact_key_of_setting(cpz_fact_setting setting);

/* These read what cpz_fact_parse has checked. The first returns the session's text. */
cpz_span cpz_fact_read_seating(const cpz_fact *game, cpz_session_seating *seating);
void cpz_fact_read_name(const cpz_fact *setting, char name[CPZ_SESSION_NAME_SIZE]);
size_t cpz_fact_read_rungs(const cpz_fact *old_rungs, int rungs[CPZ_PROFILE_RUNGS]);

/* These write a line. A game takes its time, key, value, state and result from `head`. */
void cpz_fact_write_game(cpz_writer *line, const cpz_fact *head, const cpz_session_seating *seating,
                         cpz_span session);
void cpz_fact_write_puzzle(cpz_writer *line, uint64_t time, const char *position, bool solved);
void cpz_fact_write_setting(cpz_writer *line, uint64_t time, cpz_fact_setting setting, int number,
                            const char *name);

#endif
