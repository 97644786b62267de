#include "core/sentence.h"

#include <string.h>

static const struct {
    const char *english;
    const char *spanish;
} catalogue[] = {
#include "catalogue.inc"
};

bool cpz_is_spanish(const char *language)
{
    return language && strcspn(language, "_-.@") == 2 && strncmp(language, "es", 2) == 0;
}

const char *cpz_translate(const char *english, const char *language)
{
    if (!english || !cpz_is_spanish(language))
        return english;
    for (size_t i = 0; i < sizeof catalogue / sizeof *catalogue; i++)
        if (strcmp(catalogue[i].english, english) == 0)
            return catalogue[i].spanish;
    return english;
}
