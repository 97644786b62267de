/* The report's files. */
#ifndef CLASS_PAGES_H
#define CLASS_PAGES_H

#include "class/classroom.h"

#include <stdio.h>

cli_exit pages_write(const classroom *room);

/* The path of a student's page, from the report's folder. */
console_phrase pages_of_student(const classroom *room, int index);

void index_page_write(FILE *page, const classroom *room);

/* It names no other student, so it can be sent on alone. */
cli_exit student_page_write(FILE *page, const classroom *room, int index);

#endif
