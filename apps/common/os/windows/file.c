#include "os/file.h"

#include "os/windows/native.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <winternl.h>

enum {
    LONGEST_WRITE = 1 << 30,
    BROKEN_PIPE_STATUS = 141 /* as a shell reports SIGPIPE */
};

static os_file describe(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION facts;
    DWORD type = GetFileType(file);
    if (type == FILE_TYPE_CHAR)
        return (os_file){.kind = GetConsoleMode(file, &(DWORD){0}) ? OS_TERMINAL : OS_DEVICE};
    if (type == FILE_TYPE_PIPE)
        return (os_file){.kind = OS_PIPE};
    if (!os_succeeded(GetFileInformationByHandle(file, &facts)))
        return (os_file){.kind = OS_MISSING};
    return (os_file){facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_REGULAR,
                     (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                     facts.dwVolumeSerialNumber,
                     (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
}

os_file os_file_at(const char *path)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (!os_succeeded(file != INVALID_HANDLE_VALUE))
        return (os_file){.kind = OS_MISSING};
    os_file found = describe(file);
    CloseHandle(file);
    return found;
}

os_file os_file_of(FILE *stream)
{
    return describe(os_handle_of(stream));
}

const char *os_file_name(const char *path)
{
    for (const char *mark; (mark = strpbrk(path, "/\\:")) != NULL;)
        path = mark + 1;
    return path;
}

bool os_make_absolute(char absolute[OS_PATH_SIZE], const char *path)
{
    return _fullpath(absolute, path, OS_PATH_SIZE) != NULL;
}

bool os_write(FILE *stream, const void *bytes, size_t length)
{
    for (const char *rest = bytes; length > 0;) {
        DWORD written = length < LONGEST_WRITE ? (DWORD)length : LONGEST_WRITE;
        if (!os_succeeded(WriteFile(os_handle_of(stream), rest, written, &written, NULL))) {
            if (errno == EPIPE)
                os_end_abruptly(BROKEN_PIPE_STATUS);
            return false;
        }
        rest += written;
        length -= written;
    }
    return true;
}

/* A pipe's size is fixed when it is made. */
void os_widen_pipe(FILE *stream)
{
    (void)stream;
}

/* Only this lower call takes an open file instead of a path. */
uint64_t os_free_space(FILE *stream)
{
    FILE_FS_SIZE_INFORMATION disk;
    IO_STATUS_BLOCK outcome;
    if (NtQueryVolumeInformationFile(os_handle_of(stream), &outcome, &disk, sizeof disk,
                                     FileFsSizeInformation) != 0)
        return UINT64_MAX;
    return (uint64_t)disk.AvailableAllocationUnits.QuadPart * disk.SectorsPerAllocationUnit *
           disk.BytesPerSector;
}

bool os_seek(FILE *stream, uint64_t place)
{
    return fsetpos(stream, &(fpos_t){(fpos_t)place}) == 0;
}

bool os_cut_file(FILE *stream, uint64_t size)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return fflush(stream) == 0 && os_succeeded(SetFileInformationByHandle(
                                      os_handle_of(stream), FileEndOfFileInfo, &end, sizeof end));
}

bool os_sync_file(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) &&
           (os_file_of(stream).kind != OS_REGULAR ||
            os_succeeded(FlushFileBuffers(os_handle_of(stream))));
}

/* A lock here also stops those who only read, so it is on a byte far past any file's end. */
bool os_try_lock(FILE *stream)
{
    return LockFile(os_handle_of(stream), 0, 1U << 30, 1, 0) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

/* A folder cannot be locked, so a file in it stands in. */
FILE *os_open_folder(const char *path)
{
    char lock[2 * OS_PATH_SIZE];
    snprintf(lock, sizeof lock, "%s\\.lock", path);
    return fopen(lock, "ab");
}

bool os_make_folder(const char *path)
{
    return os_succeeded(CreateDirectoryA(path, NULL));
}
