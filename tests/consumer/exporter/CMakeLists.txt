# An outside library, which vendors ours and exports itself, both installed and from its build tree.
cmake_minimum_required(VERSION 3.22)
project(exporter C)

set(CARDPUZZLE_INSTALL ON)
add_subdirectory(${VENDORED} cardpuzzle)
add_library(plug STATIC ../consumer.c)
target_link_libraries(plug PRIVATE cardpuzzle::static)
install(TARGETS plug EXPORT plug)
install(EXPORT plug DESTINATION share/plug)
export(EXPORT plug FILE plug.cmake)
