#include "remote/commands.h"

#include "remote/invitation.h"

#include <stdio.h>
#include <string.h>

static bool is_player(const char *name)
{
    for (size_t i = 0; cpz_flip_player_name(i); i++)
        if (strcmp(cpz_flip_player_name(i), name) == 0)
            return true;
    return false;
}

static cli_exit run_meeting(flip_meeting *meeting, const cli_arguments *arguments)
{
    meeting->automatic = cli_text(arguments, "auto");
    meeting->name = cli_text(arguments, "name");
    if (meeting->automatic && !is_player(meeting->automatic))
        return cli_usage_error(
            arguments->command,
            tr("--auto takes random, greedy, level1 to level5, or skill1 to skill20, not '%s'"),
            meeting->automatic);
    console *ui;
    console_manner manner = console_manner_of(arguments);
    manner.unattended = meeting->automatic != NULL;
    if (!cli_seed(arguments, &meeting->seed) || flip_prepare_to_meet() != CLI_DONE ||
        console_open(&ui, manner) != CLI_DONE)
        return CLI_FAILED;
    console_check(ui, flip_meet_and_tell(ui, meeting, false));
    cli_exit status = console_close(ui);
    if (meeting->final_score.text[0])
        puts(meeting->final_score.text);
    return status;
}

static cli_exit host(const cli_arguments *arguments)
{
    flip_meeting meeting = {.role = NET_HOST,
                            .address.port = FLIP_USUAL_PORT,
                            .dice = CPZ_FLIP_DICE,
                            .target = CPZ_FLIP_TARGET};
    const char *address = cli_text(arguments, "listen");
    if (address && flip_read_listening_address(&meeting.address, address) != CLI_DONE)
        return cli_show_usage(arguments->command);
    int port = meeting.address.port;
    if (!cli_integer(arguments, "port", 0, UINT16_MAX, &port) ||
        !cli_integer(arguments, "dice", 1, CPZ_FLIP_DICE, &meeting.dice) ||
        !cli_integer(arguments, "target", 1, FLIP_MAX_TARGET, &meeting.target))
        return CLI_FAILED;
    meeting.address.port = (uint16_t)port;
    return run_meeting(&meeting, arguments);
}

static cli_exit join(const cli_arguments *arguments)
{
    if (arguments->operand_count < 2)
        return cli_usage_error(arguments->command, "%s",
                               tr("give the address and the join code that the host shows"));
    /* A code that was read aloud is often typed with spaces. */
    char code[CONSOLE_TEXT_SIZE] = "";
    for (int i = 1; i < arguments->operand_count; i++) {
        char *word = arguments->operands[i];
        snprintf(code + strlen(code), sizeof code - strlen(code), i > 1 ? " %s" : "%s", word);
        /* Other users of the machine can list our arguments. */
        memset(word, '*', strlen(word));
    }

    flip_meeting meeting = {.role = NET_GUEST};
    if (flip_read_host_address(&meeting.address, arguments->operands[0]) != CLI_DONE ||
        flip_read_code(&meeting.code, code) != CLI_DONE)
        return cli_show_usage(arguments->command);
    return run_meeting(&meeting, arguments);
}

/* clang-format off */
#define SEAT_OPTIONS                                                                               \
    {"name", TR_LATER("NAME"), TR_LATER("the name that the other player sees"), 0},                \
    {"auto", TR_LATER("STRATEGY"),                                                                 \
     TR_LATER("let a built-in player, such as level3, play one match for you, unattended"), 0},    \
    {"seed", "N", TR_LATER("the seed of that strategy's choices; it never sets the dice"), 0},     \
    CONSOLE_MANNER_OPTIONS
/* clang-format on */

static const cli_option host_options[] = {
    {"listen", TR_LATER("ADDRESS"), TR_LATER("listen on this address only (default: on all)"), 0},
    {"port", "N", TR_LATER("the TCP port (default 3547); 0 picks a free one"), 0},
    {"dice", "N", TR_LATER("dice for each player, 1 to 5 (default 5)"), 0},
    {"target", TR_LATER("POINTS"), TR_LATER("points that win the match (default 50)"), 0},
    SEAT_OPTIONS,
    {0}};

static const cli_option join_options[] = {SEAT_OPTIONS, {0}};

const cli_command flip_host_command = {
    .name = "host",
    .summary = TR_LATER("Waits for a player on another machine, and shows what they should type."),
    .options = host_options,
    .details = TR_LATER("Examples:\n"
                        "  flip host --name Ana\n"
                        "  flip host --dice 3 --target 20\n"
                        "  flip host --listen 127.0.0.1 --port 0 --auto level3\n"),
    .run = host};

const cli_command flip_join_command = {
    .name = "join",
    .operands = TR_LATER("HOST[:PORT] CODE"),
    .summary = TR_LATER("Joins the match of a waiting host."),
    .options = join_options,
    .details = TR_LATER("The host shows the code. Letter case and dashes do not matter in it.\n"
                        "\n"
                        "Examples:\n"
                        "  flip join 192.168.1.20 7GQ2-M4XD-09TK-BW5E --name Luis\n"
                        "  flip join '[::1]:4000' 7gq2m4xd09tkbw5e --auto greedy\n"),
    .run = join};
