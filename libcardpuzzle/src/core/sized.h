/* Callers' structs that start with a `struct_size`, so that a later release can add fields. */
#ifndef CPZ_CORE_SIZED_H
#define CPZ_CORE_SIZED_H

#include <stddef.h>

/* The least `struct_size` that holds a field. */
#define CPZ_SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof((type *)NULL)->field)

/* An array has the stride of the header that its caller was compiled with. */
static inline const void *cpz_sized_item(const void *array, size_t index)
{
    return (const char *)array + index * *(const size_t *)array;
}

#endif
