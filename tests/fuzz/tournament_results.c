/* Whatever part of a results file is accepted must write out again as a file that reads the same.
 */
#include "target.h"

#include "tournament/results_format.h"

#include <string.h>

typedef struct rewriting {
    char *text;
    size_t size;
    bool refused;
} rewriting;

static void write_header(FILE *stream, const results_parser *parser)
{
    roster entrants = {.move_time = parser->move_time, .count = parser->terms.players};
    memcpy(entrants.players, parser->players, (size_t)entrants.count * sizeof *parser->players);
    results_write_header(stream, &entrants, &parser->terms);
}

static rewriting rewrite(const char *text, size_t size)
{
    rewriting copy = {0};
    results_parser parser = {0};
    FILE *stream = open_memstream(&copy.text, &copy.size);
    REQUIRE(stream);
    for (size_t start = 0; start < size && !copy.refused;) {
        const char *end = memchr(text + start, '\n', size - start);
        cpz_line line = {text + start, end ? (size_t)(end - text) - start : size - start, 1};
        cpz_error error = {0};
        bool had_header = results_header_is_whole(&parser);
        uint64_t games = parser.games;
        start += line.length + 1;
        copy.refused = results_parse_line(&parser, &line, &error) != CPZ_OK;
        REQUIRE(!copy.refused || error.pattern);
        /* Only the Python package writes format 3. */
        if (parser.format == 3)
            continue;
        if (!had_header && results_header_is_whole(&parser))
            write_header(stream, &parser);
        if (parser.games > games)
            results_write_game(stream, &parser.latest, parser.moves);
    }
    fclose(stream);
    results_parser_free(&parser);
    return copy;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rewriting once = rewrite((const char *)data, size);
    rewriting twice = rewrite(once.text, once.size);
    REQUIRE(!twice.refused && once.size == twice.size);
    REQUIRE(memcmp(once.text, twice.text, once.size) == 0);
    free(once.text);
    free(twice.text);
    return 0;
}
