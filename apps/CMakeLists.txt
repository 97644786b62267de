add_subdirectory(common/cli)
add_subdirectory(common/terminal)
add_subdirectory(common/play)
add_subdirectory(common/net)

add_subdirectory(lil-solver)
add_subdirectory(pwrecover)
add_subdirectory(guerra)
add_subdirectory(flip)
