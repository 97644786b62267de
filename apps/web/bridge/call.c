#include "call.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    CAUSE_SIZE = 1024
};

const char *const web_languages[WEB_LANGUAGES] = {"en", "es"};

const char *web_string(const web_call *call, const char *key)
{
    for (const char *at = call->members; at < call->members_end;) {
        const char *value = at + strlen(at) + 1;
        if (strcmp(at, key) == 0)
            return value;
        at = value + strlen(value) + 1;
    }
    return "";
}

bool web_is(const web_call *call, const char *key, const char *value)
{
    return strcmp(web_string(call, key), value) == 0;
}

int web_integer(const web_call *call, const char *key)
{
    long long number = strtoll(web_string(call, key), NULL, 10);
    return number < INT_MIN ? INT_MIN : number > INT_MAX ? INT_MAX : (int)number;
}

uint64_t web_unsigned(const web_call *call, const char *key)
{
    return strtoull(web_string(call, key), NULL, 10);
}

uint64_t web_seed(const web_call *call)
{
    return web_unsigned(call, "seed");
}

void web_set(web_call *call, const char *key, json_t *value)
{
    call->answer = answer_with(call->answer, key, value);
}

void web_add(web_call *call, json_t *members)
{
    if (json_object_update_new(call->answer, members) != 0) {
        json_decref(call->answer);
        call->answer = NULL;
    }
}

json_t *web_translations(const char *english)
{
    json_t *words = json_array();
    for (int i = 0; i < WEB_LANGUAGES; i++)
        words = answer_with(words, NULL, json_string(cpz_translate(english, web_languages[i])));
    return words;
}

json_t *web_error(const cpz_error *error)
{
    json_t *causes = json_array();
    for (int i = 0; i < WEB_LANGUAGES; i++) {
        char cause[CAUSE_SIZE];
        cpz_error translated = *error;
        translated.pattern = cpz_translate(error->pattern, web_languages[i]);
        cpz_error_format(cause, sizeof cause, &translated);
        causes = answer_with(causes, NULL, json_string(cause));
    }
    return json_pack("{sI sI so}", "line", (json_int_t)error->line, "column",
                     (json_int_t)error->column, "cause", causes);
}

bool web_source_is(const web_source *source, const web_call *call)
{
    return source->text && source->length == call->length &&
           memcmp(source->text, call->text, call->length) == 0;
}

cpz_status web_source_keep(web_source *source, const web_call *call)
{
    free(source->text);
    *source = (web_source){malloc(call->length + 1), call->length};
    if (!source->text)
        return CPZ_NO_MEMORY;
    memcpy(source->text, call->text, call->length);
    return CPZ_OK;
}

cpz_status web_each_line(web_call *call, size_t max_length, web_line_fn visit)
{
    cpz_scanner *scanner;
    cpz_status status = cpz_scanner_create(&scanner, max_length, &call->bridge->options);
    if (status != CPZ_OK)
        return status;
    cpz_scanner_feed(scanner, call->text, call->length);
    cpz_scanner_finish(scanner);
    for (cpz_line line; status == CPZ_OK;) {
        status = cpz_scanner_next(scanner, &line, &call->error);
        if (status == CPZ_OK)
            status = visit(call, &line);
    }
    cpz_scanner_destroy(scanner);
    return status == CPZ_END ? CPZ_OK : status;
}
