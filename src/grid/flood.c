/* Breadth-first search. The list of cells found is also its queue. */
#include "grid/grid.h"

typedef bool GoalTest(FCell cell, void *user);

/* Stops at a goal, which is then the last cell of the region. */
static FRegion spread(FGrid *grid, FCell from, int max_steps, GoalTest *is_goal, void *user,
                      bool *found)
{
    if (!fr_grid_contains(grid, from))
        return (FRegion){0};
    fr_field_begin(&grid->field);
    const Field field = grid->field;
    const uint64_t unreached = field.best >> SEARCH_SHIFT << SEARCH_SHIFT;
    FCell *cells = grid->found;
    size_t count = 1, ring_end = 1;
    cells[0] = from;
    field.marks[fr_grid_index(grid, from)] = field.best;
    for (size_t taken = 0, steps = 0; taken < count; taken++) {
        FCell cell = cells[taken];
        if (is_goal && is_goal(cell, user)) {
            *found = true;
            return (FRegion){cells, taken + 1};
        }
        if (taken == ring_end) {
            ring_end = count;
            steps++;
        }
        if (max_steps > 0 && steps == (size_t)max_steps)
            continue;
        int index = fr_grid_index(grid, cell);
        unsigned fresh = fr_grid_marks_below(grid, field.marks + index, unreached, unreached);
        uint64_t distance = fr_field_distance(&field, index);
        for (fresh &= fr_grid_exits(grid, cell); fresh;) {
            int i = 31 - __builtin_clz(fresh); /* straight steps first */
            fresh ^= 1U << i;
            int cost = fr_grid_cost(grid, fr_cell_step(cell, i)) * grid->lengths[i];
            field.marks[index + grid->offsets[i]] =
                fr_field_mark(&field, distance + (uint64_t)cost, i);
            cells[count++] = fr_cell_step(cell, i);
        }
    }
    return (FRegion){cells, count};
}

FRegion frost_grid_flood(FGrid *grid, FCell from, int max_steps)
{
    return spread(grid, from, max_steps, NULL, NULL, &(bool){false});
}

FRoute frost_grid_search(FGrid *grid, FCell from, int max_steps, GoalTest *is_goal, void *user)
{
    bool found = false;
    FRegion region = spread(grid, from, max_steps, is_goal, user, &found);
    return found ? fr_grid_trace(grid, region.cells[region.count - 1], true) : (FRoute){0};
}
