/* One generation, by adding up neighbours with logic on whole rows. */
#include "chunk.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 4 };

/* Several rows at once. Functions take it by address, since its passing differs among processors.
 */
typedef uint64_t Rows __attribute__((vector_size(8 * LANES), aligned(8), may_alias));

#define INLINE static inline __attribute__((always_inline))

/* For each cell, a count from 0 to 3. */
typedef struct {
    Rows ones, twos;
} Sum;

INLINE void add(Sum *sum, const Rows *a, const Rows *b, const Rows *c)
{
    Rows odd = *a ^ *b;
    *sum = (Sum){odd ^ *c, (*a & *b) | (odd & *c)};
}

/* Each cell with its left and right neighbours. */
INLINE void add_across(Sum *sum, const Chunk *chunk, int parity, int y)
{
    Rows middle = *(const Rows *)&chunk->rows[parity][y];
    Rows left = middle << 1 | *(const Rows *)&chunk->around[1][0]->rows[parity][y] >> 63;
    Rows right = middle >> 1 | *(const Rows *)&chunk->around[1][2]->rows[parity][y] << 63;
    add(sum, &left, &middle, &right);
}

/* `rule` is NULL for Conway's. */
INLINE void next_rows(Rows *next, const Chunk *chunk, int parity, int y, const Rule *rule)
{
    Sum above, level, below, low, high;
    add_across(&above, chunk, parity, y);
    add_across(&level, chunk, parity, y + 1);
    add_across(&below, chunk, parity, y + 2);
    add(&low, &above.ones, &level.ones, &below.ones);
    add(&high, &above.twos, &level.twos, &below.twos);
    /* The bits of the count of all nine cells. */
    Rows alive = *(const Rows *)&chunk->rows[parity][y + 1], carry = low.twos & high.ones;
    Rows ones = low.ones, twos = low.twos ^ high.ones, fours = high.twos ^ carry;
    if (!rule) {
        *next = (ones & twos & ~fours) | (alive & ~ones & ~twos & fours);
        return;
    }
    Rows eights = high.twos & carry;
    *next = (Rows){0};
    for (uint64_t n = 0; n <= 9; n++) {
        uint64_t born = rule->birth >> n & 1, survives = rule->survival << 1 >> n & 1;
        if (born | survives)
            *next |= ((alive & -survives) | (~alive & -born)) &
                     ~((ones ^ -(n & 1)) | (twos ^ -(n >> 1 & 1)) | (fours ^ -(n >> 2 & 1)) |
                       (eights ^ -(n >> 3)));
    }
}

INLINE void step_chunk(Plane *plane, Chunk *chunk, int now, const Rule *rule)
{
    Rows changed_rows = {0}, changed_columns = {0};
    for (uint64_t awake = chunk->awake[!now]; awake;) {
        int y = __builtin_ctzll(awake | 1ULL << (CHUNK_SIDE - LANES));
        awake &= UINT64_MAX << (LANES - 1) << 1 << y;
        Rows next, *rows = (Rows *)&chunk->rows[!now][y + 1];
        next_rows(&next, chunk, now, y, rule);
        Rows change = next ^ *rows;
        *rows = next;
        changed_columns |= change;
        changed_rows |= (change | -change) >> 63 << y;
    }
    chunk->awake[!now] = 0;
    uint64_t rows = 0, columns = 0;
    for (int lane = 0; lane < LANES; lane++) {
        rows |= changed_rows[lane] << lane;
        columns |= changed_columns[lane];
    }
    if (rows)
        chunk_spread(plane, chunk, !now, now, rows, columns);
}

INLINE void step_all(Plane *plane)
{
    int now = plane->parity;
    Rule rule = plane->rule;
    bool conway = rule.birth == CONWAY.birth && rule.survival == CONWAY.survival;
    for (Chunk *chunk = plane->awake[!now]; chunk; chunk = chunk->next_awake[!now]) {
        if (conway)
            step_chunk(plane, chunk, now, NULL);
        else
            step_chunk(plane, chunk, now, &rule);
    }
    plane->awake[!now] = NULL;
    plane->parity = !now;
}

typedef void Stepper(Plane *plane);

static void step_baseline(Plane *plane)
{
    step_all(plane);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void step_avx2(Plane *plane)
{
    step_all(plane);
}
#endif

static Stepper *choose_stepper(void)
{
#ifdef __x86_64__
    const char *cap = getenv("FROST_SIMD");
    if (__builtin_cpu_supports("avx2") && !(cap && strcmp(cap, "baseline") == 0))
        return step_avx2;
#endif
    return step_baseline;
}

bool plane_step(Plane *plane, int64_t generations, FError *error)
{
    Stepper *step = choose_stepper();
    for (; generations > 0 && !plane->failure.code; generations--) {
        if (!plane->awake[0] && !plane->awake[1]) {
            plane->generation += generations;
            plane->parity ^= (int)(generations & 1);
            break;
        }
        step(plane);
        plane->generation++;
        plane_sweep(plane);
    }
    return plane_check(plane, error);
}
