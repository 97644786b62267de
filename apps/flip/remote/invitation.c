#include "remote/invitation.h"

#include "terminal/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A shell takes the brackets of an IPv6 address for a pattern, and zsh then refuses the command. */
static console_phrase as_shell_word(const os_address *address)
{
    char place[NET_ADDRESS_TEXT_SIZE];
    net_address_format(place, address);
    return console_phrase_of(*place == '[' ? "'%s'" : "%s", place);
}

const char *flip_word_invitation(char text[FLIP_INVITATION_SIZE], const os_addresses *routes,
                                 const net_code *code)
{
    char symbols[NET_CODE_TEXT_SIZE];
    snprintf(text, FLIP_INVITATION_SIZE, "%s\n\nflip join %s %s",
             tr("The other player should type:"), as_shell_word(&routes->each[0]).text,
             net_code_format(symbols, code));
    if (routes->count > 1)
        console_append(text, FLIP_INVITATION_SIZE, "\n\n%s",
                       tr("If that address does not reach this machine, it also has:"));
    for (int i = 1; i < routes->count; i++)
        console_append(text, FLIP_INVITATION_SIZE, "\n%s", as_shell_word(&routes->each[i]).text);
    return text;
}

cli_exit flip_read_listening_address(os_address *address, const char *text)
{
    return net_address_parse(address, text)
               ? CLI_DONE
               : cli_fail(NULL,
                          tr("'%.80s' is not an address to listen on, such as 192.168.1.20 or ::1"),
                          text);
}

cli_exit flip_refuse_code_as_host(void)
{
    return cli_fail(NULL,
                    tr("that looks like the join code; give the host's address first (if that is "
                       "its name, add :%d)"),
                    FLIP_USUAL_PORT);
}

/* Four groups with dashes between them, even if a symbol is wrong, missing or doubled. */
static bool is_shaped_like_code(const char *text)
{
    int dashes = 0;
    for (const char *each = text; *each; each++)
        dashes += *each == '-';
    return dashes == 3 && !strpbrk(text, ".:") &&
           abs((int)strlen(text) + 1 - NET_CODE_TEXT_SIZE) <= 1 &&
           (text[4] == '-' || text[strlen(text) - 5] == '-');
}

cli_exit flip_read_host_address(os_address *address, const char *text)
{
    if (is_shaped_like_code(text))
        return flip_refuse_code_as_host();
    /* The quotes are still there when no shell has read the command, as in the menu. */
    int length = (int)strlen(text);
    int quoted = length > 2 && text[0] == '\'' && text[length - 1] == '\'';
    console_phrase bare = console_phrase_of("%.*s", length - 2 * quoted, text + quoted);
    address->port = FLIP_USUAL_PORT;
    if (net_address_parse(address, bare.text) && address->port != 0)
        return CLI_DONE;
    return cli_fail(
        NULL, tr("'%.80s' is not HOST, HOST:PORT or [IPV6]:PORT, with a port from 1 to 65535"),
        text);
}

cli_exit flip_read_code(net_code *code, const char *text)
{
    return net_code_parse(code, text)
               ? CLI_DONE
               : cli_fail(
                     NULL,
                     tr("wrong join code '%.80s': a code has 16 letters and digits, and never a U"),
                     text);
}
