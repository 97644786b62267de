/* Each game's table, as match.c adds it to an answer. */
#ifndef WEB_TABLES_H
#define WEB_TABLES_H

#include "call.h"

json_t *web_flip_table(const cpz_session *session);

/* The steps of a remark's line of play. */
json_t *web_flip_line(const cpz_session *session, const cpz_flip_reason *line);

/* As the person who is due may see it, or else as seat 0 may. */
json_t *web_guerra_table(const cpz_session *session);

#endif
