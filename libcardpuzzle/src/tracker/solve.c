/* The one-call function. */
#include "core/lines.h"
#include "tracker/notation.h"

static cpz_status add_line(void *tracker, const cpz_line *line, cpz_error *error)
{
    return cpz_tracker_add_line(tracker, line, error);
}

static cpz_status write_hands(cpz_writer *writer, cpz_tracker *tracker)
{
    for (size_t i = 0; i < cpz_tracker_hand_count(tracker); i++) {
        cpz_tracker_hand hand;
        cpz_status status = cpz_tracker_get_hand(tracker, &hand, i);
        if (status != CPZ_OK)
            return status;
        cpz_write_cards(writer, &hand.known);
        cpz_write_char(writer, '\n');
    }
    return CPZ_OK;
}

cpz_status cpz_tracker_solve(char *buffer, size_t size, size_t *answer_length, const char *text,
                             size_t length, const cpz_options *options, cpz_error *error)
{
    cpz_tracker *tracker = NULL;
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_status status = cpz_tracker_create(&tracker, options);
    if (status == CPZ_OK)
        status = cpz_for_each_line((cpz_span){text, length}, CPZ_TRACKER_MAX_LINE_LENGTH, options,
                                   add_line, tracker, error);
    if (status == CPZ_OK)
        status = cpz_tracker_finish(tracker, error);
    if (status == CPZ_OK)
        status = cpz_tracker_check(tracker, error);
    if (status == CPZ_OK)
        status = write_hands(&writer, tracker);
    cpz_tracker_destroy(tracker);
    size_t written = cpz_writer_finish(&writer);
    if (answer_length)
        *answer_length = written;
    return status == CPZ_OK && written >= size ? CPZ_BAD_ARGUMENT : status;
}
