#include <cardpuzzle/version.h>

#define QUOTED(token) #token
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *cpz_version(void)
{
    return DOTTED(CPZ_VERSION_MAJOR, CPZ_VERSION_MINOR, CPZ_VERSION_PATCH);
}
