/* A Guerra bot to start from. It needs nothing but the C library:
 *
 *     cc -o starter starter.c
 *     guerra check cmd:./starter
 */
#include <stdio.h>
#include <string.h>

static const char ranks[] = "123456789DJQK";

/* Plays the highest card. `hand` is three cards joined, such as "8t5c1p". */
static const char *choose(const char *hand)
{
    const char *best = hand;
    for (const char *card = hand; card[0] && card[1]; card += 2)
        if (strchr(ranks, card[0]) > strchr(ranks, best[0]))
            best = card;
    return best;
}

int main(void)
{
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        char command[16] = "";
        char hand[8] = "";
        sscanf(line, "%15s %*s %7s", command, hand);
        if (strcmp(command, "guerra") == 0)
            puts("ready starter-c");
        else if (strcmp(command, "turn") == 0)
            printf("%.2s\n", choose(hand));
        else if (strcmp(command, "pick") == 0)
            puts("1");
        else if (strcmp(command, "quit") == 0)
            break;
        fflush(stdout);
    }
    return 0;
}
