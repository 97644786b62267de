/* Draws an order by retracing the kernel's sums, and taking each term with its exact share.
 *
 * Each function puts a set, less `aside` of its openers, into a set of the order's places, and
 * returns those openers for its caller to place. */
#include "core/draw.h"

#include "order/kernel/kernel.h"

#include <string.h>

typedef struct drawing {
    cpz_piece *piece;
    cpz_random *random;
    uint8_t *items;
} drawing;

static int take_any_member(cpz_random *random, uint64_t *set)
{
    uint64_t rest = *set;
    for (uint32_t passed = cpz_draw_below(random, (uint32_t)cpz_bit_count(rest)); passed > 0;
         passed--)
        cpz_take_lowest_bit(&rest);
    int member = cpz_lowest_bit(rest);
    *set ^= cpz_bit(member);
    return member;
}

static uint64_t take_any_members(cpz_random *random, uint64_t *set, int count)
{
    uint64_t before = *set;
    if (count == cpz_bit_count(before))
        *set = 0;
    for (; count > 0 && *set; count--)
        take_any_member(random, set);
    return before ^ *set;
}

/* How many of the openers set aside belong to `part`, and not to the `others`. */
static int draw_share(drawing *draw, cpz_tally part, cpz_tally others, int aside)
{
    int least = aside > others.openers ? aside - others.openers : 0;
    int most = aside < part.openers ? aside : part.openers;
    if (least == most)
        return least;
    cpz_number ways = {{0}};
    for (int share = least; share <= most; share++)
        cpz_add_shuffles(draw->piece, &ways, part, share, others, aside - share);
    cpz_number ticket = cpz_number_draw_below(draw->random, &ways);
    for (int share = least; share < most; share++) {
        ways = (cpz_number){{0}};
        cpz_add_shuffles(draw->piece, &ways, part, share, others, aside - share);
        if (!cpz_number_deduct(&ticket, &ways))
            return share;
    }
    return most;
}

static uint64_t draw_part(drawing *draw, uint64_t part, int aside, uint64_t places);

static uint64_t draw_split(drawing *draw, cpz_split *split, int aside, uint64_t places)
{
    while (split->singles)
        draw->items[take_any_member(draw->random, &places)] =
            (uint8_t)cpz_take_lowest_bit(&split->singles);
    uint64_t set_aside = 0;
    while (split->count > 0) {
        uint64_t part = split->parts[--split->count];
        cpz_tally tally = cpz_piece_part_tally(draw->piece, part);
        int share = draw_share(draw, tally, cpz_piece_split_tally(draw->piece, split), aside);
        set_aside |= draw_part(draw, part, share,
                               take_any_members(draw->random, &places, tally.size - share));
        aside -= share;
    }
    return set_aside;
}

static uint64_t draw_part(drawing *draw, uint64_t part, int aside, uint64_t places)
{
    cpz_piece *piece = draw->piece;
    uint8_t *first_place = &draw->items[cpz_take_lowest_bit(&places)];
    cpz_number ways = cpz_tally_term(cpz_piece_part_tally(piece, part), aside);
    cpz_number ticket = cpz_number_draw_below(draw->random, &ways);
    for (uint64_t firsts = cpz_piece_firsts(piece, part); firsts;) {
        int first = cpz_take_lowest_bit(&firsts);
        uint64_t its_openers = part & piece->order.before[first];
        int others_aside = aside - cpz_bit_count(its_openers);
        if (others_aside < 0)
            continue;
        cpz_split rest;
        cpz_piece_split(piece, &rest, part ^ its_openers ^ cpz_bit(first));
        ways = cpz_tally_term(cpz_piece_split_tally(piece, &rest), others_aside);
        if (!cpz_number_deduct(&ticket, &ways)) {
            *first_place = (uint8_t)first;
            return its_openers | draw_split(draw, &rest, others_aside, places);
        }
    }
    uint64_t set_aside = draw_part(draw, part, aside + 1, places);
    *first_place = (uint8_t)take_any_member(draw->random, &set_aside);
    return set_aside;
}

static void draw_piece(drawing draw)
{
    cpz_split whole;
    cpz_piece_split(draw.piece, &whole, draw.piece->order.present);
    draw_split(&draw, &whole, 0, cpz_bit(draw.piece->order.length) - 1);
}

/* Puts a module's own order into the places of the chain that stood for it. */
static void put_back(uint8_t *items, const uint8_t *module_items, const cpz_small_order *module)
{
    for (int placed = 0; placed < module->length; items++)
        if (module->present & cpz_bit(*items))
            *items = module_items[placed++];
}

/* A seed promises its draws, so neither the cut nor the use of `random` may change. */
void cpz_kernel_draw(cpz_kernel *kernel, uint8_t items[CPZ_SMALL_ITEMS], cpz_random *random)
{
    cpz_module *modules = kernel->forward.modules;
    uint8_t drawn[CPZ_MAX_MODULES][CPZ_SMALL_ITEMS] = {{0}};
    for (int i = 0; i < kernel->forward.module_count; i++)
        draw_piece((drawing){&modules[i].piece, random, drawn[i]});
    for (int i = kernel->forward.module_count - 1; i > 0; i--)
        put_back(drawn[modules[i].parent], drawn[i], &modules[i].piece.order);
    memcpy(items, drawn[0], (size_t)kernel->order.length);
}
