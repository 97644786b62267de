/* A class, from the download to the report. The stages fill it in turn:
 *
 *   intake    finds the students, and copies their files to a scratch folder
 *   trial     plays a few games with each; a fault there leaves the student out
 *   league    is the round robin of the rest
 *   play-off  is more games between the leaders, if the league cannot tell them apart */
#ifndef CLASS_CLASSROOM_H
#define CLASS_CLASSROOM_H

#include "bots/pool.h"
#include "tournament/tournament.h"

enum {
    MAX_STUDENTS = MAX_PLAYERS - 1, /* the trial needs an opponent */
    TRIAL_GAMES = 40,
    MOST_FINALISTS = 6,
    REFUSAL_SIZE = 32
};

#define TRIAL_OPPONENT "random"

typedef struct student {
    char refusal[REFUSAL_SIZE]; /* the intake's code for why there is no file to run, or empty */
    char *copy;                 /* of the file */
    const fault *failure;       /* that left the student out, or NULL */
    char reading[READING_SIZE];
    char choices[TRIAL_GAMES * CPZ_CARDS / 2]; /* the rank of each card played in the trial */
    uint64_t sample_deal;                      /* of its first game there, or the one that failed */
    char sample_moves[CPZ_GUERRA_GAME_TEXT_SIZE];
    int player; /* in the league, or NO_PLAYER */
} student;

typedef struct classroom {
    const char *source;
    const char *folder; /* of the report */
    int jobs;
    bool seed_is_given;
    launcher tools;
    char scratch[OS_PATH_SIZE];

    int count;
    roster everyone; /* the students, and then the trial's opponent */
    student students[MAX_STUDENTS];
    int stray_count;                /* files that are nobody's */
    char strays[CONSOLE_PAGE_SIZE]; /* a line for each, as far as there is room */

    tournament league;
    int student_of[MAX_PLAYERS];  /* each player */
    int first_alike[MAX_PLAYERS]; /* the first player that always chooses as this one does */
    cpz_rating_standing standings[MAX_PLAYERS];

    tournament play_off; /* with no players if there was none */
    cpz_rating_standing play_off_standings[MOST_FINALISTS];
    bool is_settled; /* whether all in first place choose alike */
} classroom;

static inline bool student_is_left_out(const student *pupil)
{
    return pupil->refusal[0] || pupil->failure;
}

/* The path of a file in the report's folder. A path that is too long is reported. */
cli_exit classroom_path(char path[OS_PATH_SIZE], const classroom *room, const char *name);

/* Adds a player to `event`, as it stands in another roster. */
cli_exit classroom_enter(tournament *event, const competitor *entrant);

/* Plays an event whose players and terms are set, going on from the results file `name`. */
cli_exit classroom_play(const classroom *room, tournament *event, const char *name,
                        bool same_deals);

void classroom_free(classroom *room);

cli_exit trial_play(classroom *room);
cli_exit league_play(classroom *room);
cli_exit play_off_play(classroom *room);

#endif
