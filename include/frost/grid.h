/* Sight and path-finding on a map of square cells. The map stays yours: each query reads it as it
 * is then. Queries allocate nothing, cannot fail, and take time by the cells that they visit.
 * A grid, its views and its distance maps belong to one thread at a time. */
#ifndef FROST_GRID_H
#define FROST_GRID_H

#include <frost/error.h>

FROST_BEGIN_API

#define FROST_GRID_MAX_SIDE 16384

typedef struct FGrid FGrid;
typedef struct FViewshed FViewshed;
typedef struct FDistanceMap FDistanceMap;

typedef struct {
    int x, y;
} FCell;

/* All zero is plain floor. Outside the map all is solid and opaque. */
typedef struct {
    bool solid;   /* cannot be entered */
    bool opaque;  /* can be seen, but not seen through */
    uint8_t cost; /* of a straight step onto it; 0 means 1 */
} FTerrain;

typedef enum {
    FROST_STEP_EIGHT,       /* diagonally too, unless that passes a solid cell's corner */
    FROST_STEP_CUT_CORNERS, /* diagonally whatever is beside the step */
    FROST_STEP_FOUR,
} FStepRule;

/* Give either `cells` or `terrain_at`. What they read must outlive the grid. */
typedef struct {
    int width, height;
    const void *cells;  /* the top left cell's kind: a uint8_t, char or bool */
    size_t cell_stride; /* bytes to the next cell's kind, as in an array of structs; default 1 */
    size_t row_stride;  /* default width * cell_stride */
    /* By kind, and copied. Kinds past its end are floor. With none, 0 is floor and all else wall.
     */
    const FTerrain *terrains;
    size_t terrain_count;
    /* For any other map. It is asked only about cells inside, and must not query this grid. */
    FTerrain (*terrain_at)(FCell cell, void *user);
    void *user;
    FStepRule steps;
    double diagonal_cost; /* 1 to 2 times a straight step's, to the nearest 1/70; default 99/70 */
} FGridDesc;

FGrid *frost_grid_create(const FGridDesc *desc, FError *error);
/* After its views and distance maps. Accepts NULL, as they do. */
void frost_grid_destroy(FGrid *grid);
FTerrain frost_grid_terrain(const FGrid *grid, FCell cell);

/* Whether no opaque cell lies between the two centres. It is the same both ways, and for a cell
 * that is not opaque it is what a viewshed with no radius says. */
bool frost_grid_sees(const FGrid *grid, FCell from, FCell to);

/* What one eye sees, by symmetric shadow casting. With a radius r it reaches the cells where
 * dx * dx + dy * dy <= r * r + r; with 0, the whole map. It sees nothing until it is updated. */
FViewshed *frost_viewshed_create(const FGrid *grid, int radius, FError *error);
void frost_viewshed_destroy(FViewshed *view);
void frost_viewshed_update(FViewshed *view, FCell eye);
bool frost_viewshed_contains(const FViewshed *view, FCell cell);
/* Steps to the next visible cell, row by row, and is false after the last. Start from (-1, -1). */
bool frost_viewshed_next(const FViewshed *view, FCell *cell);

/* The cells of a route or a region are the grid's, and last until it next finds one of either. */
typedef struct {
    const FCell *steps; /* without the start, and ending where the route does */
    size_t count;
    double cost;
    bool found;
} FRoute;

typedef struct {
    const FCell *cells;
    size_t count;
} FRegion;

typedef struct {
    double max_cost; /* gives up on anything dearer; default none */
    bool or_nearest; /* when nothing is found, the steps lead as close as they can */
} FRouteDesc;

/* A cheapest route, by A*. The start may be solid; the goal may not. `desc` may be NULL. */
FRoute frost_grid_route(FGrid *grid, FCell from, FCell to, const FRouteDesc *desc);
/* Breadth-first search: the fewest steps, whatever they cost, to a cell that `is_goal` accepts,
 * which must not query this grid. `max_steps` of 0 is no limit. */
FRoute frost_grid_search(FGrid *grid, FCell from, int max_steps,
                         bool (*is_goal)(FCell cell, void *user), void *user);
/* Flood fill: `from`, then all that can be walked to in `max_steps`, the fewest steps first. */
FRegion frost_grid_flood(FGrid *grid, FCell from, int max_steps);

/* A Dijkstra map: the cost from every cell to the nearest goal, for any number of walkers. */
FDistanceMap *frost_distance_map_create(FGrid *grid, FError *error);
void frost_distance_map_destroy(FDistanceMap *map);
/* Goals may be solid. Cells dearer than `max_cost` are left out; 0 is no limit. */
void frost_distance_map_update(FDistanceMap *map, const FCell *goals, size_t count,
                               double max_cost);
/* Infinity for a cell that is left out or cut off. */
double frost_distance_map_at(const FDistanceMap *map, FCell cell);
/* The next cell of a cheapest route to a goal, and the neighbour that is farthest from all goals.
 * Each is `from` itself when no step helps. */
FCell frost_distance_map_toward(const FDistanceMap *map, FCell from);
FCell frost_distance_map_away(const FDistanceMap *map, FCell from);

FROST_END_API

#endif
