/* Files, folders and streams, as far as <stdio.h> does not reach. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include "os/system.h"

#include <stdio.h>

typedef enum os_file_kind {
    OS_MISSING, /* errno says why */
    OS_REGULAR,
    OS_FOLDER,
    OS_TERMINAL,
    OS_PIPE,
    OS_DEVICE /* such as /dev/null */
} os_file_kind;

typedef struct os_file {
    os_file_kind kind;
    uint64_t size;
    uint64_t volume; /* these two tell one file from another */
    uint64_t number;
} os_file;

os_file os_file_at(const char *path);
os_file os_file_of(FILE *stream);

static inline bool os_is_terminal(FILE *stream)
{
    return os_file_of(stream).kind == OS_TERMINAL;
}

static inline bool os_is_same_regular_file(os_file one, os_file other)
{
    return one.kind == OS_REGULAR && other.kind == OS_REGULAR && one.volume == other.volume &&
           one.number == other.number;
}

/* The last part of a path. */
const char *os_file_name(const char *path);
bool os_make_absolute(char absolute[OS_PATH_SIZE], const char *path);

/* Reads what has come, past the stream's buffer. It gives 0 at the end and -1 on failure, with
 * EAGAIN if nothing came within `milliseconds`. A negative time is no limit. */
ptrdiff_t os_read(FILE *stream, void *bytes, size_t size, int milliseconds);
/* Writes it all, past the stream's buffer. */
bool os_write(FILE *stream, const void *bytes, size_t length);
/* Lets a pipe hold more, which saves switches to its reader. */
void os_widen_pipe(FILE *stream);

/* The bytes that the stream's disk has room for, or UINT64_MAX if it does not say. */
uint64_t os_free_space(FILE *stream);
bool os_seek(FILE *stream, uint64_t place);
bool os_cut_file(FILE *stream, uint64_t size);
/* Waits until a regular file is on the disk. */
bool os_sync_file(FILE *stream);

/* Keeps other programs that ask from having the file, until the stream is closed. False if one
 * has it now. A disk with no locks goes without. */
bool os_try_lock(FILE *stream);
/* A stream that stands for a folder, only to be locked. */
FILE *os_open_folder(const char *path);

bool os_make_folder(const char *path);
/* The same, with any parents that are missing. It may be there already. */
bool os_make_folders(const char *path);
/* The names in a folder, sorted by their bytes, and then NULL. It leaves out those that start with
 * a dot. NULL on failure. */
char **os_list_folder(const char *path);
void os_free_names(char **names);

#endif
