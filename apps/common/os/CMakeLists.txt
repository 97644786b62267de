find_package(Threads REQUIRED)

add_library(cardpuzzle_os STATIC calendar.c folder.c socket.c socket_parts.c)
if(WIN32)
    set(system windows)
    set(parts input pipe socket_pair)
    target_link_libraries(cardpuzzle_os PUBLIC bcrypt iphlpapi ntdll ws2_32)
    # The programs count on as much stack as Linux gives.
    target_link_options(cardpuzzle_os PUBLIC LINKER:--stack,8388608)
else()
    set(system posix)
    set(parts supervisor)
    # These show all that a system has. Asking for one version of POSIX hides calls on the BSDs.
    target_compile_definitions(cardpuzzle_os PUBLIC
        _GNU_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
endif()
foreach(part characters file interrupt network page process replacement system ${parts})
    target_sources(cardpuzzle_os PRIVATE ${system}/${part}.c)
endforeach()
target_include_directories(cardpuzzle_os PUBLIC .. PRIVATE ${system})
target_link_libraries(cardpuzzle_os PUBLIC Threads::Threads)
if(CARDPUZZLE_PORTABLE)
    target_compile_definitions(cardpuzzle_os PRIVATE OS_STATIC_GLIBC)
endif()
