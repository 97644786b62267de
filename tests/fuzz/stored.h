/* What the targets for both games' stored files check. */
#ifndef FUZZ_STORED_H
#define FUZZ_STORED_H

#include "target.h"

#include "play/table.h"

#include <string.h>

static inline char *written_form(const play_archive *archive, const play_game *game)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    json_t *json = play_archive_to_json(archive, game);
    REQUIRE(stream && cli_json_write(stream, json));
    fclose(stream);
    json_decref(json);
    return text;
}

/* A file is refused with a cause, or else it can be written and reads back the same. */
static inline void check_stored_file(const play_game *game, const uint8_t *data, size_t size)
{
    static play_archive archive;
    static play_archive again;
    char words[CONSOLE_PAGE_SIZE];
    cli_held cause;
    cli_hold_messages(&cause);
    cli_exit status = play_archive_parse(&archive, "file", (const char *)data, size, game);
    cli_release_messages(&cause);
    if (status != CLI_DONE) {
        REQUIRE(cause.cause[0] && archive.saved_count == 0);
        return;
    }
    char *first = written_form(&archive, game);
    REQUIRE(play_archive_parse(&again, "copy", first, strlen(first), game) == CLI_DONE);
    char *second = written_form(&again, game);
    REQUIRE(strcmp(first, second) == 0);
    free(first);
    free(second);
    play_record_format(words, sizeof words, &archive.record, game);
}

#endif
