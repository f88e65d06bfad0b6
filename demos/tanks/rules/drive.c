/* How tanks turn and move. */
#include "rules.h"

static bool ground_is_clear(const Field *field, Point position)
{
    Box box = square(position, TANK_SIZE);
    return box_in_field(box) && !field_touches(field, box, STOPS_TANKS);
}

/* Only those ahead count, so that tanks which overlap can drive apart. */
static bool meets_tank(const Battle *battle, const Tank *tank, Point position)
{
    for (const Tank *other = battle->tanks; other < battle->tanks + MAX_TANKS; other++)
        if (other != tank && other->state != TANK_ABSENT &&
            distance_ahead(tank->position, tank->facing, other->reserved) > 0 &&
            boxes_overlap(square(position, TANK_SIZE), square(other->reserved, TANK_SIZE)))
            return true;
    return false;
}

bool tank_fits(const Battle *battle, const Tank *tank, Point position)
{
    return ground_is_clear(&battle->field, position) && !meets_tank(battle, tank, position);
}

/* The tank is between two lanes that cross its own: the nearer, unless that one is blocked. */
static Point nearest_crossing(const Battle *battle, const Tank *tank)
{
    bool vertical = is_vertical(tank->facing);
    int past = (vertical ? tank->position.y : tank->position.x) % LANE_SIZE;
    if (past == 0)
        return tank->position;
    Direction rising = vertical ? DOWN : RIGHT;
    Point lower = point_moved(tank->position, rising, -past);
    Point higher = point_moved(lower, rising, LANE_SIZE);
    Point nearer = past < LANE_SIZE / 2 ? lower : higher;
    Point farther = past < LANE_SIZE / 2 ? higher : lower;
    if (tank_fits(battle, tank, nearer) || !ground_is_clear(&battle->field, farther))
        return nearer;
    return farther;
}

static void turn(Tank *tank, Direction direction)
{
    if (direction != opposite(tank->facing))
        tank->position = tank->reserved;
    tank->facing = direction;
    tank->slide = 0;
}

static bool step_forward(const Battle *battle, Tank *tank)
{
    Point next = point_moved(tank->position, tank->facing, tank->model->speed);
    if (!tank_fits(battle, tank, next))
        return false;
    tank->position = next;
    tank->reserved = nearest_crossing(battle, tank);
    tank->travelled++;
    return true;
}

static bool is_on_snow(const Field *field, const Tank *tank)
{
    return field_touches(field, square(box_centre(tank_box(tank)), 1), ONLY(BLOCK_SNOW));
}

void drive_tank(Battle *battle, Tank *tank)
{
    Controller controller = tank->controller;
    if (controller.turn && controller.direction != tank->facing) {
        turn(tank, controller.direction);
        return;
    }
    if (tank->stun == 0 && (controller.forward || tank->slide > 0))
        tank->moving = step_forward(battle, tank);

    /* Only players have a key to let go of, so only they slide. */
    if (!tank->moving || is_bot(tank) || !is_on_snow(&battle->field, tank))
        tank->slide = 0;
    else
        tank->slide = controller.forward ? tuning.slide : tank->slide - tank->model->speed;
}
