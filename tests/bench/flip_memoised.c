/* The baseline for `flip solve`: a memoised search that stops at a position's first winning move,
 * on the library's own rules. */
#include <cardpuzzle/flip.h>

#include <stdio.h>
#include <stdlib.h>

/* Each entry is a key, then a bit for a win. */
static uint64_t *table;
static int table_bits;

/* Each count in unary. */
static uint64_t key_of(const cpz_flip_position *position)
{
    const cpz_flip_dice places[] = {position->mover.unmarked, position->mover.marked,
                                    position->other.unmarked, position->other.marked,
                                    position->centre};
    uint64_t key = 1;
    for (size_t place = 0; place < sizeof places / sizeof *places; place++)
        for (int i = 0; i < CPZ_FLIP_FACES; i++)
            key = key << (places[place].count[i] + 1) | 1;
    return key;
}

static uint64_t *entry_of(uint64_t key)
{
    size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - table_bits));
    while (table[slot] && table[slot] >> 1 != key)
        slot = (slot + 1) & ((1U << table_bits) - 1);
    return &table[slot];
}

static bool mover_wins(const cpz_flip_position *position);

static bool has_winning_move(const cpz_flip_position *position)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    for (size_t left = cpz_flip_position_moves(position, moves); left-- > 0;) {
        cpz_flip_position next = *position;
        if (cpz_flip_position_apply(&next, &moves[left], NULL) == CPZ_OK &&
            mover_wins(&next) == (moves[left].action == CPZ_FLIP_CHANGE))
            return true;
    }
    return false;
}

static bool mover_wins(const cpz_flip_position *position)
{
    if (position->trashed)
        return has_winning_move(position);
    uint64_t key = key_of(position), entry = *entry_of(key);
    if (!entry) {
        entry = key << 1 | has_winning_move(position);
        *entry_of(key) = entry;
    }
    return entry & 1;
}

int main(int argc, char **argv)
{
    int dice = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (dice < 1 || dice > CPZ_FLIP_DICE)
        return 2;
    table_bits = 6 + 4 * dice; /* at most 40% full */
    table = calloc(1U << table_bits, sizeof *table);
    if (!table)
        return 3;
    long rolls = 1, games = 0, wins = 0;
    for (int i = 0; i < 2 * dice; i++)
        rolls *= CPZ_FLIP_FACES;
    for (long roll = 0; roll < rolls; roll++) {
        cpz_flip_hand hands[CPZ_FLIP_SEATS] = {0};
        for (long i = 0, rest = roll; i < 2 * dice; i++, rest /= CPZ_FLIP_FACES)
            hands[i >= dice].unmarked.count[rest % CPZ_FLIP_FACES]++;
        int lead = cpz_flip_hand_pips(&hands[0]) - cpz_flip_hand_pips(&hands[1]);
        if (lead != 0) {
            games++;
            wins += mover_wins(
                &(cpz_flip_position){.mover = hands[lead > 0], .other = hands[lead < 0]});
        }
    }
    printf("%ld/%ld\n", wins, games);
    free(table);
    return 0;
}
