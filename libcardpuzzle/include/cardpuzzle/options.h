/** @file
 * What a caller grants an object: an allocator, a budget and a way to watch and cancel its work.
 */
#ifndef CPZ_OPTIONS_H
#define CPZ_OPTIONS_H

#include <cardpuzzle/export.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

CPZ_BEGIN_DECLARATIONS

/** A source of memory. Set both functions, or neither for malloc and free. */
typedef struct cpz_allocator {
    /** Returns `size` bytes (never 0) aligned as malloc's are, or NULL. */
    void *(*allocate)(void *context, size_t size);
    /** Takes back a block (never NULL), with the size that it was asked for. */
    void (*release)(void *context, void *block, size_t size);
    void *context; /**< Passed to both. */
} cpz_allocator;

/** Called often during long work. `total` is 0 where it is not known. Return false to cancel. */
typedef bool (*cpz_progress_fn)(void *context, uint64_t done, uint64_t total);

/** Taken by every call that allocates, and copied. NULL, or a zero field, means the default. */
typedef struct cpz_options {
    cpz_allocator allocator;  /**< Where the object's memory comes from. */
    uint64_t max_memory;      /**< The most bytes that the object may hold at once. */
    uint64_t max_steps;       /**< The most steps that one call may search for. */
    cpz_progress_fn progress; /**< Watches long work, and may cancel it. */
    void *progress_context;   /**< Passed to `progress`. */
} cpz_options;

/* clang-format off */
/** The default options, as `{0}` is in C. This form gives no warning in C++. */
#define CPZ_OPTIONS_INIT {{NULL, NULL, NULL}, 0, 0, NULL, NULL}
/* clang-format on */

CPZ_END_DECLARATIONS

#endif
