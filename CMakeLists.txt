cmake_minimum_required(VERSION 3.21)

file(STRINGS libcardpuzzle/include/cardpuzzle/version.h version REGEX "^#define CPZ_VERSION_[A-Z]+ ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version . version)
project(cardpuzzle VERSION ${version} LANGUAGES C
    DESCRIPTION "Exact solvers and game engines for card, password and dice puzzles")

option(CARDPUZZLE_PROGRAMS "Build the four programs" ${PROJECT_IS_TOP_LEVEL})
option(CARDPUZZLE_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})
option(CARDPUZZLE_TESTS "Build the tests, where CMocka is installed" ${PROJECT_IS_TOP_LEVEL})
option(CARDPUZZLE_WERROR "Treat warnings as errors" OFF)
option(CARDPUZZLE_FUZZ "Link the fuzz targets with libFuzzer (needs clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(CardpuzzleCompiler)

add_subdirectory(libcardpuzzle)
if(CARDPUZZLE_PROGRAMS)
    include(CardpuzzlePrograms)
    add_subdirectory(apps)
endif()
if(CARDPUZZLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
