/* The first player's chance over every roll, a family at a time so that only one is in memory. */
#include "flip/memo.h"

#include <cardpuzzle/flip_solver.h>

enum {
    MOST_ROLLS = 252 /* of five dice, in no order */
};

typedef struct roll {
    cpz_flip_hand hand;
    cpz_flip_shape shape;
    int pips;
    uint32_t orders; /* in which the dice can fall */
} roll;

typedef struct opening_tally {
    cpz_flip_memo memo;
    roll rolls[MOST_ROLLS];
    size_t roll_count;
    cpz_flip_chance chance;
} opening_tally;

/* Lists every way to add `missing` dice, none below `lowest`, to a roll. */
static void list_rolls(opening_tally *all, roll partial, int missing, int lowest)
{
    if (missing == 0) {
        partial.shape = cpz_flip_shape_of(&partial.hand);
        partial.pips = cpz_flip_hand_pips(&partial.hand);
        all->rolls[all->roll_count++] = partial;
        return;
    }
    for (int face = lowest; face <= CPZ_FLIP_FACES; face++) {
        roll next = partial;
        uint32_t alike = ++next.hand.unmarked.count[face - 1];
        next.orders = partial.orders * (uint32_t)cpz_flip_hand_count(&next.hand) / alike;
        list_rolls(all, next, missing - 1, face);
    }
}

static cpz_status solve_family(opening_tally *all, int ones_and_sixes, int twos_and_fives)
{
    const roll *end = all->rolls + all->roll_count;
    for (const roll *first = all->rolls; first < end; first++) {
        for (const roll *second = all->rolls; second < end; second++) {
            if (first->shape.dice[0] + second->shape.dice[0] != ones_and_sixes ||
                first->shape.dice[1] + second->shape.dice[1] != twos_and_fives ||
                first->pips >= second->pips)
                continue;
            const cpz_flip_position opening = {.mover = first->hand, .other = second->hand};
            int value = 0;
            cpz_status status = cpz_flip_memo_value(&all->memo, &value, &opening);
            if (status != CPZ_OK)
                return status;
            uint64_t ways = (uint64_t)first->orders * second->orders;
            all->chance.denominator += ways;
            all->chance.numerator += value > 0 ? ways : 0;
        }
    }
    return CPZ_OK;
}

static cpz_status solve_families(opening_tally *all, int dice, const cpz_budget *watcher)
{
    uint64_t done = 0, total = (uint64_t)(dice + 1) * (uint64_t)(dice + 2) / 2;
    for (int ones_and_sixes = 0; ones_and_sixes <= dice; ones_and_sixes++) {
        for (int twos_and_fives = 0; ones_and_sixes + twos_and_fives <= dice; twos_and_fives++) {
            cpz_status status = solve_family(all, ones_and_sixes, twos_and_fives);
            cpz_flip_memo_forget(&all->memo);
            if (status == CPZ_OK)
                status = cpz_budget_report(watcher, ++done, total);
            if (status != CPZ_OK)
                return status;
        }
    }
    return CPZ_OK;
}

static cpz_flip_chance in_lowest_terms(cpz_flip_chance chance)
{
    uint64_t divisor = chance.denominator;
    for (uint64_t rest = chance.numerator; rest != 0;) {
        uint64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return (cpz_flip_chance){chance.numerator / divisor, chance.denominator / divisor};
}

cpz_status cpz_flip_solve(cpz_flip_chance *chance, int dice, const cpz_options *options)
{
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK || dice < 1 || dice > CPZ_FLIP_DICE)
        return CPZ_BAD_ARGUMENT;
    opening_tally *all = cpz_allocate(&budget, 1, sizeof *all);
    if (!all)
        return budget.failure;
    all->memo.budget = budget;
    all->memo.budget.options.progress = NULL; /* it hears of families, which have a total */

    list_rolls(all, (roll){.orders = 1}, dice, 1);
    status = solve_families(all, 2 * dice, &budget);
    if (status == CPZ_OK)
        *chance = in_lowest_terms(all->chance);
    cpz_flip_memo_clear(&all->memo);
    cpz_release(&budget, all, 1, sizeof *all);
    return status;
}
