add_library(guerra_class STATIC command.c)
target_link_libraries(guerra_class PUBLIC guerra_tournament)
