/* The menu's entries, which ask for what the commands take as arguments. */
#include "remote/commands.h"
#include "remote/invitation.h"
#include "terminal/dialogue.h"

#include <string.h>

typedef cli_exit (*answer_reader)(flip_meeting *meeting, char *answer);

/* Ends a hold on messages, and shows those of a failure. */
static bool show_failure(console *ui, cli_held *held, cli_exit status)
{
    char text[CONSOLE_PAGE_SIZE] = "";
    cli_release_messages(held);
    if (status == CLI_DONE)
        return false;
    for (const char *rest = held->text; *rest; rest += *rest == '\n') {
        int length = (int)strcspn(rest, "\n");
        console_append(text, sizeof text, "%s%s", *text ? "\n" : "",
                       console_as_sentence(console_phrase_of("%.*s", length, rest).text).text);
        rest += length;
    }
    console_tell(ui, tr("Network match"), text);
    return true;
}

cli_exit flip_meet_and_tell(console *ui, flip_meeting *meeting, bool always)
{
    cli_held held;
    cli_hold_messages(&held);
    cli_exit status = flip_meet(ui, meeting);
    bool is_shown = always || (meeting->has_begun && console_is_full_screen(ui));
    show_failure(ui, &held, is_shown ? status : CLI_DONE);
    if (!always || status == CLI_DONE)
        cli_repeat_messages(&held);
    return status;
}

static bool ask(console *ui, flip_meeting *meeting, const char *question, const char *usual,
                answer_reader read_answer)
{
    char answer[CONSOLE_TEXT_SIZE];
    while (console_ask(ui, answer, sizeof answer, question, usual) == CONSOLE_OK && *answer &&
           !console_asks_to_leave(answer)) {
        cli_held held;
        cli_hold_messages(&held);
        if (!show_failure(ui, &held, read_answer(meeting, answer)))
            return true;
    }
    return false;
}

static bool is_available(console *ui)
{
    cli_held held;
    cli_hold_messages(&held);
    return !show_failure(ui, &held, flip_prepare_to_meet());
}

static cli_exit read_listening_address(flip_meeting *meeting, char *answer)
{
    return console_is_word(answer, "all") ? CLI_DONE
                                          : flip_read_listening_address(&meeting->address, answer);
}

static cli_exit read_port(flip_meeting *meeting, char *answer)
{
    uint64_t port;
    if (!cli_parse_number(answer, &port) || port > UINT16_MAX)
        return cli_fail(NULL, tr("'%.80s' is not a port from 0 to 65535"), answer);
    meeting->address.port = (uint16_t)port;
    return CLI_DONE;
}

console_reply flip_host_from_menu(play_table *table, const char *name)
{
    console *ui = table->ui;
    flip_meeting meeting = {.role = NET_HOST,
                            .address.port = FLIP_USUAL_PORT,
                            .name = name,
                            .dice = table->dice,
                            .target = table->target};
    if (is_available(ui) &&
        ask(ui, &meeting, tr("Which of this machine's addresses to listen on?"), tr("all"),
            read_listening_address) &&
        ask(ui, &meeting, tr("Which port (0 picks a free one)?"),
            console_phrase_of("%d", meeting.address.port).text, read_port))
        flip_meet_and_tell(ui, &meeting, true);
    return CONSOLE_OK;
}

static cli_exit read_code(flip_meeting *meeting, char *answer)
{
    return flip_read_code(&meeting->code, answer);
}

/* An address, an address and a code, or the host's whole command. */
static cli_exit read_invitation(flip_meeting *meeting, char *answer)
{
    static const char command[] = "flip join ";
    char *pasted = strstr(answer, command);
    char *address = pasted ? pasted + strlen(command) : answer;
    if (net_code_parse(&(net_code){0}, address))
        return flip_refuse_code_as_host();
    address += strspn(address, " ");
    char *code = strchr(address, ' ');
    if (code)
        *code++ = '\0';
    cli_exit status = flip_read_host_address(&meeting->address, address);
    return status == CLI_DONE && code ? read_code(meeting, code) : status;
}

console_reply flip_join_from_menu(play_table *table, const char *name)
{
    console *ui = table->ui;
    flip_meeting meeting = {.role = NET_GUEST, .name = name};
    if (is_available(ui) &&
        ask(ui, &meeting, tr("The host's address, or the whole command that it shows:"), "",
            read_invitation) &&
        (*meeting.code.symbols || ask(ui, &meeting, tr("Join code:"), "", read_code)))
        flip_meet_and_tell(ui, &meeting, true);
    return CONSOLE_OK;
}
