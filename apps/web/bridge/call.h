/* A request being answered, and the commands that answer one. */
#ifndef WEB_CALL_H
#define WEB_CALL_H

#include "bridge.h"
#include "json/answer.h"

#include <cardpuzzle/cardpuzzle.h>

enum {
    WEB_LANGUAGES = 2
};

/* An answer says each sentence in every one of these, so that a switch of language asks nothing. */
extern const char *const web_languages[WEB_LANGUAGES];

/* A copy of the text that an object was made from. */
typedef struct web_source {
    char *text;
    size_t length;
} web_source;

/* How a text of samples or pairs is to be read. */
typedef struct web_orders_form {
    bool has_pairs;
    bool merges;
    cpz_order_syntax from;
    cpz_password_syntax syntax;
} web_orders_form;

/* The last such text, and what has been made of it. */
typedef struct web_orders {
    web_source source;
    web_orders_form form;
    cpz_password_samples *samples; /* NULL for pairs */
    cpz_order *order;
    cpz_password_counter *password_counter;
    cpz_order_counter *order_counter;
    uint32_t *items; /* room for one order; NULL until the text has been read */
} web_orders;

void web_orders_clear(web_orders *kept);

struct web_bridge {
    cpz_options options;
    char *answer;
    cpz_session *session; /* kept for the work of its solver */
    uint64_t session_token;
    cpz_flip_solver *solver;
    cpz_tracker *tracker;
    web_source log;
    web_orders orders;
};

typedef struct web_call {
    web_bridge *bridge;
    json_t *answer; /* an object, or NULL once memory has run out */
    const char *members;
    const char *members_end;
    const char *text;
    size_t length;
    cpz_error error;
} web_call;

/* A member of the request. One that is absent is "", or 0. */
const char *web_string(const web_call *call, const char *key);
bool web_is(const web_call *call, const char *key, const char *value);
int web_integer(const web_call *call, const char *key);
uint64_t web_unsigned(const web_call *call, const char *key);
uint64_t web_seed(const web_call *call);

/* These give the answer one member, or all those of an object. They own what they are given. */
void web_set(web_call *call, const char *key, json_t *value);
void web_add(web_call *call, json_t *members);

/* A static sentence of the library's, in every language. */
json_t *web_translations(const char *english);

/* Its `line`, its `column`, and its `cause` in every language. */
json_t *web_error(const cpz_error *error);

bool web_source_is(const web_source *source, const web_call *call);
cpz_status web_source_keep(web_source *source, const web_call *call);

/* Gives `visit` each line of the request's text, until it fails. */
typedef cpz_status (*web_line_fn)(web_call *call, const cpz_line *line);
cpz_status web_each_line(web_call *call, size_t max_length, web_line_fn visit);

/* The commands. page/answers.ts has the members of their requests and answers. */
cpz_status web_menu(web_call *call);
cpz_status web_match(web_call *call);
cpz_status web_analyze(web_call *call);
cpz_status web_puzzle(web_call *call);
cpz_status web_generate(web_call *call);
cpz_status web_track(web_call *call);
cpz_status web_refute(web_call *call);
/* Any command about passwords or orders. */
cpz_status web_passwords(web_call *call);

#endif
