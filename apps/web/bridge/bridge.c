#include "call.h"

#include <stdlib.h>
#include <string.h>

static cpz_status add_line(web_call *call, const cpz_line *line)
{
    json_t *lines = json_object_get(call->answer, "lines");
    return json_array_append_new(lines, json_stringn(line->text, line->length)) == 0
               ? CPZ_OK
               : CPZ_NO_MEMORY;
}

static cpz_status decode(web_call *call)
{
    web_set(call, "lines", json_array());
    return web_each_line(call, CPZ_PASSWORD_MAX_LINE_LENGTH, add_line);
}

static cpz_status run_command(web_call *call)
{
    static const struct {
        const char *name;
        cpz_status (*run)(web_call *call);
    } commands[] = {
        {"decode", decode},       {"menu", web_menu},     {"match", web_match},
        {"analyze", web_analyze}, {"puzzle", web_puzzle}, {"generate", web_generate},
        {"track", web_track},     {"refute", web_refute},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (web_is(call, "command", commands[i].name))
            return commands[i].run(call);
    return web_passwords(call);
}

/* Finds where the members end and the text begins. A member that is cut short is left out. */
static void split_request(web_call *call, const char *request, const char *end)
{
    call->members = call->members_end = request;
    call->text = "";
    for (const char *key_end; (key_end = memchr(request, '\0', (size_t)(end - request)));) {
        const char *value = key_end + 1;
        if (strcmp(request, "text") == 0) {
            call->text = value;
            call->length = (size_t)(end - value);
            return;
        }
        const char *value_end = memchr(value, '\0', (size_t)(end - value));
        if (!value_end)
            return;
        call->members_end = request = value_end + 1;
    }
}

static json_t *failure(web_call *call, cpz_status status)
{
    if (!call->error.pattern)
        call->error.pattern = cpz_status_text(status);
    return json_pack("{so}", "failure",
                     answer_with(web_error(&call->error), "status", json_integer(status)));
}

const char *web_bridge_answer(web_bridge *bridge, const char *request, size_t length)
{
    web_call call = {.bridge = bridge, .answer = json_object()};
    split_request(&call, request, request + length);
    cpz_status status = run_command(&call);
    if (status != CPZ_OK || !call.answer) {
        json_decref(call.answer);
        call.answer = failure(&call, status == CPZ_OK ? CPZ_NO_MEMORY : status);
    }
    free(bridge->answer);
    bridge->answer = json_dumps(call.answer, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(call.answer);
    return bridge->answer;
}

web_bridge *web_bridge_create(const cpz_options *options)
{
    web_bridge *bridge = calloc(1, sizeof *bridge);
    if (bridge)
        bridge->options = *options;
    return bridge;
}

void web_bridge_destroy(web_bridge *bridge)
{
    cpz_session_destroy(bridge->session);
    cpz_flip_solver_destroy(bridge->solver);
    cpz_tracker_destroy(bridge->tracker);
    web_orders_clear(&bridge->orders);
    free(bridge->log.text);
    free(bridge->answer);
    free(bridge);
}
