/* Windows cannot wait a while for a console's line or a pipe's bytes. So a thread reads standard
 * input, one piece ahead, and the wait is for that thread. */
#include "os/file.h"
#include "os/windows/native.h"

#include <errno.h>
#include <string.h>

enum {
    PIECE_SIZE = 1 << 16,
    MOST_BYTES_A_UNIT = 3, /* of UTF-16, in UTF-8 */
    CONTROL_Z = 0x1A
};

static struct {
    HANDLE reader;
    bool is_ready;
    ptrdiff_t length; /* and `cause`, as os_read gives them */
    int cause;
    ptrdiff_t taken;
    char bytes[PIECE_SIZE];
} ahead;

static ptrdiff_t read_bytes(FILE *stream, void *bytes, size_t size)
{
    DWORD length;
    if (os_succeeded(ReadFile(os_handle_of(stream), bytes,
                              size < PIECE_SIZE ? (DWORD)size : PIECE_SIZE, &length, NULL)))
        return length;
    return errno == EPIPE ? 0 : -1;
}

/* The console gives accents only as UTF-16. Ctrl-Z ends its input, and Ctrl-C gives no line. */
static ptrdiff_t read_typed_line(void)
{
    static WCHAR line[PIECE_SIZE / MOST_BYTES_A_UNIT / 2];
    DWORD length = 0;
    SetLastError(0);
    BOOL has_read = ReadConsoleW(os_handle_of(stdin), line, ARRAYSIZE(line), &length, NULL);
    if (GetLastError() == ERROR_OPERATION_ABORTED) {
        errno = EAGAIN;
        return -1;
    }
    if (!has_read || length == 0 || line[0] == CONTROL_Z)
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, line, (int)length, ahead.bytes, PIECE_SIZE, NULL, NULL);
}

static DWORD WINAPI read_ahead(void *unused)
{
    (void)unused;
    ahead.length =
        os_is_terminal(stdin) ? read_typed_line() : read_bytes(stdin, ahead.bytes, PIECE_SIZE);
    ahead.cause = errno;
    ahead.taken = 0;
    return 0;
}

static bool wait_for_piece(int milliseconds)
{
    if (ahead.is_ready)
        return true;
    if (!ahead.reader && milliseconds >= 0 && os_file_of(stdin).kind != OS_REGULAR)
        ahead.reader = CreateThread(NULL, 0, read_ahead, NULL, 0, NULL);
    if (!ahead.reader)
        read_ahead(NULL);
    else if (WaitForSingleObject(ahead.reader, milliseconds < 0 ? INFINITE : (DWORD)milliseconds))
        return false;
    else
        CloseHandle(ahead.reader);
    ahead.reader = NULL;
    return ahead.is_ready = true;
}

ptrdiff_t os_read(FILE *stream, void *bytes, size_t size, int milliseconds)
{
    /* Nothing is line-buffered here, and what was said must show before a wait. */
    fflush(stderr);
    if (stream != stdin)
        return read_bytes(stream, bytes, size);
    while (wait_for_piece(milliseconds)) {
        ptrdiff_t length = ahead.length - ahead.taken;
        if (length > 0) {
            length = (size_t)length < size ? length : (ptrdiff_t)size;
            memcpy(bytes, ahead.bytes + ahead.taken, (size_t)length);
            ahead.taken += length;
        }
        ahead.is_ready = ahead.taken < ahead.length;
        errno = ahead.cause;
        if (length >= 0 || errno != EAGAIN || milliseconds >= 0)
            return length;
    }
    errno = EAGAIN;
    return -1;
}
