#include "os/windows/pipe.h"

#include "os/system.h"

#include <inttypes.h>
#include <string.h>

HANDLE os_pipe_open(os_pipe *pipe, bool we_write)
{
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\cardpuzzle-%016" PRIx64, os_fresh_seed());
    DWORD mode = (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED |
                 FILE_FLAG_FIRST_PIPE_INSTANCE;
    HANDLE ours = CreateNamedPipeA(name, mode, PIPE_REJECT_REMOTE_CLIENTS, 1, 2 * OS_PIPE_SIZE,
                                   2 * OS_PIPE_SIZE, 0, NULL);
    if (!os_succeeded(ours != INVALID_HANDLE_VALUE))
        return NULL;
    pipe->handle = ours;
    pipe->transfer.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    if (!os_succeeded(pipe->transfer.hEvent != NULL))
        return NULL;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    DWORD access =
        we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE theirs = CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
    return os_succeeded(theirs != INVALID_HANDLE_VALUE) ? theirs : NULL;
}

void os_pipe_close(os_pipe *pipe)
{
    if (!pipe->handle)
        return;
    /* The system may use `bytes` until the transfer is over. */
    if (pipe->is_busy) {
        CancelIoEx(pipe->handle, &pipe->transfer);
        GetOverlappedResult(pipe->handle, &pipe->transfer, &pipe->length, TRUE);
    }
    CloseHandle(pipe->transfer.hEvent);
    CloseHandle(pipe->handle);
    pipe->handle = NULL;
    pipe->is_busy = false;
    pipe->has_ended = true;
}

static void note_start(os_pipe *pipe, BOOL is_done)
{
    pipe->is_busy = is_done || GetLastError() == ERROR_IO_PENDING;
    pipe->has_ended = !pipe->is_busy;
}

static bool is_still_busy(os_pipe *pipe)
{
    if (pipe->is_busy) {
        DWORD length = 0;
        bool is_done = GetOverlappedResult(pipe->handle, &pipe->transfer, &length, FALSE);
        pipe->is_busy = !is_done && GetLastError() == ERROR_IO_INCOMPLETE;
        pipe->has_ended = !is_done && !pipe->is_busy;
        pipe->length = is_done ? length : 0;
        pipe->taken = 0;
    }
    return pipe->is_busy;
}

bool os_pipe_is_full(os_pipe *pipe)
{
    return is_still_busy(pipe);
}

/* What is written to a program that has gone is dropped. */
size_t os_pipe_write(os_pipe *pipe, const void *bytes, size_t length)
{
    if (is_still_busy(pipe))
        return 0;
    length = length < OS_PIPE_SIZE ? length : OS_PIPE_SIZE;
    memcpy(pipe->bytes, bytes, length);
    if (!pipe->has_ended)
        note_start(pipe,
                   WriteFile(pipe->handle, pipe->bytes, (DWORD)length, NULL, &pipe->transfer));
    return length;
}

bool os_pipe_has_news(os_pipe *pipe)
{
    while (!is_still_busy(pipe) && !pipe->has_ended && pipe->taken == pipe->length)
        note_start(pipe, ReadFile(pipe->handle, pipe->bytes, OS_PIPE_SIZE, NULL, &pipe->transfer));
    return !pipe->is_busy;
}

size_t os_pipe_take(os_pipe *pipe, void *bytes, size_t size)
{
    size_t length = pipe->length - pipe->taken < size ? pipe->length - pipe->taken : size;
    memcpy(bytes, pipe->bytes + pipe->taken, length);
    pipe->taken += (DWORD)length;
    return length;
}
