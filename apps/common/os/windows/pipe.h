/* Our end of a pipe to another program. It never blocks: a transfer is started, and looked at
 * later. Only named pipes allow that. */
#ifndef OS_WINDOWS_PIPE_H
#define OS_WINDOWS_PIPE_H

#include "os/windows/native.h"

#include <stddef.h>

enum {
    OS_PIPE_SIZE = 1 << 16
};

typedef struct os_pipe {
    HANDLE handle;       /* NULL once closed */
    OVERLAPPED transfer; /* its event is set when it is over */
    bool is_busy;
    bool has_ended;
    DWORD length; /* of what was read into `bytes` */
    DWORD taken;
    char bytes[OS_PIPE_SIZE];
} os_pipe;

/* Takes a zeroed pipe. It gives the far end, for a child to inherit, or NULL. */
HANDLE os_pipe_open(os_pipe *pipe, bool we_write);
void os_pipe_close(os_pipe *pipe);

/* Whether the last write is still waiting for room. */
bool os_pipe_is_full(os_pipe *pipe);
size_t os_pipe_write(os_pipe *pipe, const void *bytes, size_t length);

/* Whether there are bytes to take, or the pipe has ended. If not, a read is under way. */
bool os_pipe_has_news(os_pipe *pipe);
size_t os_pipe_take(os_pipe *pipe, void *bytes, size_t size);

#endif
