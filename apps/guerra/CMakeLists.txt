add_subdirectory(play)
add_subdirectory(tournament)

cardpuzzle_add_program(guerra
    SOURCES
        deck.c
        main.c
    LIBRARIES
        guerra_play
        guerra_tournament
    CATALOGUES
        play/es.po
        tournament/es.po
        es.po
        ../common/play/es.po
        ../common/terminal/es.po
)
