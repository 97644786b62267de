# The page itself is tested in a browser, by `.ci/run web`.
if(NOT TARGET web_bridge)
    return()
endif()
cardpuzzle_unit_test(web_bridge SOURCES unit/web/test_bridge.c LIBRARIES web_bridge)
cardpuzzle_fuzz_target(web_request LIBRARIES web_bridge)
cardpuzzle_bench_program(web_native SOURCES bench/web_native.c LIBRARIES web_bridge)
