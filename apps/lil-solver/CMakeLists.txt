cardpuzzle_add_program(lil-solver
    SOURCES follow.c generate.c main.c meter.c report.c wording.c
    CATALOGUES es.po)
