/* The samples as a cpz_order, whose items are the characters that are present. */
#include "order/order.h"
#include "order/scratch.h"
#include "password/samples.h"

static uint32_t item_of(const cpz_password_samples *samples, int index)
{
    return (uint32_t)cpz_bit_count(samples->present & (cpz_bit(index) - 1));
}

/* -1 if there is no such item. */
static int index_of(const cpz_password_samples *samples, uint32_t item)
{
    uint64_t rest = samples->present;
    for (; item > 0 && rest; item--)
        cpz_take_lowest_bit(&rest);
    return rest ? cpz_lowest_bit(rest) : -1;
}

cpz_status cpz_password_samples_order(const cpz_password_samples *samples, cpz_order **order,
                                      const cpz_options *options)
{
    *order = NULL;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_ORDER_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK || samples->allows_repeats)
        return CPZ_BAD_ARGUMENT;
    cpz_scratch scratch = {.budget = &budget};
    cpz_pair *pairs;
    if (!CPZ_TAKE(&scratch, pairs, (size_t)CPZ_CHARACTERS * CPZ_CHARACTERS))
        return cpz_scratch_clear(&scratch);
    cpz_span names[CPZ_CHARACTERS];
    cpz_order_recipe recipe = {.names = names, .pairs = pairs};
    for (uint64_t rest = samples->present; rest; recipe.size++) {
        int earlier = cpz_take_lowest_bit(&rest);
        names[recipe.size] = cpz_name_of(&samples->names, earlier);
        for (uint64_t others = samples->later[earlier]; others;) {
            int later = cpz_take_lowest_bit(&others);
            uint64_t line = samples->witnesses[samples->witness_of[earlier][later]].line;
            pairs[recipe.pair_count++] = cpz_pair_of(recipe.size, item_of(samples, later), line);
        }
    }
    scratch.status = cpz_order_make(order, &recipe, options);
    if (*order)
        (*order)->has_characters = true;
    return cpz_scratch_clear(&scratch);
}

size_t cpz_password_samples_witness_format(char *buffer, size_t size,
                                           const cpz_password_samples *samples, uint32_t earlier,
                                           uint32_t later)
{
    int one = index_of(samples, earlier);
    int other = index_of(samples, later);
    bool is_said = one >= 0 && other >= 0 && samples->later[one] & cpz_bit(other);
    return cpz_names_format(buffer, size, &samples->names,
                            is_said ? samples->witnesses[samples->witness_of[one][other]].text
                                    : "");
}

bool cpz_password_samples_case_is_open(const cpz_password_samples *samples)
{
    cpz_cased_order order;
    cpz_samples_order(samples, &order);
    return order.has_passwords && order.loose && !samples->allows_repeats;
}
