#include "tournament/results_reader.h"

/* A power cut may leave zeros at the end, which are no text. */
static bool ends_here(cli_input *input)
{
    cpz_line line;
    return cli_input_read(input, &line) == CLI_READ_END;
}

static bool read_line(results_reader *reader)
{
    cpz_line line;
    cpz_error error;
    cli_held refusal;
    if (reader->status != CLI_DONE || reader->torn)
        return false;
    cli_hold_messages(&refusal);
    cli_read got = cli_input_read(&reader->input, &line);
    cli_exit failure = reader->input.failure;
    reader->torn =
        got == CLI_READ_REFUSED && reader->parser.header_lines > 0 && ends_here(&reader->input);
    cli_release_messages(&refusal);
    if (got != CLI_READ_LINE) {
        if (!reader->torn && (reader->status = failure) != CLI_DONE)
            cli_repeat_messages(&refusal);
        return false;
    }
    cpz_status status = results_parse_line(&reader->parser, &line, &error);
    /* Only a line with no ending is given after the input has ended. */
    reader->torn = status == CPZ_BAD_INPUT && reader->input.ended &&
                   results_line_may_be_torn(&reader->parser, &line);
    if (status != CPZ_OK && !reader->torn)
        reader->status = cli_report(reader->input.name, status, &error);
    reader->lines += status == CPZ_OK;
    reader->bytes += status == CPZ_OK ? line.length + 1 : 0;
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
