#include "profile/fact_set.h"

#include <stdlib.h>
#include <string.h>

void cpz_fact_list_append(cpz_fact_list *list, cpz_fact *fact)
{
    fact->previous = list->last;
    fact->next = NULL;
    *(list->last ? &list->last->next : &list->first) = fact;
    list->last = fact;
    list->count++;
}

static void unlink_from(cpz_fact_list *list, const cpz_fact *fact)
{
    *(fact->previous ? &fact->previous->next : &list->first) = fact->next;
    *(fact->next ? &fact->next->previous : &list->last) = fact->previous;
    list->count--;
}

void cpz_fact_list_free(cpz_fact_list *list, cpz_budget *budget)
{
    for (cpz_fact *fact = list->first, *next; fact; fact = next) {
        next = fact->next;
        cpz_fact_free(budget, fact);
    }
    *list = (cpz_fact_list){0};
}

void cpz_fact_set_free(cpz_fact_set *set)
{
    cpz_fact_list_free(&set->saved, set->budget);
    cpz_fact_list_free(&set->unsaved, set->budget);
    cpz_release(set->budget, set->buckets, set->bucket_count, sizeof(cpz_fact *));
}

static cpz_fact **bucket_of(const cpz_fact_set *set, uint64_t key)
{
    return &set->buckets[(key * 0x9e3779b97f4a7c15 >> 32) & (set->bucket_count - 1)];
}

cpz_fact *cpz_fact_set_next(const cpz_fact_set *set, const cpz_fact *after)
{
    if (after == set->saved.last)
        return set->unsaved.first;
    return after ? after->next : set->saved.first;
}

cpz_fact *cpz_fact_set_find(const cpz_fact_set *set, uint64_t key, const cpz_fact *after)
{
    cpz_fact *fact = after ? after->next_in_bucket : set->buckets ? *bucket_of(set, key) : NULL;
    while (fact && fact->key != key)
        fact = fact->next_in_bucket;
    return fact;
}

bool cpz_fact_set_covers(const cpz_fact_set *set, const cpz_fact *fact)
{
    const cpz_fact *known = NULL;
    while ((known = cpz_fact_set_find(set, fact->key, known)) && !cpz_fact_covers(known, fact))
        continue;
    return known != NULL;
}

static void put_in_bucket(const cpz_fact_set *set, cpz_fact *fact)
{
    fact->next_in_bucket = *bucket_of(set, fact->key);
    *bucket_of(set, fact->key) = fact;
}

static cpz_status make_room(cpz_fact_set *set, size_t more)
{
    size_t count = set->bucket_count > 0 ? set->bucket_count : 1;
    while (count < 2 * (set->saved.count + set->unsaved.count + more))
        count *= 2;
    if (count == set->bucket_count)
        return CPZ_OK;
    cpz_fact **buckets = cpz_allocate(set->budget, count, sizeof(cpz_fact *));
    if (!buckets)
        return set->budget->failure;
    cpz_release(set->budget, set->buckets, set->bucket_count, sizeof(cpz_fact *));
    set->buckets = buckets;
    set->bucket_count = count;
    for (cpz_fact *fact = NULL; (fact = cpz_fact_set_next(set, fact));)
        put_in_bucket(set, fact);
    return CPZ_OK;
}

static void remove_covered_by(cpz_fact_set *set, const cpz_fact *fact)
{
    for (cpz_fact **link = bucket_of(set, fact->key), *known; (known = *link);) {
        if (!cpz_fact_covers(fact, known)) {
            link = &known->next_in_bucket;
            continue;
        }
        *link = known->next_in_bucket;
        unlink_from(known->is_saved ? &set->saved : &set->unsaved, known);
        cpz_fact_free(set->budget, known);
    }
}

/* A saved fact takes the place of its unsaved twin, and that is how the twin becomes saved. */
static void insert(cpz_fact_set *set, cpz_fact *fact)
{
    if (fact->is_saved)
        remove_covered_by(set, fact);
    if (cpz_fact_set_covers(set, fact)) {
        cpz_fact_free(set->budget, fact);
        return;
    }
    if (!fact->is_saved)
        remove_covered_by(set, fact);
    put_in_bucket(set, fact);
    cpz_fact_list_append(fact->is_saved ? &set->saved : &set->unsaved, fact);
    set->latest_time = fact->time > set->latest_time ? fact->time : set->latest_time;
}

cpz_status cpz_fact_set_merge(cpz_fact_set *set, cpz_fact_list *arrivals, bool are_saved)
{
    cpz_status status = make_room(set, arrivals->count);
    if (status != CPZ_OK) {
        cpz_fact_list_free(arrivals, set->budget);
        return status;
    }
    for (cpz_fact *fact = arrivals->first, *next; fact; fact = next) {
        next = fact->next;
        fact->is_saved = are_saved;
        insert(set, fact);
    }
    set->changes += arrivals->count;
    *arrivals = (cpz_fact_list){0};
    return CPZ_OK;
}

/* Equal times go by the text, so that equal sets come out alike. */
static int compare_by_time(const void *left, const void *right)
{
    const cpz_fact *one = *(const cpz_fact *const *)left;
    const cpz_fact *other = *(const cpz_fact *const *)right;
    if (one->time != other->time)
        return one->time < other->time ? -1 : 1;
    return one->length != other->length ? one->length - other->length
                                        : memcmp(one->line, other->line, one->length);
}

cpz_status cpz_fact_set_select(const cpz_fact_set *set, cpz_fact_array *chosen,
                               const cpz_fact *first, bool (*passes)(const cpz_fact *fact))
{
    bool is_sorted = true;
    *chosen = (cpz_fact_array){0};
    for (const cpz_fact *fact = first; fact; fact = cpz_fact_set_next(set, fact)) {
        if (passes && !passes(fact))
            continue;
        const cpz_fact **facts = cpz_reserve(set->budget, chosen->facts, &chosen->capacity,
                                             chosen->count + 1, sizeof(cpz_fact *));
        if (!facts) {
            cpz_fact_array_free(chosen, set->budget);
            return set->budget->failure;
        }
        is_sorted =
            is_sorted && (chosen->count == 0 || facts[chosen->count - 1]->time < fact->time);
        facts[chosen->count++] = fact;
        chosen->facts = facts;
    }
    if (!is_sorted)
        qsort(chosen->facts, chosen->count, sizeof(cpz_fact *), compare_by_time);
    return CPZ_OK;
}

void cpz_fact_array_free(cpz_fact_array *array, cpz_budget *budget)
{
    cpz_release(budget, array->facts, array->capacity, sizeof(cpz_fact *));
    *array = (cpz_fact_array){0};
}
