/* Solves a log with one call. */
#include <cardpuzzle/tracker.h>

#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *log = "Shady +?? +??\n"
                      "Rocky +QH +7D\n"
                      "Danny +?? +??\n"
                      "Lil +8H +3C\n"
                      "Lil +?? -??:Danny\n"
                      "* +QH -8H:Danny\n"
                      "* +AS -3C:Danny\n";
    char hands[256];
    cpz_status status = cpz_tracker_solve(hands, sizeof hands, NULL, log, strlen(log), NULL, NULL);
    if (status != CPZ_OK) {
        fprintf(stderr, "%s\n", cpz_status_text(status));
        return 1;
    }
    fputs(hands, stdout);
    return 0;
}
