#include "grid/grid.h"

#include "base/error.h"
#include "base/geometry.h"

static bool is_valid(const FGridDesc *desc, FError *error)
{
    if (desc->width < 1 || desc->height < 1)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "a grid of %d x %d has no cells",
                               desc->width, desc->height);
    if (desc->width > FROST_GRID_MAX_SIDE || desc->height > FROST_GRID_MAX_SIDE)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "a grid of %d x %d is past the limit of %d cells a side",
                               desc->width, desc->height, FROST_GRID_MAX_SIDE);
    const char *fault = NULL;
    if (!desc->cells == !desc->terrain_at)
        fault = "either cells or terrain_at";
    else if (!desc->terrains != !desc->terrain_count || desc->terrain_count > KINDS)
        fault = "a terrain_count of 1 to 256 with its terrains";
    else if (desc->diagonal_cost != 0 && !(desc->diagonal_cost >= 1 && desc->diagonal_cost <= 2))
        fault = "a diagonal_cost of 1 to 2";
    return !fault || frost_error_set(error, FROST_ERROR_ARGUMENT, "a grid needs %s", fault);
}

static int cost_of(FTerrain terrain)
{
    return terrain.solid ? 0 : fr_max(terrain.cost, 1);
}

/* Returns the greatest cost. */
static int copy_terrains(FGrid *grid, const FGridDesc *desc)
{
    int dearest = desc->terrain_at ? UINT8_MAX : 1;
    for (size_t kind = 0; kind < KINDS; kind++) {
        bool is_wall = !desc->terrains && kind > 0;
        FTerrain terrain = desc->terrains && kind < desc->terrain_count
                               ? desc->terrains[kind]
                               : (FTerrain){.solid = is_wall, .opaque = is_wall};
        grid->costs[kind] = (uint8_t)cost_of(terrain);
        grid->open[kind] = !terrain.solid;
        grid->opaque[kind] = terrain.opaque;
        dearest = fr_max(dearest, cost_of(terrain));
    }
    return dearest;
}

static void set_steps(FGrid *grid, const FGridDesc *desc)
{
    double diagonal = desc->diagonal_cost != 0 ? desc->diagonal_cost : M_SQRT2;
    grid->steps = desc->steps;
    /* Without diagonal steps, getting there takes two straight ones. */
    grid->diagonal_cost =
        (int)lround((desc->steps == FROST_STEP_FOUR ? 2 : diagonal) * STRAIGHT_COST);
    for (int i = 0; i < DIRECTIONS; i++) {
        grid->offsets[i] = fr_grid_index(grid, DIRECTION[i]);
        grid->lengths[i] = 1 << i & STRAIGHTS ? STRAIGHT_COST : grid->diagonal_cost;
    }
    for (unsigned open = 0; open < 1 << DIRECTIONS; open++) {
        unsigned straights = open >> 4, flanked = straights & (straights >> 1 | straights << 3);
        unsigned diagonals = desc->steps == FROST_STEP_FOUR          ? 0
                             : desc->steps == FROST_STEP_CUT_CORNERS ? DIAGONALS
                                                                     : flanked;
        grid->exits[open] = (uint8_t)(open & (STRAIGHTS | diagonals));
    }
}

FGrid *frost_grid_create(const FGridDesc *desc, FError *error)
{
    if (!is_valid(desc, error))
        return NULL;
    FGrid *grid = FR_NEW(FGrid);
    if (!grid) {
        fr_error_memory(error);
        return NULL;
    }
    grid->width = desc->width;
    grid->height = desc->height;
    grid->kinds = desc->cells;
    grid->cell_stride = desc->cell_stride ? (ptrdiff_t)desc->cell_stride : 1;
    grid->row_stride =
        desc->row_stride ? (ptrdiff_t)desc->row_stride : desc->width * grid->cell_stride;
    grid->terrain_at = desc->terrain_at;
    grid->user = desc->user;
    grid->row_factor = (UINT64_C(1) << ROW_SHIFT) / (unsigned)desc->width + 1;
    set_steps(grid, desc);
    /* A step adds its cost to a priority, and at most its length to the estimate of the rest. */
    int rise = (copy_terrains(grid, desc) + 1) * grid->diagonal_cost;
    size_t cells = (size_t)desc->width * (size_t)desc->height;
    grid->found = fr_alloc(cells, sizeof(FCell));
    if (grid->found && fr_field_init(&grid->field, desc->width, desc->height) &&
        fr_queue_init(&grid->queue, cells, (size_t)rise))
        return grid;
    frost_grid_destroy(grid);
    fr_error_memory(error);
    return NULL;
}

void frost_grid_destroy(FGrid *grid)
{
    if (!grid)
        return;
    fr_free(grid->field.block);
    fr_free(grid->queue.links);
    fr_free(grid->queue.used);
    fr_free(grid->found);
    fr_free(grid);
}

FTerrain frost_grid_terrain(const FGrid *grid, FCell cell)
{
    if (!fr_grid_contains(grid, cell))
        return (FTerrain){.solid = true, .opaque = true};
    if (grid->terrain_at) {
        FTerrain terrain = grid->terrain_at(cell, grid->user);
        terrain.cost = (uint8_t)cost_of(terrain);
        return terrain;
    }
    uint8_t kind = *fr_grid_kind(grid, cell);
    return (FTerrain){grid->costs[kind] == 0, grid->opaque[kind], grid->costs[kind]};
}

unsigned fr_grid_open_neighbours(const FGrid *grid, FCell cell)
{
    unsigned open = 0;
    for (int i = grid->steps == FROST_STEP_FOUR ? DIRECTIONS / 2 : 0; i < DIRECTIONS; i++) {
        FCell next = fr_cell_step(cell, i);
        if (fr_grid_contains(grid, next))
            open |= (unsigned)(grid->kinds ? grid->open[*fr_grid_kind(grid, next)]
                                           : !grid->terrain_at(next, grid->user).solid)
                    << i;
    }
    return open;
}

FRoute fr_grid_trace(FGrid *grid, FCell end, bool found)
{
    FCell *last = grid->found + (size_t)grid->width * (size_t)grid->height, *first = last;
    int index = fr_grid_index(grid, end);
    double cost = (double)fr_field_distance(&grid->field, index) / STRAIGHT_COST;
    while (grid->field.marks[index] != grid->field.best) {
        *--first = fr_grid_cell(grid, index);
        index -= grid->offsets[fr_field_direction(&grid->field, index)];
    }
    return (FRoute){first, (size_t)(last - first), cost, found};
}
