# Few systems have a static CMocka, so the tests are linked in the usual way.
string(REGEX REPLACE "(^| )--?static(-pie)?( |$)" " " CMAKE_EXE_LINKER_FLAGS
    "${CMAKE_EXE_LINKER_FLAGS}")
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_SHARED_LIBRARY_SUFFIX})

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
endif()
if(NOT CMOCKA_FOUND)
    cardpuzzle_go_without(CARDPUZZLE_TESTS "the tests" libcmocka-dev)
    return()
endif()
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(CARDPUZZLE_PROGRAMS AND NOT Python3_FOUND)
    cardpuzzle_go_without(CARDPUZZLE_TESTS "the tests of whole programs" python3)
endif()

include(CardpuzzleTests)

foreach(subject core tracker order password guerra flip session contest web)
    include(subjects/${subject}.cmake)
endforeach()
# On Windows, consumer/test_windows.py tests the programs.
if(CARDPUZZLE_PROGRAMS AND NOT WIN32)
    foreach(subject terminal play tournament class network released)
        include(subjects/${subject}.cmake)
    endforeach()
endif()
