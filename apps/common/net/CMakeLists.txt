add_library(cardpuzzle_net STATIC address.c code.c)
target_link_libraries(cardpuzzle_net PUBLIC cardpuzzle_cli)
cardpuzzle_use_optional(cardpuzzle_net SODIUM
    WITH channel.c connection.c crypto.c dialer.c endpoint.c failure.c link.c lobby.c mailbox.c)
