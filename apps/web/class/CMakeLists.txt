add_library(web_referee OBJECT referee.c)
target_include_directories(web_referee PRIVATE ../../guerra)
target_link_libraries(web_referee PUBLIC cardpuzzle::static)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(web_referee_module)
    target_link_libraries(web_referee_module PRIVATE web_referee)
    set_target_properties(web_referee_module PROPERTIES
        OUTPUT_NAME referee.wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_options(web_referee_module PRIVATE -mexec-model=reactor
        LINKER:--stack-first,-z,stack-size=1048576,--strip-all
        LINKER:--export=class_play,--export=class_rank,--export=malloc,--export=free)
endif()
