# The language and warnings for everything below this project's top directory.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
        -Wmissing-prototypes -Wvla -Wundef -Wformat -Wformat-security
        # Fused multiply-add would let a strategy choose differently on another processor.
        -ffp-contract=off)
    if(CARDPUZZLE_WERROR)
        add_compile_options(-Werror)
    endif()
endif()
