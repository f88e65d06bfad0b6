/* Cells by priority, in a ring of buckets. Priorities never fall below the last one taken, nor rise
 * a whole ring above it. Each bucket is a list through the cells' own links, so the queue cannot
 * overflow. Of equals the latest comes first, which takes A* straight across open ground. */
#ifndef GRID_QUEUE_H
#define GRID_QUEUE_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

/* Links number the buckets' heads from 1, then the cells. 0 ends a list. */
typedef struct {
    uint32_t next, previous;
} Link;

typedef struct {
    Link *links;
    uint64_t *used; /* a bit for each bucket that may hold something */
    size_t buckets; /* a power of two */
    size_t count;
    uint64_t priority; /* the last one taken */
} Queue;

/* False when out of memory; what it allocated is still to be freed. */
static inline bool fr_queue_init(Queue *queue, size_t cells, size_t largest_rise)
{
    *queue = (Queue){.buckets = WORD_BITS};
    while (queue->buckets <= largest_rise)
        queue->buckets *= 2;
    queue->links = fr_alloc_zeroed(1 + queue->buckets + cells, sizeof(Link));
    queue->used = fr_alloc_zeroed(queue->buckets / WORD_BITS, sizeof(uint64_t));
    return queue->links && queue->used;
}

static inline void fr_queue_begin(Queue *queue, uint64_t priority)
{
    for (size_t word = 0; word < queue->buckets / WORD_BITS; word++)
        for (uint64_t *bits = &queue->used[word]; *bits; *bits &= *bits - 1)
            queue->links[1 + word * WORD_BITS + (size_t)__builtin_ctzll(*bits)].next = 0;
    queue->count = 0;
    queue->priority = priority;
}

static inline void fr_queue_add(Queue *queue, int index, uint64_t priority)
{
    uint32_t bucket = (uint32_t)(priority & (queue->buckets - 1)), head = 1 + bucket;
    uint32_t own = (uint32_t)(1 + queue->buckets + (size_t)index), next = queue->links[head].next;
    queue->links[own] = (Link){next, head};
    queue->links[next].previous = own;
    queue->links[head].next = own;
    queue->used[bucket / WORD_BITS] |= UINT64_C(1) << bucket % WORD_BITS;
    queue->count++;
}

static inline void fr_queue_remove(Queue *queue, int index)
{
    Link link = queue->links[1 + queue->buckets + (size_t)index];
    queue->links[link.previous].next = link.next;
    queue->links[link.next].previous = link.previous;
    queue->count--;
}

/* Moves on from an empty bucket to the next that may hold something. */
static inline void fr_queue_advance(Queue *queue)
{
    size_t last_word = queue->buckets / WORD_BITS - 1;
    size_t word = (size_t)(queue->priority / WORD_BITS) & last_word;
    unsigned shift = queue->priority % WORD_BITS;
    uint64_t own = queue->used[word] &= ~(UINT64_C(1) << shift);
    uint64_t ahead = own >> shift | queue->used[(word + 1) & last_word] << 1
                                                                        << (WORD_BITS - 1 - shift);
    queue->priority += ahead ? (unsigned)__builtin_ctzll(ahead) : WORD_BITS;
}

/* The queue must not be empty. */
static inline int fr_queue_take(Queue *queue)
{
    uint32_t head, own;
    while (head = 1 + (uint32_t)(queue->priority & (queue->buckets - 1)),
           !(own = queue->links[head].next))
        fr_queue_advance(queue);
    uint32_t next = queue->links[own].next;
    queue->links[head].next = next;
    queue->links[next].previous = head;
    queue->count--;
    return (int)(own - 1 - queue->buckets);
}

#endif
