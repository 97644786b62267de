/* The command that a host hands to its guest, written and read back. */
#ifndef FLIP_REMOTE_INVITATION_H
#define FLIP_REMOTE_INVITATION_H

#include "cli/message.h"
#include "net/settings.h"

enum {
    FLIP_USUAL_PORT = 3547, /* FLIP on a telephone's keys */
    FLIP_INVITATION_SIZE = 2048
};

/* What a waiting host shows. Returns `text`. */
const char *flip_word_invitation(char text[FLIP_INVITATION_SIZE], const os_addresses *routes,
                                 const net_code *code);

/* A code is a secret, so it is never looked up as a name. Returns CLI_FAILED. */
cli_exit flip_refuse_code_as_host(void);

/* Each reads one part of what the user typed. */
cli_exit flip_read_listening_address(os_address *address, const char *text);
cli_exit flip_read_host_address(os_address *address, const char *text);
cli_exit flip_read_code(net_code *code, const char *text);

#endif
