/* Separate objects on separate threads give what they give on one. CMocka's assertions belong to
 * the main thread, so each job only records its results. */
#include "support/test.h"

#include <cardpuzzle/cardpuzzle.h>

#include <pthread.h>
#include <string.h>

enum {
    THREADS = 4
};

typedef struct job {
    uint64_t seed;
    int failures;
    char log[8192];
    char hands[2048];
    char drawn[CPZ_PASSWORD_TEXT_SIZE];
    uint64_t listed;
    cpz_guerra_result guerra;
    cpz_flip_match flip;
} job;

static bool went_well(job *work, cpz_status status)
{
    work->failures += status != CPZ_OK;
    return status == CPZ_OK;
}

static void track(job *work)
{
    cpz_tracker *puzzle = NULL;
    if (went_well(work, cpz_tracker_generate(&puzzle, work->seed, 5, 3, NULL))) {
        cpz_tracker_format(work->log, sizeof work->log, puzzle);
        went_well(work, cpz_tracker_solve(work->hands, sizeof work->hands, NULL, work->log,
                                          strlen(work->log), NULL, NULL));
    }
    cpz_tracker_destroy(puzzle);
}

static bool count_password(void *listed, const char *password)
{
    *(uint64_t *)listed += password[0] != '\0';
    return true;
}

static void recover(job *work)
{
    const char *text = "abc\nAB1\nxyz\n";
    cpz_password_samples *samples = NULL;
    cpz_password_counter *counter = NULL;
    cpz_random random;
    cpz_random_seed(&random, work->seed, 0);
    went_well(work,
              cpz_password_recover(text, strlen(text), count_password, &work->listed, NULL, NULL));
    if (went_well(work, cpz_password_samples_parse(&samples, text, strlen(text),
                                                   CPZ_PASSWORD_TRIPLES, NULL, NULL)) &&
        went_well(work, cpz_password_counter_create(&counter, samples, NULL)))
        went_well(work,
                  cpz_password_counter_draw(counter, work->drawn, sizeof work->drawn, &random));
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

static void play_guerra(job *work)
{
    cpz_guerra_player *player = NULL;
    if (went_well(work, cpz_guerra_player_create(&player, "champion", NULL))) {
        const cpz_guerra_strategy both = cpz_guerra_player_strategy(player);
        went_well(work, cpz_guerra_play(&work->guerra, (cpz_guerra_strategy[]){both, both},
                                        work->seed, NULL));
    }
    cpz_guerra_player_destroy(player);
}

static void play_flip(job *work)
{
    cpz_flip_player *player = NULL;
    if (went_well(work, cpz_flip_player_create(&player, "level5", NULL))) {
        const cpz_flip_strategy both = cpz_flip_player_strategy(player);
        went_well(work, cpz_flip_play(&work->flip, (cpz_flip_strategy[]){both, both}, work->seed, 3,
                                      20, NULL));
    }
    cpz_flip_player_destroy(player);
}

static void *use_every_api(void *work)
{
    track(work);
    recover(work);
    play_guerra(work);
    play_flip(work);
    return NULL;
}

TEST(separate_objects_work_on_separate_threads)
{
    static job together[THREADS], alone[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        together[i].seed = alone[i].seed = (uint64_t)i;
        assert_int_equal(pthread_create(&threads[i], NULL, use_every_api, &together[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        use_every_api(&alone[i]);
        assert_int_equal(together[i].failures, 0);
        assert_string_equal(together[i].hands, alone[i].hands);
        assert_string_equal(together[i].drawn, alone[i].drawn);
        assert_int_equal(together[i].listed, 1680); /* 9! / (3! 3! 3!) */
        assert_memory_equal(together[i].guerra.pile_sizes, alone[i].guerra.pile_sizes,
                            sizeof alone->guerra.pile_sizes);
        assert_memory_equal(together[i].flip.score, alone[i].flip.score, sizeof alone->flip.score);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separate_objects_work_on_separate_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
