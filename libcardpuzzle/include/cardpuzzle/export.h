/** @file
 * Macros that mark the public declarations.
 */
#ifndef CPZ_EXPORT_H
#define CPZ_EXPORT_H

#if defined(__GNUC__)
/** Marks a function that the shared library exports. */
#define CPZ_API __attribute__((visibility("default")))
/** Marks a function whose result the caller must look at. */
#define CPZ_CHECKED __attribute__((warn_unused_result))
#else
#define CPZ_API
#define CPZ_CHECKED
#endif

#ifdef __cplusplus
/** Opens a run of declarations with C linkage. */
#define CPZ_BEGIN_DECLARATIONS extern "C" {
/** Closes it. */
#define CPZ_END_DECLARATIONS }
#else
#define CPZ_BEGIN_DECLARATIONS
#define CPZ_END_DECLARATIONS
#endif

#endif
