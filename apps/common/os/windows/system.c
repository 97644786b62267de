#include "os/system.h"

#include "os/file.h"
#include "os/interrupt.h"
#include "os/windows/native.h"

#include <bcrypt.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>

enum {
    STREAM_BUFFER_SIZE = 1 << 16,
    LANGUAGES_SIZE = 256
};

static UINT first_code_page;

bool os_succeeded(bool result)
{
    static const struct {
        DWORD error;
        int number;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_FILE_TOO_LARGE, EFBIG},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_NO_DATA, EPIPE},
        {ERROR_PIPE_NOT_CONNECTED, EPIPE},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_INVALID_HANDLE, EBADF},
    };
    if (result)
        return true;
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        if (causes[i].error == error)
            errno = causes[i].number;
    return false;
}

void os_restore_console(void)
{
    SetConsoleOutputCP(first_code_page);
}

static void finish(void)
{
    fflush(NULL);
    os_restore_console();
}

void os_start(const char *started_as)
{
    (void)started_as;
    /* Text mode would add CRs, and take the byte 0x1A for the end of the input. */
    _fmode = _O_BINARY;
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < sizeof streams / sizeof(FILE *); i++) {
        _setmode(_fileno(streams[i]), _O_BINARY);
        /* With no buffer, printf would hand the console a character's bytes one at a time. */
        setvbuf(streams[i], NULL, _IOFBF, STREAM_BUFFER_SIZE);
    }
    first_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(finish);
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    os_catch_interrupts();
}

/* A console with no window has nobody before it, and one with its cursor at home shows nothing. */
bool os_words_would_vanish(void)
{
    DWORD sharers[2];
    CONSOLE_SCREEN_BUFFER_INFO shown;
    fflush(NULL);
    return GetConsoleProcessList(sharers, 2) == 1 && GetConsoleWindow() && os_is_terminal(stdin) &&
           GetConsoleScreenBufferInfo(os_handle_of(stderr), &shown) && shown.dwCursorPosition.Y > 0;
}

const char *os_languages(void)
{
    static char list[LANGUAGES_SIZE];
    WCHAR names[LANGUAGES_SIZE];
    ULONG length = LANGUAGES_SIZE;
    if (!GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &(ULONG){0}, names, &length))
        return "";
    for (ULONG i = 0; i + 1 < length; i++)
        list[i] = (char)(names[i] ? names[i] : ':');
    return list;
}

double os_now(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

void os_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

uint64_t os_fresh_seed(void)
{
    uint64_t seed;
    if (BCryptGenRandom(NULL, (PUCHAR)&seed, sizeof seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0)
        return seed;
    return (uint64_t)(os_now() * 1e9) ^ (uint64_t)GetCurrentProcessId() << 40;
}

int os_core_count(void)
{
    DWORD_PTR allowed = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &(DWORD_PTR){0});
    return allowed ? __builtin_popcountll(allowed) : 1;
}

bool os_start_thread(pthread_t *thread, void *(*run)(void *), void *context)
{
    int result = pthread_create(thread, NULL, run, context);
    errno = result;
    return result == 0;
}

void os_set_variable(const char *name, const char *value)
{
    SetEnvironmentVariableA(name, value);
}

bool os_beside_executable(char path[OS_PATH_SIZE], const char *name)
{
    DWORD length = GetModuleFileNameA(NULL, path, OS_PATH_SIZE);
    if (length == 0 || length + (name ? strlen(name) : 0) >= OS_PATH_SIZE)
        return false;
    if (name)
        memcpy(path + (os_file_name(path) - path), name, strlen(name) + 1);
    return true;
}

bool os_among_user_data(char path[OS_PATH_SIZE], const char *name)
{
    DWORD length = GetEnvironmentVariableA("APPDATA", path, OS_PATH_SIZE);
    if (length == 0 || length + 1 + strlen(name) >= OS_PATH_SIZE)
        return false;
    snprintf(path + length, OS_PATH_SIZE - length, "/%s", name);
    for (char *slash = path; (slash = strchr(slash, '/')) != NULL;)
        *slash = '\\';
    return true;
}
