# Turns the .po files in CATALOGUES into the C table OUTPUT, with no need of gettext's tools.
# A .po string is already a C string, so only the keywords change.
set(table "")
foreach(catalogue IN LISTS CATALOGUES)
    file(READ ${catalogue} entries)
    string(REGEX REPLACE "\n#[^\n]*" "" entries "\n${entries}")
    string(REGEX REPLACE "\"\n\"" "" entries "${entries}")
    string(REGEX REPLACE "\nmsgid \"\"\nmsgstr [^\n]*" "" entries "${entries}")
    string(REGEX REPLACE
        "\nmsgid ([^\n]*)\nmsgid_plural ([^\n]*)\nmsgstr.0. ([^\n]*)\nmsgstr.1. ([^\n]*)"
        "\n{\\1, \\3},\n{\\2, \\4}," entries "${entries}")
    string(REGEX REPLACE "\nmsgid ([^\n]*)\nmsgstr ([^\n]*)" "\n{\\1, \\2}," entries "${entries}")
    # Two question marks could start a trigraph.
    string(REPLACE "??" "?\\?" entries "${entries}")
    string(APPEND table "${entries}")
endforeach()
file(WRITE ${OUTPUT}
    "#include \"cli/language.h\"\n\nconst cli_translation cli_catalogue[] = {${table}\n{0}};\n")
