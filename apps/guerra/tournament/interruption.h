/* Turns Ctrl-C and its like into an orderly stop, so that the bots are gone before we are. */
#ifndef TOURNAMENT_INTERRUPTION_H
#define TOURNAMENT_INTERRUPTION_H

#include <stdbool.h>

/* Also makes a broken pipe an error, not a signal, until the watch ends. */
void interruption_watch(void);

/* Safe on any thread. */
bool interruption_came(void);

/* If a signal came, the program ends by it here. */
void interruption_end_watch(void);

#endif
