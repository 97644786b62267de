add_library(guerra_test_support STATIC unit/guerra/helpers.c unit/guerra/reference.c)
target_link_libraries(guerra_test_support PUBLIC cardpuzzle_test_support)
foreach(topic champion deck estimates game_text imagine rules strategies)
    cardpuzzle_unit_test(guerra_${topic}
        SOURCES unit/guerra/test_${topic}.c LIBRARIES guerra_test_support)
endforeach()
cardpuzzle_fuzz_target(guerra_deck)
cardpuzzle_fuzz_target(guerra_game)
cardpuzzle_script_test(guerra_deck apps/guerra/test_guerra_deck.py)
cardpuzzle_example(guerra_strategy "Score against highest: 5[12]\\.[0-9]%")
cardpuzzle_example(guerra_search "Score against random: 5[4-9]\\.[0-9]%, give or take 3")
cardpuzzle_bench_program(guerra_champion
    SOURCES bench/guerra_attacker.c bench/guerra_champion.c bench/guerra_rules_of_thumb.c)
target_include_directories(guerra_champion PRIVATE ${PROJECT_SOURCE_DIR}/libcardpuzzle/src)
