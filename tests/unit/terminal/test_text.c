#include "support/test.h"

#include "os/characters.h"
#include "terminal/canvas.h"
#include "terminal/text.h"

#include <cardpuzzle/random.h>

#include <string.h>

enum {
    ROUNDS = 2000
};

static const struct piece {
    const char *text;
    int width;
} pieces[] = {{"a", 1}, {"W", 1}, {" ", 1}, {"ñ", 1}, {"e\u0301", 1}, {"漢", 2}, {"🎲", 2}};

/* Returns the width, as the sum of the pieces'. */
static int random_text(console_phrase *phrase, cpz_random *random)
{
    int width = 0;
    phrase->text[0] = '\0';
    for (uint32_t count = cpz_random_below(random, 100); count > 0; count--) {
        const struct piece *piece = &pieces[cpz_random_below(random, COUNT_OF(pieces))];
        console_append(phrase->text, sizeof phrase->text, "%s", piece->text);
        width += piece->width;
    }
    return width;
}

static console_phrase without_spaces(const char *text)
{
    console_phrase kept = {""};
    for (size_t length = 0; *text; text++)
        if (*text != ' ')
            kept.text[length++] = *text;
    return kept;
}

TEST(wrapped_lines_fit_and_lose_nothing)
{
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    if (!os_load_characters())
        skip();
    for (int round = 0; round < ROUNDS; round++) {
        console_phrase original, line, joined = {""};
        int width = random_text(&original, &random);
        int columns = 2 + (int)cpz_random_below(&random, 40);
        assert_int_equal(console_width(original.text), width);
        for (const char *rest = original.text; *rest;) {
            console_next_line(line.text, sizeof line.text, &rest, columns);
            assert_true(console_width(line.text) <= columns);
            console_append(joined.text, sizeof joined.text, "%s", line.text);
        }
        assert_string_equal(without_spaces(joined.text).text, without_spaces(original.text).text);
    }
}

TEST(text_stays_in_its_place)
{
    static canvas picture;
    cpz_random random;
    cpz_random_seed(&random, 2, 0);
    if (!os_load_characters())
        skip();
    for (int round = 0; round < ROUNDS; round++) {
        console_phrase phrase;
        int width = random_text(&phrase, &random);
        canvas_place place = {1, (int)cpz_random_below(&random, CANVAS_COLUMNS),
                              1 + (int)cpz_random_below(&random, CANVAS_COLUMNS)};
        int room = CANVAS_COLUMNS - place.column;
        room = place.width < room ? place.width : room;
        canvas_clear(&picture);
        int used = canvas_print(&picture, place, CANVAS_STRONG, "%s", phrase.text);
        if (width <= room) {
            assert_int_equal(used, width);
        } else {
            assert_in_range(used, room - 1, room);
            assert_int_equal(picture.cells[1][place.column + used - 1].characters[0], U'…');
        }
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < CANVAS_COLUMNS; column++)
                assert_int_equal(picture.cells[row][column].style == CANVAS_STRONG,
                                 row == 1 && column >= place.column &&
                                     column < place.column + used);
    }
}

TEST(ascii_keeps_what_it_can)
{
    char safe[CONSOLE_TEXT_SIZE];
    console_make_safe(safe, sizeof safe, "¿Trébol, Ñandú? ¡Łódź, Žižek!\n«漢» ╭━●▶→\033", true);
    assert_string_equal(safe, "Trebol, Nandu? Lodz, Zizek!\n\"?\" +=O>>?");
}

TEST(names_are_printable_and_bounded)
{
    char name[CONSOLE_NAME_SIZE];
    char capitals[CONSOLE_NAME_SIZE];
    console_clean_name(name, " \tAna\033[2J\n\xff María \r\n");
    assert_string_equal(name, "Ana?[2J?? María");
    console_make_capitals(capitals, sizeof capitals, name);
    assert_string_equal(capitals, "ANA?[2J?? MARÍA");
    console_clean_name(name, "abcdefghijklmnopqrstuvw xyz");
    assert_string_equal(name, "abcdefghijklmnopqrstuvw");
    console_clean_name(name, "   ");
    assert_string_equal(name, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrapped_lines_fit_and_lose_nothing),
        cmocka_unit_test(text_stays_in_its_place),
        cmocka_unit_test(ascii_keeps_what_it_can),
        cmocka_unit_test(names_are_printable_and_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
