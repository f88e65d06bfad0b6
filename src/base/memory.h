/* The one allocator. All of it goes through fr_allocate, which tests count and make fail. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdlib.h>
#include <string.h>

typedef enum {
    ALLOCATE_RESIZE,  /* like realloc */
    ALLOCATE_ZEROED,  /* a new block of zeros */
    ALLOCATE_ALIGNED, /* a new block on a cache line */
} Allocation;

/* NULL when out of memory or when count * size overflows; `block` is then untouched. */
void *fr_allocate(Allocation kind, void *block, size_t count, size_t size);

static inline void *fr_alloc(size_t count, size_t size)
{
    return fr_allocate(ALLOCATE_RESIZE, NULL, count, size);
}

static inline void *fr_alloc_zeroed(size_t count, size_t size)
{
    return fr_allocate(ALLOCATE_ZEROED, NULL, count, size);
}

static inline void *fr_alloc_aligned(size_t count, size_t size)
{
    return fr_allocate(ALLOCATE_ALIGNED, NULL, count, size);
}

static inline void *fr_realloc(void *block, size_t count, size_t size)
{
    return fr_allocate(ALLOCATE_RESIZE, block, count, size);
}

static inline void fr_free(void *block)
{
    free(block);
}

static inline char *fr_strndup(const char *text, size_t length)
{
    char *copy = fr_alloc_zeroed(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

static inline char *fr_strdup(const char *text)
{
    return fr_strndup(text, strlen(text));
}

#define FR_NEW(Type) ((Type *)fr_alloc_zeroed(1, sizeof(Type)))

#endif
