/** @file
 * The release, at compile time and at run time.
 */
#ifndef CPZ_VERSION_H
#define CPZ_VERSION_H

#include <cardpuzzle/export.h>

CPZ_BEGIN_DECLARATIONS

/** The release that these headers belong to. */
#define CPZ_VERSION_MAJOR 2
#define CPZ_VERSION_MINOR 0
#define CPZ_VERSION_PATCH 0

/** The release of the linked library, such as "2.0.0". The string is static. */
CPZ_API const char *cpz_version(void);

CPZ_END_DECLARATIONS

#endif
