/* A player written against the code of `champion` or `guarded`. It sees only its own view. */
#ifndef BENCH_GUERRA_ATTACKER_H
#define BENCH_GUERRA_ATTACKER_H

#include "guerra/champion.h"

#include <cardpuzzle/guerra_strategy.h>

typedef struct attacker {
    bool meets_guarded;
    cpz_guerra_champion model;
    /* For two given cards that the target may have kept, how well they explain its plays. */
    double kept[CPZ_GUERRA_PAIRS];
    /* What `kept` becomes, by the strength that the target plays in this turn. */
    double kept_after[CPZ_RANKS][CPZ_GUERRA_PAIRS];
} attacker;

/* The strategy must be asked on every turn of one game at a time. */
cpz_guerra_strategy attacker_strategy(attacker *self, bool meets_guarded);

#endif
