/* Writes JSON into a growing buffer. A value in an array has NULL for its key. */
#ifndef WEB_JSON_H
#define WEB_JSON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct web_json {
    char *text; /* ended by a NUL */
    size_t length;
    size_t capacity;
    bool failed; /* memory ran out, and later writes do nothing */
} web_json;

/* Empties it, and keeps its memory. */
void web_json_restart(web_json *json);

void web_json_object(web_json *json, const char *key);
void web_json_end_object(web_json *json);
void web_json_array(web_json *json, const char *key);
void web_json_end_array(web_json *json);

void web_json_number(web_json *json, const char *key, int64_t number);
void web_json_bool(web_json *json, const char *key, bool value);
void web_json_string(web_json *json, const char *key, const char *text);
void web_json_span(web_json *json, const char *key, const char *text, size_t length);

#endif
