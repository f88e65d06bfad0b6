/* The endless plane of cells. It is kept in chunks of 64 x 64, and only where something lives. */
#ifndef LIFE_PLANE_H
#define LIFE_PLANE_H

#include "rule.h"

enum { CHUNK_SHIFT = 6, CHUNK_SIDE = 1 << CHUNK_SHIFT, PLANE_MAX_CHUNKS = 1 << 20 };

typedef struct Plane Plane;

/* Cells from left and top up to, but without, right and bottom. */
typedef struct {
    int64_t left, top, right, bottom;
} Area;

typedef struct {
    int64_t population;
    Area bounds; /* all zero when nothing lives */
} Census;

/* A chunk as it is now. Bit i of a row is the cell at x + i. */
typedef struct {
    int64_t x, y;
    int population;
    const uint64_t *rows, *rows_before;
} Patch;

Plane *plane_create(FError *error);
/* Accepts NULL. */
void plane_destroy(Plane *plane);

Rule plane_rule(const Plane *plane);
void plane_set_rule(Plane *plane, Rule rule);
int64_t plane_generation(const Plane *plane);
void plane_set_generation(Plane *plane, int64_t generation);

bool plane_get(const Plane *plane, int64_t x, int64_t y);
/* Gives life to, or kills, the cell at x + i for each bit i of `cells`. */
bool plane_set(Plane *plane, int64_t x, int64_t y, uint64_t cells, bool alive, FError *error);
/* After a failure the cells are those of the last generation reached, and it goes no further. */
bool plane_step(Plane *plane, int64_t generations, FError *error);
/* The work of the next generation, in chunks. Still lifes and oscillators of period 2 need none. */
size_t plane_busy_chunks(const Plane *plane);

Census plane_census(Plane *plane);
/* Visits the living chunks that meet `area`, in no order. */
void plane_visit(Plane *plane, Area area, void (*visit)(const Patch *patch, void *user),
                 void *user);

#endif
