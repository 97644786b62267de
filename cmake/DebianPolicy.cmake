# CPack runs this on the staged files, to add what Debian asks of every package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component library development programs)
    string(TOUPPER ${component} key)
    set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)
    configure_file(${CPACK_RESOURCE_FILE_LICENSE} ${share}/doc/${package}/copyright COPYONLY)
    file(WRITE ${share}/doc/${package}/changelog
        "cardpuzzle (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}\n")
    file(GLOB pages ${share}/man/*/*)
    execute_process(COMMAND gzip -9n ${share}/doc/${package}/changelog ${pages}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()

file(WRITE ${CPACK_TEMPORARY_DIRECTORY}/library/usr/share/lintian/overrides/libcardpuzzle2
    "# CPack writes these calls itself, although the package has the trigger.\n"
    "libcardpuzzle2: maintscript-calls-ldconfig\n")
