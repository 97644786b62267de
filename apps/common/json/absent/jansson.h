/* Takes the place of Jansson in a build without it: every call fails. */
#ifndef JSON_ABSENT_JANSSON_H
#define JSON_ABSENT_JANSSON_H

typedef struct json_t json_t;
typedef long long json_int_t;
typedef struct json_error_t {
    int line, column, position;
    char text[1];
} json_error_t;

enum {
    JSON_REJECT_DUPLICATES
};

/* NULL, -1 and 0. They take the arguments, so that no caller has an unused variable. */
void *json_absent_pointer(int unused, ...);
int json_absent_failure(int unused, ...);
unsigned json_absent_size(int unused, ...);

#define JSON_REAL_PRECISION(digits) (digits)
#define json_array() json_absent_pointer(0)
#define json_object() json_absent_pointer(0)
#define json_null() json_absent_pointer(0)
#define json_array_get(...) json_absent_pointer(0, __VA_ARGS__)
#define json_boolean(...) json_absent_pointer(0, __VA_ARGS__)
#define json_integer(...) json_absent_pointer(0, __VA_ARGS__)
#define json_loadb(...) json_absent_pointer(0, __VA_ARGS__)
#define json_object_get(...) json_absent_pointer(0, __VA_ARGS__)
#define json_pack(...) json_absent_pointer(0, __VA_ARGS__)
#define json_real(...) json_absent_pointer(0, __VA_ARGS__)
#define json_string(...) json_absent_pointer(0, __VA_ARGS__)
#define json_stringn(...) json_absent_pointer(0, __VA_ARGS__)
#define json_array_append_new(...) json_absent_failure(0, __VA_ARGS__)
#define json_decref(...) ((void)json_absent_failure(0, __VA_ARGS__))
#define json_dumpf(...) json_absent_failure(0, __VA_ARGS__)
#define json_object_set_new(...) json_absent_failure(0, __VA_ARGS__)
#define json_unpack(...) json_absent_failure(0, __VA_ARGS__)
#define json_array_size(...) json_absent_size(0, __VA_ARGS__)

#endif
