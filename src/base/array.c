#include "base/array.h"

enum { FIRST_CAPACITY = 8 };

void *fr_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t doubled = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    size_t target = wanted > doubled ? wanted : doubled;
    void *grown = fr_realloc(items, target, item_size);
    if (!grown)
        return items;
    *capacity = target;
    return grown;
}
