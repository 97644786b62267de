/* Has Python unpack the download. Its process stays, to remove the scratch folder at the end. */
#ifndef CLASS_INTAKE_H
#define CLASS_INTAKE_H

#include "class/classroom.h"

#include <stdio.h>

/* Starts zeroed. */
typedef struct intake {
    os_process *process;
    FILE *lock; /* on the report's folder */
} intake;

/* Makes the report's folder, and fills the class with its students. Close it even after a failure.
 */
cli_exit intake_open(intake *self, classroom *room);
void intake_close(intake *self);

#endif
