/* It does without printf, which would make the module ask the browser for files. */
#include "json.h"

#include <stdlib.h>
#include <string.h>

static void append(web_json *json, const char *text, size_t length)
{
    if (!json->failed && json->capacity - json->length <= length) {
        size_t capacity = 2 * (json->length + length + 1);
        char *grown = realloc(json->text, capacity);
        json->failed = !grown;
        if (grown) {
            json->text = grown;
            json->capacity = capacity;
        }
    }
    if (json->failed)
        return;
    memcpy(json->text + json->length, text, length);
    json->length += length;
    json->text[json->length] = '\0';
}

static void begin_value(web_json *json, const char *key, const char *start)
{
    if (json->length > 0 && !strchr("[{", json->text[json->length - 1]))
        append(json, ",", 1);
    if (key) {
        append(json, "\"", 1);
        append(json, key, strlen(key));
        append(json, "\":", 2);
    }
    append(json, start, strlen(start));
}

void web_json_restart(web_json *json)
{
    json->length = 0;
    json->failed = false;
}

void web_json_object(web_json *json, const char *key)
{
    begin_value(json, key, "{");
}

void web_json_end_object(web_json *json)
{
    append(json, "}", 1);
}

void web_json_array(web_json *json, const char *key)
{
    begin_value(json, key, "[");
}

void web_json_end_array(web_json *json)
{
    append(json, "]", 1);
}

void web_json_number(web_json *json, const char *key, int64_t number)
{
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        digits[--first] = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    begin_value(json, key, number < 0 ? "-" : "");
    append(json, digits + first, sizeof digits - first);
}

void web_json_bool(web_json *json, const char *key, bool value)
{
    begin_value(json, key, value ? "true" : "false");
}

void web_json_string(web_json *json, const char *key, const char *text)
{
    web_json_span(json, key, text, strlen(text));
}

void web_json_span(web_json *json, const char *key, const char *text, size_t length)
{
    static const char hex[] = "0123456789abcdef";
    size_t written = 0;
    begin_value(json, key, "\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte >= ' ' && byte != '"' && byte != '\\')
            continue;
        const char escape[] = {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
        append(json, text + written, i - written);
        if (byte == '\n')
            append(json, "\\n", 2);
        else
            append(json, escape, sizeof escape);
        written = i + 1;
    }
    append(json, text + written, length - written);
    append(json, "\"", 1);
}
