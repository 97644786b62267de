#include "remote/meeting.h"

#include "cli/system.h"
#include "remote/invitation.h"
#include "remote/match.h"
#include "terminal/text.h"

#include <errno.h>
#include <stdio.h>

enum {
    /* How long a dropped link may take to come back. A person can always leave sooner. */
    PATIENCE_SECONDS = 600,
    UNATTENDED_PATIENCE_SECONDS = 60,
    /* How long we stay for a goodbye to cross, and for the move that ended the match. */
    GOODBYE_SECONDS = 2,
    LAST_MOVE_SECONDS = 15
};

bool flip_can_meet(char cause[CLI_CAUSE_SIZE])
{
    if (net_crypto_start())
        return true;
    net_word_failure(cause, (net_failure){NET_NO_SODIUM, 0}, &(net_settings){0});
    return false;
}

void flip_tell_trouble(console *ui, const char *cause)
{
    console_tell(ui, tr("Network match"), console_as_sentence(cause).text);
}

static net_settings settings_for(const flip_meeting *meeting)
{
    net_settings settings = {.role = meeting->role,
                             .game = "flip",
                             .version = FLIP_PROTOCOL_VERSION,
                             .code = meeting->code,
                             .address = meeting->address,
                             .patience = meeting->automatic ? UNATTENDED_PATIENCE_SECONDS
                                                            : PATIENCE_SECONDS};
    if (meeting->role == NET_HOST)
        net_code_create(&settings.code);
    return settings;
}

static void show_calling(console *ui, const net_address *address)
{
    char place[NET_ADDRESS_TEXT_SIZE];
    console_phrase text =
        console_phrase_of(tr("Connecting to %s..."), net_address_format(place, address));
    console_show_waiting(ui, tr("Network match"), text.text);
}

static void show_invitation(console *ui, const flip_opponent *opponent)
{
    char text[FLIP_INVITATION_SIZE];
    console_show_waiting(
        ui, tr("Waiting for a guest"),
        flip_word_invitation(text, &opponent->status.routes, &opponent->settings.code));
}

/* Waits until both are introduced. CONSOLE_INTERRUPTED means that the other side was gone first. */
static console_reply await(console *ui, flip_opponent *opponent)
{
    if (opponent->settings.role == NET_GUEST)
        show_calling(ui, &opponent->settings.address);
    for (bool invited = false;;) {
        bool present = flip_opponent_pump(opponent, FLIP_PUMP_MILLISECONDS);
        if (!present || opponent->protocol.introduced)
            return opponent->protocol.introduced ? CONSOLE_OK : CONSOLE_INTERRUPTED;
        if (!invited && opponent->status.routes.count > 0) {
            show_invitation(ui, opponent);
            invited = true;
        }
        console_reply reply = console_poll(ui);
        if (reply != CONSOLE_OK)
            return reply;
    }
}

static void part(console *ui, net_link *link, bool finished)
{
    double started = cli_now();
    net_link_leave(link);
    for (net_status status = net_link_wait(link, 0); status.met && !net_has_ended(&status);
         status = net_link_wait(link, FLIP_PUMP_MILLISECONDS)) {
        bool owes_last_move = console_poll(ui) == CONSOLE_OK && finished && !status.delivered;
        if (cli_now() - started > (owes_last_move ? LAST_MOVE_SECONDS : GOODBYE_SECONDS))
            break;
    }
}

static void note_failure(flip_outcome *outcome, const flip_opponent *opponent, console_reply reply)
{
    if (reply == CONSOLE_INTERRUPTED) {
        outcome->status = flip_opponent_has_left(opponent) ? CLI_NO_ANSWER : CLI_FAILED;
        snprintf(outcome->cause, sizeof outcome->cause, "%s", opponent->ending);
    } else if (reply == CONSOLE_NO_MEMORY) {
        outcome->status = cli_exit_for(CPZ_NO_MEMORY);
        snprintf(outcome->cause, sizeof outcome->cause, "%s", tr(cpz_status_text(CPZ_NO_MEMORY)));
    }
}

flip_outcome flip_meet(console *ui, const flip_meeting *meeting)
{
    const net_settings settings = settings_for(meeting);
    flip_opponent opponent;
    if (!flip_opponent_open(&opponent, &settings, &meeting->wishes)) {
        flip_outcome failure = {.status = CLI_FAILED};
        net_word_failure(failure.cause, (net_failure){NET_SYSTEM_ERROR, errno}, &settings);
        return failure;
    }
    console_reply reply = await(ui, &opponent);
    flip_outcome outcome = {.played = reply == CONSOLE_OK};
    if (outcome.played)
        reply = flip_play_remote(ui, &outcome, &opponent, meeting);
    if (!outcome.finished)
        note_failure(&outcome, &opponent, reply);
    part(ui, opponent.link, outcome.finished);
    flip_opponent_close(&opponent);
    return outcome;
}
