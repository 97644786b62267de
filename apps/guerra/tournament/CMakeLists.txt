find_package(Threads REQUIRED)

# The runner is compiled in, so an installed or moved guerra has no file to find.
add_custom_command(OUTPUT python_runner.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/runner.py -DOUTPUT=python_runner.c
        -P ${CMAKE_CURRENT_SOURCE_DIR}/EmbedRunner.cmake
    DEPENDS runner.py EmbedRunner.cmake
    VERBATIM)

add_library(guerra_tournament STATIC
    check_command.c replay_command.c tournament_command.c
    bot.c fault.c interruption.c keeper.c launch.c pool.c protocol.c python_runner.c
    ledger.c ratings.c referee.c roster.c round_robin.c schedule.c
    fields.c results_file.c results_format.c results_reader.c
    columns.c report_data.c report_text.c)
target_include_directories(guerra_tournament PUBLIC ..)
# For ppoll and sched_getaffinity.
target_compile_definitions(guerra_tournament PRIVATE _GNU_SOURCE)
target_link_libraries(guerra_tournament PUBLIC cardpuzzle_terminal Threads::Threads m)
