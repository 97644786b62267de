#include "class/pages.h"

#include "class/html.h"
#include "os/replacement.h"
#include "tournament/report.h"

#include <ctype.h>

#define STUDENTS "students"

enum {
    INDEX_PAGE = -1,
    SPREADSHEET = -2
};

/* The number keeps apart names that differ only in case, and those that Windows reserves. */
console_phrase pages_of_student(const classroom *room, int index)
{
    console_phrase name = console_phrase_of("%s", room->everyone.players[index].name);
    for (unsigned char *byte = (unsigned char *)name.text; *byte; byte++)
        if (*byte < 0x80 && !isalnum(*byte))
            *byte = '_';
    return console_phrase_of(STUDENTS "/%02d-%s.html", index + 1, name.text);
}

/* `content` is a student's number, or one of the two above. */
static cli_exit write_file(const classroom *room, const char *name, int content)
{
    char path[OS_PATH_SIZE];
    os_replacement draft;
    cli_exit status = classroom_path(path, room, name);
    if (status != CLI_DONE)
        return status;
    if (!os_replacement_begin(&draft, path))
        return cli_report_errno(draft.target);
    if (content == SPREADSHEET) {
        /* Without the mark, Excel garbles accents. */
        fputs("\xef\xbb\xbf", draft.stream);
        report_csv(draft.stream, &room->league, room->standings);
    } else if (content == INDEX_PAGE) {
        index_page_write(draft.stream, room);
    } else {
        status = student_page_write(draft.stream, room, content);
    }
    if (status == CLI_DONE && !os_replacement_commit(&draft))
        status = cli_report_errno(path);
    os_replacement_abandon(&draft);
    return status;
}

/* A page from an earlier run might be sent in place of the new one. */
static void remove_old_pages(const classroom *room, const char *folder)
{
    char **names = os_list_folder(folder);
    for (char **name = names; names && *name; name++) {
        char path[OS_PATH_SIZE];
        console_phrase page = console_phrase_of(STUDENTS "/%s", *name);
        if (classroom_path(path, room, page.text) == CLI_DONE &&
            os_file_at(path).kind == OS_REGULAR && html_is_ours(path))
            remove(path);
    }
    os_free_names(names);
}

cli_exit pages_write(const classroom *room)
{
    char folder[OS_PATH_SIZE];
    cli_exit status = classroom_path(folder, room, STUDENTS);
    if (status != CLI_DONE)
        return status;
    if (!os_make_folders(folder))
        return cli_report_errno(folder);
    remove_old_pages(room, folder);
    for (int i = 0; status == CLI_DONE && i < room->count; i++)
        status = write_file(room, pages_of_student(room, i).text, i);
    if (status == CLI_DONE)
        status = write_file(room, "standings.csv", SPREADSHEET);
    return status == CLI_DONE ? write_file(room, "index.html", INDEX_PAGE) : status;
}
