/* The page's one way into the library: a request in, and an answer in JSON out.
 *
 * A request is keys and values, each ended by a NUL. The key `text` takes all the bytes that are
 * left, so that it can hold a file. Each request says all that its answer depends on: the bridge
 * keeps only work that it could do again, so the page may end it at any time. */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <cardpuzzle/options.h>

typedef struct web_bridge web_bridge;

/* NULL if memory runs out. The options go to each object of the library's. */
web_bridge *web_bridge_create(const cpz_options *options);
void web_bridge_destroy(web_bridge *bridge);

/* The answer lasts until the next call. A failure is `{"failure":{status,line,column,cause}}`, or
 * NULL if there is no memory even for that. */
const char *web_bridge_answer(web_bridge *bridge, const char *request, size_t length);

#endif
