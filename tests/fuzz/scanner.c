/* However the bytes are cut into pieces, the scanner gives the same lines. */
#include "target.h"

#include <cardpuzzle/text.h>

#include <string.h>

static uint64_t digest_of_lines(const char *bytes, size_t size, size_t piece)
{
    cpz_scanner *scanner;
    REQUIRE(cpz_scanner_create(&scanner, 100, NULL) == CPZ_OK);
    uint64_t digest = 0;
    for (size_t at = 0; at < size + piece; at += piece) {
        if (at < size)
            cpz_scanner_feed(scanner, bytes + at, size - at < piece ? size - at : piece);
        else
            cpz_scanner_finish(scanner);
        cpz_line line;
        cpz_error error;
        for (cpz_status status; (status = cpz_scanner_next(scanner, &line, &error)) != CPZ_END;) {
            digest = digest * 31 + (status == CPZ_OK ? line.number : error.line) * 16 + status;
            if (status != CPZ_OK)
                continue;
            REQUIRE(strcspn(line.text, "\r\n") == line.length);
            for (size_t i = 0; i < line.length; i++)
                digest = digest * 31 + (uint8_t)line.text[i];
        }
    }
    cpz_scanner_destroy(scanner);
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    REQUIRE(digest_of_lines(bytes, size, 1) == digest_of_lines(bytes, size, size + 1));
    return 0;
}
