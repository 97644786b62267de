/* Lets the class page play the library's games between bots that answer later, from workers.
 *
 * The library's referee cannot wait. So each game is played again from its start with the replies
 * so far, which costs microseconds, until it needs one that has not come. */
#ifndef WEB_CLASS_REFEREE_H
#define WEB_CLASS_REFEREE_H

#include <cardpuzzle/contest.h>

/* Plays game `number` of a pairing, as far as it can. Each seat is a built-in player's name, or
 * else the bot's replies, each after a line feed. An empty reply forfeits.
 *
 * The answer has a line for each seat, and lasts until the next call. While the game goes on, each
 * is the seat's question, or empty: a `turn` of the bot protocol, a tab, and the other's plays. At
 * its end each is `win`, `draw`, `loss` or `forfeit`, and a third has the game's text. NULL means
 * that memory ran out. */
const char *class_play(uint64_t seed, uint32_t number, const char *first, const char *second);

/* cpz_rating_rank, in numbers that JavaScript has: five counts for each pairing in, and the six
 * fields of each standing out. False on failure. */
bool class_rank(double *standings, const double *counts, int players, bool same_deals);

#endif
