/* What is written alike for every system. */
#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool os_make_folders(const char *path)
{
    char parent[OS_PATH_SIZE];
    int length = (int)(os_file_name(path) - path) - 1;
    if (os_make_folder(path) || errno == EEXIST)
        return true;
    if (errno != ENOENT || length < 1)
        return false;
    snprintf(parent, sizeof parent, "%.*s", length, path);
    return os_make_folders(parent) && (os_make_folder(path) || errno == EEXIST);
}

static int by_bytes(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

char **os_list_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return NULL;
    size_t count = 0;
    char **names = calloc(1, sizeof *names);
    for (struct dirent *entry; names && (entry = readdir(folder)) != NULL;) {
        if (entry->d_name[0] == '.')
            continue;
        char **longer = realloc(names, (count + 2) * sizeof *names);
        names = longer ? longer : names;
        if (longer && (names[count] = strdup(entry->d_name)) != NULL) {
            names[++count] = NULL;
        } else {
            os_free_names(names);
            names = NULL;
        }
    }
    closedir(folder);
    if (names)
        qsort(names, count, sizeof *names, by_bytes);
    return names;
}

void os_free_names(char **names)
{
    for (char **name = names; names && *name; name++)
        free(*name);
    free(names);
}
