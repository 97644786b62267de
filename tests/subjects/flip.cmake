add_library(flip_test_support STATIC unit/flip/naive.c unit/flip/positions.c)
target_link_libraries(flip_test_support PUBLIC cardpuzzle_test_support)
foreach(topic rules notation match values solver players play tutor)
    cardpuzzle_unit_test(flip_${topic} SOURCES unit/flip/test_${topic}.c LIBRARIES flip_test_support)
endforeach()

foreach(parser position move match)
    cardpuzzle_fuzz_target(flip_${parser})
endforeach()

cardpuzzle_example(flip_analyze "is worth \\+16: play f1")
cardpuzzle_example(flip_strategy "ours 5[0-9], level1 [0-4]?[0-9]\n")

cardpuzzle_script_test(flip_commands apps/flip/commands/test_flip_commands.py)
cardpuzzle_script_test(flip_bots apps/flip/players/test_flip_bots.py)
add_executable(flip_starter_bot ${PROJECT_SOURCE_DIR}/docs/examples/flip_bots/starter.c)

cardpuzzle_bench_program(flip_memoised SOURCES bench/flip_memoised.c)
cardpuzzle_bench_program(flip_decisions SOURCES bench/flip_decisions.c)
cardpuzzle_bench_program(flip_tutor SOURCES bench/flip_tutor.c)
