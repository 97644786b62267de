add_subdirectory(tournament)

cardpuzzle_add_program(guerra
    SOURCES
        main.c
    LIBRARIES
        guerra_tournament
    CATALOGUES
        tournament/es.po
)
