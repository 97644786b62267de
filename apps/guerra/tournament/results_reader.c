#include "tournament/results_reader.h"

static bool read_line(results_reader *reader)
{
    cpz_line line;
    cpz_error error;
    if (reader->status != CLI_DONE)
        return false;
    if (cli_input_read(&reader->input, &line) != CLI_READ_LINE) {
        reader->status = reader->input.failure;
        return false;
    }
    cpz_status status = results_parse_line(&reader->parser, &line, &error);
    /* Only a line with no ending is given after the input has ended. */
    reader->torn = status == CPZ_BAD_INPUT && reader->input.ended &&
                   results_line_may_be_torn(&reader->parser, &line);
    if (status != CPZ_OK && !reader->torn)
        reader->status = cli_report(reader->input.name, status, &error);
    return status == CPZ_OK;
}

cli_exit results_reader_open(results_reader *reader, const char *path)
{
    *reader = (results_reader){0};
    reader->status = cli_input_open(&reader->input, path, RESULTS_LINE_LIMIT);
    while (!results_header_is_whole(&reader->parser) && read_line(reader))
        continue;
    return reader->status;
}

void results_reader_close(results_reader *reader)
{
    cli_input_close(&reader->input);
    results_parser_free(&reader->parser);
}

bool results_reader_next_game(results_reader *reader)
{
    uint64_t before = reader->parser.games;
    while (reader->parser.games == before && read_line(reader))
        continue;
    return reader->parser.games > before;
}
