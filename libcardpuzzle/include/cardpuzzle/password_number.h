/** @file
 * Password recovery: counts, and places in the list. They reach 62!, which has 86 digits.
 */
#ifndef CPZ_PASSWORD_NUMBER_H
#define CPZ_PASSWORD_NUMBER_H

#include <cardpuzzle/password.h>

CPZ_BEGIN_DECLARATIONS

/** The sizes of a number. */
enum {
    CPZ_PASSWORD_NUMBER_WORDS = 5,     /**< Its 64-bit words. */
    CPZ_PASSWORD_NUMBER_TEXT_SIZE = 98 /**< Bytes that hold the digits of any, and a NUL. */
};

/** A whole number below 2^320, as a plain value: `cpz_password_number five = {{5}};`.
 *
 * A result that is too large becomes the largest number, which is past the end of every list.
 */
typedef struct cpz_password_number {
    uint64_t words[CPZ_PASSWORD_NUMBER_WORDS]; /**< The least significant first. */
} cpz_password_number;

/** Reads one or more decimal digits, and nothing else. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_number_parse(cpz_password_number *number,
                                                         const char *text, size_t length,
                                                         cpz_error *error);

/** Writes the number in decimal. */
CPZ_API size_t cpz_password_number_format(char *buffer, size_t size, cpz_password_number number);

/** The number, or UINT64_MAX if it is larger. */
CPZ_API uint64_t cpz_password_number_to_uint64(cpz_password_number number);

/** The number to about 15 digits. Its log2 is the bits of uncertainty that a count leaves. */
CPZ_API double cpz_password_number_to_double(cpz_password_number number);

/** Returns -1, 0 or 1, as `one` is less than, equal to or more than `other`. */
CPZ_API int cpz_password_number_compare(cpz_password_number one, cpz_password_number other);

/** The sum. */
CPZ_API cpz_password_number cpz_password_number_add(cpz_password_number one,
                                                    cpz_password_number other);

/** The difference, or 0 if `other` is the larger. */
CPZ_API cpz_password_number cpz_password_number_subtract(cpz_password_number one,
                                                         cpz_password_number other);

/** A run of places in a list. */
typedef struct cpz_password_slice {
    cpz_password_number first; /**< From 0. */
    cpz_password_number count; /**< How many; it may be 0. */
} cpz_password_slice;

/** Finds part `part`, from 1, of a list of `total` cut into `parts`. The parts joined are the whole
 * list; where they cannot be equal, the first ones have one more. */
CPZ_API CPZ_CHECKED cpz_status cpz_password_shard(cpz_password_slice *slice,
                                                  cpz_password_number total, uint64_t part,
                                                  uint64_t parts);

CPZ_END_DECLARATIONS

#endif
