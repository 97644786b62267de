/* Several devices play, fork and merge at random. The plain model keeps each state as the whole
 * story of its match: a game is finished once for each story that ends one, and a match is
 * unfinished once for each story that no other goes on from. */
#include "profile/fact.h"
#include "session/helpers.h"
#include "session/session.h"

#include <stdio.h>

enum {
    DEVICES = 3,
    ACTIONS = 400,
    STORY_SIZE = 4096
};

typedef struct story {
    char text[STORY_SIZE];
    int winner;
    bool is_over;
} story;

typedef struct device {
    cpz_profile *profile;
    cpz_session *session;
    char story[STORY_SIZE];
} device;

typedef struct world {
    device devices[DEVICES];
    story stories[ACTIONS];
    int story_count;
    int match_count;
    cpz_random random;
} world;

static void merge(cpz_profile *into, cpz_profile *from)
{
    const char *text;
    size_t length;
    assert_ok(cpz_profile_text(from, &text, &length, false));
    assert_ok(cpz_profile_import(into, text, length, NULL));
}

static void tell(world *all, device *actor, const char *event)
{
    uint64_t id;
    size_t length = strlen(actor->story);
    snprintf(actor->story + length, STORY_SIZE - length, "%s ", event);
    /* The clocks disagree. */
    assert_ok(cpz_profile_note(actor->profile, &id, actor->session,
                               1000000 + cpz_random_below(&all->random, 1000000)));
    for (int i = 0; i < all->story_count; i++)
        if (strcmp(all->stories[i].text, actor->story) == 0)
            return;
    if (id == 0)
        return;
    cpz_session_state now = cpz_session_get_state(actor->session);
    story *added = &all->stories[all->story_count++];
    *added = (story){.winner = now.winner, .is_over = now.due == CPZ_SESSION_OVER};
    memcpy(added->text, actor->story, STORY_SIZE);
}

static void start_match(world *all, device *actor)
{
    cpz_session_destroy(actor->session);
    assert_ok(
        cpz_session_create_flip(&actor->session, cpz_random_below(&all->random, 2), 2, 9, NULL));
    assert_ok(cpz_session_set_seating(actor->session, &(cpz_session_seating){.level = 1}));
    snprintf(actor->story, STORY_SIZE, "%d ", all->match_count++);
}

static void play_on(world *all, device *actor)
{
    char move[CPZ_SESSION_MOVE_SIZE] = "deal";
    cpz_session_due due = cpz_session_get_state(actor->session).due;
    if (due == CPZ_SESSION_DEAL) {
        assert_ok(cpz_session_deal(actor->session));
    } else {
        cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
        cpz_flip_match match = cpz_session_flip_match(actor->session);
        uint32_t count = (uint32_t)cpz_flip_position_moves(&match.position, moves);
        cpz_flip_move_format(move, sizeof move, &moves[cpz_random_below(&all->random, count)]);
        play(actor->session, move);
    }
    tell(all, actor, move);
}

static void take_over(device *actor, const device *other)
{
    const cpz_bookmark *mark = &other->session->bookmark;
    cpz_session *session;
    merge(actor->profile, other->profile);
    if (cpz_profile_resume(actor->profile, &session,
                           cpz_fact_hash(mark->game, cpz_span_of(mark->noted.moves)), NULL,
                           NULL) != CPZ_OK)
        return;
    cpz_session_destroy(actor->session);
    actor->session = session;
    memcpy(actor->story, other->story, STORY_SIZE);
}

static void act(world *all)
{
    uint32_t index = cpz_random_below(&all->random, DEVICES);
    uint32_t luck = cpz_random_below(&all->random, 40);
    device *actor = &all->devices[index];
    if (luck == 0 || cpz_session_get_state(actor->session).due == CPZ_SESSION_OVER)
        start_match(all, actor);
    else if (luck < 6)
        take_over(actor, &all->devices[(index + 1 + luck % 2) % DEVICES]);
    else if (luck < 9 && cpz_session_undo(actor->session, NULL) == CPZ_OK)
        tell(all, actor, "undo");
    else
        play_on(all, actor);
}

static void assert_model_holds(const world *all, cpz_profile *profile)
{
    size_t won = 0, finished = 0, matches = 0, unfinished = 0;
    for (int i = 0; i < all->story_count; i++) {
        const story *one = &all->stories[i];
        bool goes_on = false;
        for (int j = 0; j < all->story_count; j++)
            goes_on = goes_on ||
                      (i != j && strncmp(all->stories[j].text, one->text, strlen(one->text)) == 0);
        won += one->winner == 0;
        finished += one->winner != CPZ_SESSION_NOBODY;
        matches += one->is_over;
        unfinished += !goes_on && !one->is_over;
    }
    cpz_profile_progress progress;
    assert_ok(cpz_profile_get_progress(profile, &progress));
    const cpz_session_record *record = &progress.levels[1];
    assert_true(finished > 0 && unfinished > 0);
    assert_int_equal(progress.finished, finished);
    assert_int_equal(progress.unfinished, unfinished);
    assert_int_equal(record->games[0].won + record->games[1].won, won);
    assert_int_equal(record->matches[0].won + record->matches[0].lost + record->matches[1].won +
                         record->matches[1].lost,
                     matches);
}

TEST(merging_in_any_order_gives_what_was_played)
{
    static world all;
    for (uint64_t seed = 0; seed < 20; seed++) {
        all.story_count = 0;
        cpz_random_seed(&all.random, seed, 0);
        for (uint64_t i = 0; i < DEVICES; i++) {
            all.devices[i].session = NULL;
            assert_ok(cpz_profile_create(&all.devices[i].profile, "flip", i, NULL));
            start_match(&all, &all.devices[i]);
        }
        for (int action = 0; action < ACTIONS; action++)
            act(&all);
        cpz_profile *unions[2];
        const char *texts[2];
        size_t lengths[2];
        for (int way = 0; way < 2; way++) {
            assert_ok(cpz_profile_create(&unions[way], "flip", 9, NULL));
            for (int i = 0; i < DEVICES + way; i++)
                merge(unions[way], all.devices[(way ? 2 * i + 2 : i) % DEVICES].profile);
            assert_model_holds(&all, unions[way]);
            assert_ok(cpz_profile_text(unions[way], &texts[way], &lengths[way], false));
        }
        assert_string_equal(texts[0], texts[1]);
        cpz_profile_destroy(unions[0]);
        cpz_profile_destroy(unions[1]);
        for (int i = 0; i < DEVICES; i++) {
            cpz_session_destroy(all.devices[i].session);
            cpz_profile_destroy(all.devices[i].profile);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merging_in_any_order_gives_what_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
