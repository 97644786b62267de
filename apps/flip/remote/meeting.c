#include "remote/meeting.h"

#include "os/interrupt.h"
#include "remote/invitation.h"
#include "remote/match.h"

enum {
    /* How long a dropped link may take to come back. A person can always leave sooner. */
    PATIENCE_SECONDS = 600,
    UNATTENDED_PATIENCE_SECONDS = 60,
    GOODBYE_SECONDS = 2 /* how long we stay for a goodbye to cross */
};

cli_exit flip_prepare_to_meet(void)
{
    return net_crypto_start() ? CLI_DONE
                              : cli_fail(NULL, tr("the system has no source of secrets"));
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
    if (meeting->role == NET_HOST) {
        uint8_t secret[NET_CODE_SYMBOLS];
        net_random(secret, sizeof secret);
        net_code_create(&settings.code, secret);
    }
    return settings;
}

static void show_calling(console *ui, const os_address *address)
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
        bool present = flip_opponent_pump(opponent, true);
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

/* Whoever made the last move needs our confirmation of it, which the goodbye carries. If that is
 * lost, we must still be there when they notice the silence and call again. */
static void part(console *ui, net_link *link, bool is_over)
{
    double deadline = os_now() + (double)GOODBYE_SECONDS;
    double last_chance = deadline + (is_over ? (double)NET_SILENCE_SECONDS : 0);
    net_link_leave(link);
    for (;;) {
        net_status status = net_link_wait(link, FLIP_PUMP_MILLISECONDS);
        if (console_poll(ui) == CONSOLE_BACK || os_interrupted())
            last_chance = deadline;
        if (!status.met || net_has_ended(&status) || os_now() > last_chance)
            break;
    }
    net_link_destroy(link);
}

static cli_exit meet_at(play_table *table, flip_meeting *meeting)
{
    char name[CONSOLE_NAME_SIZE];
    console_clean_name(name, meeting->name ? meeting->name : "");
    const net_settings settings = settings_for(meeting);
    const flip_protocol_setup setup = {.seat = table->near_seat,
                                       .name = name,
                                       .dice = meeting->dice,
                                       .target = meeting->target,
                                       .session = table->session};
    flip_opponent opponent;
    cli_exit status = flip_opponent_open(&opponent, &settings, setup);
    if (status != CLI_DONE)
        return status;
    console_reply reply = await(table->ui, &opponent);
    if ((meeting->has_begun = reply == CONSOLE_OK))
        status =
            flip_play_remote(table, &opponent, meeting->automatic != NULL, &meeting->final_score);
    else if (reply == CONSOLE_INTERRUPTED)
        status = flip_opponent_report(&opponent);
    part(table->ui, opponent.link, play_state(table).due == CPZ_SESSION_OVER);
    return status;
}

cli_exit flip_meet(console *ui, flip_meeting *meeting)
{
    play_table table = {
        .ui = ui, .game = &flip_game, .near_seat = (int)meeting->role, .dice = 1, .target = 1};
    cpz_status made = play_open_session(&table, meeting->seed, &(cpz_session_seating){0});
    if (made == CPZ_OK)
        made = cpz_session_seat(table.session, !table.near_seat, "outside");
    if (made == CPZ_OK && meeting->automatic)
        made = cpz_session_seat(table.session, table.near_seat, meeting->automatic);
    cli_exit status = made == CPZ_OK ? meet_at(&table, meeting) : cli_check(made);
    cpz_session_destroy(table.session);
    return status;
}
