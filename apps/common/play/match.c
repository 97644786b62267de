#include "play/match.h"

#include "terminal/text.h"

#include <stdio.h>
#include <string.h>

const char *console_match_name(const console_match *match, int seat)
{
    if (match->names[seat][0])
        return match->names[seat];
    if (seat == 0)
        return tr("Player 1");
    return match->level == CONSOLE_TWO_PEOPLE ? tr("Player 2") : tr("Computer");
}

void console_match_add_move(console_match *match, const char *move)
{
    console_append(match->moves, sizeof match->moves, "%s%s", match->moves[0] ? " " : "", move);
}

bool console_match_next_move(const console_match *match, char move[CONSOLE_MOVE_SIZE],
                             size_t *offset)
{
    size_t start = *offset + strspn(match->moves + *offset, " ");
    size_t length = strcspn(match->moves + start, " ");
    snprintf(move, CONSOLE_MOVE_SIZE, "%.*s", (int)length, match->moves + start);
    *offset = start + length;
    return length > 0;
}

cpz_random console_match_random(const console_match *match, int seat)
{
    uint64_t moment = strlen(match->moves);
    for (const char *letter = match->opening; *letter; letter++)
        moment = moment * 131 + (unsigned char)*letter;
    cpz_random random;
    cpz_random_seed(&random, match->seed + moment, 1 + (uint64_t)seat);
    return random;
}
