#include "base/memory.h"

#include <stdint.h>

enum { CACHE_LINE = 64 };

void *fr_allocate(Allocation kind, void *block, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        return NULL;
    bytes += bytes == 0; /* so that NULL only ever means failure */
    if (kind == ALLOCATE_ZEROED)
        return calloc(1, bytes);
    if (kind == ALLOCATE_ALIGNED)
        return aligned_alloc(CACHE_LINE, (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
    return realloc(block, bytes);
}
