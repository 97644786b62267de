# Turns the .po files in CATALOGUES into OUTPUT, the rows `{english, spanish},` of a C table. As
# with msgfmt, a fuzzy or empty translation is left out.
#
# It uses regular expressions because a plain build may need only a C compiler and CMake, and every
# maintained parser needs more: gettext for msgfmt and libgettextpo, or Python for polib. CMake has
# none. tests/project/test_catalogues.py has gettext itself check every catalogue.
set(string "\"([^\"\\\\\n]|\\\\.)*\"")
set(table "")
foreach(catalogue IN LISTS CATALOGUES)
    file(READ ${catalogue} text)
    string(REGEX REPLACE "[ \t\r]*\n[ \t]*" "\n" text "\n${text}\n")

    # Blank out each line that is well formed, so that the first one left can be named.
    string(REGEX REPLACE "\n(#[^\n]*|(msgid|msgid_plural|msgstr|msgstr.[01].)?[ \t]*${string})" "\n"
        strays "${text}")
    if(strays MATCHES "^(\n+)[^\n]")
        string(LENGTH "${CMAKE_MATCH_1}" line)
        message(FATAL_ERROR "${catalogue}:${line}: neither a comment, nor a msgid or msgstr")
    endif()

    # Put each entry on one line. A .po string is already a C string, so only the keywords change.
    string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*" "\nfuzzy" text "${text}")
    string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\"\n+\"" "" text "${text}")
    string(REGEX REPLACE "\n+(msgid_plural|msgstr(.[01].)?)[ \t\n]*" "\t" text "${text}")
    string(REGEX REPLACE "\nfuzzy\n+msgid[^\n]*|\nfuzzy" "" text "${text}")
    string(REGEX REPLACE "\nmsgid[ \t\n]*" "\n" text "${text}")
    string(REGEX REPLACE "\n(\"\"|[^\n]*\t\"\")[^\n]*" "" text "${text}")
    set(field "([^\t\n]+)")
    string(REGEX REPLACE "\n${field}\t${field}\t${field}\t${field}" "\n\\1\t\\3\n\\2\t\\4" text "${text}")
    string(REGEX REPLACE "\n${field}\t${field}" "\n{\\1, \\2}," text "${text}")
    if(text MATCHES "\n(\"[^\n]*)")
        message(FATAL_ERROR "${catalogue}: msgid ${CMAKE_MATCH_1} lacks a msgstr")
    endif()
    # Two question marks could start a trigraph.
    string(REPLACE "??" "?\\?" text "${text}")
    string(APPEND table "${text}")
endforeach()
file(WRITE ${OUTPUT} "${table}")
