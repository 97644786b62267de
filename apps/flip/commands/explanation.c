#include "commands/explanation.h"

#include "cli/language.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOVE_WIDTH = 6,
    POSITION_WIDTH = 24
};

static void print_value(const cpz_flip_position *position, int value)
{
    char text[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(text, sizeof text, position);
    int pips = abs(value);
    printf("%s = %+d: ", text, value);
    if (value > 0)
        printf(tr_plural("the mover wins, keeping %d pip\n", "the mover wins, keeping %d pips\n",
                         pips),
               pips);
    else
        printf(tr_plural("the mover loses, and the other keeps %d pip\n",
                         "the mover loses, and the other keeps %d pips\n", pips),
               pips);
}

static void print_change(const cpz_flip_dice *change)
{
    const char *joint = tr("takes change: ");
    for (int face = 1; face <= CPZ_FLIP_FACES; face++)
        for (int i = 0; i < change->count[face - 1]; i++, joint = ", ")
            printf("%s%d", joint, face);
    if (cpz_flip_dice_count(change) == 0)
        fputs(tr("takes no change"), stdout);
}

static void print_step(const cpz_flip_position *position, const cpz_flip_move *move, bool by_mover)
{
    char place[CPZ_FLIP_POSITION_TEXT_SIZE];
    char name[CPZ_FLIP_MOVE_TEXT_SIZE];
    cpz_flip_position_format(place, sizeof place, position);
    cpz_flip_move_format(name, sizeof name, move);
    printf("  %-*s %-*s %s ", POSITION_WIDTH, place, MOVE_WIDTH, name,
           by_mover ? tr("the mover") : tr("the other"));
    if (move->action == CPZ_FLIP_CHANGE)
        print_change(&move->change);
    else if (move->action == CPZ_FLIP_FLIP)
        printf(tr("flips a %d to a %d"), move->face, CPZ_FLIP_FACES + 1 - move->face);
    else
        printf(move->marked ? tr("trashes a marked %d") : tr("trashes a %d"), move->face);
    putchar('\n');
}

static cpz_status print_best_line(cpz_flip_solver *solver, cpz_flip_position position,
                                  cpz_flip_analysis analysis)
{
    cpz_status status = CPZ_OK;
    printf("%s\n", tr("Best line:"));
    for (bool by_mover = true; status == CPZ_OK && analysis.count > 0;) {
        const cpz_flip_move move = analysis.moves[analysis.best];
        print_step(&position, &move, by_mover);
        by_mover ^= move.action != CPZ_FLIP_CHANGE;
        status = cpz_flip_position_apply(&position, &move, NULL);
        if (status == CPZ_OK)
            status = cpz_flip_solver_analyze(solver, &analysis, &position);
    }
    char end[CPZ_FLIP_POSITION_TEXT_SIZE];
    cpz_flip_position_format(end, sizeof end, &position);
    printf("  %s\n", end);
    return status;
}

static cpz_status print_moves(cpz_flip_solver *solver, const cpz_flip_position *position,
                              const cpz_flip_analysis *analysis)
{
    printf("%s\n", tr("Moves:"));
    for (size_t i = 0; i < analysis->count; i++) {
        cpz_flip_review review;
        cpz_status status =
            cpz_flip_solver_review(solver, &review, position, &analysis->moves[i], NULL);
        if (status != CPZ_OK)
            return status;
        char name[CPZ_FLIP_MOVE_TEXT_SIZE];
        cpz_flip_move_format(name, sizeof name, &analysis->moves[i]);
        printf("  %-*s %+3d  ", MOVE_WIDTH, name, review.value);
        int cost = review.best_value - review.value;
        if (review.verdict == CPZ_FLIP_LOST_POINTS)
            printf(tr_plural("costs %d point\n", "costs %d points\n", cost), cost);
        else
            puts(review.verdict == CPZ_FLIP_BEST ? tr("best") : tr("gives the win away"));
    }
    return CPZ_OK;
}

cpz_status flip_explain(cpz_flip_solver *solver, const cpz_flip_position *position,
                        const cpz_flip_analysis *analysis)
{
    print_value(position, analysis->value);
    if (analysis->count == 0) {
        puts(tr("The game is over."));
        return CPZ_OK;
    }
    cpz_status status = print_best_line(solver, *position, *analysis);
    return status == CPZ_OK ? print_moves(solver, position, analysis) : status;
}
