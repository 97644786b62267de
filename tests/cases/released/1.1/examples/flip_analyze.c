/* Finds the best move in a Flip position. */
#include <cardpuzzle/flip_solver.h>

#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *position = "12'456/33'/156";
    cpz_flip_analysis analysis;
    cpz_status status = cpz_flip_analyze(&analysis, position, strlen(position), NULL, NULL);
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        return 1;
    }
    char move[CPZ_FLIP_MOVE_TEXT_SIZE];
    cpz_flip_move_format(move, sizeof move, &analysis.moves[analysis.best]);
    printf("%s is worth %+d: play %s\n", position, analysis.value, move);
    return 0;
}
