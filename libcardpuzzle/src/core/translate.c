#include <cardpuzzle/status.h>

#include <string.h>

static const struct {
    const char *english;
    const char *spanish;
} catalogue[] = {
#include "catalogue.inc"
};

const char *cpz_translate(const char *english, const char *language)
{
    if (!english || !language || strcspn(language, "_-.@") != 2 || strncmp(language, "es", 2) != 0)
        return english;
    for (size_t i = 0; i < sizeof catalogue / sizeof *catalogue; i++)
        if (strcmp(catalogue[i].english, english) == 0)
            return catalogue[i].spanish;
    return english;
}
