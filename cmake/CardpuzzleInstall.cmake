# What `cmake --install` gives, in three components: library, development and programs.
include(CMakePackageConfigHelpers)

# Each library is exported on its own, since some systems delete the static one.
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/cardpuzzle)
foreach(library IN LISTS CARDPUZZLE_LIBRARIES)
    install(TARGETS ${library} EXPORT ${library}_target
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        RUNTIME COMPONENT library
        ARCHIVE COMPONENT development)
    install(EXPORT ${library}_target NAMESPACE cardpuzzle::
        DESTINATION ${package_directory} COMPONENT development)
    # A project that vendors us cannot export its own build tree unless ours is exported too.
    export(EXPORT ${library}_target NAMESPACE cardpuzzle::)
endforeach()
install(DIRECTORY libcardpuzzle/include/ TYPE INCLUDE COMPONENT development)

configure_file(cmake/cardpuzzleConfig.cmake.in cardpuzzleConfig.cmake @ONLY)
write_basic_package_version_file(cardpuzzleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/cardpuzzleConfig.cmake
    ${PROJECT_BINARY_DIR}/cardpuzzleConfigVersion.cmake
    DESTINATION ${package_directory} COMPONENT development)

configure_file(cmake/WritePkgConfig.cmake.in WritePkgConfig.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/WritePkgConfig.cmake COMPONENT development)
install(FILES ${PROJECT_BINARY_DIR}/cardpuzzle.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
if(NOT WIN32)
    install(FILES LICENSE RENAME copyright
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libcardpuzzle2 COMPONENT library)
endif()

if(NOT CARDPUZZLE_PROGRAMS)
    return()
endif()

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC COMPONENT programs)
install(DIRECTORY docs TYPE DOC USE_SOURCE_PERMISSIONS COMPONENT programs
    PATTERN man EXCLUDE PATTERN __pycache__ EXCLUDE)
if(WIN32)
    return()
endif()

install(FILES docs/man/lil-solver.1 docs/man/pwrecover.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT programs)
install(FILES docs/man/guerra.6 docs/man/flip.6
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
foreach(program lil-solver pwrecover guerra flip)
    install(FILES apps/completion.bash RENAME ${program}
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions COMPONENT programs)
endforeach()
