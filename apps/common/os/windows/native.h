/* What the Windows files share. They use the system's calls for narrow text, which the manifest in
 * this folder turns to UTF-8. */
#ifndef OS_WINDOWS_NATIVE_H
#define OS_WINDOWS_NATIVE_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <io.h>
#include <stdbool.h>
#include <stdio.h>

static inline HANDLE os_handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

/* Passes on a system call's result, and puts the cause of a failure in errno. */
bool os_succeeded(bool result);

/* The console outlives the program, so each way of ending must leave it as it was found. */
void os_restore_console(void);

/* Ends the program without another word, as a signal would. */
_Noreturn void os_end_abruptly(DWORD status);

#endif
