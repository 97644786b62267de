/* An order's place is the sum, over its positions, of the orders that start as it does and then
 * have a lower item (shares.h).
 *
 * The orders at the head of the list all start as the first one does, and differ only in a tail.
 * So an early place needs only the tail counted, and can be found in a list that is far too hard
 * to count. If the first order is a b c d, and {c, d} has two orders, then place 1 is a b d c. */
#include "order/exact/place.h"

#include "order/exact/shares.h"

#include <math.h>

enum {
    TAIL_GROWTH = 8 /* a tail that is too short grows by one part in so many */
};

/* The items that follow some of the first order, as a poset of their own. */
typedef struct tail {
    cpz_plan *whole;
    cpz_scratch scratch;
    cpz_backtrack first; /* the first order, and then its start */
    uint32_t *items;     /* rising, so that their orders compare as they do in the whole */
    uint32_t *numbers;   /* the other way, from 1; 0 for an item of the start */
    cpz_poset poset;
    cpz_plan own;
    cpz_plan *plan; /* that one, or the whole */
    cpz_shares shares;
    cpz_big below;
    cpz_big tried;
} tail;

static bool begin(tail *work, cpz_plan *plan)
{
    *work = (tail){.whole = plan, .scratch.budget = plan->scratch.budget};
    uint32_t size = plan->poset->size;
    if (!cpz_backtrack_init(&work->first, &plan->poset->next, &work->scratch) ||
        !CPZ_TAKE(&work->scratch, work->items, size) ||
        !CPZ_TAKE(&work->scratch, work->numbers, size) ||
        !cpz_big_take(&work->below, size, &work->scratch) ||
        !cpz_big_take(&work->tried, size, &work->scratch))
        return false;
    cpz_backtrack_finish(&work->first);
    return true;
}

static void drop_tail(tail *work)
{
    cpz_plan_clear(&work->own);
    cpz_poset_clear(&work->poset, work->scratch.budget);
}

static cpz_status finish(tail *work)
{
    cpz_shares_clear(&work->shares);
    drop_tail(work);
    return cpz_scratch_clear(&work->scratch);
}

/* Counts a tail of at least `length` items, which must be no shorter than the last. */
static cpz_status count_tail(tail *work, uint32_t length)
{
    const cpz_poset *whole = work->whole->poset;
    if (length > whole->size || work->whole->count.length > 0)
        length = whole->size;
    while (work->first.length > whole->size - length)
        work->numbers[cpz_backtrack_take_back(&work->first)] = 1;
    for (uint32_t item = 0, count = 0; item < whole->size; item++) {
        if (!work->numbers[item])
            continue;
        work->items[count] = item;
        work->numbers[item] = ++count;
    }
    drop_tail(work);
    work->plan = length == whole->size ? work->whole : &work->own;
    cpz_status status = CPZ_OK;
    if (length < whole->size)
        status = cpz_poset_restrict(&work->poset, whole, work->items, length, work->scratch.budget);
    if (length < whole->size && status == CPZ_OK)
        status =
            cpz_plan_init(&work->own, &work->poset, work->whole->thresholds, work->scratch.budget);
    return status == CPZ_OK ? cpz_plan_count(work->plan, CPZ_UNLIMITED) : status;
}

cpz_status cpz_plan_rank(cpz_plan *plan, cpz_big *place, const uint32_t *items)
{
    tail work;
    if (!begin(&work, plan))
        return finish(&work);
    uint32_t size = plan->poset->size;
    uint32_t shared = 0;
    while (shared + 1 < size && items[shared] == work.first.items[shared])
        shared++;
    cpz_status status = count_tail(&work, size - shared);
    if (status == CPZ_OK)
        status = cpz_shares_init(&work.shares, work.plan);
    cpz_big_set(place, 0);
    for (uint32_t i = work.first.length; i < size && status == CPZ_OK; i++) {
        uint32_t item = work.numbers[items[i]] - 1;
        status = cpz_shares_below(&work.shares, &work.below, item);
        cpz_big_add_scaled(place, work.below, 1);
        if (status == CPZ_OK)
            status = cpz_shares_place(&work.shares, item);
    }
    work.scratch.status = status;
    return finish(&work);
}

/* Finds by bisection the last ready item that has at most `place` orders below it, and places it.
 */
static cpz_status descend(tail *work, cpz_big *place, uint32_t *ready)
{
    cpz_shares *shares = &work->shares;
    uint32_t high = 0;
    for (uint32_t item = 0; (item = cpz_backtrack_ready(&shares->start, item)) != CPZ_NO_ITEM;
         item++)
        ready[high++] = item;
    uint32_t low = 0;
    cpz_big_set(&work->below, 0);
    while (high - low > 1 && place->length > 0) {
        uint32_t middle = (low + high) / 2;
        cpz_status status = cpz_shares_below(shares, &work->tried, ready[middle]);
        if (status != CPZ_OK)
            return status;
        if (cpz_big_compare(work->tried, *place) > 0) {
            high = middle;
        } else {
            low = middle;
            cpz_big_copy(&work->below, work->tried);
        }
    }
    cpz_big_deduct(place, work->below);
    return cpz_shares_place(shares, ready[low]);
}

/* Counts the shortest tail, or nearly, that has more orders than `place`. */
static cpz_status find_tail(tail *work, cpz_big place)
{
    uint32_t length = 1;
    while (place.length > 0 && (double)cpz_big_bits(length) * log(2) < cpz_big_log(place))
        length++;
    for (;; length += 1 + length / TAIL_GROWTH) {
        cpz_status status = count_tail(work, length);
        if (status != CPZ_OK || cpz_big_compare(work->plan->count, place) > 0)
            return status;
        if (work->plan == work->whole)
            return CPZ_END;
    }
}

cpz_status cpz_plan_unrank(cpz_plan *plan, uint32_t *items, cpz_big *place)
{
    tail work;
    if (!begin(&work, plan))
        return finish(&work);
    cpz_status status = find_tail(&work, *place);
    if (status == CPZ_OK)
        status = cpz_shares_init(&work.shares, work.plan);
    uint32_t size = plan->poset->size;
    uint32_t shared = work.first.length;
    for (uint32_t i = shared; i < size && status == CPZ_OK; i++)
        status = descend(&work, place, work.numbers);
    for (uint32_t i = 0; i < size && status == CPZ_OK; i++)
        items[i] =
            i < shared ? work.first.items[i] : work.items[work.shares.start.items[i - shared]];
    work.scratch.status = status;
    return finish(&work);
}
