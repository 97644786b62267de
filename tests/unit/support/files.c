#include "support/files.h"

#include "support/test.h"

#include <stdio.h>

char *read_case(const char *name, size_t *length)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/cases/%s", SOURCE_ROOT, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    assert_non_null(text);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    if (length)
        *length = size;
    return text;
}
