/* Any text is read or refused, and each syntax that a refusal offers does read it. */
#include "target.h"

#include <cardpuzzle/order_text.h>

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    int64_t offered = 0;
    for (cpz_order_syntax syntax = 0; syntax <= CPZ_ORDER_MATRIX; syntax++) {
        cpz_order *order = NULL;
        cpz_error error = {0};
        if (cpz_order_parse(&order, text, size, syntax, NULL, &error) != CPZ_OK) {
            REQUIRE(error.line > 0 && cpz_error_format(NULL, 0, &error) > 0);
            REQUIRE(!(offered >> syntax & 1));
            REQUIRE(error.code != CPZ_ERROR_ORDER_DOUBT || error.number[0] > 0);
            if (syntax == CPZ_ORDER_ANY_SYNTAX && error.text[1][0])
                offered = error.number[0];
            continue;
        }
        for (uint32_t item = 0; item < cpz_order_size(order); item++) {
            const char *name = cpz_order_name(order, item);
            REQUIRE(name[0] != ' ' && name[strlen(name) - 1] != ' ');
        }
        cpz_order_destroy(order);
    }
    return 0;
}
