#include "bridge/bridge.h"
#include "support/allocator.h"

#include <string.h>

#define FLIP "command|match|game|flip|opening|16/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0|"
#define GUERRA                                                                                     \
    "command|match|game|guerra|opponent|highest|opening|"                                          \
    "1c2c3c4c5c6c7c8c9cDcJcQcKc1d2d3d4d5d6d7d8d9dDdJdQdKd"                                         \
    "1p2p3p4p5p6p7p8p9pDpJpQpKp1t2t3t4t5t6t7t8t9tDtJtQtKt|"
#define LOG "text|Shady +??\nRocky +QH\nDanny +??\nLil +8H\nLil +??\n* +QH\n* +2C\n"
#define RECIPE "syntax|pairs|text|mix bake heat bake wash wash"

/* In a request, `|` stands for a NUL. In an answer, ` stands for a quotation mark. */
typedef struct exchange {
    const char *request;
    const char *answer_has;
} exchange;

static const exchange answered[] = {
    {"command|decode|text|\xff\xfe\xf1|\"|\r|\n|\\|", "{`lines`:[`ñ\\``,`\\\\`]}"},
    {"command|start|game|flip|seed|7|dice|5|target|20|", "11136/25666/- turn=1 dice=5 target=20"},
    {FLIP "opponent|person|action|move|text|f1", "`moves`:`f1`},`due`:`person`,`seat`:1,"},
    {FLIP "opponent|level2|moves|t5|action|advance|", "`moves`:`t5 c-`},`due`:`computer`"},
    {FLIP "opponent|level2|moves|f1 t6|action|undo|", "`match_helped`:true"},
    {FLIP "opponent|level2|action|explain|move|t5|", "`verdict`:`lostWin`"},
    {FLIP "opponent|person|moves|t5 c- t6 c- t6 c-|action|review|",
     "`favourite`:0,`slips`:[5,0,2,"},
    {FLIP "opponent|person|moves|t5 c- t6 c- t6 c-|action|show|", "`games`:{`won`:1,`lost`:0,"},
    {"command|analyze|seat|1|text|1/6/-", "`places`:[[{`face`:6,`marked`:false}],[{`face`:1,"},
    {"command|explain|name1|Luis|language|es|text|1/6/-", "Luis se queda sin dados"},
    {"command|firstGame|", "`position`:`16/56/-`"},
    {"command|form|ladder|grade|form|0|result|0|", "{`rung`:1,`form`:0}"},
    {GUERRA "moves|3c 3p|action|show|", "`moves`:[`1`,`2`,`3`,`4`],`picking`:true"},
    {GUERRA "moves|3c 3p 1 4|action|show|", "`turns`:[{`number`:1,`stake`:10,`winner`:0,"},
    {GUERRA "moves|3c|action|show|", "`hand`:[`AH`,"},
    {GUERRA "action|advise|", "`advice`:{`card`:[`"},
    {"command|generate|seed|1|rounds|1|fakes|1|", "{`log`:`Shady +?? +?? +?? +??\\nRocky"},
    {"command|track|" LOG, "[`8H`,`2C`]"},
    {"command|refute|index|0|" LOG, "`lines`:[2]"},
    {"command|track|" LOG "* +3C\n",
     "`doubt`:`ambiguous: Lil may have more than one hand after her turn 1 (line 5)`"},
    {"command|outline|text|abc\ncda", "`cycle`:[{`earlier`:`a`,`later`:`c`,`line`:1}"},
    {"command|outline|" RECIPE, "{`name`:`heat`,`earliest`:0,`latest`:2,`next`:[0]}"},
    {"command|estimate|" RECIPE, "{`estimate`:`8`,`low`:`8`,`high`:`8`}"},
    {"command|count|" RECIPE, "{`count`:`8`}"},
    {"command|count|syntax|any|text|mixbakeheat", "{`count`:`0`}"},
    {"command|chances|" RECIPE, "[[0,0,250,750],"},
    {"command|list|place|7|count|5|" RECIPE, "{`pieces`:[`wash mix heat bake\\n`]}"},
    {"command|list|syntax|any|place|362879|count|5|text|1\n2\n3\n4\n5\n6\n7\n8\n9",
     "[`987654321\\n`]"},
};

static const exchange refused[] = {
    {"", "`status`:6}"},
    {"command|firstGame", "`status`:6}"},
    {"command|start|game|flip|dice|99999999999|target|5|", "`status`:6}"},
    {FLIP "opponent|nobody|action|show|", "`status`:6}"},
    {FLIP "opponent|person|action|dance|", "`status`:6}"},
    {FLIP "opponent|person|moves|f2|action|show|", "`status`:4}"},
    {FLIP "opponent|person|language|es|action|move|text|f2", "no tienes ningún 2"},
    {"command|analyze|text|17/2/-", "`line`:0,`column`:2,"},
    {"command|decode|text|a\nb|", "`line`:2,"},
    {"command|track|" LOG "Bob +2C", "`line`:8,"},
    {"command|refute|index|-1|" LOG, "`status`:6}"},
    {"command|outline|text|abc\nabcd", "`line`:2,"},
};

static char *with_stand_ins(const char *text, char stand_in, char meant)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    assert_non_null(copy);
    for (size_t i = 0; i < size; i++)
        copy[i] = (char)(text[i] == stand_in ? meant : text[i]);
    return copy;
}

static const char *ask(web_bridge *bridge, const char *request)
{
    char *bytes = with_stand_ins(request, '|', '\0');
    const char *answer = web_bridge_answer(bridge, bytes, strlen(request));
    free(bytes);
    assert_non_null(answer);
    return answer;
}

static bool has(const char *answer, const char *part)
{
    char *wanted = with_stand_ins(part, '`', '"');
    bool found = strstr(answer, wanted) != NULL;
    free(wanted);
    return found;
}

static void check(web_bridge *bridge, const exchange *expected, bool is_failure)
{
    const char *answer = ask(bridge, expected->request);
    if (has(answer, "`status`:7}"))
        answer = ask(bridge, expected->request);
    if (!has(answer, expected->answer_has) || has(answer, "{`failure`:") != is_failure)
        fail_msg("%s\ngave %s", expected->request, answer);
}

static const exchange *swept;

static void answer_swept(const cpz_options *options)
{
    web_bridge *bridge = web_bridge_create(options);
    /* The first allocates, as a sweep needs. */
    check(bridge, &answered[0], false);
    check(bridge, swept, false);
    web_bridge_destroy(bridge);
}

TEST(every_command_answers_even_after_memory_has_run_out)
{
    for (swept = answered; swept < answered + COUNT_OF(answered); swept++)
        fail_each_allocation(answer_swept);
}

TEST(a_refusal_has_its_place_and_spoils_no_later_answer)
{
    web_bridge *bridge = web_bridge_create(&(cpz_options)CPZ_OPTIONS_INIT);
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        check(bridge, &refused[i], true);
        for (size_t j = 0; j < COUNT_OF(answered); j++)
            check(bridge, &answered[j], false);
    }
    web_bridge_destroy(bridge);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_answers_even_after_memory_has_run_out),
        cmocka_unit_test(a_refusal_has_its_place_and_spoils_no_later_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
