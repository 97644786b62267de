#include "bridge/bridge.h"
#include "support/allocator.h"

#include <string.h>

#define FLIP "command|match|game|flip|dice|2|target|50|"
#define SAVED "saved|flip 0 unaided ! 16/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0 ! "
#define GUERRA                                                                                     \
    "command|match|game|guerra|level|2|saved|guerra 0 unaided ! "                                  \
    "1c2c3c4c5c6c7c8c9cDcJcQcKc1d2d3d4d5d6d7d8d9dDdJdQdKd"                                         \
    "1p2p3p4p5p6p7p8p9pDpJpQpKp1t2t3t4t5t6t7t8t9tDtJtQtKt ! "
#define MENU "command|menu|game|flip|"
/* Match 9, with one move. */
#define STORED                                                                                     \
    "stored|cardpuzzle-profile 3 flip\ngame 5000 9 9 open playing 0 \"\" \"Ana\" \"\" "            \
    "flip 0 unaided ! 16/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0 ! f1 .\n|"
#define LOG "text|Shady +??\nRocky +QH\nDanny +??\nLil +8H\nLil +??\n* +QH\n* +2C\n"
#define RECIPE "syntax|pairs|text|mix bake heat bake wash wash"

/* In a request, `|` stands for a NUL and `!` for a bar. In an answer, ` stands for a quotation
 * mark. */
typedef struct exchange {
    const char *request;
    const char *answer_has;
} exchange;

static const exchange answered[] = {
    {"command|decode|text|\xff\xfe\xf1|\"|\r|\n|\\|", "{`lines`:[`ñ\\``,`\\\\`]}"},
    {FLIP "seed|7|level|6|action|show|", "`Level auto (rung 5 of 20)`,`Nivel auto"},
    {FLIP SAVED "|action|move|text|f1", "`latest`:[[`Player 1 flips a 1 to a 6.`,`Jugador 1 "},
    {FLIP SAVED "t5|level|2|action|advance|", "| t5 c-`,`due`:`computer`"},
    {FLIP SAVED "f1 t6|level|2|action|undo|", "`moveCount`:0,"},
    {FLIP SAVED "|level|2|action|hint|", "`remark`:{`kind`:`hint`,`move`:`f1`,"},
    {FLIP SAVED "t5 c- t6 c- t6 c-|action|review|page|1|", "`remark`:{`kind`:`slip`,`move`:`c-`,"},
    {FLIP SAVED "t5 c- t6 c- t6 c-|action|deal|", "wins=1,0"},
    {FLIP "practice|guided|action|show|", "`remark`:{`kind`:`lesson`,"},
    {FLIP "practice|guided|action|move|text|t5", "`remark`:{`kind`:`warning`,"},
    {FLIP "practice|guided|action|insist|text|t5", "`moveCount`:1,"},
    {FLIP "practice|puzzle|position|16/56/-|grade|1|action|move|text|f1", "\\npuzzle "},
    {FLIP STORED "id|9|action|show|", "`id`:`9`,"},
    {FLIP STORED "id|8|entry|9|action|show|", "`id`:`9`,"},
    {FLIP STORED "id|8|action|show|", "`isMissing`:true,"},
    {FLIP STORED "id|9|" SAVED "|action|move|text|f5", "`moveCount`:1,"},
    {MENU STORED, "`time`:5,`standing`:[`Game 1, 0 to 0: Ana / Player 2`,"},
    {MENU STORED "action|drop|id|9|", "`unfinished`:{`page`:0,`pages`:0,"},
    {MENU "action|set|setting|name|value|Inés|", "`settings`:{`name`:`Inés`,"},
    {MENU "action|set|setting|dice|value|3|", "Each player rolls 3 dice"},
    {MENU "stored|what\n|", "`damaged`:{`stored`:{`line`:1,"},
    {MENU "old|{|", "`damaged`:{`old`:{"},
    {"command|analyze|seat|1|text|1/6/-", "`sequels`:{`f1`:{`dice`:`6/6'/-`,`seat`:0},"},
    {GUERRA "3c 3p|action|show|", "`moves`:[`1`,`2`,`3`,`4`],`picking`:true"},
    {GUERRA "3c 3p 1 4|action|show|", "`lots`:[{`cards`:[`4H`,`5H`,`6H`,`7H`],`picked`:3}]"},
    {GUERRA "3c|action|show|", "`hand`:[`AH`,"},
    {GUERRA "|action|hint|", "`verdict`:[`Hint: the champion"},
    {"command|generate|seed|1|rounds|1|fakes|1|", "{`log`:`Shady +?? +?? +?? +??\\nRocky"},
    {"command|track|" LOG, "[`8H`,`2C`]"},
    {"command|refute|index|0|" LOG, "`lines`:[2]"},
    {"command|track|" LOG "* +3C\n",
     "`doubt`:[`ambiguous: Lil may have more than one hand after her turn 1 (line 5)`"},
    {"command|outline|text|abc\ncda", "`cycles`:[[{`earlier`:`a`,`later`:`c`,`line`:1}"},
    {"command|outline|" RECIPE, "`names`:[`bake`,`heat`,`mix`,`wash`],`next`:[[],[0],[0],[]]"},
    {"command|outline|text|abc\nbcd", "`certain`:[0,1,2,3]"},
    {"command|outline|syntax|needs|merge|true|text|a b\nb a c",
     "`names`:[`a+b`,`c`],`next`:[[],[0]]"},
    {"command|estimate|" RECIPE, "{`count`:`8`}"},
    {"command|count|" RECIPE, "{`count`:`8`}"},
    {"command|count|syntax|any|text|mixbakeheat", "{`count`:`0`}"},
    {"command|stats|exact|true|" RECIPE, "`probabilities`:[0.0,0.0,0.25,0.75]"},
    {"command|sample|seed|1|syntax|pairs|text|mix bake", "{`order`:`mix bake`}"},
    {"command|sample|seed|1|text|abc", "{`order`:`abc`}"},
    {"command|list|place|0|count|5|contest|true|syntax|any|text|a\nA", "{`pieces`:[`Aa\\n`]}"},
    {"command|list|place|7|count|5|" RECIPE, "{`pieces`:[`wash mix heat bake\\n`]}"},
    {"command|list|syntax|any|place|362879|count|5|text|1\n2\n3\n4\n5\n6\n7\n8\n9",
     "[`987654321\\n`]"},
};

static const exchange refused[] = {
    {"", "`status`:6}"},
    {"command|menu", "`status`:6}"},
    {"command|match|game|flip|dice|99999999999|target|5|", "`status`:6}"},
    {FLIP "level|9|action|show|", "`status`:6}"},
    {FLIP "action|dance|", "`status`:6}"},
    {FLIP SAVED "f2|action|show|", "`status`:4}"},
    {FLIP SAVED "|action|move|text|f2", "no tienes ningún 2"},
    {MENU "action|import|text|what", "`status`:4}"},
    {"command|analyze|text|17/2/-", "`line`:0,`column`:2,"},
    {"command|decode|text|a\nb|", "`line`:2,"},
    {"command|track|" LOG "Bob +2C", "`line`:8,"},
    {"command|refute|index|-1|" LOG, "`status`:6}"},
    {"command|outline|text|abc\nabcd", "`line`:2,"},
    {"command|outline|syntax|pairs|text|a b c\nb d e", "--from"},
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
    for (size_t i = 0; request[i]; i++)
        if (request[i] == '!')
            bytes[i] = '|';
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
