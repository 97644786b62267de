add_library(web_bridge STATIC
    bridge.c call.c flip.c guerra.c match.c menu.c password.c store.c tracker.c words.c)
target_include_directories(web_bridge INTERFACE .. PRIVATE ../../guerra)
target_link_libraries(web_bridge PUBLIC cardpuzzle_json cardpuzzle_migration)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(web_module module.c)
    target_link_libraries(web_module PRIVATE web_bridge)
    set_target_properties(web_module PROPERTIES
        OUTPUT_NAME cardpuzzle.wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    # With the stack first, an overflow traps instead of overwriting data.
    target_link_options(web_module PRIVATE -mexec-model=reactor
        LINKER:--stack-first,-z,stack-size=1048576,--strip-all
        LINKER:--export=web_module_start,--export=web_bridge_answer,--export=malloc,--export=free
        LINKER:--allow-undefined-file=${CMAKE_CURRENT_SOURCE_DIR}/imports.txt)
endif()
