add_library(cardpuzzle_cli STATIC
    arguments.c command.c help.c input.c json.c language.c message.c progress.c replacement.c
    solver_files.c system.c)
target_include_directories(cardpuzzle_cli PUBLIC ..)
target_compile_definitions(cardpuzzle_cli PUBLIC
    _XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(cardpuzzle_cli PUBLIC cardpuzzle::static)
cardpuzzle_use_optional(cardpuzzle_cli JANSSON WITH json_jansson.c WITHOUT json_missing.c)
