#include "support/test.h"

#include "net/address.h"
#include "net/code.h"
#include "net/crypto.h"

#include <string.h>

TEST(addresses_read_as_people_write_them)
{
    static const char *const cases[][2] = {
        {"10.0.0.7", "10.0.0.7:9"}, {"10.0.0.7:80", "10.0.0.7:80"},
        {"den.lan", "den.lan:9"},   {"den.lan:65535", "den.lan:65535"},
        {"::1", "[::1]:9"},         {"[::1]", "[::1]:9"},
        {"[::1]:0", "[::1]:0"},     {"fe80::1%eth0", "[fe80::1%eth0]:9"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        os_address address = {.port = 9};
        char text[NET_ADDRESS_TEXT_SIZE];
        assert_true(net_address_parse(&address, cases[i][0]));
        assert_string_equal(net_address_format(text, &address), cases[i][1]);
    }
}

TEST(a_malformed_address_changes_nothing)
{
    char too_long[OS_HOST_SIZE + 1] = "";
    memset(too_long, 'a', OS_HOST_SIZE);
    const char *const cases[] = {"",     ":80", "a:",      "a:65536", "a:-1",     "a:8o",  "[::1",
                                 "[]:1", "a b", "[::1]80", "a\033[m", "http://a", too_long};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        os_address address = {"kept", 9};
        assert_false(net_address_parse(&address, cases[i]));
        assert_string_equal(address.host, "kept");
        assert_int_equal(address.port, 9);
    }
}

TEST(a_code_survives_being_read_aloud)
{
    static const char *const forms[] = {"01Q2-M4XD-09TK-BW51", "01q2m4xd09tkbw51",
                                        " Ol Q2 m4xd o9tk bw5I ",
                                        "01Q2\u2013M4XD\u00a009TK\u2011BW51"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        net_code code;
        char text[NET_CODE_TEXT_SIZE];
        assert_true(net_code_parse(&code, forms[i]));
        assert_string_equal(net_code_format(text, &code), forms[0]);
    }
    net_code code;
    assert_false(net_code_parse(&code, "01Q2-M4XD-09TK-BW5"));
    assert_false(net_code_parse(&code, "01Q2-M4XD-09TK-BW511"));
    assert_false(net_code_parse(&code, "01Q2-M4XD-09TK-BW5U"));
}

/* Chance leaves a symbol out of a place less than once in 10^24 runs. */
TEST(each_place_of_a_code_takes_all_32_symbols)
{
    bool seen[NET_CODE_SYMBOLS][UINT8_MAX + 1] = {{false}};
    int distinct = 0;
    for (int i = 0; i < 2000; i++) {
        net_code code;
        uint8_t secret[NET_CODE_SYMBOLS];
        net_random(secret, sizeof secret);
        net_code_create(&code, secret);
        for (int place = 0; place < NET_CODE_SYMBOLS; place++) {
            distinct += !seen[place][(uint8_t)code.symbols[place]];
            seen[place][(uint8_t)code.symbols[place]] = true;
        }
    }
    assert_int_equal(distinct, 16 * 32);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_read_as_people_write_them),
        cmocka_unit_test(a_malformed_address_changes_nothing),
        cmocka_unit_test(a_code_survives_being_read_aloud),
        cmocka_unit_test(each_place_of_a_code_takes_all_32_symbols),
    };
    return net_crypto_start() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
