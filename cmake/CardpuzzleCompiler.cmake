# The language and warnings for everything below this project's top directory.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
        -Wmissing-prototypes -Wvla -Wundef -Wformat -Wformat-security
        # Fused multiply-add would let a strategy choose differently on another processor.
        -ffp-contract=off)
    if(MINGW)
        # It would check our formats against Microsoft's printf, though C11 code gets MinGW's own.
        add_compile_options(-Wno-format -Wno-format-security)
        # So that nothing needs the compiler's DLLs beside it.
        add_link_options(-static)
    endif()
    if(CARDPUZZLE_WERROR)
        add_compile_options(-Werror)
    endif()
endif()

# cardpuzzle_compile_catalogues(<target> <po>...): makes the rows that the target's sources include
# as "catalogue.inc". Where two catalogues translate the same text, the earlier one wins.
function(cardpuzzle_compile_catalogues target)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE catalogues)
    set(compiler ${PROJECT_SOURCE_DIR}/cmake/CompileCatalogue.cmake)
    add_custom_command(OUTPUT catalogue.inc
        COMMAND ${CMAKE_COMMAND} "-DCATALOGUES=${catalogues}" -DOUTPUT=catalogue.inc -P ${compiler}
        DEPENDS ${catalogues} ${compiler}
        VERBATIM)
    target_sources(${target} PRIVATE catalogue.inc)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
