cardpuzzle_add_program(pwrecover
    SOURCES cycles.c job.c listing.c loading.c main.c questions.c quota.c request.c stats.c
    LIBRARIES m
    CATALOGUES es.po)
# For the size of a pipe, where the system can change it.
set_source_files_properties(listing.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
