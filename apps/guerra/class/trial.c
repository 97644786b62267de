/* Every student plays the same games, so the trial also shows whose players choose alike. */
#include "class/classroom.h"

#include "cli/progress.h"
#include "os/interrupt.h"
#include "tournament/referee.h"
#include "tournament/round_robin.h"

#include <string.h>

enum {
    /* Fixed, so that who is left out does not depend on the luck of a run. */
    TRIAL_SEED = 1
};

typedef struct trial {
    classroom *room;
    bot_pool *pool;
    pthread_mutex_t lock; /* guards what follows */
    int next;
    int finished;
    cli_exit status;
    cli_progress progress;
} trial;

static void note_choices(student *pupil, const char *moves)
{
    for (const char *step = moves; (step = strchr(step, ' ')) != NULL;)
        console_append(pupil->choices, sizeof pupil->choices, "%.1s", ++step);
}

static cli_exit try_student(referee *judge, classroom *room, int index)
{
    student *pupil = &room->students[index];
    cli_exit status = CLI_DONE;
    for (uint64_t number = 0;
         status == CLI_DONE && number < TRIAL_GAMES && !student_is_left_out(pupil); number++) {
        /* Only first legs, so that one process and its time bank serve for all. */
        fixture game = fixture_of(TRIAL_SEED, 2 * number, index, room->count);
        char moves[CPZ_GUERRA_GAME_TEXT_SIZE] = "";
        outcome result = {0};
        status = os_interrupted() ? CLI_FAILED : referee_play(judge, &result, moves, &game);
        pupil->failure = result.faults[0];
        note_choices(pupil, moves);
        if (number == 0 || pupil->failure) {
            pupil->sample_deal = game.deal_seed;
            memcpy(pupil->sample_moves, moves, sizeof moves);
        }
    }
    return status;
}

static void *try_students(void *shared)
{
    trial *test = shared;
    referee judge = {.entrants = &test->room->everyone, .pool = test->pool};
    pthread_mutex_lock(&test->lock);
    while (test->status == CLI_DONE && test->next < test->room->count) {
        int index = test->next++;
        pthread_mutex_unlock(&test->lock);
        cli_exit status = try_student(&judge, test->room, index);
        pthread_mutex_lock(&test->lock);
        test->status = status == CLI_DONE ? test->status : status;
        cli_progress_update(&test->progress, (uint64_t)++test->finished,
                            (uint64_t)test->room->count);
    }
    pthread_mutex_unlock(&test->lock);
    referee_free(&judge);
    return NULL;
}

cli_exit trial_play(classroom *room)
{
    trial test = {.room = room,
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .progress = cli_progress_start(tr("students tried"))};
    cli_exit status = roster_enter(&room->everyone, TRIAL_OPPONENT);
    if (status != CLI_DONE ||
        (status = pool_create(&test.pool, &room->everyone, &room->tools)) != CLI_DONE)
        return status;
    work_on_threads(try_students, &test, room->jobs);
    cli_progress_erase();
    for (int i = 0; i < room->count; i++)
        memcpy(room->students[i].reading, pool_notes(test.pool, i)->reading, READING_SIZE);
    pool_destroy(test.pool);
    return test.status;
}
