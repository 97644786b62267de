/* Texts of pairs, as people save and type them. */
#include "support/allocator.h"

#include <cardpuzzle/order_text.h>

#include <stdio.h>
#include <string.h>

#define ANY CPZ_ORDER_ANY_SYNTAX
#define CHAIN "bake>eat|eat|mix>bake"
#define OVEN "bake bread|heat oven>bake bread|mix dough>bake bread"

typedef struct example {
    cpz_order_syntax syntax;
    const char *text;
    /* Each item, with a `>` before each that comes next; or a refusal's line and some of its words.
     */
    const char *expected;
} example;

static void describe(char *text, size_t size, const cpz_order *order)
{
    size_t end = 0;
    *text = '\0';
    for (uint32_t item = 0; item < cpz_order_size(order); item++) {
        const uint32_t *next;
        size_t count = cpz_order_next(order, &next, item);
        end += (size_t)snprintf(text + end, size - end, "%s%s", item > 0 ? "|" : "",
                                cpz_order_name(order, item));
        for (size_t i = 0; i < count; i++)
            end += (size_t)snprintf(text + end, size - end, ">%s", cpz_order_name(order, next[i]));
    }
}

static cpz_status parse(cpz_order **order, const char *text, cpz_order_syntax syntax,
                        cpz_error *error)
{
    return cpz_order_parse(order, text, strlen(text), syntax, NULL, error);
}

static void expect_orders(const example *examples, size_t count)
{
    for (const example *given = examples; given < examples + count; given++) {
        cpz_order *order = NULL;
        cpz_error error;
        char found[400];
        if (parse(&order, given->text, given->syntax, &error) == CPZ_OK)
            describe(found, sizeof found, order);
        else
            cpz_error_format(found, sizeof found, &error);
        if (strcmp(found, given->expected) != 0)
            fail_msg("%s\ngives %s", given->text, found);
        cpz_order_destroy(order);
    }
}

/* Each way to choose that a refusal names must work. */
static void expect_refusals(const example *examples, size_t count)
{
    for (const example *given = examples; given < examples + count; given++) {
        cpz_order *order = NULL;
        cpz_error error;
        char found[400] = "an order";
        char *words;
        uint64_t line = strtoull(given->expected, &words, 10);
        cpz_status status = parse(&order, given->text, given->syntax, &error);
        if (status == CPZ_BAD_INPUT)
            cpz_error_format(found, sizeof found, &error);
        if (status != CPZ_BAD_INPUT || error.line != line || !strstr(found, words + 1))
            fail_msg("%s\ngives %s", given->text, found);
        assert_null(order);
        if (error.code != CPZ_ERROR_ORDER_DOUBT)
            continue;
        assert_true(error.number[0] > 0);
        for (cpz_order_syntax syntax = 1; cpz_order_syntax_name(syntax); syntax++) {
            if (error.number[0] >> syntax & 1 && parse(&order, given->text, syntax, NULL) != CPZ_OK)
                fail_msg("%s\nis no %s", given->text, cpz_order_syntax_name(syntax));
            cpz_order_destroy(order);
            order = NULL;
        }
    }
}

TEST(words_are_read_two_at_a_time)
{
    static const example examples[] = {
        {ANY, "", ""},
        {ANY,
         "# my steps, in order\r\n\r\n mix  bake\t\r\nbake\xC2\xA0"
         "eat\xE2\x80\x8B\r\n",
         CHAIN},
        {ANY, "mix bake bake eat", CHAIN},
        {ANY, "mix\tbake\nbake eat", CHAIN},
        {ANY, "From To\nmix bake\nbake eat", CHAIN},
        {ANY, "before after", "after|before>after"},
        {ANY, "from to\nto end", "end|from>to|to>end"},
        {ANY, "libstdc++6 @scope/name\nlibc6:amd64 #7",
         "#7|@scope/name|libc6:amd64>#7|libstdc++6>@scope/name"},
        {ANY, "a\tb\nc\td", "a>b|b|c>d|d"},
        {ANY, "3 2 1 2 2 4", "1>2|2>4|3>2|4"},
        {ANY, "3 2\n1 2\n2 4", "1>2|2>4|3>2|4"},
        {ANY, "cafe\xCC\x81 tea", "cafe\xCC\x81>tea|tea"},
        {ANY,
         "a\xE2\x80\x8D"
         "b c",
         "a\xE2\x80\x8D"
         "b>c|c"},
        {CPZ_ORDER_TSORT, "# a,\n\"b\"\n\n->\fc c", "\"b\">->|#>a,|->|a,|c"},
    };
    static const example refusals[] = {
        {ANY, "a b c\nb d e", "1 --from tsort, --from needs"},
        {ANY, "a b {}\nb c {}", "1 --from tsort, --from needs"},
        {ANY, "mix bake\nwash\nheat bake\ndry", "2 --from tsort, --from needs"},
        {ANY, "c b\nb a\na", "3 with --from needs"},
        {ANY, "a b\nmix bake # first", "2 --from tsort"},
        {ANY, "(a b)\n(b c)", "1 --from tsort"},
        {ANY, "3 2\n1 2\n2 3", "1 count the items and the pairs"},
        {ANY, "# 3 items\n3 2\n1 2\n2 3", "2 move a pair to the last line"},
        {ANY, "0 1\n0 0", "1 --from tsort, --from matrix"},
        {ANY, "a \x81\n\x8D b", "1 wrong encoding"},
        {ANY, "caf\xC3\xA9 tea\nmilk cafe\xCC\x81", "2 line 2 stores an accent"},
        {ANY, "// steps\nstrict digraph{ a -> b }", "2 gvpr"},
        {CPZ_ORDER_ARROWS, "digraph G {\na -> b\n}", "1 gvpr"},
        {CPZ_ORDER_TSORT, "a b\nlast\n\n", "2 the last, 'last', has no partner"},
    };
    expect_orders(examples, COUNT_OF(examples));
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(a_table_has_two_cells_a_row)
{
    static const example examples[] = {
        {ANY, "mix,bake\nbake,eat", CHAIN},
        {ANY, "mix, bake\nbake, eat", CHAIN},
        {ANY, "sep=;\n;;\nORIGEN;Destino;\nmix ; bake;\n;;\n\"bake\";\"eat\";", CHAIN},
        {ANY, "\"from\",\"to\"\nmix,bake\nbake,eat", CHAIN},
        {ANY, "antes\tDESPU\xC9S\nmix\tbake\nbake\teat", CHAIN},
        {ANY, "mix dough\tbake bread\nheat oven\tbake bread", OVEN},
        {ANY, "\"mix dough\",\"bake bread\"\nheat oven,bake bread", OVEN},
        {ANY, "\"mix dough\" \"bake bread\"\n\"heat oven\"  \"bake bread\"", OVEN},
        {ANY, "a\tb\nb\tc\nmix dough\t", "a>b|b>c|c|mix dough"},
        {ANY, "a,b\nb,\nc,\nd", "a>b|b|c|d"},
        {ANY, "\"a, \"\"b\"\"\",\"c -> d\"", "a, \"b\">c -> d|c -> d"},
        {ANY, "1,5;2,5\n2,5;3,5", "1,5>2,5|2,5>3,5|3,5"},
        {ANY, "Doe, J\tx\nRoe, A\tx", "Doe, J>x|Roe, A>x|x"},
        {ANY, "a,from\nfrom,to", "a>from|from>to|to"},
        {ANY, "a,A\nA,b", "A>b|a>A|b"},
        {ANY, "To,x\nx,yz", "To>x|x>yz|yz"},
        {CPZ_ORDER_TABLE, "mix,bake\nBake,eat", "Bake>eat|bake|eat|mix>bake"},
        {CPZ_ORDER_TABLE, "from,to\na,b", "a>b|b|from>to|to"},
        {CPZ_ORDER_TABLE, "sep=;\na,b;c", "a,b>c|c"},
        {CPZ_ORDER_HEADED_TABLE, "Task;Next\nmix;bake\nbake;eat", CHAIN},
    };
    static const example refusals[] = {
        {ANY, "Task,Next\nmix,bake", "1 --from table, --from headed-table"},
        {ANY, "Task\tNext\nmix\tbake", "1 --from headed-table"},
        {ANY, "mix,bake\nmix,heat\nBake,eat", "3 spell them alike, or use --from table"},
        {ANY, "from,to\nmix,bake\n\"BAKE\",eat", "3 alike, or use --from headed-table"},
        {ANY, "Mix -> bake\nBake -> eat", "2 alike, or use --from arrows"},
        {ANY, "Steps,\nmix,bake", "1 a title"},
        {ANY, "de,a\na,b", "1 may be headings"},
        {ANY, "to,from\nbake,mix", "1 later item first"},
        {ANY, "3,2\n1,2\n2,3", "1 --from headed-table"},
        {ANY, "from,to\na,b\nfrom,to\nb,c", "3 is not the first row"},
        {ANY, "My steps\nmix,bake", "1 if it is a title"},
        {ANY, "My steps\nmix\tbake\nbake\teat", "1 if it is a title"},
        {ANY, "a,b\nb;c", "2 as the other rows are"},
        {ANY, "a,b,1\nb,c,1", "1 first two cells"},
        {ANY, "a,b\n#N/A,c", "2 a spreadsheet's error"},
        {ANY, "a\tb\nb\t#REF!", "2 a spreadsheet's error"},
        {ANY, "a,b\n,c", "2 first two cells"},
        {ANY, "a,b\n\"b,c", "2 not closed"},
        {ANY, "a,b\n\"b\"x,c", "2 after its closing quote"},
        {ANY, "('a', 'b'),\n('b', 'c'),", "1 may be more than a name"},
        {ANY, "1. mix,bake\n2. bake,eat", "1 may be more than a name"},
        {ANY, "mix,bake # first\nbake,eat", "1 --from table"},
        {ANY, "a,b -> c", "1 --from table, --from headed-table, --from arrows"},
        {CPZ_ORDER_TABLE, "a,b;c", "1 sep=;"},
        {CPZ_ORDER_TABLE, "mix bake", "1 not two cells"},
        {CPZ_ORDER_HEADED_TABLE, "Steps,\nfrom,to\na,b", "2 is not the first row"},
    };
    expect_orders(examples, COUNT_OF(examples));
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(arrows_make_chains)
{
    static const example examples[] = {
        {ANY, "mix->bake\nbake->eat", CHAIN},
        {ANY, "mix -> bake\n\tbake\t->\teat\t", CHAIN},
        {ANY, "mix → bake → eat", CHAIN},
        {ANY, "mix<bake\nbake < eat", CHAIN},
        {ANY, "mix --> bake ==> eat", CHAIN},
        {ANY, "mix dough -> bake bread\nheat oven->bake bread", OVEN},
        {ANY, "wash\npre-heat -> bake\ndry", "bake|dry|pre-heat>bake|wash"},
        {CPZ_ORDER_ARROWS, "a, b -> c: d", "a, b>c: d|c: d"},
    };
    static const example refusals[] = {
        {ANY, "a > b\nb > c", "1 an arrow that is not read"},
        {ANY, "a -> b\nc <- b", "2 an arrow that is not read"},
        {ANY, "a <= b", "1 an arrow that is not read"},
        {ANY, "b ← a", "1 an arrow that is not read"},
        {ANY, "a -> b ->\nc", "1 one name on each side"},
        {ANY, "a<b b<c", "1 one name, or several"},
        {ANY, "a, b -> c", "1 --from arrows"},
        {ANY, "a -> b;\nb -> c;", "1 --from arrows"},
        {ANY, "\"a\" -> \"b\"", "1 --from arrows"},
        {ANY, "- a -> b\n- b -> c", "1 --from arrows"},
        {ANY, "A[Mix] --> B", "1 --from arrows"},
        {ANY, "graph TD\na --> b", "1 has no arrow"},
        {ANY, "Steps\na -> b", "1 has no arrow"},
        {ANY, "a -> b\nb c", "2 has no arrow"},
    };
    expect_orders(examples, COUNT_OF(examples));
    expect_refusals(refusals, COUNT_OF(refusals));
}

static const char makefile[] = "CC = gcc\n"
                               "export FLAGS:=-g \\\n"
                               "  -O2\n"
                               ".PHONY: eat \\\n"
                               "  mix\n"
                               "eat:: bake # at last\n"
                               "\t@echo done: yes, $@ -> \"ok\" \\\n"
                               "now\n"
                               "bake : \\\n"
                               "\t| mix ; $(CC) x\n"
                               "mix:\n"
                               "\trm -f *.o\n";

TEST(needs_are_as_make_and_git_write_them)
{
    static const example examples[] = {
        {ANY, "bake: mix\neat: bake", CHAIN},
        {ANY, "\tbake:\tmix\n\teat:\tbake \\\n\nmix:", CHAIN},
        {ANY, makefile, CHAIN},
        {ANY, "bake: mix, heat, wash", "bake|heat>bake|mix>bake|wash>bake"},
        {ANY, "libc6:amd64: gcc:amd64", "gcc:amd64>libc6:amd64|libc6:amd64"},
        {CPZ_ORDER_NEEDS, "eat bake mix\nbake mix\nmix", CHAIN},
        {CPZ_ORDER_NEEDS, "eat bake\nbake: mix", CHAIN},
        {CPZ_ORDER_NEEDS, "a:i386 b:i386", "a:i386|b:i386>a:i386"},
        {CPZ_ORDER_NEEDS, "a b: c", "a|b|c>a>b"},
    };
    static const example refusals[] = {
        {ANY, "app: $(OBJECTS)", "1 only make can work out '$(OBJECTS)'"},
        {ANY, "all: $(APP)\n\tcc $< >out", "1 only make"},
        {ANY, "a: b\n%.o: %.c", "2 only make"},
        {ANY, "a: b\ninclude more.mk", "2 only make"},
        {ANY, "a: FLAGS += -g", "1 only make"},
        {ANY, "mix dough: buy flour", "1 one name, or several"},
        {ANY, "bake: mix; heat; wash", "1 a recipe or more names"},
        {ANY, "bake: [mix, heat, wash]", "1 names of one word each"},
        {ANY, "bake: mix dough, heat oven, wash", "1 names of one word each"},
        {ANY, "bake:\n  - mix", "2 may be a recipe"},
        {ANY, "bake:\n\tmix", "2 may be a recipe"},
        {ANY, "Steps:\nmix bake", "2 has no colon"},
        {ANY, "eat: bake\nbake:mix heat", "2 a colon and a space"},
        {CPZ_ORDER_NEEDS, "bake:mix\neat:bake", "1 a colon and a space"},
    };
    expect_orders(examples, COUNT_OF(examples));
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(a_matrix_is_read_only_when_named)
{
    static const example examples[] = {
        {CPZ_ORDER_MATRIX, "0 1 0\n0 0 0\n0 0 0", "1>2|2|3"},
        {CPZ_ORDER_MATRIX, "sep=;\n1;0;0;\n;;;\n1;1;0;\n1;1;1;", "1|2>1|3>2"},
        {CPZ_ORDER_MATRIX, "[\n[0, 1],\n[0, 0]\n]", "1>2|2"},
        {CPZ_ORDER_MATRIX, "[[0. 1.]\n0.000e+00 0.0]", "1>2|2"},
        {CPZ_ORDER_MATRIX, "01\n00", "1>2|2"},
    };
    static const example refusals[] = {
        {ANY, "0 1 0 0\n0 0 1 0\n0 0 0 1\n0 0 0 0", "1 --from matrix"},
        {ANY, "\n0,1,0\n0,0,1\n0,0,0", "2 with --from matrix"},
        {CPZ_ORDER_MATRIX, "0 1\n0 0 1", "2 has 3 figures, and the first has 2"},
        {CPZ_ORDER_MATRIX, "0 1 0\n0 0 1", "2 not square"},
        {CPZ_ORDER_MATRIX, "0.01\n0.00", "1 not a row of 0 and 1"},
        {CPZ_ORDER_MATRIX, "0 10\n0 0", "1 not a row of 0 and 1"},
        {CPZ_ORDER_MATRIX, "a b\n0 1\n0 0", "1 no headings"},
    };
    expect_orders(examples, COUNT_OF(examples));
    expect_refusals(refusals, COUNT_OF(refusals));
}

TEST(a_line_of_names_reads_back)
{
    static const example misfits[] = {
        {ANY, "mix dough bake bread", "put tabs between them"},
        {ANY, "mix dough\theat oven\tbake bread\tmix dough", "more names"},
        {ANY, "bake bread\theat oven\tmix dough", "must come before"},
    };
    cpz_order *order = NULL;
    cpz_error error;
    uint32_t items[3];
    char text[200] = " mix dough\theat oven \tbake bread\r\n";
    assert_ok(parse(&order, "mix dough,bake bread\nheat oven,bake bread", ANY, NULL));
    assert_ok(cpz_order_parse_items(order, items, 3, text, strlen(text), NULL));
    assert_memory_equal(items, ((uint32_t[]){2, 1, 0}), sizeof items);
    assert_int_equal(cpz_order_parse_items(order, items, 2, "", 0, NULL), CPZ_BAD_ARGUMENT);
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        assert_int_equal(cpz_order_parse_items(order, items, 3, misfits[i].text,
                                               strlen(misfits[i].text), &error),
                         CPZ_NO_ANSWER);
        cpz_error_format(text, sizeof text, &error);
        assert_non_null(strstr(text, misfits[i].expected));
    }
    cpz_order_destroy(order);
    assert_int_equal(parse(&order, "", 7, NULL), CPZ_BAD_ARGUMENT);
}

static void read_a_long_text(const cpz_options *options)
{
    static char text[100000];
    for (size_t end = 0; end + 5 < sizeof text; end += 4)
        memcpy(text + end, "a,b\n", 5);
    cpz_order *order = NULL;
    assert_ok_when_retried(cpz_order_parse(&order, text, strlen(text), ANY, options, NULL));
    assert_true(cpz_order_precedes(order, 0, 1));
    cpz_order_destroy(order);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(read_a_long_text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_read_two_at_a_time),
        cmocka_unit_test(a_table_has_two_cells_a_row),
        cmocka_unit_test(arrows_make_chains),
        cmocka_unit_test(needs_are_as_make_and_git_write_them),
        cmocka_unit_test(a_matrix_is_read_only_when_named),
        cmocka_unit_test(a_line_of_names_reads_back),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
