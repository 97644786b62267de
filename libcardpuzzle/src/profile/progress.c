/* The record, the rung and the grade are never stored: they are worked out from the facts, so a
 * merge cannot leave them behind. The rung and the grade replay the results in the order of time.
 */
#include "core/sentence.h"
#include "profile/profile.h"

#include <string.h>

static void add(cpz_session_results *results, int result, uint64_t count)
{
    *(result == CPZ_FACT_WON    ? &results->won
      : result == CPZ_FACT_LOST ? &results->lost
                                : &results->drawn) += count;
}

static void count_fact(cpz_profile_progress *progress, const cpz_fact *fact)
{
    cpz_session_record *record = &progress->levels[fact->level];
    progress->size += fact->length + 1U;
    progress->unfinished += cpz_fact_is_open_game(fact);
    if (fact->kind == CPZ_FACT_OLD_TOTAL)
        add(&(fact->help < 2 ? record->games : record->matches)[fact->help % 2], fact->result,
            fact->value);
    if (!cpz_fact_is_finished_game(fact))
        return;
    progress->finished++;
    add(&record->games[fact->help == 2], fact->result, 1);
    if (fact->state == CPZ_FACT_OVER)
        add(&record->matches[fact->help > 0], fact->result, 1);
}

static bool moves_a_ladder(const cpz_fact *fact)
{
    return fact->kind == CPZ_FACT_PUZZLE || fact->kind == CPZ_FACT_OLD_RUNGS ||
           fact->kind == CPZ_FACT_OLD_GRADE ||
           (cpz_fact_is_finished_game(fact) && fact->level == CPZ_SESSION_AUTO);
}

static void add_rung(cpz_profile_progress *progress, int rung)
{
    if (progress->rung_count == CPZ_PROFILE_RUNGS)
        memmove(progress->rungs, progress->rungs + 1, --progress->rung_count * sizeof(int));
    progress->rungs[progress->rung_count++] = rung;
}

/* What an earlier release stored has no time, so it comes first, and is where each ladder starts.
 */
static void climb(cpz_profile_progress *progress, const cpz_fact_array *results)
{
    int skill = 0;
    int puzzles = 0;
    bool has_played = false;
    for (size_t i = 0; i < results->count; i++) {
        const cpz_fact *fact = results->facts[i];
        const int result = fact->result == CPZ_FACT_WON ? 1 : -1;
        if (fact->kind == CPZ_FACT_OLD_RUNGS) {
            skill = (int)fact->value;
            progress->rung_count = cpz_fact_read_rungs(fact, progress->rungs);
        } else if (fact->kind == CPZ_FACT_GAME) {
            /* A start below the first game's rung came later, by import, and takes nothing back. */
            if (!has_played && cpz_flip_auto_skill(&skill, 0) < fact->rung)
                skill = 0;
            has_played = true;
            add_rung(progress, fact->rung);
            cpz_flip_auto_skill(&skill, result);
        } else if (fact->kind == CPZ_FACT_OLD_GRADE) {
            puzzles = (int)fact->value;
        } else {
            cpz_flip_auto_grade(&puzzles, result);
        }
        progress->has_puzzles = progress->has_puzzles || fact->kind == CPZ_FACT_PUZZLE ||
                                fact->kind == CPZ_FACT_OLD_GRADE;
    }
    progress->rung = cpz_flip_auto_skill(&skill, 0);
    progress->grade = cpz_flip_auto_grade(&puzzles, 0);
}

static cpz_status work_out(cpz_profile *profile)
{
    const cpz_fact_set *set = &profile->facts;
    const cpz_fact *first_result = NULL;
    cpz_profile_progress progress = {0};
    for (const cpz_fact *fact = NULL; (fact = cpz_fact_set_next(set, fact));) {
        count_fact(&progress, fact);
        if (!first_result && moves_a_ladder(fact))
            first_result = fact;
    }
    cpz_fact_array results;
    cpz_status status = cpz_fact_set_select(set, &results, first_result, moves_a_ladder);
    if (status != CPZ_OK)
        return status;
    climb(&progress, &results);
    cpz_fact_array_free(&results, &profile->budget);
    profile->progress = progress;
    profile->changes_in_progress = set->changes;
    return CPZ_OK;
}

cpz_status cpz_profile_get_progress(cpz_profile *profile, cpz_profile_progress *progress)
{
    bool is_current =
        profile->progress.rung > 0 && profile->changes_in_progress == profile->facts.changes;
    cpz_status status = is_current ? CPZ_OK : work_out(profile);
    if (status == CPZ_OK)
        *progress = profile->progress;
    return status;
}

cpz_status cpz_profile_follow(cpz_profile *profile, cpz_session *session)
{
    cpz_session_seating seating = *cpz_session_get_seating(session);
    cpz_profile_progress progress;
    if (seating.level != CPZ_SESSION_AUTO)
        return CPZ_OK;
    cpz_status status = cpz_profile_get_progress(profile, &progress);
    if (status != CPZ_OK)
        return status;
    cpz_writer player = cpz_writer_on(seating.player, sizeof seating.player);
    cpz_write_pattern(&player, "skill{number0}", &(cpz_values){.number = {progress.rung}});
    cpz_writer_finish(&player);
    return cpz_session_set_seating(session, &seating);
}
