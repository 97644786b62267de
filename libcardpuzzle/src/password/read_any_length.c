/* One sample a line, of any length: one word, or characters that all stand apart in the same way.
 * Anything else, such as `abc,def` or `9 10`, may be several samples or a pair of names. */
#include "core/refusal.h"
#include "password/sample_reader.h"

#include <string.h>

cpz_status cpz_read_any_length(cpz_sample_reader *reader, cpz_sample *sample, cpz_error *error)
{
    cpz_words *words = &reader->words;
    if (words->rest.length == 0)
        return CPZ_END;
    cpz_span written = cpz_span_trim(words->rest);
    *sample = (cpz_sample){.line = words->line.number};
    size_t length = 0;
    size_t count = 0;
    bool is_even = true;
    for (; words->rest.length > 0; count++) {
        unsigned earlier_gap = words->gap;
        cpz_span word;
        cpz_status status = cpz_words_take(words, &word, error);
        if (status != CPZ_OK)
            return status;
        if (length + word.length <= CPZ_PASSWORD_MAX_LENGTH)
            memcpy(sample->text + length, word.text, word.length);
        length += word.length;
        is_even &= count == 0 || words->rest.length == 0 || words->gap == earlier_gap;
    }
    if (count > 1 && (length > count || !is_even))
        return CPZ_REFUSE(
            error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_JOINED, .line = words->line.number,
            .text = {written},
            .pattern = CPZ_PATTERN("'{text0}' may be one sample, several, or a pair of names: "
                                   "write each sample as one word on its own line, or use --pairs; "
                                   "to pass over a title, start it with '# '"));
    return cpz_sample_check_length(&words->line, written, length, CPZ_PASSWORD_ANY_LENGTH, error);
}
