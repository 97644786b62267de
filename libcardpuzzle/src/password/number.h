/* A public number is the kernel's, under another name. */
#ifndef CPZ_PASSWORD_NUMBER_INTERNAL_H
#define CPZ_PASSWORD_NUMBER_INTERNAL_H

#include "order/kernel/number.h"

#include <cardpuzzle/password_number.h>

typedef union cpz_either_number {
    cpz_password_number public;
    cpz_number inner;
} cpz_either_number;

static inline cpz_number cpz_inner_number(cpz_password_number number)
{
    return (cpz_either_number){.public = number}.inner;
}

static inline cpz_password_number cpz_public_number(cpz_number number)
{
    return (cpz_either_number){.inner = number}.public;
}

#endif
