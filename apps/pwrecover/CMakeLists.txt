cardpuzzle_add_program(pwrecover
    SOURCES job.c listing.c main.c questions.c quota.c reading.c request.c stats.c
    LIBRARIES m
    CATALOGUES es.po)
# For the size of a pipe, where the system can change it.
set_source_files_properties(listing.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
