/* Keeps the chunks in a hash table, and reads and edits their cells. */
#include "chunk.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 256 };

#define EACH_CHUNK(plane, chunk)                                      \
    for (size_t bucket = 0; bucket < (plane)->bucket_count; bucket++) \
        for ((chunk) = (plane)->buckets[bucket]; (chunk); (chunk) = (chunk)->next_in_bucket)

static Chunk **bucket_of(const Plane *plane, int64_t x, int64_t y)
{
    uint64_t hash = (uint64_t)x * 0x9e3779b97f4a7c15 ^ (uint64_t)y * 0xc2b2ae3d27d4eb4f;
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    return &plane->buckets[(hash >> 32) & (plane->bucket_count - 1)];
}

static Chunk *find(const Plane *plane, int64_t x, int64_t y)
{
    Chunk *chunk = *bucket_of(plane, x, y);
    while (chunk && (chunk->x != x || chunk->y != y))
        chunk = chunk->next_in_bucket;
    return chunk;
}

static void insert(Plane *plane, Chunk *chunk)
{
    Chunk **bucket = bucket_of(plane, chunk->x, chunk->y);
    chunk->next_in_bucket = *bucket;
    *bucket = chunk;
}

static bool grow_table(Plane *plane)
{
    size_t old_count = plane->bucket_count, count = old_count ? 2 * old_count : FIRST_BUCKETS;
    Chunk **old = plane->buckets, **buckets = calloc(count, sizeof(Chunk *));
    if (!buckets)
        return false;
    plane->buckets = buckets;
    plane->bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        for (Chunk *chunk = old[i], *next; chunk; chunk = next) {
            next = chunk->next_in_bucket;
            insert(plane, chunk);
        }
    }
    free(old);
    return true;
}

Chunk *plane_chunk(Plane *plane, int64_t x, int64_t y)
{
    Chunk *chunk = find(plane, x, y);
    if (chunk)
        return chunk;
    if (plane->chunk_count == PLANE_MAX_CHUNKS) {
        frost_error_set(&plane->failure, FROST_ERROR_LIMIT,
                        "the pattern needs more than %d chunks of 64 x 64 cells", PLANE_MAX_CHUNKS);
        return NULL;
    }
    if (plane->chunk_count < plane->bucket_count || grow_table(plane))
        chunk = calloc(1, sizeof *chunk);
    if (!chunk) {
        frost_error_set(&plane->failure, FROST_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    chunk->x = x;
    chunk->y = y;
    insert(plane, chunk);
    plane->chunk_count++;
    for (int i = 0; i < 9; i++) {
        Chunk *other = find(plane, x + i % 3 - 1, y + i / 3 - 1);
        chunk->around[i / 3][i % 3] = other ? other : &plane->nothing;
        if (other)
            other->around[2 - i / 3][2 - i % 3] = chunk;
    }
    return chunk;
}

void plane_sweep(Plane *plane)
{
    if (plane->chunk_count < plane->sweep_at)
        return;
    for (size_t bucket = 0; bucket < plane->bucket_count; bucket++) {
        for (Chunk **link = &plane->buckets[bucket], *chunk; (chunk = *link);) {
            if (chunk->awake[0] || chunk->awake[1] ||
                memcmp(chunk->rows, plane->nothing.rows, sizeof chunk->rows) != 0) {
                link = &chunk->next_in_bucket;
                continue;
            }
            for (int i = 0; i < 9; i++)
                if (i != 4)
                    chunk->around[i / 3][i % 3]->around[2 - i / 3][2 - i % 3] = &plane->nothing;
            *link = chunk->next_in_bucket;
            plane->chunk_count--;
            free(chunk);
        }
    }
    plane->sweep_at = plane->chunk_count + plane->chunk_count / 4 + FIRST_BUCKETS;
}

bool plane_check(const Plane *plane, FError *error)
{
    if (plane->failure.code && error)
        *error = plane->failure;
    return !plane->failure.code;
}

Plane *plane_create(FError *error)
{
    Plane *plane = calloc(1, sizeof *plane);
    if (!plane || !grow_table(plane)) {
        free(plane);
        frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    plane->rule = CONWAY;
    return plane;
}

void plane_destroy(Plane *plane)
{
    if (!plane)
        return;
    for (size_t i = 0; i < plane->bucket_count; i++) {
        for (Chunk *chunk = plane->buckets[i], *next; chunk; chunk = next) {
            next = chunk->next_in_bucket;
            free(chunk);
        }
    }
    free(plane->buckets);
    free(plane);
}

/* The present no longer follows from the past here, so two generations must be worked out. */
static void disturb(Plane *plane, Chunk *chunk, uint64_t rows, uint64_t columns)
{
    for (int parity = 0; parity < 2; parity++)
        chunk_spread(plane, chunk, plane->parity, parity, rows, columns);
}

Rule plane_rule(const Plane *plane)
{
    return plane->rule;
}

void plane_set_rule(Plane *plane, Rule rule)
{
    plane->rule = rule;
    /* Waking can add to the table, so all is first put on the list, where new ones go in front. */
    Chunk *chunk;
    EACH_CHUNK(plane, chunk)
    chunk_wake(plane, chunk, 0, UINT64_MAX);
    for (chunk = plane->awake[0]; chunk; chunk = chunk->next_awake[0])
        if (memcmp(chunk->rows, plane->nothing.rows, sizeof chunk->rows) != 0)
            disturb(plane, chunk, UINT64_MAX, UINT64_MAX);
}

int64_t plane_generation(const Plane *plane)
{
    return plane->generation;
}

void plane_set_generation(Plane *plane, int64_t generation)
{
    plane->generation = generation;
}

static int within_chunk(int64_t coordinate)
{
    return (int)(coordinate & (CHUNK_SIDE - 1));
}

bool plane_get(const Plane *plane, int64_t x, int64_t y)
{
    const Chunk *chunk = find(plane, x >> CHUNK_SHIFT, y >> CHUNK_SHIFT);
    return chunk && chunk->rows[plane->parity][1 + within_chunk(y)] >> within_chunk(x) & 1;
}

static void set_in_chunk(Plane *plane, int64_t chunk_x, int64_t y, uint64_t cells, bool alive)
{
    if (!cells)
        return;
    Chunk *chunk = alive ? plane_chunk(plane, chunk_x, y >> CHUNK_SHIFT)
                         : find(plane, chunk_x, y >> CHUNK_SHIFT);
    if (!chunk)
        return;
    uint64_t *row = &chunk->rows[plane->parity][1 + within_chunk(y)];
    *row = alive ? *row | cells : *row & ~cells;
    disturb(plane, chunk, 1ULL << within_chunk(y), cells);
}

bool plane_set(Plane *plane, int64_t x, int64_t y, uint64_t cells, bool alive, FError *error)
{
    int shift = within_chunk(x);
    set_in_chunk(plane, x >> CHUNK_SHIFT, y, cells << shift, alive);
    set_in_chunk(plane, (x >> CHUNK_SHIFT) + 1, y, cells >> 1 >> (CHUNK_SIDE - 1 - shift), alive);
    return plane_check(plane, error);
}

size_t plane_busy_chunks(const Plane *plane)
{
    size_t count = 0;
    int next = !plane->parity;
    for (const Chunk *chunk = plane->awake[next]; chunk; chunk = chunk->next_awake[next])
        count++;
    return count;
}

static const Summary *summarize(const Plane *plane, Chunk *chunk)
{
    Summary *summary = &chunk->summary[plane->parity];
    if (!summary->known) {
        *summary = (Summary){.known = true};
        for (int y = 0; y < CHUNK_SIDE; y++) {
            uint64_t row = chunk->rows[plane->parity][1 + y];
            summary->population += __builtin_popcountll(row);
            summary->columns |= row;
            summary->rows |= (uint64_t)(row != 0) << y;
        }
    }
    return summary;
}

static void widen(int64_t *low, int64_t *high, int64_t chunk, uint64_t used)
{
    int64_t first = chunk * CHUNK_SIDE + __builtin_ctzll(used);
    int64_t end = (chunk + 1) * CHUNK_SIDE - __builtin_clzll(used);
    *low = first < *low ? first : *low;
    *high = end > *high ? end : *high;
}

Census plane_census(Plane *plane)
{
    Census census = {0, {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN}};
    Chunk *chunk;
    EACH_CHUNK(plane, chunk)
    {
        const Summary *summary = summarize(plane, chunk);
        if (!summary->population)
            continue;
        census.population += summary->population;
        widen(&census.bounds.left, &census.bounds.right, chunk->x, summary->columns);
        widen(&census.bounds.top, &census.bounds.bottom, chunk->y, summary->rows);
    }
    return census.population ? census : (Census){0};
}

static void visit_chunk(Plane *plane, Chunk *chunk, void (*visit)(const Patch *, void *),
                        void *user)
{
    int population = chunk ? summarize(plane, chunk)->population : 0;
    if (population)
        visit(&(Patch){chunk->x * CHUNK_SIDE, chunk->y * CHUNK_SIDE, population,
                       &chunk->rows[plane->parity][1], &chunk->rows[!plane->parity][1]},
              user);
}

void plane_visit(Plane *plane, Area area, void (*visit)(const Patch *patch, void *user), void *user)
{
    int64_t left = area.left >> CHUNK_SHIFT, right = (area.right - 1) >> CHUNK_SHIFT;
    int64_t top = area.top >> CHUNK_SHIFT, bottom = (area.bottom - 1) >> CHUNK_SHIFT;
    if ((double)(right - left + 1) * (double)(bottom - top + 1) < (double)plane->chunk_count) {
        for (int64_t y = top; y <= bottom; y++)
            for (int64_t x = left; x <= right; x++)
                visit_chunk(plane, find(plane, x, y), visit, user);
        return;
    }
    Chunk *chunk;
    EACH_CHUNK(plane, chunk)
    if (chunk->x >= left && chunk->x <= right && chunk->y >= top && chunk->y <= bottom)
        visit_chunk(plane, chunk, visit, user);
}
