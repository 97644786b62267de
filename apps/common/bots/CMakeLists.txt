# The Python runner is compiled in, so an installed or moved program has no file to find.
set(modules
    main loading tracebacks guerra flip view
    finding outline guards naming pruning inferring probing calls answers
    intake unpacking scripts students confining scratch)
list(TRANSFORM modules REPLACE .+ ${CMAKE_CURRENT_SOURCE_DIR}/runner/\\0.py)
set(start ${CMAKE_CURRENT_SOURCE_DIR}/runner/start.py)
add_custom_command(OUTPUT python_runner.c
    COMMAND ${CMAKE_COMMAND} -DSTART=${start} "-DMODULES=${modules}" -DOUTPUT=python_runner.c
        -P ${CMAKE_CURRENT_SOURCE_DIR}/EmbedRunner.cmake
    DEPENDS ${start} ${modules} EmbedRunner.cmake
    VERBATIM)

add_library(cardpuzzle_bots STATIC
    bot.c check.c diagnosis.c fault.c fixture.c forfeits.c launch.c ledger.c pool.c
    python_runner.c reading.c replies.c roster.c)
target_link_libraries(cardpuzzle_bots PUBLIC cardpuzzle_terminal)
