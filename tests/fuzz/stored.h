/* What the targets for both games' stored files check. */
#ifndef FUZZ_STORED_H
#define FUZZ_STORED_H

#include "target.h"

#include "play/session.h"

#include <string.h>

static inline char *written_form(const console_archive *archive, const console_game *game)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    cli_json *json = console_archive_to_json(archive, game);
    REQUIRE(stream && cli_json_write(stream, json));
    fclose(stream);
    cli_json_free(json);
    return text;
}

/* A file that opens can be written, reads back the same, and holds matches that replay or are
 * refused. */
static inline void check_stored_file(console_session *session, const uint8_t *data, size_t size)
{
    static console_archive archive;
    static console_archive again;
    const console_game *game = session->game;
    char words[CONSOLE_PAGE_SIZE];
    cpz_error error;
    if (!console_archive_parse(&archive, (const char *)data, size, game, &error)) {
        REQUIRE(cli_word_error(words, &error)[0] && archive.saved_count == 0);
        return;
    }
    char *first = written_form(&archive, game);
    REQUIRE(console_archive_parse(&again, first, strlen(first), game, &error));
    char *second = written_form(&again, game);
    REQUIRE(strcmp(first, second) == 0);
    free(first);
    free(second);

    console_record_format(words, sizeof words, &archive.record, game);
    for (int i = 0; i < archive.saved_count; i++) {
        session->match = archive.saved[i];
        if (console_session_restore(session, &error) == CPZ_OK)
            REQUIRE(game->describe(session->table).text[0]);
    }
}

#endif
