#include "core/sentence.h"
#include "core/unicode.h"

#include <cardpuzzle/text.h>

#include <string.h>

const char *cpz_status_text(cpz_status status)
{
    static const char *const texts[] = {
        [CPZ_OK] = CPZ_PATTERN("done"),
        [CPZ_END] = CPZ_PATTERN("nothing is left"),
        [CPZ_NO_ANSWER] = CPZ_PATTERN("nothing fits the input"),
        [CPZ_AMBIGUOUS] = CPZ_PATTERN("more than one answer fits the input"),
        [CPZ_BAD_INPUT] = CPZ_PATTERN("malformed input"),
        [CPZ_ILLEGAL_MOVE] = CPZ_PATTERN("illegal move"),
        [CPZ_BAD_ARGUMENT] = CPZ_PATTERN("invalid argument"),
        [CPZ_NO_MEMORY] = CPZ_PATTERN("out of memory"),
        [CPZ_MEMORY_LIMIT] = CPZ_PATTERN("the memory limit was reached"),
        [CPZ_STEP_LIMIT] = CPZ_PATTERN("the step limit was reached"),
        [CPZ_INPUT_LIMIT] = CPZ_PATTERN("the input is too large"),
        [CPZ_CANCELLED] = CPZ_PATTERN("cancelled"),
    };
    if ((size_t)status >= sizeof texts / sizeof *texts)
        return CPZ_PATTERN("unknown status");
    return texts[status];
}

static void quote(char text[CPZ_ERROR_TEXT_SIZE], cpz_span word)
{
    static const char ellipsis[] = "...";
    const size_t size = CPZ_ERROR_TEXT_SIZE;
    /* A tab is shown as a space. The copy has more characters than can be shown. */
    char copy[CPZ_UTF8_MAX * CPZ_ERROR_TEXT_SIZE];
    word.length = word.length < sizeof copy ? word.length : sizeof copy;
    for (size_t i = 0; i < word.length; i++)
        copy[i] = (char)(word.text[i] == '\t' ? ' ' : word.text[i]);
    word.text = copy;
    if (cpz_printable_format(text, size, word.text, word.length) < size)
        return;
    cpz_printable_format(text, size - strlen(ellipsis), word.text, word.length);
    memcpy(text + strlen(text), ellipsis, sizeof ellipsis);
}

void cpz_error_set(cpz_error *error, const cpz_refusal *refusal)
{
    if (!error)
        return;
    *error = (cpz_error){.code = refusal->code,
                         .line = refusal->line,
                         .column = refusal->column,
                         .pattern = refusal->pattern};
    for (int i = 0; i < CPZ_ERROR_TEXTS; i++)
        quote(error->text[i], refusal->text[i]);
    memcpy(error->number, refusal->number, sizeof error->number);
}

size_t cpz_error_format(char *buffer, size_t size, const cpz_error *error)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_values values = {.text = {error->text[0], error->text[1]}};
    memcpy(values.number, error->number, sizeof values.number);
    cpz_write_pattern(&writer, error->pattern ? error->pattern : "", &values);
    return cpz_writer_finish(&writer);
}
