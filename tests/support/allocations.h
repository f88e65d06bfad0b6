/* Watches the library's allocator. */
#ifndef SUPPORT_ALLOCATIONS_H
#define SUPPORT_ALLOCATIONS_H

#include <stdbool.h>

/* All that the library has asked for so far. */
long allocation_count(void);
/* Lets `successes` allocations through and fails the next one. */
void fail_allocation_after(long successes);
/* Whether that failure has happened. If not, it is called off. */
bool allocation_failed(void);

#endif
