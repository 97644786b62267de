/* The menu's entries, which ask for what the commands take as arguments. */
#include "remote/commands.h"

#include "remote/invitation.h"
#include "remote/meeting.h"
#include "terminal/dialogue.h"

#include <stdio.h>
#include <string.h>

/* Takes an answer into the meeting, or words what is wrong with it. */
typedef bool (*answer_reader)(flip_meeting *meeting, char *answer, char cause[CLI_CAUSE_SIZE]);

static bool ask(console *ui, flip_meeting *meeting, const char *question, const char *usual,
                answer_reader read_answer)
{
    char answer[CONSOLE_TEXT_SIZE];
    char cause[CLI_CAUSE_SIZE];
    while (console_ask(ui, answer, sizeof answer, question, usual) == CONSOLE_OK && *answer &&
           console_request_in(answer) != CONSOLE_BACK) {
        if (read_answer(meeting, answer, cause))
            return true;
        flip_tell_trouble(ui, cause);
    }
    return false;
}

static bool is_available(console *ui)
{
    char cause[CLI_CAUSE_SIZE];
    if (flip_can_meet(cause))
        return true;
    flip_tell_trouble(ui, cause);
    return false;
}

static void meet(console *ui, const flip_meeting *meeting)
{
    flip_outcome outcome = flip_meet(ui, meeting);
    if (outcome.status != CLI_DONE)
        flip_tell_trouble(ui, outcome.cause);
}

static bool read_listening_address(flip_meeting *meeting, char *answer, char cause[CLI_CAUSE_SIZE])
{
    return strcmp(answer, tr("all")) == 0 ||
           flip_read_listening_address(&meeting->address, answer, cause);
}

static bool read_port(flip_meeting *meeting, char *answer, char cause[CLI_CAUSE_SIZE])
{
    uint64_t port;
    if (!cli_parse_number(answer, &port) || port > UINT16_MAX) {
        snprintf(cause, CLI_CAUSE_SIZE, tr("'%.80s' is not a port from 0 to 65535"), answer);
        return false;
    }
    meeting->address.port = (uint16_t)port;
    return true;
}

void flip_host_from_menu(console *ui, const flip_wishes *wishes)
{
    flip_meeting meeting = {.role = NET_HOST, .address.port = FLIP_USUAL_PORT, .wishes = *wishes};
    if (!is_available(ui) ||
        !ask(ui, &meeting, tr("Which of this machine's addresses to listen on?"), tr("all"),
             read_listening_address))
        return;
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (unsigned)meeting.address.port);
    if (ask(ui, &meeting, tr("Which port (0 picks a free one)?"), port, read_port))
        meet(ui, &meeting);
}

static bool read_code(flip_meeting *meeting, char *answer, char cause[CLI_CAUSE_SIZE])
{
    return flip_read_code(&meeting->code, answer, cause);
}

/* An address, an address and a code, or the host's whole command. */
static bool read_invitation(flip_meeting *meeting, char *answer, char cause[CLI_CAUSE_SIZE])
{
    static const char command[] = "flip join ";
    char *pasted = strstr(answer, command);
    char *address = pasted ? pasted + strlen(command) : answer;
    address += strspn(address, " ");
    char *code = strchr(address, ' ');
    if (code)
        *code++ = '\0';
    return flip_read_host_address(&meeting->address, address, cause) &&
           (!code || read_code(meeting, code, cause));
}

void flip_join_from_menu(console *ui, const flip_wishes *wishes)
{
    flip_meeting meeting = {.role = NET_GUEST, .wishes = *wishes};
    if (is_available(ui) &&
        ask(ui, &meeting, tr("The host's address, or the whole command that it shows:"), "",
            read_invitation) &&
        (*meeting.code.symbols || ask(ui, &meeting, tr("Join code:"), "", read_code)))
        meet(ui, &meeting);
}
