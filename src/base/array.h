/* Growable arrays. All zero is an empty one. The macros evaluate `array` more than once. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include "base/memory.h"

#include <stdbool.h>

#define FR_COUNT(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

#define FR_ARRAY(Type)           \
    struct {                     \
        __typeof__(Type) *items; \
        size_t count, capacity;  \
    }

/* Makes room for `wanted` items in all. False, with the array untouched, when out of memory. */
#define FR_ARRAY_RESERVE(array, wanted)                                            \
    ((size_t)(wanted) <= (array)->capacity ||                                      \
     ((array)->items = fr_array_grow((array)->items, &(array)->capacity, (wanted), \
                                     sizeof(__typeof__(*(array)->items))),         \
      (size_t)(wanted) <= (array)->capacity))

/* False when out of memory. */
#define FR_ARRAY_PUSH(array, ...)                   \
    (FR_ARRAY_RESERVE(array, (array)->count + 1) && \
     ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

/* Appends zeroed items until there are at least `wanted`. False when out of memory. */
#define FR_ARRAY_EXTEND(array, wanted)                                            \
    ((size_t)(wanted) <= (array)->count ||                                        \
     (FR_ARRAY_RESERVE(array, wanted) &&                                          \
      (memset((array)->items + (array)->count, 0,                                 \
              ((wanted) - (array)->count) * sizeof(__typeof__(*(array)->items))), \
       (array)->count = (wanted), true)))

#define FR_ARRAY_FREE(array) \
    (fr_free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

/* Returns `items`, with `capacity` unchanged, when out of memory. */
void *fr_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

#endif
