/* Simple players that had no part in the design or the tuning of Guerra's champion. */
#ifndef BENCH_GUERRA_RULES_OF_THUMB_H
#define BENCH_GUERRA_RULES_OF_THUMB_H

#include <cardpuzzle/guerra_strategy.h>

/* What the rule plays, or NULL past the last. */
const char *rule_of_thumb_description(size_t index);

cpz_guerra_strategy rule_of_thumb_strategy(size_t index);

#endif
