/* Markers that every public header uses. */
#ifndef FROST_API_H
#define FROST_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FROST_VERSION "0.1.0"

/* What stands between these two has C linkage and is all that the shared library exports. */
#ifdef __cplusplus
#define FROST_BEGIN_API                                \
    _Pragma("GCC visibility push(default)") extern "C" \
    {
#define FROST_END_API \
    }                 \
    _Pragma("GCC visibility pop")
#else
#define FROST_BEGIN_API _Pragma("GCC visibility push(default)")
#define FROST_END_API _Pragma("GCC visibility pop")
#endif

#define FROST_PRINTF(format_index, first_index) \
    __attribute__((format(printf, format_index, first_index)))

#endif
