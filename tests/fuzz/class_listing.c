/* The intake's lines, and a bot's reading and fault: all that is then shown must be printable. */
#include "target.h"

#include "class/listing.h"
#include "class/wording.h"

#include <string.h>

static void require_printable(const char *text)
{
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        REQUIRE(*byte == '\n' || (*byte >= ' ' && *byte != 0x7f));
}

static void word_as_a_bots(const char *line, size_t length)
{
    char reading[READING_SIZE];
    cpz_printable_format(reading, sizeof reading, line, length);
    require_printable(reading_word((char[READING_TEXT_SIZE]){0}, reading));
}

static void diagnose_as(fault_kind kind, const char *text, size_t size)
{
    fault cause = {.kind = kind};
    memcpy(cause.reply, text, size < sizeof cause.reply ? size : sizeof cause.reply - 1);
    memcpy(cause.errors, text, size < sizeof cause.errors ? size : sizeof cause.errors - 1);
    diagnosis found = diagnose(&cause, &guerra_bots);
    REQUIRE(found.code && found.hint);
    require_printable(wording_with_line(&found).text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    if (size == 0)
        return 0;
    word_as_a_bots(text, size);
    diagnose_as(FAULT_EXITED, text, size);
    diagnose_as(FAULT_NO_PLAY_FUNCTION, text, size);

    cli_held messages;
    classroom *room = calloc(1, sizeof *room);
    REQUIRE(room);
    cli_hold_messages(&messages);
    bool is_done = false;
    for (size_t start = 0, length; start < size && !is_done; start += length + 1) {
        const char *end = memchr(text + start, '\n', size - start);
        length = end ? (size_t)(end - text) - start : size - start;
        if (listing_read(room, text + start, length, &is_done) != CLI_DONE)
            break;
    }
    cli_release_messages(&messages);
    REQUIRE(room->count == room->everyone.count);
    for (int i = 0; i < room->count; i++)
        require_printable(room->everyone.players[i].name);
    require_printable(room->strays);
    classroom_free(room);
    return 0;
}
