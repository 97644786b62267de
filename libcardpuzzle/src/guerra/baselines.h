/* The baselines' rules, each a cpz_guerra_move_fn that needs no context. */
#ifndef CPZ_GUERRA_BASELINES_H
#define CPZ_GUERRA_BASELINES_H

#include <cardpuzzle/guerra.h>

typedef cpz_status cpz_guerra_baseline(void *context, cpz_guerra_move *move,
                                       const cpz_guerra_view *view, cpz_random *random);

cpz_guerra_baseline cpz_guerra_choose_random;
cpz_guerra_baseline cpz_guerra_choose_lowest;
cpz_guerra_baseline cpz_guerra_choose_middle;
cpz_guerra_baseline cpz_guerra_choose_highest;
cpz_guerra_baseline cpz_guerra_choose_counter;

#endif
