/* A radix sort, since qsort allocates. */
#include "scene/collide/collide.h"

bool fr_sort_keys(Keys *keys, Keys *spare)
{
    size_t count = keys->count;
    if (count <= 48) {
        for (size_t i = 1; i < count; i++) {
            uint64_t key = keys->items[i];
            size_t j = i;
            for (; j > 0 && keys->items[j - 1] > key; j--)
                keys->items[j] = keys->items[j - 1];
            keys->items[j] = key;
        }
        return true;
    }
    if (!FR_ARRAY_RESERVE(spare, keys->capacity))
        return false;
    uint64_t varying = 0, *from = keys->items, *to = spare->items;
    for (size_t i = 0; i < count; i++)
        varying |= from[i] ^ from[0];
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(varying >> shift & 255))
            continue;
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(from[i] >> shift & 255) + 1]++;
        for (int i = 1; i < 256; i++)
            starts[i] += starts[i - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[from[i] >> shift & 255]++] = from[i];
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    memmove(keys->items, from, count * sizeof *from);
    return true;
}
