add_subdirectory(tournament)

cardpuzzle_add_program(guerra
    SOURCES
        deck.c
        main.c
    LIBRARIES
        guerra_tournament
    CATALOGUES
        tournament/es.po
        es.po
)
