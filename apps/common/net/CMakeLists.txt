find_package(Threads REQUIRED)

add_library(cardpuzzle_net STATIC
    address.c channel.c code.c connection.c dialer.c failure.c link.c lobby.c lookup.c mailbox.c
    routes.c session.c sockets.c thread.c)
target_link_libraries(cardpuzzle_net PUBLIC cardpuzzle_cli Threads::Threads)
cardpuzzle_use_optional(cardpuzzle_net SODIUM WITH crypto_sodium.c WITHOUT crypto_missing.c)
if(CARDPUZZLE_PORTABLE)
    target_compile_definitions(cardpuzzle_net PRIVATE NET_STATIC_GLIBC)
endif()
