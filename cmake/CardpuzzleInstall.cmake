# What `cmake --install` gives, in three components: library, development and programs.
# No installed file names the prefix, so the prefix can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS cardpuzzle cardpuzzle_static EXPORT cardpuzzle
    LIBRARY COMPONENT library NAMELINK_COMPONENT development
    RUNTIME COMPONENT library
    ARCHIVE COMPONENT development)
install(DIRECTORY libcardpuzzle/include/ TYPE INCLUDE COMPONENT development)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/cardpuzzle)
install(EXPORT cardpuzzle NAMESPACE cardpuzzle:: FILE cardpuzzleConfig.cmake
    DESTINATION ${package_directory} COMPONENT development)
write_basic_package_version_file(cardpuzzleConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/cardpuzzleConfigVersion.cmake
    DESTINATION ${package_directory} COMPONENT development)

foreach(place LIBDIR INCLUDEDIR)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${place} BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
        OUTPUT_VARIABLE relative_${place})
endforeach()
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    OUTPUT_VARIABLE prefix_from_pc_file)
configure_file(cmake/cardpuzzle.pc.in cardpuzzle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cardpuzzle.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
install(FILES LICENSE RENAME copyright
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libcardpuzzle1 COMPONENT library)

if(NOT CARDPUZZLE_PROGRAMS)
    return()
endif()

install(FILES README.md LICENSE TYPE DOC COMPONENT programs)
install(DIRECTORY docs TYPE DOC USE_SOURCE_PERMISSIONS COMPONENT programs
    PATTERN man EXCLUDE PATTERN __pycache__ EXCLUDE)
install(FILES docs/man/lil-solver.1 docs/man/pwrecover.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT programs)
install(FILES docs/man/guerra.6 docs/man/flip.6
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
foreach(program lil-solver pwrecover guerra flip)
    install(FILES apps/completion.bash RENAME ${program}
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions COMPONENT programs)
endforeach()
