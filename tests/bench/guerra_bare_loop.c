/* The baseline for built-in games: Guerra over bare ranks in one loop, with no views, no checks
 * and no calls. One seat plays its highest card and the other a random one.
 *
 * Usage: guerra_bare_loop GAMES
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    CARDS = 52,
    HALF = 26,
    LOT = 4
};

static uint64_t state = 1;

/* By SplitMix64. */
static inline int below(int bound)
{
    uint64_t bits = state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (int)((bits >> 32) * (uint64_t)bound >> 32);
}

/* Returns the first seat's lead in cards. */
static inline int play(const int *first, const int *second)
{
    int mine[3] = {first[0], first[1]};
    int theirs[3] = {second[0], second[1]};
    int lead = 0;
    for (int next = 2, my_gap = 2, their_gap = 2; next < HALF;) {
        mine[my_gap] = first[next];
        theirs[their_gap] = second[next++];
        my_gap = mine[1] > mine[0];
        my_gap = mine[2] > mine[my_gap] ? 2 : my_gap;
        their_gap = below(3);
        int margin = mine[my_gap] - theirs[their_gap];
        int stake = 2;
        for (; margin == 0; next += LOT, stake += 2 * LOT) {
            if (next + LOT > HALF)
                return lead;
            margin = first[next + below(LOT)];
            margin -= second[next + below(LOT)];
        }
        lead += margin > 0 ? stake : -stake;
    }
    return lead;
}

int main(int argc, char **argv)
{
    long games = argc == 2 ? strtol(argv[1], NULL, 10) : 1;
    long half_points = 0;
    int ranks[CARDS];
    for (int i = 0; i < CARDS; i++)
        ranks[i] = i / 4;
    for (long game = 0; game < games; game++) {
        for (int left = CARDS; left > 1; left--) {
            int chosen = below(left);
            int rank = ranks[chosen];
            ranks[chosen] = ranks[left - 1];
            ranks[left - 1] = rank;
        }
        int lead = play(ranks, ranks + HALF);
        half_points += (lead > 0) + (lead >= 0);
    }
    printf("%.4f\n", (double)half_points / 2 / (double)games);
    return 0;
}
