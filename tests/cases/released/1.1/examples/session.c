/* Plays a match of Flip against the computer, with hints, an undo, and a save and restore. */
#include <cardpuzzle/session.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(cpz_status status)
{
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        exit(1);
    }
}

int main(void)
{
    cpz_session *session;
    char move[CPZ_SESSION_MOVE_SIZE], saved[CPZ_SESSION_TEXT_SIZE];
    check(cpz_session_create_flip(&session, 5, CPZ_FLIP_DICE, 15, NULL)); /* seed 5, to 15 points */
    check(cpz_session_seat(session, 1, "level2"));                        /* seat 0 is ours */

    check(cpz_session_deal(session));
    check(cpz_session_move(session, "t5", 2, NULL)); /* trash their 5... */
    check(cpz_session_undo(session, NULL));          /* ...and think better of it */

    size_t length = cpz_session_format(saved, sizeof saved, session);
    printf("saved: %s\n", saved);
    check(cpz_session_parse(session, saved, length, NULL)); /* in this session, or in a new one */

    cpz_session_due due;
    while ((due = cpz_session_get_state(session).due) != CPZ_SESSION_OVER) {
        if (due == CPZ_SESSION_DEAL) {
            check(cpz_session_deal(session));
            continue;
        }
        /* A real program asks the person. This one takes every hint. */
        check(due == CPZ_SESSION_PERSON ? cpz_session_hint(session, move, NULL)
                                        : cpz_session_think(session, move));
        check(cpz_session_move(session, move, strlen(move), NULL));
    }
    cpz_flip_match end = cpz_session_flip_match(session);
    printf("we %s %d to %d\n", end.score[0] > end.score[1] ? "won" : "lost", end.score[0],
           end.score[1]);
    cpz_session_destroy(session);
    return 0;
}
