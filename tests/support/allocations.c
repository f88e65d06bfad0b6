#include "support/allocations.h"

#include "base/memory.h"

#include <stdatomic.h>

/* The linker's --wrap sends the library's calls here. */
void *real_allocate(Allocation kind, void *block, size_t count,
                    size_t size) __asm__("__real_fr_allocate");
void *watched_allocate(Allocation kind, void *block, size_t count,
                       size_t size) __asm__("__wrap_fr_allocate");

static atomic_long total, doomed = -1;

void *watched_allocate(Allocation kind, void *block, size_t count, size_t size)
{
    return total++ == doomed ? NULL : real_allocate(kind, block, count, size);
}

long allocation_count(void)
{
    return total;
}

void fail_allocation_after(long successes)
{
    doomed = total + successes;
}

bool allocation_failed(void)
{
    long number = atomic_exchange(&doomed, -1);
    return number >= 0 && total > number;
}
