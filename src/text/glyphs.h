/* Shaped text. */
#ifndef TEXT_GLYPHS_H
#define TEXT_GLYPHS_H

#include "base/array.h"

#include <stdint.h>

typedef struct {
    uint32_t offset; /* of its cluster: the characters that it and its neighbours show together */
    int32_t advance;
    int16_t dx, dy;
    uint16_t index;
    uint8_t face;
    uint8_t level; /* as in the Unicode bidirectional algorithm: odd runs from right to left */
} Glyph;

typedef struct {
    Glyph *items;
    size_t count, capacity;
    bool lent;
    bool reordered; /* set by shaping a paragraph in which some level is not 0 */
} Glyphs;

/* These work on an array with the fields of an FR_ARRAY and a flag `lent`, which says that it is
 * still in memory lent by its owner's stack. */

/* Makes room for `more` items. False, with the array untouched, when out of memory. */
#define FR_LENT_RESERVE(array, more)                                                    \
    ((array)->count + (more) <= (array)->capacity ||                                    \
     ((array)->items = fr_lent_grow((array)->items, &(array)->capacity, &(array)->lent, \
                                    (array)->count + (more), sizeof(*(array)->items)),  \
      (array)->count + (more) <= (array)->capacity))

#define FR_LENT_FREE(array) fr_free((array)->lent ? NULL : (array)->items)

static inline void *fr_lent_grow(void *items, size_t *capacity, bool *lent, size_t wanted,
                                 size_t item_size)
{
    if (!*lent)
        return fr_array_grow(items, capacity, wanted, item_size);
    void *own = fr_alloc(wanted, item_size);
    if (!own)
        return items;
    memcpy(own, items, *capacity * item_size);
    *capacity = wanted;
    *lent = false;
    return own;
}

#endif
