#include "meter.h"

/* Reports come some thousands of steps apart, and start again with each question. The steps that
 * are missed are too few to matter, and none is counted twice. */
bool lil_meter_update(void *context, uint64_t done, uint64_t total)
{
    lil_meter *meter = context;
    meter->spent += done > meter->last_report ? done - meter->last_report : done;
    meter->last_report = done;
    if (meter->progress)
        cli_progress_update(meter->progress, meter->spent, total);
    return meter->spent <= meter->limit;
}

void lil_meter_restart(lil_meter *meter)
{
    meter->spent = meter->last_report = 0;
}
