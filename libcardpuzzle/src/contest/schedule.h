#ifndef CPZ_CONTEST_SCHEDULE_H
#define CPZ_CONTEST_SCHEDULE_H

#include <cardpuzzle/contest.h>

bool cpz_contest_terms_are_valid(const cpz_contest_terms *terms);

#endif
