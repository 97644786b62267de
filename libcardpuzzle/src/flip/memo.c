/* Memoised recursion over blocks, with a stack of its own so that it can stop and go on.
 *
 * To solve a block it lists every trash and change, each of which leads to another block. The first
 * of those that is not solved yet is pushed, and this one is tried again after it. For 1/6/- the
 * trash of the 6 leads to the block of -/1/6, whose mover has lost: that is filled in at once, and
 * so is that of -/6/1. The centre gains pips at every step, so it ends. */
#include "flip/memo.h"

enum {
    /* Each block waits for one whose centre has more pips. */
    MOST_BLOCKS_WAITING = CPZ_FLIP_MAX_DICE * CPZ_FLIP_FACES + 1
};

struct cpz_flip_family {
    size_t bytes;
    size_t sheets_in_pair[CPZ_FLIP_PAIRS];
    cpz_flip_cell *cells;
    uint32_t cells_used;     /* from 1 */
    uint32_t sheet_starts[]; /* in `cells`, or 0 until the sheet is solved */
};

/* Names a block, and the sheet in which `shapes[0]` moves. */
typedef struct place {
    cpz_flip_dice centre;
    cpz_flip_shape shapes[2];
} place;

static place turned(const place *at)
{
    return (place){at->centre, {at->shapes[1], at->shapes[0]}};
}

static uint32_t *sheet_start(cpz_flip_family *family, const place *at)
{
    size_t number = 0;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++)
        number = number * family->sheets_in_pair[pair] +
                 cpz_flip_triple_number(at->shapes[0].dice[pair], at->centre.count[pair],
                                        at->centre.count[CPZ_FLIP_FACES - 1 - pair]);
    return &family->sheet_starts[number];
}

/* A die shows either face in four places: the centre, either hand, or marked in the mover's. */
static size_t ways_to_place(size_t dice)
{
    size_t ways = 1;
    for (size_t i = 1; i <= dice; i++)
        ways = ways * (7 + i) / i;
    return ways;
}

static cpz_flip_family *create_family(cpz_budget *budget, cpz_flip_shape shape)
{
    size_t sheets = 1, cells = 1;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++) {
        sheets *= cpz_flip_triples_below(shape.dice[pair] + 1U);
        cells *= ways_to_place(shape.dice[pair]);
    }
    size_t bytes = sizeof(cpz_flip_family) + sheets * sizeof(uint32_t) + 1 + cells + CPZ_FLIP_LANES;
    cpz_flip_family *family = cpz_allocate(budget, bytes, 1);
    if (!family)
        return NULL;
    family->bytes = bytes;
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++)
        family->sheets_in_pair[pair] = cpz_flip_triples_below(shape.dice[pair] + 1U);
    family->cells = (cpz_flip_cell *)(family->sheet_starts + sheets);
    family->cells_used = 1;
    return family;
}

/* NULL if there is no room to number them. */
static const cpz_flip_hands *hands_of(cpz_flip_memo *memo, cpz_flip_shape shape)
{
    cpz_flip_hands **hands = &memo->hands[cpz_flip_shape_number(shape)];
    if (!*hands)
        *hands = cpz_flip_hands_create(&memo->budget, shape);
    return *hands;
}

/* The solving of one block and of those that it needs. */
typedef struct work {
    cpz_flip_memo *memo;
    cpz_flip_family *family;
    place waiting[MOST_BLOCKS_WAITING];
    size_t depth;
} work;

typedef enum readiness {
    READY,
    WAITING, /* for the block that was pushed */
    NO_ROOM
} readiness;

/* Lists `exchange`, which has led to `at`, then each that adds dice of up to `highest` to its
 * change while that stays under `allowed` more pips. */
static readiness list_change(work *job, cpz_flip_side *side, cpz_flip_exchange exchange, place at,
                             int allowed, int highest)
{
    uint32_t start = *sheet_start(job->family, &at);
    if (start == 0) {
        job->waiting[job->depth++] = at;
        return WAITING;
    }
    exchange.sheet = job->family->cells + start;
    side->exchanges[side->exchange_count++] = exchange;
    size_t taken = exchange.change_count++;
    for (int face = 1; face <= highest && face < allowed; face++) {
        if (at.centre.count[face - 1] == 0)
            continue;
        place next = at;
        next.centre.count[face - 1]--;
        next.shapes[0].dice[cpz_flip_pair_of(face)]++;
        const cpz_flip_hands *hands = hands_of(job->memo, next.shapes[0]);
        if (!hands)
            return NO_ROOM;
        exchange.given[taken] = hands->given[0][face - 1];
        readiness found = list_change(job, side, exchange, next, allowed - face, face);
        if (found != READY)
            return found;
    }
    return READY;
}

static readiness list_exchanges(work *job, cpz_flip_side *side, const place *at)
{
    side->exchange_count = 0;
    for (int face = 1; face <= CPZ_FLIP_FACES; face++) {
        place next = *at;
        if (next.shapes[0].dice[cpz_flip_pair_of(face)]-- == 0)
            continue;
        next.centre.count[face - 1]++;
        readiness found =
            list_change(job, side, (cpz_flip_exchange){.face = face}, next, face, face);
        if (found != READY)
            return found;
    }
    return READY;
}

static cpz_flip_cell *add_sheet(cpz_flip_family *family, const place *at, size_t cells)
{
    uint32_t *start = sheet_start(family, at);
    if (*start == 0) { /* hands of the same shape share theirs */
        *start = family->cells_used;
        family->cells_used += (uint32_t)cells;
    }
    return family->cells + *start;
}

static bool reserve_scratch(cpz_flip_memo *memo, size_t size)
{
    cpz_flip_cell *scratch =
        cpz_reserve(&memo->budget, memo->scratch, &memo->scratch_size, size, sizeof *scratch);
    if (scratch)
        memo->scratch = scratch;
    return scratch != NULL;
}

static readiness try_block(work *job, place at)
{
    cpz_flip_side *sides = job->memo->sides;
    const place places[2] = {at, turned(&at)};
    for (int i = 0; i < 2; i++) {
        sides[i].hands = hands_of(job->memo, at.shapes[i]);
        if (!sides[i].hands)
            return NO_ROOM;
    }
    if (sides[0].hands->count == 1) { /* the empty hand, which has lost */
        const cpz_flip_hands *winner = sides[1].hands;
        cpz_flip_cell *sheet = add_sheet(job->family, &at, winner->plain_count);
        for (size_t i = 0; i < winner->plain_count; i++)
            sheet[i] = (cpz_flip_cell)(CPZ_FLIP_EVEN - winner->plain_pips[i]);
        return READY;
    }
    for (int i = 0; i < 2; i++) {
        readiness found = list_exchanges(job, &sides[i], &places[i]);
        if (found != READY)
            return found;
    }
    if (!reserve_scratch(job->memo, cpz_flip_block_scratch(sides)))
        return NO_ROOM;
    for (int i = 0; i < 2; i++)
        sides[i].sheet = add_sheet(job->family, &places[i],
                                   sides[i].hands->count * sides[!i].hands->plain_count);
    cpz_flip_block_solve(sides, job->memo->scratch);
    return READY;
}

/* Steps are counted after a block is stored, so that even the least budget gets somewhere. */
static cpz_status solve_block(cpz_flip_memo *memo, cpz_flip_family *family, const place *at)
{
    work job = {memo, family, {*at}, 1};
    cpz_status status = CPZ_OK;
    while (job.depth > 0 && status == CPZ_OK) {
        uint32_t cells_before = family->cells_used;
        readiness found = try_block(&job, job.waiting[job.depth - 1]);
        if (found == NO_ROOM)
            return memo->budget.failure;
        if (found == READY) {
            job.depth--;
            status = cpz_budget_spend(&memo->budget, family->cells_used - cells_before);
        }
    }
    return status;
}

static cpz_flip_shape family_shape(const place *at)
{
    cpz_flip_shape shape = cpz_flip_shape_of(&(cpz_flip_hand){.unmarked = at->centre});
    for (int pair = 0; pair < CPZ_FLIP_PAIRS; pair++)
        shape.dice[pair] += (uint8_t)(at->shapes[0].dice[pair] + at->shapes[1].dice[pair]);
    return shape;
}

/* NULL if there is no room for it. */
static cpz_flip_family *family_of(cpz_flip_memo *memo, const place *at)
{
    cpz_flip_shape shape = family_shape(at);
    cpz_flip_family **family = &memo->families[cpz_flip_shape_number(shape)];
    if (!*family)
        *family = create_family(&memo->budget, shape);
    return *family;
}

cpz_status cpz_flip_memo_value(cpz_flip_memo *memo, int *value, const cpz_flip_position *position)
{
    const place at = {position->centre,
                      {cpz_flip_shape_of(&position->mover), cpz_flip_shape_of(&position->other)}};
    cpz_flip_family *family = family_of(memo, &at);
    if (!family)
        return memo->budget.failure;
    const uint32_t *start = sheet_start(family, &at);
    cpz_status status = *start ? CPZ_OK : solve_block(memo, family, &at);
    if (status != CPZ_OK)
        return status;
    size_t row = cpz_flip_hand_number(&position->mover) * cpz_flip_count_plain(at.shapes[1]);
    *value = family->cells[*start + row + cpz_flip_plain_number(&position->other)] - CPZ_FLIP_EVEN;
    return CPZ_OK;
}

void cpz_flip_memo_forget(cpz_flip_memo *memo)
{
    for (size_t i = 0; i < CPZ_FLIP_SHAPES; i++) {
        if (memo->families[i])
            cpz_release(&memo->budget, memo->families[i], memo->families[i]->bytes, 1);
        memo->families[i] = NULL;
    }
}

void cpz_flip_memo_clear(cpz_flip_memo *memo)
{
    cpz_flip_memo_forget(memo);
    for (size_t i = 0; i < CPZ_FLIP_SHAPES; i++) {
        cpz_flip_hands_destroy(&memo->budget, memo->hands[i]);
        memo->hands[i] = NULL;
    }
    cpz_release(&memo->budget, memo->scratch, memo->scratch_size, sizeof *memo->scratch);
    memo->scratch = NULL;
    memo->scratch_size = 0;
}
