#include "password/samples.h"

#include "core/lines.h"
#include "core/refusal.h"

enum {
    MOST_WITNESSES = CPZ_CHARACTERS * CPZ_CHARACTERS
};

cpz_status cpz_password_samples_create(cpz_password_samples **samples, cpz_password_syntax syntax,
                                       const cpz_options *options)
{
    *samples = NULL;
    if (syntax != CPZ_PASSWORD_TRIPLES && syntax != CPZ_PASSWORD_ANY_LENGTH)
        return CPZ_BAD_ARGUMENT;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_password_samples *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    made->syntax = syntax;
    *samples = made;
    return CPZ_OK;
}

void cpz_password_samples_destroy(cpz_password_samples *samples)
{
    if (!samples)
        return;
    cpz_release(&samples->budget, samples->witnesses, samples->witness_capacity,
                sizeof *samples->witnesses);
    cpz_release(&samples->budget, samples, 1, sizeof *samples);
}

static void record(cpz_password_samples *samples, const cpz_sample *sample)
{
    uint8_t indices[CPZ_CHARACTERS];
    size_t length = 0;
    for (int index; (index = cpz_character_index((unsigned char)sample->text[length])) >= 0;)
        indices[length++] = (uint8_t)index;

    uint64_t behind = 0;
    bool is_witness = false;
    while (length > 0) {
        int index = indices[--length];
        uint64_t news = behind & ~samples->later[index];
        is_witness |= news != 0;
        samples->later[index] |= news;
        while (news)
            samples->witness_of[index][cpz_take_lowest_bit(&news)] =
                (uint16_t)samples->witness_count;
        behind |= cpz_bit(index);
    }
    samples->present |= behind;
    if (is_witness)
        samples->witnesses[samples->witness_count++] = *sample;
}

cpz_status cpz_password_samples_add_line(cpz_password_samples *samples, const cpz_line *line,
                                         cpz_error *error)
{
    cpz_sample_line reader;
    cpz_status status = cpz_sample_line_open(&reader, line, samples->syntax, error);
    if (status != CPZ_OK || reader.count == 0)
        return status;

    size_t needed = samples->witness_count + reader.count;
    cpz_sample *witnesses =
        cpz_reserve(&samples->budget, samples->witnesses, &samples->witness_capacity,
                    needed < MOST_WITNESSES ? needed : MOST_WITNESSES, sizeof *witnesses);
    if (!witnesses)
        return samples->budget.failure;
    samples->witnesses = witnesses;

    for (size_t taken = 0; taken < reader.count; taken++) {
        cpz_sample sample;
        cpz_sample_line_take(&reader, &sample);
        record(samples, &sample);
    }
    return CPZ_OK;
}

static cpz_status add_line(void *samples, const cpz_line *line, cpz_error *error)
{
    return cpz_password_samples_add_line(samples, line, error);
}

cpz_status cpz_password_samples_parse(cpz_password_samples **samples, const char *text,
                                      size_t length, cpz_password_syntax syntax,
                                      const cpz_options *options, cpz_error *error)
{
    cpz_status status = cpz_password_samples_create(samples, syntax, options);
    if (status == CPZ_OK)
        status = cpz_for_each_line((cpz_span){text, length}, CPZ_PASSWORD_MAX_LINE_LENGTH, options,
                                   add_line, *samples, error);
    if (status != CPZ_OK) {
        cpz_password_samples_destroy(*samples);
        *samples = NULL;
    }
    return status;
}
