/* Ctrl-C, a closed terminal and a request to end are all *interrupts*. One usually ends the program
 * at once. While interrupts are held it is only noted, so that the work can stop in order. */
#ifndef OS_INTERRUPT_H
#define OS_INTERRUPT_H

#include <stdbool.h>

/* os_start calls this. An interrupt that was ignored from the start, as under nohup, stays so. */
void os_catch_interrupts(void);

/* Holds may nest. If an interrupt came, the program ends by it at the last release. */
void os_hold_interrupts(void);
void os_release_interrupts(void);
/* Safe on any thread. */
bool os_interrupted(void);

/* What an interrupt that ends the program at once must first remove and say. Both texts must last
 * until NULL takes their place. */
void os_set_last_wishes(const char *unwanted_file, const char *last_words);

/* Ctrl-Z can be held too, and these holds also nest. */
void os_hold_suspension(bool held);
bool os_suspension_waits(void);

#endif
