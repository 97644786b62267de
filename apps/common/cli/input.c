#include "cli/input.h"

#include "os/file.h"

#include <errno.h>
#include <string.h>

cli_exit cli_input_open(cli_input *input, const char *path, size_t max_line_length)
{
    bool standard = strcmp(path, "-") == 0;
    *input = (cli_input){.name = standard ? "<stdin>" : path, .most_bytes = UINT64_MAX};
    input->stream = standard ? stdin : fopen(path, "rb");
    if (!input->stream) {
        /* Windows calls that a lack of permission. */
        if (errno == EACCES && os_file_at(path).kind == OS_FOLDER)
            errno = EISDIR;
        return cli_report_errno(path);
    }
    cpz_status status = cpz_scanner_create(&input->scanner, max_line_length, NULL);
    if (status == CPZ_OK)
        return CLI_DONE;
    cli_input_close(input);
    return cli_report(path, status, NULL);
}

void cli_input_close(cli_input *input)
{
    cpz_scanner_destroy(input->scanner);
    if (input->stream && input->stream != stdin)
        fclose(input->stream);
    input->scanner = NULL;
    input->stream = NULL;
}

static bool refill(cli_input *input)
{
    size_t room =
        input->most_bytes < sizeof input->piece ? (size_t)input->most_bytes : sizeof input->piece;
    ptrdiff_t length = os_read(input->stream, input->piece, room, -1);
    if (length < 0)
        return false;
    cpz_scanner_feed(input->scanner, input->piece, (size_t)length);
    input->most_bytes -= (uint64_t)length;
    input->ended = length == 0;
    if (input->ended)
        cpz_scanner_finish(input->scanner);
    return true;
}

bool cli_input_is_empty(cli_input *input)
{
    return refill(input) && input->ended;
}

cli_read cli_input_read(cli_input *input, cpz_line *line)
{
    cpz_error error;
    cpz_status status;
    input->failure = CLI_DONE;
    while ((status = cpz_scanner_next(input->scanner, line, &error)) == CPZ_END) {
        if (input->ended)
            return CLI_READ_END;
        if (!refill(input)) {
            input->failure = cli_report_errno(input->name);
            return CLI_READ_FAILED;
        }
    }
    if (status == CPZ_OK)
        return CLI_READ_LINE;
    input->failure = cli_report(input->name, status, &error);
    return status == CPZ_NO_MEMORY ? CLI_READ_FAILED : CLI_READ_REFUSED;
}

cli_exit cli_input_read_all(cli_input *input, cli_line_fn visit, void *context)
{
    cpz_line line;
    while (cli_input_read(input, &line) == CLI_READ_LINE) {
        cpz_error error;
        cpz_status status = visit(context, &line, &error);
        if (status != CPZ_OK)
            return cli_report(input->name, status, &error);
    }
    return input->failure;
}
