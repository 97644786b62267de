/* An address or a join code that is accepted reads back from its own text. */
#include "target.h"

#include "net/address.h"
#include "net/code.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *typed = strndup((const char *)data, size);
    char text[NET_ADDRESS_TEXT_SIZE];
    REQUIRE(typed);

    os_address addresses[2] = {{.port = 1}, {.port = 2}};
    if (net_address_parse(&addresses[0], typed)) {
        REQUIRE(net_address_parse(&addresses[1], net_address_format(text, &addresses[0])));
        REQUIRE(strcmp(addresses[0].host, addresses[1].host) == 0);
        REQUIRE(addresses[0].port == addresses[1].port);
    }
    net_code codes[2];
    if (net_code_parse(&codes[0], typed)) {
        REQUIRE(net_code_parse(&codes[1], net_code_format(text, &codes[0])));
        REQUIRE(memcmp(codes[0].symbols, codes[1].symbols, NET_CODE_SYMBOLS) == 0);
    }
    free(typed);
    return 0;
}
