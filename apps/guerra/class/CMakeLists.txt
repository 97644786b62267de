add_library(guerra_class STATIC
    command.c classroom.c intake.c listing.c trial.c league.c play_off.c
    summary.c wording.c pages.c html.c index_page.c student_page.c)
target_link_libraries(guerra_class PUBLIC guerra_tournament)
