/* The field as a driver sees it: where to drive, and what a shot would meet. */
#ifndef TANKS_SURVEY_H
#define TANKS_SURVEY_H

#include "field.h"

#include <frost/grid.h>
#include <frost/random.h>

enum {
    /* Routes are found on a grid whose cells are the crossings of the lanes. */
    LANES = (FIELD_SIZE - TANK_SIZE) / LANE_SIZE + 1,
    MAX_POSTS = 2 * 3 * LANES, /* three lanes lead to the eagle on each axis */
};

/* Where a tank stands when it is on that crossing, and the other way round. */
static inline Point position_of(FCell crossing)
{
    return (Point){crossing.x * LANE_SIZE, crossing.y * LANE_SIZE};
}

static inline FCell crossing_at(Point position)
{
    return (FCell){position.x / LANE_SIZE, position.y / LANE_SIZE};
}

FCell random_crossing(FRandom *random);
/* From a crossing to one beside it. */
Direction direction_of_step(FCell from, FCell to);

/* A grid of the crossings. `terrain_at` is handed `field`, as it is at each query. */
FGrid *create_lane_grid(Field *field, FTerrain (*terrain_at)(FCell, void *), FError *error);
/* The one that says where a bot can drive without breaking a wall. */
FGrid *create_roads(Field *field, FError *error);

/* A place from which to fire at the eagle. */
typedef struct {
    FCell crossing;
    Direction facing;
    int layers; /* of brick in the way */
} Post;

/* Lists those with no steel in the way and at most so many layers, and returns their number. */
int find_posts(const Field *field, int max_layers, Post posts[MAX_POSTS]);

/* How far the box can go before it meets one of these kinds, or the field's edge. */
int clear_run(const Field *field, Box box, Direction direction, Kinds kinds);

#endif
