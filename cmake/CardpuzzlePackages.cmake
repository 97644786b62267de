# CPack: Debian packages and a source archive or, with CARDPUZZLE_PORTABLE, the zip.
set(CPACK_PACKAGE_CONTACT "The libcardpuzzle authors")
set(CPACK_PACKAGE_VENDOR "The libcardpuzzle authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME libcardpuzzle-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES
    "^${root}/(\\.git|build[^/]*|dist)(/|$)" "/(__pycache__|node_modules|\\.mypy_cache)(/|$)")

# A static program carries no terminal descriptions or character tables, so they go beside it.
function(cardpuzzle_bundle_system_files)
    set(data ${CMAKE_INSTALL_DATAROOTDIR}/cardpuzzle)
    foreach(terminal ansi linux rxvt rxvt-unicode rxvt-unicode-256color screen screen-256color tmux
            tmux-256color vt100 vt220 xterm xterm-256color)
        string(SUBSTRING ${terminal} 0 1 initial)
        find_file(description_${terminal} ${initial}/${terminal} NO_CACHE NO_DEFAULT_PATH REQUIRED
            PATHS /lib/terminfo /usr/share/terminfo)
        file(REAL_PATH ${description_${terminal}} description)
        install(FILES ${description} RENAME ${terminal}
            DESTINATION ${data}/terminfo/${initial} COMPONENT programs)
    endforeach()
    install(DIRECTORY /usr/lib/locale/C.utf8 DESTINATION ${data}/locale COMPONENT programs)

    foreach(library libc6-dev libncurses-dev libsodium-dev libjansson-dev)
        file(REAL_PATH /usr/share/doc/${library}/copyright licence)
        string(REGEX REPLACE "6?-dev$" ".txt" name ${library})
        install(FILES ${licence} RENAME ${name} DESTINATION licences COMPONENT programs)
    endforeach()
    install(FILES /usr/share/common-licenses/LGPL-2.1 ${PROJECT_SOURCE_DIR}/cmake/NOTICE.txt
        DESTINATION licences COMPONENT programs)
endfunction()

function(cardpuzzle_bundle_windows_licences)
    install(DIRECTORY build/windows-libraries/licences DESTINATION . COMPONENT programs OPTIONAL)
    file(REAL_PATH /usr/share/doc/mingw-w64-common/copyright licence)
    install(FILES ${licence} RENAME mingw-w64.txt DESTINATION licences COMPONENT programs)
endfunction()

if(CARDPUZZLE_PORTABLE)
    if(WIN32)
        cardpuzzle_bundle_windows_licences()
    else()
        cardpuzzle_bundle_system_files()
        set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} cardpuzzle programs /)
    endif()
    install(FILES dist/cardpuzzle.html dist/guerra-class.html DESTINATION .
        COMPONENT programs OPTIONAL)
    string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME cardpuzzle-${PROJECT_VERSION}-${platform})
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEB_COMPONENT_INSTALL ON)
    set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianPolicy.cmake)
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    # The project has no mailbox. A packager gives theirs with `cpack -D`.
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_CONTACT} <nobody@libcardpuzzle.invalid>")
    set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
    file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
    set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libcardpuzzle2)
    set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libs)
    set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The shared library.")
    set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libcardpuzzle-dev)
    set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libcardpuzzle2 (= ${PROJECT_VERSION})")
    set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
        "Headers, the static library, and files for CMake and pkg-config.")
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME cardpuzzle)
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION misc)
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "python3, bubblewrap")
    # Debian's flip, a converter of line endings, also installs /usr/bin/flip.
    set(CPACK_DEBIAN_PROGRAMS_PACKAGE_CONFLICTS flip)
    set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
        "The programs lil-solver, pwrecover, guerra and flip, with the manual.")
endif()

include(CPack)
