#include "survey.h"

#include "rules.h"

FCell random_crossing(FRandom *random)
{
    int index = frost_random_int(random, 0, LANES * LANES - 1);
    return (FCell){index % LANES, index / LANES};
}

Direction direction_of_step(FCell from, FCell to)
{
    if (to.x != from.x)
        return to.x > from.x ? RIGHT : LEFT;
    return to.y > from.y ? DOWN : UP;
}

static bool is_open(const Field *field, Point position)
{
    return !field_touches(field, square(position, TANK_SIZE), WALLS | ONLY(BLOCK_RIVER));
}

static FTerrain road_at(FCell crossing, void *field)
{
    return (FTerrain){.solid = !is_open(field, position_of(crossing))};
}

FGrid *create_lane_grid(Field *field, FTerrain (*terrain_at)(FCell, void *), FError *error)
{
    return frost_grid_create(&(FGridDesc){.width = LANES,
                                          .height = LANES,
                                          .terrain_at = terrain_at,
                                          .user = field,
                                          .steps = FROST_STEP_FOUR},
                             error);
}

FGrid *create_roads(Field *field, FError *error)
{
    return create_lane_grid(field, road_at, error);
}

/* Backs a tank away from the eagle, one layer at a time, and counts the brick that comes between
 * its muzzle and the eagle. */
static int find_posts_along(const Field *field, Point start, Direction away, int max_layers,
                            Post *posts)
{
    int count = 0, layers = 0;
    for (Point at = start; box_in_field(square(at, TANK_SIZE)) && layers <= max_layers;
         at = point_moved(at, away, BRICK_SIZE)) {
        if (at.x % LANE_SIZE == 0 && at.y % LANE_SIZE == 0 && is_open(field, at))
            posts[count++] = (Post){crossing_at(at), opposite(away), layers};
        Box muzzle = muzzle_box(at, opposite(away));
        if (field_touches(field, muzzle, ONLY(BLOCK_STEEL)))
            break;
        layers += field_touches(field, muzzle, ONLY(BLOCK_BRICK));
    }
    return count;
}

int find_posts(const Field *field, int max_layers, Post posts[MAX_POSTS])
{
    int count = 0;
    for (Direction away = UP; away <= LEFT; away++) {
        Point beside = point_moved(field->eagle, away, TANK_SIZE);
        for (int lane = -1; lane <= 1; lane++) {
            Point start = point_moved(beside, clockwise(away), lane * LANE_SIZE);
            count += find_posts_along(field, start, away, max_layers, posts + count);
        }
    }
    return count;
}

int clear_run(const Field *field, Box box, Direction direction, Kinds kinds)
{
    /* Every face lies on the grid of bricks, so look only from its lines. */
    int front = is_vertical(direction) ? box.y : box.x;
    if (direction == DOWN || direction == RIGHT)
        front = FIELD_SIZE - front - (is_vertical(direction) ? box.height : box.width);
    int run = front % BRICK_SIZE;
    while (run < front && !field_touches(field, box_moved(box, direction, run + 1), kinds))
        run += BRICK_SIZE;
    return run;
}
