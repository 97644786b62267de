#include "password/counter.h"

#include "core/writer.h"
#include "order/order.h"
#include "password/samples.h"

cpz_status cpz_password_counter_create(cpz_password_counter **counter,
                                       const cpz_password_samples *samples,
                                       const cpz_options *options)
{
    *counter = NULL;
    cpz_budget budget;
    cpz_status status =
        cpz_budget_init(&budget, options, CPZ_PASSWORD_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_password_counter *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    cpz_samples_order(samples, &made->order);
    made->names = cpz_names_copy(&samples->names, made->name_text);
    if (samples->allows_repeats) {
        status = cpz_repeats_create(&made->repeats, samples, options);
    } else if (made->order.has_passwords) {
        made->kernel = cpz_kernel_create(&made->order.plain, &made->budget);
        status = made->kernel ? cpz_password_samples_order(samples, &made->drawn, options)
                              : made->budget.failure;
    }
    if (status == CPZ_OK)
        *counter = made;
    else
        cpz_password_counter_destroy(made);
    return status;
}

void cpz_password_counter_destroy(cpz_password_counter *counter)
{
    if (!counter)
        return;
    cpz_repeats_destroy(counter->repeats);
    cpz_kernel_destroy(counter->kernel);
    cpz_drawer_destroy(counter->drawer);
    cpz_order_destroy(counter->drawn);
    cpz_release(&counter->budget, counter, 1, sizeof *counter);
}

cpz_status cpz_counter_write(const cpz_password_counter *counter, char *password, size_t size,
                             const char *stand_ins)
{
    if (cpz_names_format(NULL, 0, &counter->names, stand_ins) >= size)
        return CPZ_BAD_ARGUMENT;
    cpz_names_format(password, size, &counter->names, stand_ins);
    return CPZ_OK;
}

static cpz_status count_with_repeats(cpz_repeats *repeats, cpz_number *count)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(repeats, &paths);
    if (status != CPZ_OK && status != CPZ_NO_ANSWER)
        return status;
    *count = status == CPZ_OK ? paths->layers[0]->paths : (cpz_number){{0}};
    return CPZ_OK;
}

cpz_status cpz_password_counter_count(cpz_password_counter *counter, cpz_password_number *count)
{
    cpz_number found = {{0}};
    cpz_budget_restart(&counter->budget);
    cpz_status status = counter->repeats ? count_with_repeats(counter->repeats, &found)
                        : counter->kernel
                            ? cpz_kernel_count_all(counter->kernel, &found, CPZ_UNLIMITED)
                            : CPZ_OK;
    if (status == CPZ_OK)
        *count = cpz_public_number(found);
    return status;
}

static cpz_status draw_with_repeats(cpz_password_counter *counter, char *password, size_t size,
                                    cpz_random *random)
{
    cpz_paths *paths = NULL;
    cpz_status status = cpz_repeats_solve(counter->repeats, &paths);
    if (status != CPZ_OK)
        return status;
    cpz_paths_unrank(paths, cpz_number_draw_below(random, &paths->layers[0]->paths));
    return cpz_counter_write(counter, password, size, paths->text);
}

cpz_status cpz_password_counter_draw(cpz_password_counter *counter, char *password, size_t size,
                                     cpz_random *random)
{
    if (counter->repeats)
        return draw_with_repeats(counter, password, size, random);
    if (size < cpz_names_width(&counter->names, counter->order.plain.present))
        return CPZ_BAD_ARGUMENT;
    if (!counter->order.has_passwords)
        return CPZ_NO_ANSWER;
    cpz_budget_restart(&counter->budget);
    cpz_status status = counter->drawer
                            ? CPZ_OK
                            : cpz_drawer_create(&counter->drawer, &counter->drawn->poset,
                                                CPZ_USUAL_THRESHOLDS, &counter->budget);
    uint32_t items[CPZ_CHARACTERS];
    if (status == CPZ_OK)
        status = cpz_drawer_draw(counter->drawer, items, random);
    if (status != CPZ_OK)
        return status;
    cpz_writer writer = cpz_writer_on(password, size);
    for (uint32_t place = 0; place < counter->drawn->size; place++)
        cpz_write_string(&writer, cpz_order_name(counter->drawn, items[place]));
    cpz_writer_finish(&writer);
    return CPZ_OK;
}
