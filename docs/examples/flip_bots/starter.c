/* A Flip bot to start from. It needs nothing but the C library:
 *
 *     cc -o starter starter.c
 *     flip check cmd:./starter
 */
#include <stdio.h>
#include <string.h>

#define BLANKS " \r\n"

/* Turns up a 1 or a 2. Failing that, the last move trashes the most or takes the most. */
static const char *choose(const char *position, char *moves)
{
    (void)position;
    const char *last = "";
    for (const char *move = strtok(moves, BLANKS); move; move = strtok(NULL, BLANKS)) {
        if (strcmp(move, "f1") == 0 || strcmp(move, "f2") == 0)
            return move;
        last = move;
    }
    return last;
}

int main(void)
{
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        char command[16] = "";
        char position[32] = "";
        int moves_start = 0;
        sscanf(line, "%15s %31s%n", command, position, &moves_start);
        if (strcmp(command, "flip") == 0)
            puts("ready flip-starter-c");
        else if (strcmp(command, "turn") == 0)
            puts(choose(position, line + moves_start));
        else if (strcmp(command, "quit") == 0)
            break;
        fflush(stdout);
    }
    return 0;
}
