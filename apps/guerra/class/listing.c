#include "class/listing.h"

#include "bots/python.h"

#include "class/wording.h"
#include "tournament/fields.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

static cli_exit refuse_line(void)
{
    return cli_fail(NULL, tr("Python failed to list the files"));
}

static cli_exit read_student(classroom *room, fields *line)
{
    char name[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];
    char copy[OS_PATH_SIZE];
    uint64_t fingerprint;
    if (room->count == MAX_STUDENTS) {
        cli_message_at(room->source, 0, 0, tr("more than %d students"), MAX_STUDENTS);
        return CLI_LIMIT;
    }
    student *pupil = &room->students[room->count];
    if (!fields_take_text(line, name, sizeof name) || !fields_take_text(line, path, sizeof path) ||
        !fields_take_text(line, pupil->refusal, sizeof pupil->refusal) ||
        !fields_take_text(line, copy, sizeof copy) ||
        !fields_take_number(line, &fingerprint, UINT64_MAX))
        return refuse_line();
    room->count++;
    pupil->player = NO_PLAYER;
    pupil->copy = strdup(copy);
    competitor *added = roster_add(&room->everyone, PLAYER_PYTHON, path, "");
    if (!added || !pupil->copy)
        return cli_check(CPZ_NO_MEMORY);
    roster_set_name(added, name);
    added->copy = pupil->copy;
    added->fingerprint = fingerprint;
    return CLI_DONE;
}

static cli_exit report_refusal(const classroom *room, const char *code)
{
    if (strcmp(code, "report-in-source") == 0)
        return cli_fail(room->folder, tr("this is inside the homework, which is never changed; "
                                         "name another folder with --out"));
    cli_message_at(room->source, 0, 0, "%s", wording_of_refusal(code).cause.text);
    return strstr(code, "too-") ? CLI_LIMIT : CLI_FAILED;
}

static cli_exit add_sandbox_word(launcher *tools, const char *word)
{
    if (tools->sandbox_length == MOST_SANDBOX_WORDS)
        return refuse_line();
    tools->sandbox[tools->sandbox_length] = strdup(word);
    return cli_check(tools->sandbox[tools->sandbox_length++] ? CPZ_OK : CPZ_NO_MEMORY);
}

static cli_exit add_stray(classroom *room, const char *path)
{
    char safe[CONSOLE_TEXT_SIZE];
    console_make_line(safe, sizeof safe, path);
    if (strlen(room->strays) + sizeof safe < sizeof room->strays)
        console_append(room->strays, sizeof room->strays, "%s\n", safe);
    room->stray_count++;
    return CLI_DONE;
}

cli_exit listing_read(classroom *room, const char *text, size_t length, bool *is_done)
{
    fields line = {text, text + length};
    char word[OS_PATH_SIZE];
    uint64_t number;
    if ((*is_done = fields_take_word(&line, "done")))
        return CLI_DONE;
    if (fields_take_word(&line, "student"))
        return read_student(room, &line);
    if (fields_take_word(&line, "python") && fields_take_text(&line, python_program, OS_PATH_SIZE))
        return CLI_DONE;
    if (fields_take_word(&line, "stray") && fields_take_text(&line, word, sizeof word))
        return add_stray(room, word);
    if (fields_take_word(&line, "sandbox") && fields_take_text(&line, word, sizeof word))
        return add_sandbox_word(&room->tools, word);
    if (fields_take_word(&line, "refused") && fields_take_text(&line, word, sizeof word))
        return report_refusal(room, word);
    if (!fields_take_word(&line, "failed") || !fields_take_text(&line, word, sizeof word) ||
        !fields_take_number(&line, &number, INT_MAX))
        return refuse_line();
    errno = (int)number;
    return cli_report_errno(word);
}
