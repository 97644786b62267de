add_library(flip_remote STATIC commands.c invitation.c menu.c)
target_link_libraries(flip_remote PUBLIC flip_console cardpuzzle_net)
cardpuzzle_use_optional(flip_remote SODIUM
    WITH fault.c match.c meeting.c opponent.c protocol.c roll.c WITHOUT meeting_missing.c)
