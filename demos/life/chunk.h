/* The inside of a plane, for plane.c and step.c.
 *
 * A chunk holds two generations, and each new one replaces the one before last. Where nothing near
 * a row differs from two generations ago, the row is thus right already, and sleeps. */
#ifndef LIFE_CHUNK_H
#define LIFE_CHUNK_H

#include "plane.h"

typedef struct {
    bool known;
    int population;
    uint64_t columns, rows; /* a bit for each that has life */
} Summary;

/* Each pair is indexed by the parity of a generation. */
typedef struct Chunk Chunk;
struct Chunk {
    uint64_t awake[2]; /* a bit for each row to work out for that generation */
    Chunk *next_awake[2];
    Chunk *around[3][3]; /* by y, then x; the plane's `nothing` where there is none */
    Summary summary[2];
    int64_t x, y; /* in chunks */
    Chunk *next_in_bucket;
    /* The first and the last are copies of the nearest rows of the chunks above and below. */
    uint64_t rows[2][CHUNK_SIDE + 2];
};

struct Plane {
    Rule rule;
    int64_t generation;
    int parity;
    Chunk *awake[2];
    Chunk **buckets;
    size_t bucket_count, chunk_count, sweep_at;
    FError failure;
    Chunk nothing;
};

/* Makes the chunk if need be. NULL sets the plane's failure. */
Chunk *plane_chunk(Plane *plane, int64_t x, int64_t y);
/* Frees empty chunks, once there are enough new ones to pay for the search. */
void plane_sweep(Plane *plane);
bool plane_check(const Plane *plane, FError *error);

static inline void chunk_wake(Plane *plane, Chunk *chunk, int parity, uint64_t rows)
{
    if (!chunk->awake[parity]) {
        chunk->next_awake[parity] = plane->awake[parity];
        plane->awake[parity] = chunk;
    }
    chunk->awake[parity] |= rows;
}

static inline Chunk *chunk_wake_beside(Plane *plane, Chunk *chunk, int dx, int dy, int parity,
                                       uint64_t rows)
{
    Chunk *other = chunk->around[dy + 1][dx + 1];
    if (other == &plane->nothing)
        other = plane_chunk(plane, chunk->x + dx, chunk->y + dy);
    if (other)
        chunk_wake(plane, other, parity, rows);
    return other;
}

/* Some cells of generation `changed` have changed, within these rows and columns. Wakes all that is
 * near them for generation `parity`. */
static inline void chunk_spread(Plane *plane, Chunk *chunk, int changed, int parity, uint64_t rows,
                                uint64_t columns)
{
    const uint64_t last = 1ULL << (CHUNK_SIDE - 1), near = rows | rows << 1 | rows >> 1;
    chunk->summary[changed].known = false;
    chunk_wake(plane, chunk, parity, near);
    for (int side = -1; side <= 1; side += 2) {
        uint64_t edge = side < 0 ? 1 : last, far_edge = side < 0 ? last : 1;
        if (columns & edge)
            chunk_wake_beside(plane, chunk, side, 0, parity, near);
        if (!(rows & edge))
            continue;
        Chunk *other = chunk_wake_beside(plane, chunk, 0, side, parity, far_edge);
        if (other)
            other->rows[changed][side < 0 ? CHUNK_SIDE + 1 : 0] =
                chunk->rows[changed][side < 0 ? 1 : CHUNK_SIDE];
        if (columns & 1)
            chunk_wake_beside(plane, chunk, -1, side, parity, far_edge);
        if (columns & last)
            chunk_wake_beside(plane, chunk, 1, side, parity, far_edge);
    }
}

#endif
