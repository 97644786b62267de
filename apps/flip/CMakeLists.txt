add_subdirectory(commands)
add_subdirectory(remote)

cardpuzzle_add_program(flip
    SOURCES
        main.c
    LIBRARIES
        flip_commands
    CATALOGUES
        commands/es.po
)
