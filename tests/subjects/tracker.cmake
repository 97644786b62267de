add_library(tracker_reference STATIC unit/tracker/random_games.c unit/tracker/reference.c)
target_link_libraries(tracker_reference PUBLIC cardpuzzle_test_support)
foreach(topic brute_force reasons)
    cardpuzzle_unit_test(tracker_${topic} SOURCES unit/tracker/test_${topic}.c
        LIBRARIES tracker_reference)
endforeach()
cardpuzzle_example(tracker_solve "^8H 3C\n8H AS\n$")
cardpuzzle_example(tracker_live "8H 3C [?][?]\nLil holds 8H 3C AS\nKS must still be in the deck")
cardpuzzle_bench_program(lil_backtracking SOURCES bench/lil_backtracking.c)
