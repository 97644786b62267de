/* Says why a password does not fit. */
#include "core/refusal.h"
#include "password/samples.h"

/* Fills `indices` as it goes. */
static cpz_status check_characters(const cpz_password_samples *samples, uint8_t *indices,
                                   cpz_span rest, cpz_error *error)
{
    uint64_t unused = samples->present;
    while (rest.length > 0) {
        cpz_span character = rest;
        int index = cpz_character_index(cpz_span_take_character(&rest));
        character.length -= rest.length;
        if (index < 0 || !(samples->present & cpz_bit(index)))
            return CPZ_REFUSE(
                error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_UNKNOWN, .text = {character},
                .pattern = CPZ_PATTERN("the password has '{text0}', which is in no sample"));
        if (!(unused & cpz_bit(index)))
            return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_REPEATS,
                              .text = {character},
                              .pattern = CPZ_PATTERN("the password has '{text0}' twice"));
        unused ^= cpz_bit(index);
        *indices++ = (uint8_t)index;
    }
    if (!unused)
        return CPZ_OK;
    char missing[CPZ_CHARACTERS];
    size_t count = 0;
    while (unused)
        missing[count++] = CPZ_ALPHABET[cpz_take_lowest_bit(&unused)];
    return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_LACKS,
                      .text = {{missing, count}},
                      .pattern = CPZ_PATTERN("the password lacks '{text0}'"));
}

/* Witnesses are in the order of the input, so the least is the first sample that is broken. */
static cpz_status check_order(const cpz_password_samples *samples, const uint8_t *indices,
                              size_t length, cpz_error *error)
{
    size_t first_broken = samples->witness_count;
    char pair[] = "? < ?";
    uint64_t placed = 0;
    for (size_t place = 0; place < length; place++) {
        int index = indices[place];
        placed |= cpz_bit(index);
        for (uint64_t too_early = placed & samples->later[index]; too_early;) {
            int other = cpz_take_lowest_bit(&too_early);
            if (samples->witness_of[index][other] >= first_broken)
                continue;
            first_broken = samples->witness_of[index][other];
            pair[0] = CPZ_ALPHABET[index];
            pair[sizeof pair - 2] = CPZ_ALPHABET[other];
        }
    }
    if (first_broken == samples->witness_count)
        return CPZ_OK;
    const cpz_sample *sample = &samples->witnesses[first_broken];
    return CPZ_REFUSE(
        error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_BREAKS, .line = sample->line,
        .text = {cpz_span_of(sample->text), cpz_span_of(pair)},
        .pattern = CPZ_PATTERN("the password breaks the sample {text0}, which says {text1}"));
}

cpz_status cpz_password_samples_check(const cpz_password_samples *samples, const char *password,
                                      size_t length, cpz_error *error)
{
    if (!samples->present)
        return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_PASSWORD_NO_SAMPLES,
                          .pattern = CPZ_PATTERN("there are no samples"));
    uint8_t indices[CPZ_CHARACTERS] = {0};
    cpz_status status = check_characters(samples, indices, (cpz_span){password, length}, error);
    return status == CPZ_OK ? check_order(samples, indices, length, error) : status;
}
