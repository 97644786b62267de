/* An item, and then all that comes before it. With no colons, as from `git rev-list --parents`,
 * that is all there is to it. With colons, as in `bake: mix heat`, the text may be a Makefile: its
 * recipes, variables and special targets are passed over, and what only make could work out is
 * refused. */
#include "order/read/reading.h"

#include <string.h>

/* The colon that ends a rule's targets ends a word, unlike that of `libc6:amd64`. */
static const char *find_colon(cpz_span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (line.text[i] == ':' && (i + 1 == line.length || cpz_is_space(line.text[i + 1])))
            return line.text + i;
    return NULL;
}

static bool has_rules(cpz_text_cursor cursor)
{
    while (cpz_text_next(&cursor))
        if (find_colon(cursor.line))
            return true;
    return false;
}

static cpz_status refuse_tight_colon(cpz_reading *reading, cpz_span word)
{
    return cpz_reading_refuse(reading, word,
                              CPZ_PATTERN("'{text0}' may be one name, or an item and what it "
                                          "needs: put a colon and a space after the item"));
}

/* `bake:mix` is a rule, and not a name, unless something needs a name that has a colon. */
static cpz_status read_bare_lines(cpz_reading *reading)
{
    cpz_text_cursor tight = {0};
    bool names_have_colons = false;
    cpz_status status = CPZ_OK;
    while (status == CPZ_OK && cpz_text_next(&reading->at)) {
        cpz_span rest = reading->at.line;
        cpz_span item = cpz_next_word(&rest);
        if (!tight.number && cpz_find_any(item, ":"))
            tight = reading->at;
        names_have_colons |= memchr(rest.text, ':', rest.length) != NULL;
        cpz_span need = cpz_next_word(&rest);
        status = cpz_reading_add(reading, need.length > 0 ? need : item, item);
        while (status == CPZ_OK && (need = cpz_next_word(&rest)).length > 0)
            status = cpz_reading_add(reading, need, item);
    }
    if (status != CPZ_OK || !tight.number || names_have_colons)
        return status;
    reading->at = tight;
    return refuse_tight_colon(reading, cpz_next_word(&tight.line));
}

/* Takes the backslash off a line that goes on in the next. */
static bool goes_on(cpz_span *line)
{
    *line = cpz_strip(*line);
    bool has_backslash = line->length > 0 && line->text[line->length - 1] == '\\';
    line->length -= has_backslash;
    return has_backslash;
}

/* A blank line or a comment ends even a line that was to go on. */
static bool take_continuation(cpz_reading *reading)
{
    cpz_text_cursor ahead = reading->at;
    if (!cpz_text_next(&ahead) || ahead.number > reading->at.number + 1)
        return false;
    reading->at = ahead;
    return true;
}

static cpz_status pass_over(cpz_reading *reading)
{
    for (cpz_span line = reading->at.line; goes_on(&line) && take_continuation(reading);)
        line = reading->at.line;
    return CPZ_OK;
}

static bool is_among(cpz_span word, const char *const *list)
{
    for (; *list; list++)
        if (word.length == strlen(*list) && cpz_starts_with(word, *list))
            return true;
    return false;
}

/* `CC = gcc`, `export FLAGS+=-g` and the like. */
static bool sets_variable(cpz_span line)
{
    const char *equals = memchr(line.text, '=', line.length);
    if (!equals)
        return false;
    cpz_span before = cpz_span_between(line.text, equals);
    while (before.length > 0 && strchr(":+?!", before.text[before.length - 1]))
        before.length--;
    cpz_span name = cpz_next_word(&before);
    if (is_among(name, (const char *const[]){"export", "override", NULL}))
        name = cpz_next_word(&before);
    cpz_span first = cpz_next_word(&line);
    return name.length > 0 && cpz_strip(before).length == 0 && !cpz_find_any(name, ":<>") &&
           !find_colon(first);
}

static bool is_special_target(cpz_span word)
{
    return word.length > 2 && word.text[0] == '.' && word.text[1] >= 'A' && word.text[1] <= 'Z' &&
           word.text[2] >= 'A' && word.text[2] <= 'Z';
}

static cpz_status refuse_make(cpz_reading *reading, cpz_span culprit)
{
    return cpz_reading_refuse(
        reading, culprit,
        CPZ_PATTERN("only make can work out '{text0}': write the names in full, with no "
                    "variables, patterns, directives or backslashes"));
}

static cpz_status check_name(cpz_reading *reading, cpz_span name)
{
    if (cpz_is_simple(name))
        return CPZ_OK;
    if (cpz_find_any(name, "$%") || cpz_find_string(name, "*.") || name.text[0] == '=' ||
        name.text[name.length - 1] == '=' || name.text[name.length - 1] == '\\')
        return refuse_make(reading, name);
    if (cpz_find_any(name, ",\"") || name.text[name.length - 1] == ':' || cpz_is_unbalanced(name))
        return cpz_reading_refuse(
            reading, reading->at.line,
            CPZ_PATTERN("'{text0}' is not an item, a colon and names of one word each: for names "
                        "with spaces, write a table or arrows"));
    cpz_reading_weigh_name(reading, name);
    return CPZ_OK;
}

static cpz_status add_need(cpz_reading *reading, cpz_span need, cpz_span targets)
{
    cpz_status status = CPZ_OK;
    for (cpz_span target; status == CPZ_OK && (target = cpz_next_word(&targets)).length > 0;)
        status = cpz_reading_add(reading, need.length > 0 ? need : target, target);
    return status;
}

/* The names end at a comment, or at a recipe after `;`. Commas may split them, if they split all.
 * `|` only sets apart what make does not watch for changes. */
static cpz_status read_needs_of(cpz_reading *reading, cpz_span targets, cpz_span rest)
{
    for (;; rest = reading->at.line) {
        const char *comment = cpz_find_string(rest, " #");
        rest = comment ? cpz_span_between(rest.text, comment) : rest;
        const char *recipe = cpz_find_any(rest, ";");
        if (recipe && !cpz_is_space(recipe[-1]))
            cpz_reading_doubt(
                reading, reading->at.line,
                CPZ_PATTERN("after its semicolon, '{text0}' may have a recipe or more "
                            "names: split names by spaces, or use {text1}"));
        rest = recipe ? cpz_span_between(rest.text, recipe) : rest;
        bool has_more = goes_on(&rest);
        bool has_commas = cpz_find_any(rest, ",");
        while (rest.length > 0) {
            const char *comma = has_commas ? cpz_find_any(rest, ",") : NULL;
            cpz_span part = cpz_span_between(rest.text, comma ? comma : cpz_span_end(rest));
            cpz_span need = cpz_next_word(&part);
            bool is_crowded = has_commas && cpz_strip(part).length > 0;
            rest = cpz_span_between(comma ? comma + 1 : part.text, cpz_span_end(rest));
            if (need.length == 0 || (need.length == 1 && need.text[0] == '|'))
                continue;
            cpz_status status = check_name(reading, is_crowded ? cpz_span_of(",") : need);
            if (status == CPZ_OK)
                status = add_need(reading, need, targets);
            if (status != CPZ_OK)
                return status;
        }
        if (!has_more || !take_continuation(reading))
            return pass_over(reading);
    }
}

static cpz_status read_rule(cpz_reading *reading)
{
    static const char *const directives[] = {"include", "-include", "ifeq",  "ifneq", "ifdef",
                                             "ifndef",  "define",   "vpath", NULL};
    cpz_span line = reading->at.line;
    const char *colon = find_colon(line);
    cpz_span rest = line;
    cpz_span targets = cpz_next_word(&rest);
    if (sets_variable(line) || is_special_target(targets))
        return pass_over(reading);
    if (colon) {
        rest = cpz_span_between(colon + 1, cpz_span_end(line));
        targets =
            cpz_strip(cpz_span_between(line.text, colon - (colon > line.text && colon[-1] == ':')));
    } else if (is_among(targets, directives)) {
        return refuse_make(reading, line);
    } else if (cpz_find_any(targets, ":")) {
        return refuse_tight_colon(reading, targets);
    } else if (cpz_is_space(line.text[0])) {
        targets.length = 0;
    } else {
        cpz_reading_doubt(reading, line,
                          CPZ_PATTERN("'{text0}' has no colon, though other lines do: add one, "
                                      "start a title with #, or use {text1}"));
    }
    if (targets.length == 0)
        return cpz_reading_refuse(
            reading, line,
            CPZ_PATTERN("'{text0}' may be a recipe, or more that the rule above needs: write "
                        "needs on their rule's line, and delete the recipe"));
    if (cpz_find_any(targets, " \t"))
        cpz_reading_doubt(
            reading, targets,
            CPZ_PATTERN("'{text0}' may be one name, or several as in make: for names "
                        "with spaces, write a table or arrows; for several, use {text1}"));
    cpz_status status = CPZ_OK;
    for (cpz_span left = targets, name;
         status == CPZ_OK && (name = cpz_next_word(&left)).length > 0;)
        status = check_name(reading, name);
    if (status == CPZ_OK)
        status = add_need(reading, (cpz_span){0}, targets);
    return status == CPZ_OK ? read_needs_of(reading, targets, rest) : status;
}

/* A recipe starts with a tab, under a rule that does not. One that could be a rule, or a list of
 * needs under `bake:`, is left to be read or refused as such. */
static bool is_recipe(cpz_span line, cpz_span rule)
{
    if (line.text[0] != '\t' || rule.length == 0 || rule.text[0] == '\t')
        return false;
    cpz_span first = cpz_next_word(&line);
    rule = cpz_strip(rule);
    bool may_be_need = rule.text[rule.length - 1] == ':' && !cpz_find_any(first, "$@/") &&
                       (cpz_strip(line).length == 0 || (first.length == 1 && first.text[0] == '-'));
    return !find_colon(first) && !may_be_need;
}

cpz_status cpz_read_needs(cpz_reading *reading)
{
    reading->is_marked = reading->text->has_byte[':'] && has_rules(reading->at);
    if (!reading->is_marked)
        return read_bare_lines(reading);
    cpz_span rule = {0};
    cpz_status status = CPZ_OK;
    while (status == CPZ_OK && cpz_text_next(&reading->at)) {
        bool is_passed_over = is_recipe(reading->at.line, rule);
        rule = is_passed_over ? rule : reading->at.line;
        status = is_passed_over ? pass_over(reading) : read_rule(reading);
    }
    return status;
}
