add_library(cardpuzzle_cli STATIC
    arguments.c command.c help.c input.c json.c language.c message.c progress.c solver_files.c)
target_link_libraries(cardpuzzle_cli PUBLIC cardpuzzle_json cardpuzzle_os cardpuzzle::static)
