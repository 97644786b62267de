/* `guerra deck`: the deck operations. */
#ifndef GUERRA_DECK_H
#define GUERRA_DECK_H

#include "cli/command.h"

extern const cli_command guerra_deck_command;

#endif
