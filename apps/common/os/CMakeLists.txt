find_package(Threads REQUIRED)

add_library(cardpuzzle_os STATIC folder.c)
foreach(part characters file interrupt process replacement socket system)
    target_sources(cardpuzzle_os PRIVATE posix/${part}.c)
endforeach()
target_sources(cardpuzzle_os PRIVATE posix/keeper.c)
target_include_directories(cardpuzzle_os PUBLIC ..)
target_link_libraries(cardpuzzle_os PUBLIC Threads::Threads)
# These show all that a system has. Asking for one version of POSIX hides calls on the BSDs.
target_compile_definitions(cardpuzzle_os PUBLIC _GNU_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
if(CARDPUZZLE_PORTABLE)
    target_compile_definitions(cardpuzzle_os PRIVATE OS_STATIC_GLIBC)
endif()
