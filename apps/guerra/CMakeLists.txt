add_subdirectory(console)
add_subdirectory(tournament)

cardpuzzle_add_program(guerra
    SOURCES
        deck.c
        main.c
    LIBRARIES
        guerra_console
        guerra_tournament
    CATALOGUES
        console/es.po
        tournament/es.po
        es.po
        ../common/bots/es.po
        ../common/play/es.po
        ../common/terminal/es.po
)
