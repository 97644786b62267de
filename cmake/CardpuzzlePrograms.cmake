# The programs' optional dependencies, and how a program is put together.
find_package(PkgConfig QUIET)
if(CARDPUZZLE_PORTABLE)
    set(PKG_CONFIG_ARGN --static)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    find_package(PkgConfig REQUIRED)
endif()

function(cardpuzzle_find_optional name module package feature)
    option(CARDPUZZLE_WITH_${name} "Use ${module}, if it is installed, for ${feature}" ON)
    if(CARDPUZZLE_WITH_${name} AND PKG_CONFIG_FOUND)
        pkg_check_modules(CARDPUZZLE_${name} QUIET IMPORTED_TARGET GLOBAL ${module})
    endif()
    if(TARGET PkgConfig::CARDPUZZLE_${name})
        # ncursesw asks for an older POSIX than the programs do, and the two would clash.
        list(FILTER CARDPUZZLE_${name}_CFLAGS_OTHER EXCLUDE REGEX "^-D_XOPEN_SOURCE=")
        set_property(TARGET PkgConfig::CARDPUZZLE_${name}
            PROPERTY INTERFACE_COMPILE_OPTIONS ${CARDPUZZLE_${name}_CFLAGS_OTHER})
        set(CARDPUZZLE_HAS_${name} ON PARENT_SCOPE)
        message(STATUS "With ${feature} (${module})")
    else()
        set(CARDPUZZLE_HAS_${name} OFF PARENT_SCOPE)
        message(STATUS "Without ${feature}: install ${package}, with CARDPUZZLE_WITH_${name} on")
    endif()
endfunction()

cardpuzzle_find_optional(NCURSES ncursesw libncurses-dev "the full-screen console")
cardpuzzle_find_optional(SODIUM libsodium libsodium-dev "network play")
cardpuzzle_find_optional(JANSSON jansson libjansson-dev "JSON output and stored files")

# cardpuzzle_use_optional(<target> NCURSES|SODIUM|JANSSON WITH <files>... WITHOUT <files>...)
function(cardpuzzle_use_optional target name)
    cmake_parse_arguments(PARSE_ARGV 2 files "" "" "WITH;WITHOUT")
    if(CARDPUZZLE_HAS_${name})
        target_sources(${target} PRIVATE ${files_WITH})
        target_link_libraries(${target} PRIVATE PkgConfig::CARDPUZZLE_${name})
    else()
        target_sources(${target} PRIVATE ${files_WITHOUT})
    endif()
endfunction()

# cardpuzzle_add_program(<name> SOURCES <files>... [LIBRARIES <targets>...] CATALOGUES <po>...)
# Where two catalogues translate the same text, the earlier one wins.
function(cardpuzzle_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;LIBRARIES;CATALOGUES")
    list(TRANSFORM program_CATALOGUES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    list(APPEND program_CATALOGUES ${PROJECT_SOURCE_DIR}/apps/common/cli/es.po)
    set(compiler ${PROJECT_SOURCE_DIR}/cmake/CompileCatalogue.cmake)
    add_custom_command(OUTPUT catalogue.c
        COMMAND ${CMAKE_COMMAND} "-DCATALOGUES=${program_CATALOGUES}" -DOUTPUT=catalogue.c
            -P ${compiler}
        DEPENDS ${program_CATALOGUES} ${compiler}
        VERBATIM)
    add_executable(${name} ${program_SOURCES} catalogue.c)
    target_link_libraries(${name} PRIVATE ${program_LIBRARIES} cardpuzzle_cli)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(CARDPUZZLE_PORTABLE)
        target_link_options(${name} PRIVATE -static)
    endif()
    if(CARDPUZZLE_INSTALL)
        install(TARGETS ${name} COMPONENT programs)
    endif()
endfunction()
