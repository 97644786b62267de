cardpuzzle_add_program(pwrecover
    SOURCES job.c listing.c main.c questions.c quota.c request.c stats.c
    LIBRARIES m
    CATALOGUES es.po)
