# The protocol stands apart from the console, so that its tests and fuzz target need no screen.
add_library(flip_protocol STATIC fault.c protocol.c roll.c)
target_include_directories(flip_protocol PUBLIC ..)
target_link_libraries(flip_protocol PUBLIC cardpuzzle_net)

add_library(flip_remote STATIC commands.c invitation.c match.c meeting.c menu.c opponent.c)
target_link_libraries(flip_remote PUBLIC flip_protocol flip_play)
