/* Takes the place of all that needs libsodium, in a build without it. */
#include "remote/meeting.h"

cli_exit flip_prepare_to_meet(void)
{
    return cli_fail(NULL,
                    tr("network play needs libsodium: install libsodium-dev and build again"));
}

cli_exit flip_meet(console *ui, flip_meeting *meeting)
{
    (void)ui, (void)meeting;
    return flip_prepare_to_meet();
}
