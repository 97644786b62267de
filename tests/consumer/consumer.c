/* An outside program, valid as C and as C++. */
#include <cardpuzzle/cardpuzzle.h>

#include <stdio.h>
#include <string.h>

static bool print(void *stream, const char *password)
{
    return fprintf((FILE *)stream, "%s\n", password) > 0;
}

int main(void)
{
    const char *samples = "MaN\nzAn\nNzO\n";
    cpz_options options = CPZ_OPTIONS_INIT;
    return cpz_password_recover(samples, strlen(samples), print, stdout, &options, NULL) != CPZ_OK;
}
