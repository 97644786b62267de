#include "tournament/results_reader.h"

#include "os/file.h"

bool results_are_utf16(FILE *stream)
{
    rewind(stream);
    return getc(stream) >= 0xfe;
}

uint64_t results_length(FILE *stream, bool whole_lines)
{
    char block[BUFSIZ];
    for (uint64_t end = os_file_of(stream).size; end > 0;) {
        size_t count = end < sizeof block ? (size_t)end : sizeof block;
        if (!os_seek(stream, end - count) || fread(block, 1, count, stream) != count)
            return end;
        for (; count > 0; count--, end--)
            if (whole_lines ? block[count - 1] == '\n' || block[count - 1] == '\r'
                            : block[count - 1] != '\0')
                return end;
    }
    return 0;
}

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

/* By a stream of its own, since the input reads past its stream's buffer. */
static void leave_out_final_zeros(cli_input *input, const char *path)
{
    FILE *stream = os_file_of(input->stream).kind == OS_REGULAR ? fopen(path, "rb") : NULL;
    if (!stream)
        return;
    if (!results_are_utf16(stream))
        input->most_bytes = results_length(stream, false);
    fclose(stream);
}

cli_exit results_reader_open(results_reader *reader, const char *path)
{
    *reader = (results_reader){0};
    reader->status = cli_input_open(&reader->input, path, RESULTS_LINE_LIMIT);
    if (reader->status == CLI_DONE && reader->input.stream != stdin)
        leave_out_final_zeros(&reader->input, path);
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
