/* Draws a password by retracing the counter's sums, and taking each term with its exact share.
 *
 * Each function puts a set, less `aside` of its openers, into a set of the password's places, and
 * returns those openers for its caller to place. */
#include "core/draw.h"

#include "password/counter.h"

#include <string.h>

typedef struct drawing {
    cpz_piece *piece;
    cpz_random *random;
    char *password;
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
        draw->password[take_any_member(draw->random, &places)] =
            CPZ_ALPHABET[cpz_take_lowest_bit(&split->singles)];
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
    char *first_place = &draw->password[cpz_take_lowest_bit(&places)];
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
            *first_place = CPZ_ALPHABET[first];
            return its_openers | draw_split(draw, &rest, others_aside, places);
        }
    }
    uint64_t set_aside = draw_part(draw, part, aside + 1, places);
    *first_place = CPZ_ALPHABET[take_any_member(draw->random, &set_aside)];
    return set_aside;
}

static void draw_piece(drawing draw)
{
    cpz_split whole;
    cpz_piece_split(draw.piece, &whole, draw.piece->order.present);
    draw_split(&draw, &whole, 0, cpz_bit(draw.piece->order.length) - 1);
    draw.password[draw.piece->order.length] = '\0';
}

/* Puts a module's own order into the places of the chain that stood for it. */
static void put_back(char *password, const char *module_password)
{
    for (const char *next = module_password; *next; next++) {
        password += strcspn(password, module_password);
        *password++ = *next;
    }
}

static cpz_status draw_with_repeats(cpz_password_counter *counter, char *password, size_t size,
                                    cpz_random *random)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(counter->repeats, &paths);
    if (status != CPZ_OK)
        return status;
    cpz_paths_unrank(paths, cpz_number_draw_below(random, &paths->layers[0]->paths));
    return cpz_counter_write(counter, password, size, paths->text);
}

cpz_status cpz_password_counter_draw(cpz_password_counter *counter, char *password, size_t size,
                                     cpz_random *random)
{
    if (counter->repeats)
        return draw_with_repeats(counter, password, size, random);
    if (size < cpz_names_width(&counter->names, counter->order.present))
        return CPZ_BAD_ARGUMENT;
    if (!counter->order.has_passwords)
        return CPZ_NO_ANSWER;
    /* A seed promises its draws, so they always go from the start. */
    cpz_number count;
    cpz_budget_restart(&counter->space.budget);
    cpz_status status = cpz_counter_count_set(counter, &count, counter->order.present);
    if (status != CPZ_OK)
        return status;
    char drawn[CPZ_MAX_MODULES][CPZ_PASSWORD_TEXT_SIZE];
    for (int i = 0; i < counter->forward.module_count; i++)
        draw_piece((drawing){&counter->forward.modules[i].piece, random, drawn[i]});
    for (int i = counter->forward.module_count - 1; i > 0; i--)
        put_back(drawn[counter->forward.modules[i].parent], drawn[i]);
    cpz_names_format(password, size, &counter->names, drawn[0]);
    return CPZ_OK;
}
