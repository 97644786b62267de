/* Plays a game of Guerra, says in Spanish how it ended, and carries it to another profile. */
#include <cardpuzzle/profile.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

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
    cpz_profile *here, *there;
    check(cpz_profile_create(&here, "guerra", 1, NULL)); /* a real program gives a random number */
    check(cpz_profile_create(&there, "guerra", 2, NULL));
    check(cpz_session_create_guerra(&session, 3, NULL));
    check(cpz_session_set_seating(session, &(cpz_session_seating){.level = 1, .names = {"Ana"}}));
    check(cpz_session_deal(session));

    char move[CPZ_SESSION_MOVE_SIZE], words[CPZ_SESSION_WORDS_SIZE];
    cpz_session_due due;
    while ((due = cpz_session_get_state(session).due) != CPZ_SESSION_OVER) {
        cpz_status status = due == CPZ_SESSION_PERSON ? cpz_session_hint(session, move, NULL)
                                                      : cpz_session_think(session, move);
        if (status == CPZ_NO_ANSWER) /* a pick among face-down cards has no hint */
            snprintf(move, sizeof move, "1");
        else
            check(status);
        check(cpz_session_move(session, move, strlen(move), NULL));
        check(cpz_profile_note(here, NULL, session, time(NULL)));
    }
    cpz_session_say(words, sizeof words, session, CPZ_SAY_GAME_END, 0, "es");
    puts(words);

    const char *text;
    size_t length;
    check(cpz_profile_text(here, &text, &length, false));
    check(cpz_profile_import(there, text, length, NULL));
    check(cpz_profile_import(there, text, length, NULL)); /* adds nothing */

    cpz_profile_progress progress;
    check(cpz_profile_get_progress(there, &progress));
    printf("finished games: %zu\n", progress.finished);
    cpz_session_destroy(session);
    cpz_profile_destroy(here);
    cpz_profile_destroy(there);
    return 0;
}
