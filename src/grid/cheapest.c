/* A* and Dijkstra maps, which are one search: outwards from a start, or backwards from goals. */
#include "base/error.h"
#include "base/geometry.h"
#include "grid/grid.h"

struct FDistanceMap {
    FGrid *grid;
    Field field;
};

/* Copies of what the inner loop changes or reads most, which stay in registers. */
typedef struct {
    const FGrid *grid;
    Field field;
    Queue queue;
    FCell target;
    uint64_t limit;
} Search;

typedef enum { FORWARDS, BACKWARDS } Heading;

static uint64_t limit_of(double max_cost)
{
    /* The margin lets a cost that a query returned serve as a limit. */
    return max_cost > 0 && max_cost < 0x1p40 ? (uint64_t)(max_cost * STRAIGHT_COST + 0.01)
                                             : UINT64_MAX;
}

/* The cost across plain floor. */
static inline uint64_t estimate(const Search *search, FCell cell)
{
    int across = abs(cell.x - search->target.x), down = abs(cell.y - search->target.y);
    return (unsigned)(fr_max(across, down) * STRAIGHT_COST +
                      fr_min(across, down) * (search->grid->diagonal_cost - STRAIGHT_COST));
}

static inline __attribute__((always_inline)) void expand(Search *search, int index, FCell cell,
                                                         Heading heading)
{
    const FGrid *grid = search->grid;
    Field *field = &search->field;
    /* Going backwards, each step is onto this cell. Going forwards, 1 is the least it can cost. */
    int least = heading == BACKWARDS ? fr_max(fr_grid_cost(grid, cell), 1) : 1;
    uint64_t distance = fr_field_distance(field, index);
    unsigned hopeful = fr_grid_marks_below(
        grid, field->marks + index,
        fr_field_mark(field, distance + (unsigned)(least * STRAIGHT_COST), DIRECTION_MASK),
        fr_field_mark(field, distance + (unsigned)(least * grid->diagonal_cost), DIRECTION_MASK));
    for (hopeful &= fr_grid_exits(grid, cell); hopeful; hopeful &= hopeful - 1) {
        int i = __builtin_ctz(hopeful), next = index + grid->offsets[i];
        FCell neighbour = fr_cell_step(cell, i);
        int cost = heading == BACKWARDS ? least : fr_max(fr_grid_cost(grid, neighbour), 1);
        uint64_t further = distance + (unsigned)(cost * grid->lengths[i]);
        if (further > search->limit ||
            (cost > least && fr_field_mark(field, further, DIRECTION_MASK) <= field->marks[next]))
            continue;
        if (fr_field_reached(field, next))
            fr_queue_remove(&search->queue, next);
        field->marks[next] = fr_field_mark(field, further, i);
        /* Its turn will need the row beyond, which on a large map is far away in memory. */
        __builtin_prefetch(field->marks + next + grid->offsets[i]);
        fr_queue_add(&search->queue, next,
                     further + (heading == FORWARDS ? estimate(search, neighbour) : 0));
    }
}

static inline void start_at(Search *search, FCell cell)
{
    int index = fr_grid_index(search->grid, cell);
    if (fr_field_reached(&search->field, index))
        return;
    search->field.marks[index] = search->field.best;
    fr_queue_add(&search->queue, index, search->queue.priority);
}

static int nearest_within(int coordinate, int size)
{
    return fr_max(0, fr_min(coordinate, size - 1));
}

FRoute frost_grid_route(FGrid *grid, FCell from, FCell to, const FRouteDesc *desc)
{
    bool or_nearest = desc && desc->or_nearest;
    if (!fr_grid_contains(grid, from) ||
        (!or_nearest && frost_grid_terrain(grid, to).solid && (from.x != to.x || from.y != to.y)))
        return (FRoute){0};
    fr_field_begin(&grid->field);
    Search search = {grid,
                     grid->field,
                     grid->queue,
                     {nearest_within(to.x, grid->width), nearest_within(to.y, grid->height)},
                     limit_of(desc ? desc->max_cost : 0)};
    fr_queue_begin(&search.queue, estimate(&search, from));
    start_at(&search, from);
    /* Beside a solid goal is as near as can be, so the rest of the map need not be searched. */
    uint64_t near_enough = fr_grid_cost(grid, search.target) ? 0 : STRAIGHT_COST;
    uint64_t least = UINT64_MAX;
    FCell nearest = from;
    while (search.queue.count > 0 && (or_nearest || search.queue.priority <= search.limit)) {
        int index = fr_queue_take(&search.queue);
        FCell cell = fr_grid_cell(grid, index);
        uint64_t left = search.queue.priority - fr_field_distance(&search.field, index);
        nearest = left < least ? cell : nearest;
        least = left < least ? left : least;
        if (left <= near_enough)
            break;
        expand(&search, index, cell, FORWARDS);
    }
    bool found = nearest.x == to.x && nearest.y == to.y;
    return found || or_nearest ? fr_grid_trace(grid, nearest, found) : (FRoute){0};
}

FDistanceMap *frost_distance_map_create(FGrid *grid, FError *error)
{
    FDistanceMap *map = FR_NEW(FDistanceMap);
    if (map && fr_field_init(&map->field, grid->width, grid->height)) {
        map->grid = grid;
        return map;
    }
    fr_free(map);
    fr_error_memory(error);
    return NULL;
}

void frost_distance_map_destroy(FDistanceMap *map)
{
    if (map)
        fr_free(map->field.block);
    fr_free(map);
}

void frost_distance_map_update(FDistanceMap *map, const FCell *goals, size_t count, double max_cost)
{
    const FGrid *grid = map->grid;
    fr_field_begin(&map->field);
    Search search = {grid, map->field, grid->queue, .limit = limit_of(max_cost)};
    fr_queue_begin(&search.queue, 0);
    for (size_t i = 0; i < count; i++)
        if (fr_grid_contains(grid, goals[i]))
            start_at(&search, goals[i]);
    while (search.queue.count > 0) {
        int index = fr_queue_take(&search.queue);
        expand(&search, index, fr_grid_cell(grid, index), BACKWARDS);
    }
}

double frost_distance_map_at(const FDistanceMap *map, FCell cell)
{
    if (!fr_grid_contains(map->grid, cell))
        return INFINITY;
    int index = fr_grid_index(map->grid, cell);
    return fr_field_reached(&map->field, index)
               ? (double)fr_field_distance(&map->field, index) / STRAIGHT_COST
               : INFINITY;
}

/* The neighbour on the map with the least distance times `sign`, if that is below `record`. */
static FCell best_neighbour(const FDistanceMap *map, FCell from, double sign, double record)
{
    if (!fr_grid_contains(map->grid, from))
        return from;
    FCell best = from;
    for (unsigned exits = fr_grid_exits(map->grid, from); exits; exits &= exits - 1) {
        FCell next = fr_cell_step(from, __builtin_ctz(exits));
        double score = sign * frost_distance_map_at(map, next);
        if (score < record) {
            record = score;
            best = next;
        }
    }
    return best;
}

FCell frost_distance_map_toward(const FDistanceMap *map, FCell from)
{
    double distance = frost_distance_map_at(map, from);
    if (isinf(distance)) /* a walker may stand on a cell that it makes solid */
        return best_neighbour(map, from, 1, INFINITY);
    int index = fr_grid_index(map->grid, from);
    if (distance > 0)
        index -= map->grid->offsets[fr_field_direction(&map->field, index)];
    return fr_grid_cell(map->grid, index);
}

FCell frost_distance_map_away(const FDistanceMap *map, FCell from)
{
    bool is_solid = frost_grid_terrain(map->grid, from).solid;
    return best_neighbour(map, from, -1, is_solid ? 0 : -frost_distance_map_at(map, from));
}
