/* The baseline: plain backtracking over the signals of a clean log, to count its threads. It checks
 * only that no card is drawn twice and that Lil gives what she holds, so it does less than the
 * tracker and may count too many. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINES = 1 << 15,
    MAX_MOVES = 40,
    HIDDEN = -1
};

typedef struct move {
    int card;
    bool gives, draws, discards;
} move;

typedef struct line {
    char opening;
    int count;
    move moves[MAX_MOVES];
} line;

typedef struct cards {
    uint64_t drawn, discarded, lils;
} cards;

static line lines[MAX_LINES];
static int line_count;

static move parse_move(const char *word)
{
    static const char ranks[] = "234567891JQKA";
    static const char suits[] = "CDSH";
    const char *rank = strchr(ranks, word[1]);
    const char *suit = strchr(suits, word[word[1] == '1' ? 3 : 2]);
    return (move){rank && suit ? (int)((suit - suits) * 13 + (rank - ranks)) : HIDDEN,
                  word[0] == '-', !strchr(word, ':'), strstr(word, ":discard") != NULL};
}

static bool play(cards *now, move made, bool by_lil)
{
    uint64_t card = made.card == HIDDEN ? 0 : UINT64_C(1) << made.card;
    bool hers = (now->lils & card) != 0;
    if ((now->discarded & card) || (made.draws && (now->drawn & card)) ||
        hers != (by_lil && made.gives))
        return false;
    now->drawn |= card;
    now->discarded |= made.discards ? card : 0;
    now->lils ^= by_lil ? card : 0;
    return true;
}

static bool play_turn(cards *now, const line *turn, const line *signal)
{
    int used = 0;
    for (const move *written = turn->moves; written < turn->moves + turn->count; written++) {
        move made = *written;
        if (signal && made.card == HIDDEN)
            made = signal->moves[used++];
        if (made.gives != written->gives || !play(now, made, turn->opening == 'L'))
            return false;
    }
    return !signal || used == signal->count;
}

static uint64_t count_threads(cards now, int first)
{
    for (; first < line_count && lines[first + 1].opening != '*'; first++) {
        if (!play_turn(&now, &lines[first], NULL))
            return 0;
    }
    int next = first + 1;
    while (next < line_count && lines[next].opening == '*')
        next++;
    uint64_t count = first == line_count;
    for (int signal = first + 1; signal < next; signal++) {
        cards after = now;
        if (play_turn(&after, &lines[first], &lines[signal]))
            count += count_threads(after, next);
    }
    return count;
}

int main(void)
{
    char text[1024];
    while (line_count < MAX_LINES - 1 && fgets(text, sizeof text, stdin)) {
        const char *word = strtok(text, " \n");
        if (!word)
            continue;
        line *read = &lines[line_count++];
        read->opening = word[0];
        while (read->count < MAX_MOVES && (word = strtok(NULL, " \n")))
            read->moves[read->count++] = parse_move(word);
    }
    printf("%llu\n", (unsigned long long)count_threads((cards){0}, 0));
    return 0;
}
