#include "password/samples.h"

#include <string.h>

enum {
    MOST_WITNESSES = CPZ_CHARACTERS * CPZ_CHARACTERS
};

cpz_status cpz_password_samples_create(cpz_password_samples **samples, cpz_password_syntax syntax,
                                       const cpz_options *options)
{
    *samples = NULL;
    if ((unsigned)syntax > CPZ_PASSWORD_SYMBOLS_ANY_LENGTH)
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
    cpz_names_init(&made->names, made->name_text, syntax);
    *samples = made;
    return CPZ_OK;
}

void cpz_password_samples_destroy(cpz_password_samples *samples)
{
    if (!samples)
        return;
    cpz_release(&samples->budget, samples->witnesses, samples->witness_capacity,
                sizeof *samples->witnesses);
    cpz_endings_clear(&samples->endings, &samples->budget);
    cpz_release(&samples->budget, samples, 1, sizeof *samples);
}

void cpz_samples_add(cpz_password_samples *samples, const cpz_sample *sample)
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

cpz_status cpz_samples_reserve(cpz_password_samples *samples, size_t count)
{
    size_t needed = samples->witness_count + count;
    cpz_sample *witnesses =
        cpz_reserve(&samples->budget, samples->witnesses, &samples->witness_capacity,
                    needed < MOST_WITNESSES ? needed : MOST_WITNESSES, sizeof *witnesses);
    if (!witnesses)
        return samples->budget.failure;
    samples->witnesses = witnesses;
    return CPZ_OK;
}

static void rename_sample(cpz_sample *sample, const int *new_indices)
{
    for (char *character = sample->text; *character; character++)
        *character = CPZ_ALPHABET[new_indices[cpz_character_index((unsigned char)*character)]];
}

/* The witnesses have every pair, so adding them again restores all but the lone characters. */
void cpz_samples_rename(cpz_password_samples *samples, const cpz_names *names)
{
    int new_indices[CPZ_CHARACTERS] = {0};
    uint64_t present = 0;
    for (int index = 0; index < samples->names.count; index++) {
        new_indices[index] = cpz_names_find(names, cpz_name_of(&samples->names, index));
        present |= (samples->present >> index & 1) << new_indices[index];
    }
    samples->names = cpz_names_copy(names, samples->name_text);
    samples->present = present;
    memset(samples->later, 0, sizeof samples->later);
    size_t count = samples->witness_count;
    samples->witness_count = 0;
    for (size_t i = 0; i < count; i++) {
        cpz_sample witness = samples->witnesses[i];
        rename_sample(&witness, new_indices);
        cpz_samples_add(samples, &witness);
    }
}

cpz_status cpz_password_samples_allow_repeats(cpz_password_samples *samples, size_t length)
{
    if (samples->present || length > CPZ_CHARACTERS)
        return CPZ_BAD_ARGUMENT;
    samples->allows_repeats = true;
    samples->length = length;
    return CPZ_OK;
}
