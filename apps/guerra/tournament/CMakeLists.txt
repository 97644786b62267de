add_library(guerra_tournament STATIC
    check_command.c referee_command.c replay_command.c tournament_command.c
    columns.c protocol.c report_data.c report_text.c
    fields.c results_file.c results_format.c results_reader.c)
target_include_directories(guerra_tournament PUBLIC ..)
target_link_libraries(guerra_tournament PUBLIC cardpuzzle_bots)
