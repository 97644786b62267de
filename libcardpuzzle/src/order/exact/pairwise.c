/* One pass over the graph for each item, the mark, finds the lead of every other: the chance that
 * it comes before the mark, less the chance that it comes after.
 *
 * Two items share a component until one of them is taken, and so is first, or until a move parts
 * them. From then on their components run side by side, as if each item had a uniform time. Let u
 * be the share of time that is left. An item that is taken then has a lead over the mark that is a
 * polynomial in u: 2u - 1 if the mark is alone, since it is still to come with chance u. That
 * polynomial flows down the other component, and tells each of its items its lead. The mark is
 * always the one in the smaller component, which keeps the degree low.
 *
 * Polynomials are in Bernstein's form, in which every step is an average, so errors do not grow.
 * Term r of degree d is the lead if r of d uniform times are left. For the mark's own component of
 * d items, it is thus about whether the mark is among the last r. */
#include "order/exact/pairwise.h"

#include <math.h>
#include <string.h>

enum {
    PRODUCTS_IN_A_STEP = 32
};

enum {
    IS_SMALL = 1, /* it is, or comes from, a component that was not the largest of its move */
    HAS_MARK = 2,
    HAS_FLOW = 4
};

typedef struct pass {
    const cpz_dag *dag;
    uint32_t mark;
    uint32_t degree;
    uint8_t *flags;
    double *polynomials; /* by node: the mark's own, or what has flowed there */
    double *raised;
    double *leads; /* by item */
    uint64_t work;
} pass;

static double *polynomial_of(const pass *work, uint32_t node)
{
    return work->polynomials + (size_t)node * (work->degree + 1);
}

static void raise_degree(double *terms, uint32_t degree, uint32_t wanted)
{
    while (degree < wanted) {
        degree++;
        terms[degree] = terms[degree - 1];
        double step = 1.0 / degree;
        for (uint32_t r = degree - 1; r > 0; r--)
            terms[r] += r * step * (terms[r - 1] - terms[r]);
    }
}

/* The move's link that has the mark, or its end. */
static uint32_t marked_link(const pass *work, const cpz_dag_move *move)
{
    uint32_t link = move->first_link;
    while (link < move[1].first_link && !(work->flags[work->dag->links[link]] & HAS_MARK))
        link++;
    return link;
}

static void find_mark(pass *work)
{
    const cpz_dag *dag = work->dag;
    work->degree = 0;
    for (uint32_t node = dag->count; node-- > 0;) {
        const cpz_dag_move *move = &dag->moves[dag->nodes[node].first_move];
        work->flags[node] &= IS_SMALL;
        if (move->item == work->mark || marked_link(work, move) < move[1].first_link)
            work->flags[node] |= HAS_MARK;
        if (work->flags[node] == (IS_SMALL | HAS_MARK) && dag->nodes[node].size > work->degree)
            work->degree = dag->nodes[node].size;
    }
}

static void find_own_polynomial(pass *work, uint32_t index)
{
    const cpz_dag *dag = work->dag;
    const cpz_dag_node *node = &dag->nodes[index];
    double *terms = memset(polynomial_of(work, index), 0, node->size * sizeof *terms);
    terms[node->size] = 1;
    for (const cpz_dag_move *move = dag->moves + node->first_move;
         move < dag->moves + node[1].first_move; move++) {
        uint32_t degree = 0;
        work->raised[0] = -1;
        if (move->item != work->mark) {
            uint32_t next = dag->links[marked_link(work, move)];
            degree = dag->nodes[next].size;
            memcpy(work->raised, polynomial_of(work, next), (degree + 1) * sizeof *terms);
        }
        raise_degree(work->raised, degree, node->size - 1);
        cpz_add_scaled(terms, work->raised, move->chance, node->size);
    }
}

static void add_flow(pass *work, uint32_t node, const double *terms, double chance)
{
    double *sums = polynomial_of(work, node);
    if (!(work->flags[node] & HAS_FLOW))
        memset(sums, 0, (work->degree + 1) * sizeof *sums);
    work->flags[node] |= HAS_FLOW;
    cpz_add_scaled(sums, terms, chance, work->degree + 1);
    work->work += work->degree;
}

static void leave_marked_node(pass *work, const cpz_dag_node *node)
{
    const cpz_dag *dag = work->dag;
    for (const cpz_dag_move *move = dag->moves + node->first_move;
         move < dag->moves + node[1].first_move; move++) {
        if (move->item == work->mark)
            continue;
        double chance = node->chance * move->chance;
        work->leads[move->item] += chance;
        uint32_t marked = marked_link(work, move);
        for (uint32_t link = move->first_link; link < marked; link++)
            add_flow(work, dag->links[link], polynomial_of(work, dag->links[marked]), chance);
    }
}

/* The node's first item uses up some time, and the polynomial becomes one in what is left then. */
static void leave_other_node(pass *work, const cpz_dag_node *node, double *terms)
{
    const cpz_dag *dag = work->dag;
    for (uint32_t r = 1; r <= work->degree; r++)
        terms[r] += (terms[r - 1] - terms[r]) * ((double)r / (node->size + r));
    for (const cpz_dag_move *move = dag->moves + node->first_move;
         move < dag->moves + node[1].first_move; move++) {
        work->leads[move->item] += move->chance * terms[work->degree];
        for (uint32_t link = move->first_link; link < move[1].first_link; link++)
            add_flow(work, dag->links[link], terms, move->chance);
    }
}

static cpz_status find_leads(pass *work)
{
    const cpz_dag *dag = work->dag;
    cpz_scratch scratch = {.budget = dag->scratch.budget};
    find_mark(work);
    work->polynomials =
        cpz_scratch_take(&scratch, dag->count, (work->degree + 1) * sizeof *work->polynomials);
    if (!work->polynomials)
        return cpz_scratch_clear(&scratch);
    for (uint32_t node = dag->count; node-- > 0;)
        if (work->flags[node] == (IS_SMALL | HAS_MARK))
            find_own_polynomial(work, node);
    for (uint32_t node = 0; node < dag->count; node++)
        if (work->flags[node] == (IS_SMALL | HAS_MARK))
            raise_degree(polynomial_of(work, node), dag->nodes[node].size, work->degree);
    for (uint32_t node = 0; node < dag->count && scratch.status == CPZ_OK; node++) {
        if (work->flags[node] & HAS_MARK)
            leave_marked_node(work, &dag->nodes[node]);
        else if (work->flags[node] & HAS_FLOW)
            leave_other_node(work, &dag->nodes[node], polynomial_of(work, node));
        scratch.status = cpz_budget_spend(scratch.budget, 1 + work->work / PRODUCTS_IN_A_STEP);
        work->work = 0;
    }
    return cpz_scratch_clear(&scratch);
}

static void find_small_nodes(pass *work)
{
    const cpz_dag *dag = work->dag;
    for (uint32_t node = 0; node < dag->count; node++)
        for (const cpz_dag_move *move = dag->moves + dag->nodes[node].first_move;
             move < dag->moves + dag->nodes[node + 1].first_move; move++)
            for (uint32_t link = move->first_link; link < move[1].first_link; link++)
                if (link > move->first_link || work->flags[node] & IS_SMALL)
                    work->flags[dag->links[link]] = IS_SMALL;
}

cpz_status cpz_dag_pairwise(const cpz_dag *dag, double *before, bool is_backward)
{
    size_t size = dag->nodes[0].size;
    cpz_scratch scratch = {.budget = dag->scratch.budget};
    pass work = {.dag = dag};
    if (!CPZ_TAKE(&scratch, work.flags, dag->count) || !CPZ_TAKE(&scratch, work.raised, size))
        return cpz_scratch_clear(&scratch);
    find_small_nodes(&work);
    for (; work.mark < size && scratch.status == CPZ_OK; work.mark++) {
        work.leads = before + work.mark * size;
        scratch.status = find_leads(&work);
    }
    for (size_t one = 0; one < size; one++) {
        for (size_t other = 0; other < one; other++) {
            double lead = before[other * size + one] - before[one * size + other];
            lead = fmin(fmax(is_backward ? -lead : lead, -1), 1);
            before[one * size + other] = (1 + lead) / 2;
            before[other * size + one] = (1 - lead) / 2;
        }
    }
    return cpz_scratch_clear(&scratch);
}
