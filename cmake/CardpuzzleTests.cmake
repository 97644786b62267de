# The kinds of test. Paths are relative to tests/.

add_library(cardpuzzle_test_support STATIC unit/support/allocator.c unit/support/files.c)
target_include_directories(cardpuzzle_test_support PUBLIC
    unit ${PROJECT_SOURCE_DIR}/libcardpuzzle/src)
target_compile_definitions(cardpuzzle_test_support PRIVATE "SOURCE_ROOT=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(cardpuzzle_test_support PUBLIC cardpuzzle::static PkgConfig::CMOCKA m)

# cardpuzzle_unit_test(<name> SOURCES <files>... [LIBRARIES <targets>...]): a CMocka program.
function(cardpuzzle_unit_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${test_SOURCES})
    target_link_libraries(test_${name} PRIVATE ${test_LIBRARIES} cardpuzzle_test_support)
    add_test(NAME unit.${name} COMMAND test_${name})
    set_tests_properties(unit.${name} PROPERTIES LABELS unit TIMEOUT 600)
endfunction()

# cardpuzzle_script_test(<name> <file> [ONCE]): a Python unittest module that runs whole programs.
# ONCE is for one that would only repeat itself without the optional libraries or under a sanitizer.
function(cardpuzzle_script_test name file)
    if(NOT Python3_FOUND OR NOT CARDPUZZLE_PROGRAMS OR WIN32)
        return()
    endif()
    set(features "")
    foreach(feature NCURSES SODIUM JANSSON)
        if(CARDPUZZLE_HAS_${feature})
            string(APPEND features " ${feature}")
        endif()
    endforeach()
    add_test(NAME apps.${name}
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} --verbose)
    set(environment
        PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/apps
        CARDPUZZLE_BUILD=${PROJECT_BINARY_DIR}
        CARDPUZZLE_FEATURES=${features})
    if(CMAKE_CONFIGURATION_TYPES)
        list(APPEND environment CARDPUZZLE_CONFIG=$<CONFIG>)
    endif()
    set_tests_properties(apps.${name} PROPERTIES
        LABELS apps TIMEOUT 600 ENVIRONMENT "${environment}")
    if(ONCE IN_LIST ARGN)
        set_property(TEST apps.${name} APPEND PROPERTY LABELS once)
    endif()
endfunction()

# cardpuzzle_example(<name> <pattern>): builds docs/examples/<name>.c against the shared library,
# and expects its output to match the regular expression.
function(cardpuzzle_example name pattern)
    add_executable(example_${name} ${PROJECT_SOURCE_DIR}/docs/examples/${name}.c)
    target_link_libraries(example_${name} PRIVATE cardpuzzle::cardpuzzle)
    add_test(NAME example.${name} COMMAND example_${name})
    set_tests_properties(example.${name} PROPERTIES LABELS example
        PASS_REGULAR_EXPRESSION "${pattern}" FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endfunction()

# cardpuzzle_fuzz_target(<name> [LIBRARIES <targets>...]): fuzz/<name>.c, with its seeds in
# fuzz/seeds/<name>/. Without libFuzzer it is a test that replays the seeds.
function(cardpuzzle_fuzz_target name)
    if(WIN32)
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 1 target "" "" "LIBRARIES")
    add_executable(fuzz_${name} fuzz/${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE ${target_LIBRARIES} cardpuzzle::static)
    set_target_properties(fuzz_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
    if(CARDPUZZLE_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE fuzz/replay.c)
    endif()
    file(GLOB seeds CONFIGURE_DEPENDS fuzz/seeds/${name}/*)
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${seeds})
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz)
endfunction()

# cardpuzzle_bench_program(<name> SOURCES <files>... [LIBRARIES <targets>...]): a baseline or a
# driver in <build>/bench/, which the target `benchmarks` builds.
add_custom_target(benchmarks)
foreach(program lil-solver pwrecover guerra flip)
    if(TARGET ${program})
        add_dependencies(benchmarks ${program})
    endif()
endforeach()
function(cardpuzzle_bench_program name)
    cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;LIBRARIES")
    add_executable(${name} EXCLUDE_FROM_ALL ${program_SOURCES})
    target_compile_definitions(${name} PRIVATE _XOPEN_SOURCE=700)
    target_link_libraries(${name} PRIVATE ${program_LIBRARIES} cardpuzzle::static m)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    add_dependencies(benchmarks ${name})
endfunction()
