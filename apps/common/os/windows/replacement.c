/* A draft is marked for deletion until it is whole, so the system removes it however we end. */
#include "os/replacement.h"

#include "os/interrupt.h"
#include "os/windows/native.h"

#include <errno.h>
#include <string.h>

enum {
    /* Nothing can take the place of an open file, and virus scanners open each new one. */
    MOVE_TRIES = 50,
    MOVE_MILLISECONDS = 20,
    MAY_WRITE = 2
};

static bool mark_for_deletion(HANDLE file, bool marked)
{
    FILE_DISPOSITION_INFO fate = {marked};
    return os_succeeded(SetFileInformationByHandle(file, FileDispositionInfo, &fate, sizeof fate));
}

static void follow_links(char target[OS_PATH_SIZE])
{
    FILE *file =
        GetFileAttributesA(target) & FILE_ATTRIBUTE_REPARSE_POINT ? fopen(target, "rb") : NULL;
    if (!file)
        return;
    GetFinalPathNameByHandleA(os_handle_of(file), target, OS_PATH_SIZE, 0);
    fclose(file);
}

static FILE *create_draft(char draft[OS_PATH_SIZE], const char *target)
{
    snprintf(draft, OS_PATH_SIZE, "%.*s" OS_DRAFT_PREFIX "%08x",
             (int)(os_file_name(target) - target), target, (unsigned)os_fresh_seed());
    HANDLE file = CreateFileA(draft, GENERIC_READ | GENERIC_WRITE | DELETE, 0, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (!os_succeeded(file != INVALID_HANDLE_VALUE))
        return NULL;
    mark_for_deletion(file, true);
    FILE *stream = _fdopen(_open_osfhandle((intptr_t)file, 0), "w+b");
    if (!stream)
        CloseHandle(file);
    return stream;
}

void os_remove_abandoned_drafts(const char *path)
{
    (void)path; /* the system has */
}

bool os_replacement_begin(os_replacement *replacement, const char *path)
{
    os_file old = os_file_at(path);
    *replacement = (os_replacement){0};
    snprintf(replacement->target, OS_PATH_SIZE, "%s", path);
    if (old.kind == OS_FOLDER) {
        errno = EISDIR;
    } else if (os_is_same_regular_file(old, os_file_of(stdout))) {
        replacement->stream = _fdopen(_dup(_fileno(stdout)), "wb");
    } else if (old.kind != OS_MISSING && old.kind != OS_REGULAR) {
        replacement->stream = fopen(path, "wb");
    } else if (old.kind == OS_MISSING || _access(path, MAY_WRITE) == 0) {
        follow_links(replacement->target);
        replacement->stream = create_draft(replacement->draft, replacement->target);
    }
    return replacement->stream != NULL;
}

static bool take_place(os_replacement *replacement)
{
    if (!mark_for_deletion(os_handle_of(replacement->stream), false))
        return false;
    fclose(replacement->stream);
    replacement->stream = NULL;
    for (int tries = 0; tries < MOVE_TRIES; tries++) {
        if (os_succeeded(MoveFileExA(replacement->draft, replacement->target,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)))
            return true;
        os_sleep(MOVE_MILLISECONDS);
    }
    /* That we may write it was seen at the start, so a refusal now means that it is open. */
    errno = errno == EACCES ? EBUSY : errno;
    DeleteFileA(replacement->draft);
    return false;
}

bool os_replacement_commit(os_replacement *replacement)
{
    bool whole = os_sync_file(replacement->stream);
    os_hold_interrupts();
    whole = whole && (!replacement->draft[0] || take_place(replacement));
    if (whole)
        os_set_last_wishes(NULL, NULL);
    os_replacement_abandon(replacement);
    os_release_interrupts();
    return whole;
}

void os_replacement_abandon(os_replacement *replacement)
{
    int cause = errno;
    if (replacement->stream)
        fclose(replacement->stream);
    replacement->stream = NULL;
    replacement->draft[0] = '\0';
    errno = cause;
}
