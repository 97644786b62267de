/* Says why a password does not fit. */
#include "core/refusal.h"
#include "core/writer.h"
#include "password/samples.h"

enum {
    QUOTE_SIZE = 2 * CPZ_ERROR_TEXT_SIZE /* longer than an error's text, which then shows its cut */
};

static cpz_span quote(char text[QUOTE_SIZE], const cpz_names *names, const char *stand_ins)
{
    cpz_names_format(text, QUOTE_SIZE, names, stand_ins);
    return cpz_span_of(text);
}

/* Fills `indices` as it goes. */
static cpz_status check_characters(const cpz_password_samples *samples, uint8_t *indices,
                                   cpz_span rest, cpz_error *error)
{
    const cpz_names *names = &samples->names;
    uint64_t unused = samples->present;
    for (cpz_span name; (name = cpz_names_take(&rest)).length > 0;) {
        int index = cpz_names_find(names, name);
        if (index < 0 || !(samples->present & cpz_bit(index)))
            return CPZ_REFUSE(
                error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_UNKNOWN, .text = {name},
                .pattern = CPZ_PATTERN("the password has '{text0}', which is in no sample"));
        if (samples->allows_repeats)
            continue;
        if (!(unused & cpz_bit(index)))
            return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_REPEATS,
                              .text = {name},
                              .pattern = CPZ_PATTERN("the password has '{text0}' twice"));
        unused ^= cpz_bit(index);
        *indices++ = (uint8_t)index;
    }
    if (!unused || samples->allows_repeats)
        return CPZ_OK;
    char missing[CPZ_PASSWORD_TEXT_SIZE] = "";
    char text[QUOTE_SIZE];
    for (size_t count = 0; unused; count++)
        missing[count] = CPZ_ALPHABET[cpz_take_lowest_bit(&unused)];
    return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_LACKS,
                      .text = {quote(text, names, missing)},
                      .pattern = CPZ_PATTERN("the password lacks '{text0}'"));
}

static cpz_status refuse_order(const cpz_names *names, const cpz_sample *sample, int earlier,
                               int later, cpz_error *error)
{
    char text[QUOTE_SIZE];
    char pair[QUOTE_SIZE];
    cpz_writer writer = cpz_writer_on(pair, sizeof pair);
    cpz_write_string(&writer, cpz_name_of(names, earlier).text);
    cpz_write_string(&writer, " < ");
    cpz_write_string(&writer, cpz_name_of(names, later).text);
    cpz_writer_finish(&writer);
    return CPZ_REFUSE(
        error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_BREAKS, .line = sample->line,
        .text = {quote(text, names, sample->text), cpz_span_of(pair)},
        .pattern = CPZ_PATTERN("the password breaks the sample {text0}, which says {text1}"));
}

/* Witnesses are in the order of the input, so the least is the first sample that is broken. */
static cpz_status check_order(const cpz_password_samples *samples, const uint8_t *indices,
                              cpz_error *error)
{
    size_t first_broken = samples->witness_count;
    int earlier = 0;
    int later = 0;
    for (uint64_t placed = 0; placed != samples->present;) {
        int index = *indices++;
        placed |= cpz_bit(index);
        for (uint64_t too_early = placed & samples->later[index]; too_early;) {
            int other = cpz_take_lowest_bit(&too_early);
            if (samples->witness_of[index][other] >= first_broken)
                continue;
            first_broken = samples->witness_of[index][other];
            earlier = index;
            later = other;
        }
    }
    if (first_broken == samples->witness_count)
        return CPZ_OK;
    return refuse_order(&samples->names, &samples->witnesses[first_broken], earlier, later, error);
}

cpz_status cpz_password_samples_check(const cpz_password_samples *samples, const char *password,
                                      size_t length, cpz_error *error)
{
    if (!samples->present)
        return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_NO_SAMPLES,
                          .pattern = CPZ_PATTERN("there are no samples"));
    uint8_t indices[CPZ_CHARACTERS] = {0};
    cpz_status status = check_characters(samples, indices, (cpz_span){password, length}, error);
    if (status == CPZ_OK && samples->allows_repeats)
        return cpz_endings_check(&samples->endings, (cpz_span){password, length}, error);
    return status == CPZ_OK ? check_order(samples, indices, error) : status;
}
