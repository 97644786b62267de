# An outside project, which gets the library by find_package or, given GIT_URL, by FetchContent.
cmake_minimum_required(VERSION 3.22)
project(consumer C CXX)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(cardpuzzle GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(cardpuzzle)
else()
    find_package(cardpuzzle 1.0 REQUIRED)
endif()

configure_file(consumer.c consumer.cpp COPYONLY)
foreach(library cardpuzzle static)
    add_executable(c_${library} consumer.c)
    add_executable(cpp_${library} ${PROJECT_BINARY_DIR}/consumer.cpp)
    target_link_libraries(c_${library} PRIVATE cardpuzzle::${library})
    target_link_libraries(cpp_${library} PRIVATE cardpuzzle::${library})
endforeach()
