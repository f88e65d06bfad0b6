/* Where things are. The rules count in whole quarter-pixels, so no rounding can make two runs
 * differ. The origin is the field's top left, and a thing's position is its top left corner. */
#ifndef TANKS_SPACE_H
#define TANKS_SPACE_H

#include <stdbool.h>
#include <stdlib.h>

/* Lengths, in quarter-pixels. */
enum {
    PIXEL = 4,
    BRICK_SIZE = 4 * PIXEL,
    STEEL_SIZE = 8 * PIXEL,
    LANE_SIZE = 8 * PIXEL, /* a tank that turns snaps to a multiple of this */
    BLOCK_SIZE = 16 * PIXEL,
    TANK_SIZE = BLOCK_SIZE, /* also of the eagle, and of an item as drawn */
    BULLET_SIZE = 3 * PIXEL,
    FIELD_SIZE = 13 * BLOCK_SIZE,
};

/* Cells along a side of the field. */
enum {
    FIELD_BLOCKS = FIELD_SIZE / BLOCK_SIZE,
    FIELD_STEELS = FIELD_SIZE / STEEL_SIZE,
    FIELD_BRICKS = FIELD_SIZE / BRICK_SIZE,
};

/* In clockwise order. */
typedef enum { UP, RIGHT, DOWN, LEFT } Direction;
enum { DIRECTIONS = 4 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Box;

static inline bool is_vertical(Direction direction)
{
    return direction == UP || direction == DOWN;
}

static inline Direction opposite(Direction direction)
{
    return (Direction)((direction + 2) % DIRECTIONS);
}

static inline Direction clockwise(Direction direction)
{
    return (Direction)((direction + 1) % DIRECTIONS);
}

static inline Point point_moved(Point point, Direction direction, int distance)
{
    int step = direction == RIGHT || direction == DOWN ? distance : -distance;
    if (is_vertical(direction))
        return (Point){point.x, point.y + step};
    return (Point){point.x + step, point.y};
}

static inline bool points_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* How far `to` lies ahead of one who stands at `from`; negative if it is behind. */
static inline int distance_ahead(Point from, Direction facing, Point to)
{
    Point unit = point_moved((Point){0, 0}, facing, 1);
    return (to.x - from.x) * unit.x + (to.y - from.y) * unit.y;
}

/* How far it lies to either side. */
static inline int distance_aside(Point from, Direction facing, Point to)
{
    return abs(distance_ahead(from, clockwise(facing), to));
}

/* As a tank drives, along the two axes. */
static inline int driving_distance(Point from, Point to)
{
    return abs(to.x - from.x) + abs(to.y - from.y);
}

static inline Box square(Point corner, int size)
{
    return (Box){corner.x, corner.y, size, size};
}

static inline Point box_centre(Box box)
{
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_moved(Box box, Direction direction, int distance)
{
    Point corner = point_moved((Point){box.x, box.y}, direction, distance);
    return (Box){corner.x, corner.y, box.width, box.height};
}

/* All that the box passes over as it moves so far. */
static inline Box box_stretched(Box box, Direction direction, int distance)
{
    if (direction == UP || direction == LEFT)
        box = box_moved(box, direction, distance);
    if (is_vertical(direction))
        box.height += distance;
    else
        box.width += distance;
    return box;
}

/* Negative amounts shrink it. */
static inline Box box_grown(Box box, int across, int down)
{
    return (Box){box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down};
}

/* Boxes that only touch do not overlap. */
static inline bool boxes_overlap(Box a, Box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool box_in_field(Box box)
{
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= FIELD_SIZE &&
           box.y + box.height <= FIELD_SIZE;
}

#endif
