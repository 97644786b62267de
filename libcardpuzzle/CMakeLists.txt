# Rises only when a program linked with an earlier release would stop working.
set(abi_version 2)

add_library(cardpuzzle_objects OBJECT)
target_include_directories(cardpuzzle_objects PRIVATE include src)
set_target_properties(cardpuzzle_objects PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    # Lets the library's calls to its own public functions be inlined.
    target_compile_options(cardpuzzle_objects PRIVATE -fno-semantic-interposition)
endif()

foreach(part core tracker order password guerra flip session profile contest)
    add_subdirectory(src/${part})
endforeach()
foreach(part core tracker order password guerra flip session profile contest)
    list(APPEND catalogues po/es/${part}.po)
endforeach()
cardpuzzle_compile_catalogues(cardpuzzle_objects ${catalogues})

add_library(cardpuzzle_static STATIC $<TARGET_OBJECTS:cardpuzzle_objects>)
add_library(cardpuzzle::static ALIAS cardpuzzle_static)
set_target_properties(cardpuzzle_static PROPERTIES OUTPUT_NAME cardpuzzle EXPORT_NAME static)
set(libraries cardpuzzle_static)

# A DLL ignores visibility, and dllexport would also mark the static library, which has the same
# objects. So the DLL gets a list of what the headers declare with CPZ_API.
function(cardpuzzle_list_exports library)
    file(GLOB headers CONFIGURE_DEPENDS include/cardpuzzle/*.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    set(exports EXPORTS)
    foreach(header IN LISTS headers)
        file(READ ${header} text)
        string(REGEX MATCHALL "\nCPZ_API[^(]*" declarations "${text}")
        list(TRANSFORM declarations REPLACE ".*[^a-z0-9_]" "")
        list(APPEND exports ${declarations})
    endforeach()
    list(JOIN exports "\n" exports)
    file(CONFIGURE OUTPUT cardpuzzle.def CONTENT "${exports}\n")
    target_sources(${library} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cardpuzzle.def)
endfunction()

# Both libraries are built, unless the builder has asked for no shared one.
if(BUILD_SHARED_LIBS OR NOT (DEFINED BUILD_SHARED_LIBS OR CARDPUZZLE_STATIC_PROGRAMS))
    add_library(cardpuzzle SHARED $<TARGET_OBJECTS:cardpuzzle_objects>)
    add_library(cardpuzzle::cardpuzzle ALIAS cardpuzzle)
    set_target_properties(cardpuzzle PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${abi_version})
    if(WIN32)
        cardpuzzle_list_exports(cardpuzzle)
    endif()
    list(APPEND libraries cardpuzzle)
else()
    add_library(cardpuzzle ALIAS cardpuzzle_static)
    add_library(cardpuzzle::cardpuzzle ALIAS cardpuzzle_static)
endif()
set(CARDPUZZLE_LIBRARIES ${libraries} PARENT_SCOPE)

foreach(library IN LISTS libraries)
    target_include_directories(${library} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    if(UNIX)
        target_link_libraries(${library} PRIVATE m)
    endif()
endforeach()
