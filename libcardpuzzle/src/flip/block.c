/* Backward induction over one block, on 16 positions at a time.
 *
 * A position's value is that of its best move. The trashes come first: they lead to blocks that are
 * solved already, where the victim takes the best change and the trasher picks the die that leaves
 * the least. Then come the flips, from the most marked hands to the least, since a flip only adds a
 * mark. With one die each, 1'/6' has only its trash; 1/1' has that or a flip into it; and 6/1,
 * whose flip leads to 1/1', comes after both. */
#include "flip/block.h"

#include <string.h>

typedef cpz_flip_cell cell;

enum {
    LANES = CPZ_FLIP_LANES
};

static size_t padded(size_t count)
{
    return (count + LANES - 1) / LANES * LANES;
}

static cell negated(cell value)
{
    return (cell)(2 * CPZ_FLIP_EVEN - value);
}

/* Loops of a fixed length over local copies, which compilers turn into one vector instruction. */
static inline void raise_lanes(cell *to, const cell *from)
{
    cell old[LANES], offered[LANES];
    memcpy(old, to, LANES);
    memcpy(offered, from, LANES);
    for (int i = 0; i < LANES; i++)
        old[i] = offered[i] > old[i] ? offered[i] : old[i];
    memcpy(to, old, LANES);
}

static inline void lower_lanes(cell *to, const cell *from)
{
    cell old[LANES], offered[LANES];
    memcpy(old, to, LANES);
    memcpy(offered, from, LANES);
    for (int i = 0; i < LANES; i++)
        old[i] = offered[i] < old[i] ? offered[i] : old[i];
    memcpy(to, old, LANES);
}

static void offer_change(cell *best, const cpz_flip_exchange *offer, size_t hands_left,
                         size_t width)
{
    const cpz_flip_exchange exchange = *offer;
    size_t stride = padded(width);
    for (size_t hand = 0; hand < hands_left; hand++) {
        size_t paid = hand;
        for (size_t die = 0; die < exchange.change_count; die++)
            paid = exchange.given[die][paid];
        for (size_t lane = 0; lane < stride; lane += LANES)
            raise_lanes(best + hand * stride + lane, exchange.sheet + paid * width + lane);
    }
}

/* Gives the victim's value once the trasher has picked the best die and the victim the best
 * change: a padded row for each of the victim's hands, over the `width` plain ones of the other. */
static void solve_trashes(cell *trashed, const cpz_flip_side *victim, size_t width, cell *best)
{
    size_t stride = padded(width);
    memset(trashed, UINT8_MAX, victim->hands->count * stride);
    for (size_t i = 0; i < victim->exchange_count;) {
        int face = victim->exchanges[i].face;
        size_t hands_left = victim->hands->smaller_count[face - 1];
        memset(best, 0, hands_left * stride);
        for (; i < victim->exchange_count && victim->exchanges[i].face == face; i++)
            offer_change(best, &victim->exchanges[i], hands_left, width);
        const uint16_t *unmarked = victim->hands->given[0][face - 1];
        const uint16_t *marked = victim->hands->given[1][face - 1];
        for (size_t hand = 0; hand < hands_left; hand++) {
            for (size_t lane = 0; lane < stride; lane += LANES) {
                lower_lanes(trashed + unmarked[hand] * stride + lane, best + hand * stride + lane);
                lower_lanes(trashed + marked[hand] * stride + lane, best + hand * stride + lane);
            }
        }
    }
}

/* Turns rows into columns, and one player's values into the other's. */
static void turn_round(cell *to, size_t to_stride, const cell *from, size_t from_stride,
                       size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i * to_stride] = negated(from[i * from_stride]);
}

static void gather(cell *to, const cell *from, const uint16_t *places, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = from[places[i]];
}

static void answer_with_flips(cell *waiting, const cell *moving, const cpz_flip_hands *hands)
{
    for (size_t i = 0; i < hands->flip_count; i++) {
        cpz_flip_turn_over flip = hands->flips[i];
        cell offered = moving[flip.to], old = waiting[flip.from];
        waiting[flip.from] = offered < old ? offered : old;
    }
}

/* Works from the most marked hand of the `rows` player to the least, against every hand of the
 * `columns` player at once. Values are for the rows player, who is `moving` or `waiting`. */
static void solve_flips(const cpz_flip_side *rows, const cpz_flip_side *columns,
                        const cell *rows_trashed, const cell *columns_trashed, cell *scratch)
{
    const cpz_flip_hands own = *rows->hands, other = *columns->hands;
    size_t stride = padded(other.count);
    cell *moving = scratch;
    cell *trashing = moving + stride;
    cell *waiting = trashing + own.plain_count * stride;
    for (size_t plain = 0; plain < own.plain_count; plain++)
        turn_round(trashing + plain * stride, 1, columns_trashed + plain, padded(own.plain_count),
                   other.count);

    size_t flip = own.flip_count;
    for (size_t row = own.count; row-- > 0;) {
        memcpy(moving, trashing + own.cleared[row] * stride, stride);
        for (; flip > 0 && own.flips[flip - 1].from == row; flip--) {
            const cell *flipped = waiting + own.flips[flip - 1].to * stride;
            for (size_t lane = 0; lane < stride; lane += LANES)
                raise_lanes(moving + lane, flipped + lane);
        }
        gather(rows->sheet + row * other.plain_count, moving, other.plain, other.plain_count);
        gather(waiting + row * stride, rows_trashed + row * padded(other.plain_count),
               other.cleared, other.count);
        answer_with_flips(waiting + row * stride, moving, &other);
    }
    for (size_t plain = 0; plain < own.plain_count; plain++)
        turn_round(columns->sheet + plain, own.plain_count, waiting + own.plain[plain] * stride, 1,
                   other.count);
}

static size_t trash_cells(const cpz_flip_side sides[2], int victim)
{
    return sides[victim].hands->count * padded(sides[!victim].hands->plain_count);
}

size_t cpz_flip_block_scratch(const cpz_flip_side sides[2])
{
    const cpz_flip_hands *one = sides[0].hands, *other = sides[1].hands;
    return 2 * (trash_cells(sides, 0) + trash_cells(sides, 1)) +
           2 * padded(one->count) * padded(other->count);
}

void cpz_flip_block_solve(const cpz_flip_side sides[2], cpz_flip_cell *scratch)
{
    cell *trashed[2] = {scratch, scratch + trash_cells(sides, 0)};
    cell *rest = trashed[1] + trash_cells(sides, 1);
    for (int victim = 0; victim < 2; victim++)
        solve_trashes(trashed[victim], &sides[victim], sides[!victim].hands->plain_count, rest);
    int rows = sides[1].hands->count < sides[0].hands->count;
    solve_flips(&sides[rows], &sides[!rows], trashed[rows], trashed[!rows], rest);
}
