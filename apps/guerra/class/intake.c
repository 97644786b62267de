#include "class/intake.h"

#include "class/listing.h"
#include "os/file.h"
#include "os/interrupt.h"

#include <string.h>

#define SECONDS_TO_CLEAR_UP 10.0

enum {
    LOOK_MILLISECONDS = 20
};

typedef struct conversation {
    os_process *process;
    const char *unsent[2];
    char heard[LISTING_LINE_SIZE];
    size_t length;
    char errors[FAULT_ERRORS_SIZE];
} conversation;

/* Sends what it can, and waits a little for more to read. False once Python has gone. */
static bool exchange(conversation *talk)
{
    const char **text = &talk->unsent[!*talk->unsent[0]];
    if (**text)
        *text += os_process_write(talk->process, *text, strlen(*text));
    int ready = os_process_wait(talk->process, OS_OUTPUT | OS_ERRORS, LOOK_MILLISECONDS);
    if (ready & OS_ERRORS) {
        char piece[FAULT_ERRORS_SIZE];
        ptrdiff_t count = os_process_read(talk->process, OS_ERRORS, piece, sizeof piece);
        console_append(talk->errors, sizeof talk->errors, "%.*s", count > 0 ? (int)count : 0,
                       piece);
    }
    ptrdiff_t count = os_process_read(talk->process, OS_OUTPUT, talk->heard + talk->length,
                                      sizeof talk->heard - talk->length);
    talk->length += count > 0 ? (size_t)count : 0;
    return count != 0;
}

static cli_exit report_failure(const conversation *talk)
{
    char quoted[FAULT_TEXT_SIZE] = "";
    fault_quote_errors(quoted, talk->errors);
    fputs(quoted, stderr);
    return cli_fail(NULL, tr("Python failed to list the files; it must be 3.9 or later"));
}

static cli_exit ask(os_process *process, classroom *room, const char *preamble, const char *command)
{
    conversation talk = {.process = process, .unsent = {preamble, command}};
    cli_exit status = CLI_DONE;
    for (bool is_done = false; status == CLI_DONE && !is_done;) {
        const char *end = memchr(talk.heard, '\n', talk.length);
        if (end) {
            status = listing_read(room, talk.heard, (size_t)(end - talk.heard), &is_done);
            talk.length -= (size_t)(end + 1 - talk.heard);
            memmove(talk.heard, end + 1, talk.length);
        } else if (os_interrupted()) {
            status = CLI_FAILED;
        } else if (!exchange(&talk)) {
            status = report_failure(&talk);
        }
    }
    return status;
}

static cli_exit start(intake *self, classroom *room)
{
    /* The runner takes the source where a bot's file would stand. */
    cli_exit status = CLI_DONE;
    if (!roster_add(&room->everyone, PLAYER_PYTHON, room->source, ""))
        return cli_check(CPZ_NO_MEMORY);
    status = launcher_init(&room->tools, &room->everyone, room->league.move_time);
    room->tools.has_time_bank = true;
    room->tools.scratch = room->scratch;
    if (status == CLI_DONE)
        status = launcher_start(&room->tools, &self->process, &room->everyone.players[0]);
    roster_free(&room->everyone);
    return status == CLI_DONE ? ask(self->process, room, "", "intake 1\n") : status;
}

cli_exit intake_open(intake *self, classroom *room)
{
    if (os_file_at(room->source).kind == OS_MISSING)
        return cli_report_errno(room->source);
    cli_exit status = classroom_path(room->scratch, room, ".guerra-scratch");
    if (status != CLI_DONE || (status = start(self, room)) != CLI_DONE)
        return status;
    if (!os_make_folders(room->folder) || !(self->lock = os_open_folder(room->folder)))
        return cli_report_errno(room->folder);
    if (!os_try_lock(self->lock))
        return cli_fail(room->folder, tr("another guerra class is writing to this folder"));
    if ((status = ask(self->process, room, "", "begin\n")) != CLI_DONE)
        return status;
    if (room->count == 0)
        return cli_fail(room->source, tr("there is no Python file here"));
    roster_make_names_distinct(&room->everyone);
    return CLI_DONE;
}

void intake_close(intake *self)
{
    if (self->process) {
        conversation talk = {.process = self->process, .unsent = {"", ""}};
        os_process_close_input(self->process);
        for (double deadline = os_now() + SECONDS_TO_CLEAR_UP;
             os_now() < deadline && exchange(&talk);)
            talk.length = 0;
        os_process_end(self->process);
    }
    if (self->lock)
        fclose(self->lock);
}
