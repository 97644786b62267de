#include "flip/naive.h"

#include "support/test.h"

typedef enum place {
    MOVER,
    MOVER_MARKED,
    OTHER,
    OTHER_MARKED,
    CENTRE,
    PLACES
} place;

typedef struct table {
    int count;
    int trashed;
    struct {
        uint8_t place;
        uint8_t face;
    } dice[CPZ_FLIP_MAX_DICE];
} table;

typedef void (*table_visitor)(void *context, const cpz_flip_move *move, const table *next);

static cpz_flip_dice *dice_at(cpz_flip_position *position, int where)
{
    cpz_flip_dice *places[] = {&position->mover.unmarked, &position->mover.marked,
                               &position->other.unmarked, &position->other.marked,
                               &position->centre};
    return places[where];
}

static table table_of(cpz_flip_position position)
{
    table laid = {.trashed = position.trashed};
    for (int where = 0; where < PLACES; where++) {
        for (int face = 1; face <= 6; face++) {
            for (int i = 0; i < dice_at(&position, where)->count[face - 1]; i++) {
                laid.dice[laid.count].place = (uint8_t)where;
                laid.dice[laid.count++].face = (uint8_t)face;
            }
        }
    }
    return laid;
}

static void pass_turn(table *now)
{
    static const uint8_t across[PLACES] = {OTHER, OTHER_MARKED, MOVER, MOVER_MARKED, CENTRE};
    for (int i = 0; i < now->count; i++)
        now->dice[i].place = across[now->dice[i].place];
}

/* Takes each set of the centre's dice from `first` on that keeps the change under its limit. */
static void each_change(table next, cpz_flip_move move, int first, int allowed, table_visitor visit,
                        void *context)
{
    next.trashed = 0;
    visit(context, &move, &next);
    for (int i = first; i < next.count; i++) {
        int face = next.dice[i].face;
        if (next.dice[i].place != CENTRE || face >= allowed)
            continue;
        table richer = next;
        cpz_flip_move more = move;
        richer.dice[i].place = MOVER;
        more.change.count[face - 1]++;
        each_change(richer, more, i + 1, allowed - face, visit, context);
    }
}

static void each_turn(const table *now, table_visitor visit, void *context)
{
    for (int i = 0; i < now->count; i++) {
        table next = *now;
        cpz_flip_move move = {CPZ_FLIP_FLIP, .face = now->dice[i].face};
        if (now->dice[i].place == MOVER) {
            next.dice[i].place = MOVER_MARKED;
            next.dice[i].face = (uint8_t)(7 - move.face);
        } else if (now->dice[i].place == OTHER || now->dice[i].place == OTHER_MARKED) {
            move.action = CPZ_FLIP_TRASH;
            move.marked = now->dice[i].place == OTHER_MARKED;
            next.dice[i].place = CENTRE;
            next.trashed = move.face;
            for (int own = 0; own < now->count; own++)
                if (next.dice[own].place == MOVER_MARKED)
                    next.dice[own].place = MOVER;
        } else {
            continue;
        }
        pass_turn(&next);
        visit(context, &move, &next);
    }
}

static int pips_of(const table *now, place unmarked, place marked)
{
    int pips = 0;
    for (int i = 0; i < now->count; i++)
        if (now->dice[i].place == unmarked || now->dice[i].place == marked)
            pips += now->dice[i].face;
    return pips;
}

static void each_move(const table *now, table_visitor visit, void *context)
{
    if (now->trashed)
        each_change(*now, (cpz_flip_move){.action = CPZ_FLIP_CHANGE}, 0, now->trashed, visit,
                    context);
    else if (pips_of(now, MOVER, MOVER_MARKED) > 0)
        each_turn(now, visit, context);
}

typedef struct relay {
    naive_visitor visit;
    void *context;
} relay;

static void relay_move(void *context, const cpz_flip_move *move, const table *next)
{
    const relay *to = context;
    cpz_flip_position position = {.trashed = (uint8_t)next->trashed};
    for (int i = 0; i < next->count; i++)
        dice_at(&position, next->dice[i].place)->count[next->dice[i].face - 1]++;
    to->visit(to->context, move, &position);
}

void naive_each_move(const cpz_flip_position *position, naive_visitor visit, void *context)
{
    const table now = table_of(*position);
    each_move(&now, relay_move, &(relay){visit, context});
}

enum {
    MEMO_BITS = 22,
    MEMO_SIZE = 1 << MEMO_BITS,
    VALUE_BIAS = 128
};

/* Each entry is a key, then a byte for its value. */
static uint64_t *memo;
static size_t memo_count;

/* The dice in order, five bits each. */
static uint64_t key_of(const table *now)
{
    int kinds[CPZ_FLIP_MAX_DICE];
    for (int i = 0; i < now->count; i++) {
        int kind = now->dice[i].place * 6 + now->dice[i].face, at = i;
        for (; at > 0 && kinds[at - 1] > kind; at--)
            kinds[at] = kinds[at - 1];
        kinds[at] = kind;
    }
    uint64_t key = 0;
    for (int i = 0; i < now->count; i++)
        key = key << 5 | (uint64_t)kinds[i];
    return key;
}

static uint64_t *entry_of(uint64_t key)
{
    size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - MEMO_BITS));
    while (memo[slot] && memo[slot] >> 8 != key)
        slot = (slot + 1) % MEMO_SIZE;
    return &memo[slot];
}

static int value_of(const table *now);

static void keep_best(void *context, const cpz_flip_move *move, const table *next)
{
    int *best = context;
    int value = move->action == CPZ_FLIP_CHANGE ? value_of(next) : -value_of(next);
    if (value > *best)
        *best = value;
}

static int search(const table *now)
{
    int best = -VALUE_BIAS;
    each_move(now, keep_best, &best);
    return best > -VALUE_BIAS ? best : -pips_of(now, OTHER, OTHER_MARKED);
}

static int value_of(const table *now)
{
    if (now->trashed)
        return search(now);
    uint64_t key = key_of(now), entry = *entry_of(key);
    if (entry)
        return (int)(entry & 0xff) - VALUE_BIAS;
    int value = search(now);
    assert_true(++memo_count < MEMO_SIZE);
    *entry_of(key) = key << 8 | (uint64_t)(value + VALUE_BIAS);
    return value;
}

int naive_value(const cpz_flip_position *position)
{
    if (!memo)
        memo = calloc(MEMO_SIZE, sizeof *memo);
    assert_non_null(memo);
    const table now = table_of(*position);
    return value_of(&now);
}

void naive_forget(void)
{
    free(memo);
    memo = NULL;
    memo_count = 0;
}
