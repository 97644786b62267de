#include "os/interrupt.h"

#include "os/windows/native.h"

#include <stdatomic.h>
#include <string.h>

static atomic_int holds;
static atomic_bool caught;
static const char *_Atomic words_to_say;

_Noreturn void os_end_abruptly(DWORD status)
{
    os_restore_console();
    for (;;)
        TerminateProcess(GetCurrentProcess(), status);
}

static _Noreturn void end(void)
{
    const char *words = words_to_say;
    if (words)
        WriteFile(os_handle_of(stderr), words, (DWORD)strlen(words), &(DWORD){0}, NULL);
    os_end_abruptly(CONTROL_C_EXIT);
}

/* It runs on a thread of its own. When the window is closed, the system ends the program as soon as
 * this returns, and otherwise gives it five seconds. */
static BOOL WINAPI take_interrupt(DWORD kind)
{
    caught = true;
    if (holds == 0)
        end();
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void os_catch_interrupts(void)
{
    SetConsoleCtrlHandler(take_interrupt, TRUE);
}

void os_hold_interrupts(void)
{
    holds++;
}

void os_release_interrupts(void)
{
    if (--holds == 0 && caught)
        end();
}

bool os_interrupted(void)
{
    return caught;
}

/* A draft removes itself here: see replacement.c. */
void os_set_last_wishes(const char *unwanted_file, const char *last_words)
{
    (void)unwanted_file;
    words_to_say = last_words;
}

/* Windows does not suspend programs. */
void os_hold_suspension(bool held)
{
    (void)held;
}

bool os_suspension_waits(void)
{
    return false;
}
