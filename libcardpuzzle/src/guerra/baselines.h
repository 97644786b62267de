/* The simple players that others are measured against. */
#ifndef CPZ_GUERRA_BASELINES_H
#define CPZ_GUERRA_BASELINES_H

#include "guerra/cards.h"

#include <cardpuzzle/guerra.h>

cpz_status cpz_guerra_choose_random(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random);
cpz_status cpz_guerra_choose_lowest(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random);
cpz_status cpz_guerra_choose_middle(void *context, cpz_guerra_move *move,
                                    const cpz_guerra_view *view, cpz_random *random);
cpz_status cpz_guerra_choose_highest(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random);
cpz_status cpz_guerra_choose_counter(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random);

#endif
