/* The sentences that the terminal and the pages share. */
#ifndef CLASS_WORDING_H
#define CLASS_WORDING_H

#include "bots/diagnosis.h"
#include "class/classroom.h"

/* For one of the intake's codes. */
diagnosis wording_of_refusal(const char *code);
diagnosis wording_of_left_out(const student *pupil);

/* The cause, and its line if that is known. */
console_phrase wording_with_line(const diagnosis *found);

console_phrase wording_of_terms(const classroom *room);
console_phrase wording_of_winner(const classroom *room);
/* Only if there was one. */
console_phrase wording_of_play_off(const classroom *room);

#endif
