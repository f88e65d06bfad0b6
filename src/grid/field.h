/* The best way found so far to each cell. A mark holds the search's number, then the distance and
 * the last step's direction, both negated. So a better mark is a greater one, any mark of an
 * earlier search is worse, and nothing needs clearing between searches. */
#ifndef GRID_FIELD_H
#define GRID_FIELD_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { DIRECTION_BITS = 3, DIRECTION_MASK = 7, SEARCH_SHIFT = 48 };

typedef struct {
    uint64_t *block;
    uint64_t *marks; /* by index. A row before and after may be read too. */
    size_t count;
    uint64_t best; /* this search's mark for no distance */
} Field;

/* False when out of memory. */
static inline bool fr_field_init(Field *field, int width, int height)
{
    size_t count = (size_t)width * ((size_t)height + 2) + 2;
    uint64_t *block = fr_alloc_zeroed(count, sizeof *block);
    *field =
        (Field){block, block ? block + width + 1 : NULL, count, (UINT64_C(2) << SEARCH_SHIFT) - 1};
    return block;
}

static inline void fr_field_begin(Field *field)
{
    if (field->best == UINT64_MAX) {
        memset(field->block, 0, field->count * sizeof *field->block);
        field->best += UINT64_C(1) << SEARCH_SHIFT;
    }
    field->best += UINT64_C(1) << SEARCH_SHIFT;
}

static inline bool fr_field_reached(const Field *field, int index)
{
    return (field->marks[index] ^ field->best) >> SEARCH_SHIFT == 0;
}

static inline uint64_t fr_field_mark(const Field *field, uint64_t distance, int direction)
{
    return field->best - (distance << DIRECTION_BITS) - (unsigned)direction;
}

/* These two are for cells that were reached. */
static inline uint64_t fr_field_distance(const Field *field, int index)
{
    return (field->best - field->marks[index]) >> DIRECTION_BITS;
}

static inline int fr_field_direction(const Field *field, int index)
{
    return (int)(~field->marks[index] & DIRECTION_MASK);
}

#endif
