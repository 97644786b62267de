/* Writes the library's sentences in the caller's language. */
#ifndef CPZ_CORE_SENTENCE_H
#define CPZ_CORE_SENTENCE_H

#include "core/refusal.h"
#include "core/writer.h"

enum {
    CPZ_SENTENCE_TEXTS = 4
};

/* What `{text0}`, `{number0}` and so on stand for. One with no text is left as it is. */
typedef struct cpz_values {
    const char *text[CPZ_SENTENCE_TEXTS];
    int64_t number[CPZ_ERROR_NUMBERS];
} cpz_values;

void cpz_write_pattern(cpz_writer *writer, const char *pattern, const cpz_values *values);

typedef struct cpz_speaker {
    cpz_writer writer;
    const char *language;
    const char *gap; /* before the next sentence: none at first, and then a space */
} cpz_speaker;

static inline cpz_speaker cpz_speaker_on(char *buffer, size_t size, const char *language)
{
    return (cpz_speaker){cpz_writer_on(buffer, size), language, ""};
}

/* Translates a pattern, and adds it. The rest are the fields of a cpz_values, or 0. */
#define CPZ_SAY(speaker, pattern, ...) cpz_say(speaker, pattern, &(cpz_values){__VA_ARGS__})
void cpz_say(cpz_speaker *speaker, const char *pattern, const cpz_values *values);
/* The same for words that are ready. */
void cpz_say_text(cpz_speaker *speaker, const char *text);

/* `language` is as in cpz_translate. */
bool cpz_is_spanish(const char *language);

#endif
