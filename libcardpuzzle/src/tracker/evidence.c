#include "tracker/evidence.h"

#include <string.h>

cpz_status cpz_cite_line(const evidence *against, uint64_t line)
{
    line_list *list = against->cited;
    if (!list)
        return CPZ_OK;
    size_t place = list->count;
    while (place > 0 && list->lines[place - 1] > line)
        place--;
    if (place > 0 && list->lines[place - 1] == line)
        return CPZ_OK;
    cpz_budget *budget = against->log->budget;
    uint64_t *lines = cpz_reserve(budget, list->lines, &list->room, list->count + 1, sizeof *lines);
    if (!lines)
        return budget->failure;
    memmove(lines + place + 1, lines + place, (list->count - place) * sizeof *lines);
    lines[place] = line;
    list->lines = lines;
    list->count++;
    return CPZ_OK;
}
