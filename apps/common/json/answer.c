#include "json/answer.h"

#include <stdio.h>

json_t *answer_with(json_t *whole, const char *key, json_t *item)
{
    if ((key ? json_object_set_new(whole, key, item) : json_array_append_new(whole, item)) == 0)
        return whole;
    json_decref(whole);
    return NULL;
}

json_t *answer_digits(uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%ju", (uintmax_t)number);
    return json_string(digits);
}
