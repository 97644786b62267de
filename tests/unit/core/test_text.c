#include "support/allocator.h"

#include "core/lines.h"
#include "core/refusal.h"

#include <cardpuzzle/text.h>

#include <stdio.h>
#include <string.h>

enum {
    LIMIT = 40,
    TRANSCRIPT_SIZE = 256
};

/* Each line as `number:text|`, and each refusal as `number!code|`. */
static void scan(char *transcript, cpz_span bytes, size_t piece, const cpz_options *options)
{
    cpz_scanner *scanner;
    assert_ok_when_retried(cpz_scanner_create(&scanner, LIMIT, options));
    *transcript = '\0';
    for (size_t at = 0; at < bytes.length + piece; at += piece) {
        if (at < bytes.length)
            cpz_scanner_feed(scanner, bytes.text + at,
                             bytes.length - at < piece ? bytes.length - at : piece);
        else
            cpz_scanner_finish(scanner);
        cpz_line line;
        cpz_error error;
        for (cpz_status status; (status = cpz_scanner_next(scanner, &line, &error)) != CPZ_END;) {
            char *end = strchr(transcript, '\0');
            if (status == CPZ_OK)
                snprintf(end, 2 * LIMIT, "%d:%s|", (int)line.number, line.text);
            else if (status != CPZ_NO_MEMORY)
                snprintf(end, LIMIT, "%d!%d|", (int)error.line, error.code);
        }
    }
    cpz_scanner_destroy(scanner);
}

static void check_scan(cpz_span bytes, const char *expected)
{
    for (size_t piece = 1; piece <= bytes.length + 1; piece++) {
        char transcript[TRANSCRIPT_SIZE];
        scan(transcript, bytes, piece, NULL);
        assert_string_equal(transcript, expected);
    }
}

#define BYTES(literal) ((cpz_span){literal, sizeof(literal) - 1})

TEST(every_line_ending_works_in_pieces_of_any_size)
{
    check_scan(BYTES(""), "");
    check_scan(BYTES("a\nb\r\n\rc\r\r\nd"), "1:a|2:b|3:|4:c|5:|6:d|");
    check_scan(BYTES("a\r\n\x1a"), "1:a|");
}

TEST(every_encoding_gives_utf8)
{
    check_scan(BYTES("\xef\xbb\xbfñ♣\n"), "1:ñ♣|");
    check_scan(BYTES("\xff\xfe\xf1\0\x63\x26\r\0\n\0\x3c\xd8\xa1\xdc"), "1:ñ♣|2:🂡|");
    check_scan(BYTES("\xfe\xff\0\xf1\x26\x63\0\n"), "1:ñ♣|");
    check_scan(BYTES("\xf1 \xa0\x96\x81\nñ"), "1:ñ \xc2\xa0–\xef\xbf\xbd|2:ñ|");
    check_scan(BYTES("\x80\x82\x83\x84\x85\x86\x87\x88\x89\x8a\x8b\x8c\x8e"), "1:€‚ƒ„…†‡ˆ‰Š‹ŒŽ|");
    check_scan(BYTES("\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9a\x9b\x9c\x9e\x9f"),
               "1:‘’“”•–—˜™š›œžŸ|");
    check_scan(BYTES("\xff"), "1:ÿ|");
    check_scan(BYTES("\xff\nx"), "1:ÿ|2:x|");
}

TEST(a_refused_line_is_dropped_and_the_rest_is_read)
{
    check_scan(BYTES("a\nb\0c\0\nd"), "1:a|2!1|3:d|");
    check_scan(BYTES("12345678901234567890123456789012345678901\nd"), "1!3|2:d|");
    check_scan(BYTES("\xff\xfex\0y"), "1!2|");
    check_scan(BYTES("\xff\xfe\x3c\xd8\n\0x\0"), "1!2|2:x|");
    check_scan(BYTES("\xff\xfe\xa1\xdc\n\0x\0"), "1!2|2:x|");
}

static const char *cause_of_refusing(cpz_span bytes)
{
    cpz_error error;
    assert_int_equal(cpz_for_each_line(bytes, LIMIT, NULL, NULL, NULL, &error), CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_NOT_TEXT);
    return error.pattern;
}

TEST(a_control_character_is_refused_with_its_likely_cause)
{
    assert_non_null(strstr(cause_of_refusing(BYTES("\x1b[31mabc\x1b[0m")), "colour"));
    assert_non_null(strstr(cause_of_refusing(BYTES("a\0b\0")), "UTF-16"));
    assert_non_null(strstr(cause_of_refusing(BYTES("ab\bc")), "delete the character"));
}

TEST(the_librarys_sentences_translate_into_spanish)
{
    const char *english = cpz_status_text(CPZ_NO_MEMORY);
    assert_string_equal(cpz_translate(english, "es"), "no queda memoria");
    assert_string_equal(cpz_translate(english, "es_MX.UTF-8"), "no queda memoria");
    assert_non_null(strstr(cpz_translate(cause_of_refusing(BYTES("\x1b")), "es-419"), "códigos"));
    assert_ptr_equal(cpz_translate(english, "est"), english);
    assert_ptr_equal(cpz_translate(english, "e"), english);
    assert_ptr_equal(cpz_translate(english, NULL), english);
    assert_string_equal(cpz_translate("not ours", "es"), "not ours");
}

static void scan_short_of_memory(const cpz_options *options)
{
    char transcript[TRANSCRIPT_SIZE];
    scan(transcript, BYTES("a line that outgrows its r\xf3om\nb"), 7, options);
    assert_string_equal(transcript, "1:a line that outgrows its róom|2:b|");
}

TEST(running_out_of_memory_loses_no_text)
{
    fail_each_allocation(scan_short_of_memory);
}

TEST(printable_text_has_no_controls_and_only_whole_characters)
{
    char shown[16];
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): the override is what is tested */
    cpz_span text = BYTES("a\x1b\xc2\x9b\xe2\x80\xae\xc0\x80\xed\xa0\x80ñ");
    assert_int_equal(cpz_printable_format(shown, sizeof shown, text.text, text.length), 11);
    assert_string_equal(shown, "a????????ñ");
    assert_int_equal(cpz_printable_format(shown, 3, "añb", 4), 4);
    assert_string_equal(shown, "a");
    assert_int_equal(cpz_printable_format(NULL, 0, "añb", 4), 4);
}

TEST(words_are_split_at_every_kind_of_blank)
{
    cpz_span line = BYTES("\t♣x\xc2\xa0 Lil\xe2\x80\x8b\r");
    cpz_span rest = line;
    assert_int_equal(cpz_span_take_word(&rest).length, 4);
    cpz_span name = cpz_span_take_word(&rest);
    assert_true(cpz_span_equals_folded(name, "LIL"));
    assert_false(cpz_span_equals_folded(name, "LIP"));
    assert_int_equal(cpz_span_column(line, name.text), 6);
    assert_int_equal(cpz_span_take_word(&rest).length, 0);
    assert_int_equal(cpz_span_trim(line).length, 10);
    assert_true(cpz_span_is_idle(BYTES(" # note")));
    assert_false(cpz_span_is_idle(line));
}

TEST(an_error_is_worded_from_its_values)
{
    char long_word[200];
    char words[200];
    cpz_error error;
    memset(long_word, 'x', sizeof long_word);
    cpz_error_set(&error, &(cpz_refusal){.pattern = "{text0} {number2} {text2} {number0",
                                         .text = {BYTES("{text1}\a"), {long_word, 200}},
                                         .number = {0, 0, INT64_MIN}});
    size_t length = cpz_error_format(words, sizeof words, &error);
    assert_string_equal(words, "{text1}? -9223372036854775808 {text2} {number0");
    assert_int_equal(cpz_error_format(words, 4, &error), length);
    assert_string_equal(words, "{te");
    assert_string_equal(error.text[1] + CPZ_ERROR_TEXT_SIZE - 5, "x...");
    assert_string_equal(cpz_status_text(CPZ_NO_MEMORY), "out of memory");
    assert_string_equal(cpz_status_text((cpz_status)99), "unknown status");
}

TEST(blank_lines_and_comments_are_idle)
{
    assert_true(cpz_line_is_idle(&(cpz_line){" \t\xc2\xa0", 4, 1}));
    assert_true(cpz_line_is_idle(&(cpz_line){"  # abc", 7, 1}));
    assert_false(cpz_line_is_idle(&(cpz_line){"abc #", 5, 1}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_works_in_pieces_of_any_size),
        cmocka_unit_test(every_encoding_gives_utf8),
        cmocka_unit_test(a_refused_line_is_dropped_and_the_rest_is_read),
        cmocka_unit_test(a_control_character_is_refused_with_its_likely_cause),
        cmocka_unit_test(the_librarys_sentences_translate_into_spanish),
        cmocka_unit_test(running_out_of_memory_loses_no_text),
        cmocka_unit_test(printable_text_has_no_controls_and_only_whole_characters),
        cmocka_unit_test(words_are_split_at_every_kind_of_blank),
        cmocka_unit_test(blank_lines_and_comments_are_idle),
        cmocka_unit_test(an_error_is_worded_from_its_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
