/* FGrid: how the user's map is read, and the working memory of searches. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "grid/field.h"
#include "grid/queue.h"

#include <frost/grid.h>

enum {
    KINDS = 256,
    STRAIGHT_COST = 70, /* 99/70 is the square root of two, to five figures */
    DIRECTIONS = 8,
    DIAGONALS = 0x0f, /* as bits by direction */
    STRAIGHTS = 0xf0,
    ROW_SHIFT = 42,
};

/* Diagonal i lies between straight i and the next. Of equal steps a search tries the last first,
 * so routes keep straight. */
static const FCell DIRECTION[DIRECTIONS] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1},
                                            {1, 0}, {0, 1},  {-1, 0},  {0, -1}};

struct FGrid {
    int width, height;
    const uint8_t *kinds; /* NULL with `terrain_at` */
    ptrdiff_t cell_stride, row_stride;
    FTerrain (*terrain_at)(FCell cell, void *user);
    void *user;
    uint8_t costs[KINDS]; /* 0 is solid */
    bool open[KINDS], opaque[KINDS];

    FStepRule steps;
    int diagonal_cost;
    int offsets[DIRECTIONS];        /* between indices */
    int lengths[DIRECTIONS];        /* a step's cost on plain floor */
    uint8_t exits[1 << DIRECTIONS]; /* the legal steps, by which neighbours can be entered */
    uint64_t row_factor;            /* divides an index by the width */

    Field field;
    Queue queue;
    FCell *found; /* room for every cell */
};

static inline bool fr_grid_contains(const FGrid *grid, FCell cell)
{
    return (unsigned)cell.x < (unsigned)grid->width && (unsigned)cell.y < (unsigned)grid->height;
}

static inline int fr_grid_index(const FGrid *grid, FCell cell)
{
    return cell.y * grid->width + cell.x;
}

static inline FCell fr_grid_cell(const FGrid *grid, int index)
{
    int y = (int)((uint64_t)index * grid->row_factor >> ROW_SHIFT);
    return (FCell){index - y * grid->width, y};
}

static inline const uint8_t *fr_grid_kind(const FGrid *grid, FCell cell)
{
    return grid->kinds + cell.y * grid->row_stride + cell.x * grid->cell_stride;
}

static inline FCell fr_cell_step(FCell cell, int direction)
{
    return (FCell){cell.x + DIRECTION[direction].x, cell.y + DIRECTION[direction].y};
}

/* Of a step onto a cell of the map; 0 if it is solid. */
static inline int fr_grid_cost(const FGrid *grid, FCell cell)
{
    return grid->kinds ? grid->costs[*fr_grid_kind(grid, cell)]
                       : frost_grid_terrain(grid, cell).cost;
}

/* Which neighbours can be entered, as bits by direction, for any cell of any map. */
unsigned fr_grid_open_neighbours(const FGrid *grid, FCell cell);

/* The legal steps from a cell of the map, as bits by direction. */
static inline __attribute__((always_inline)) unsigned fr_grid_exits(const FGrid *grid, FCell cell)
{
    if (!grid->kinds || cell.x == 0 || cell.y == 0 || cell.x == grid->width - 1 ||
        cell.y == grid->height - 1)
        return grid->exits[fr_grid_open_neighbours(grid, cell)];
    const uint8_t *kind = fr_grid_kind(grid, cell);
    unsigned open = 0;
#pragma GCC unroll 8
    for (int i = DIRECTIONS - 1; i >= 0; i--)
        open = 2 * open + grid->open[kind[DIRECTION[i].y * grid->row_stride +
                                          DIRECTION[i].x * grid->cell_stride]];
    return grid->exits[open];
}

/* The neighbours whose marks are below these, as bits by direction. It has no branches, since a
 * map's walls cannot be predicted. */
static inline unsigned fr_grid_marks_below(const FGrid *grid, const uint64_t *own,
                                           uint64_t straight, uint64_t diagonal)
{
    unsigned below = 0;
#pragma GCC unroll 8
    for (int i = DIRECTIONS - 1; i >= 0; i--)
        below += below + (own[DIRECTION[i].y * (ptrdiff_t)grid->width + DIRECTION[i].x] <
                          (1 << i & STRAIGHTS ? straight : diagonal));
    return below;
}

/* The route that the grid's field holds, from where the search began. */
FRoute fr_grid_trace(FGrid *grid, FCell end, bool found);

#endif
