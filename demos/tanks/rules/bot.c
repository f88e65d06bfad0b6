/* A bot's mind, as tasks that work its controller. They belong to the tank's crew, so they rest
 * while it is frozen and end when it is destroyed. */
#include "rules.h"
#include "survey.h"

#include <frost/dice.h>
#include <frost/task.h>

#include <math.h>

typedef struct {
    Battle *battle;
    Tank *tank;
    int wanders; /* in a row */

    /* The mission in hand: where its route turns or ends, and then how often to fire at the eagle.
     */
    FCell corners[LANES * LANES];
    int corner_count, next_corner;
    Direction aim;
    int shots;

    int still; /* ticks without moving */
    int reload;
} Mind;

/* Firing on the move */

static double chance_at_target(const Tank *bot, Point target, double chance_ahead)
{
    int ahead = distance_ahead(bot->position, bot->facing, target);
    if (distance_aside(bot->position, bot->facing, target) > tuning.mind.sight_width ||
        ahead > tuning.mind.sight)
        return 0;
    return ahead < 0 ? tuning.mind.fire_behind : chance_ahead;
}

static double chance_at_brick(const Field *field, const Tank *bot)
{
    Box muzzle = muzzle_box(bot->position, bot->facing);
    int run = clear_run(field, muzzle, bot->facing, WALLS);
    if (!field_touches(field, box_moved(muzzle, bot->facing, run + 1), ONLY(BLOCK_BRICK)))
        return 0;
    return tuning.mind.fire_at_brick - (double)run / tuning.mind.brick_falloff;
}

static const Tank *nearest_player(const Battle *battle, Point from)
{
    const Tank *nearest = NULL;
    for (const Tank *tank = battle->tanks; tank < battle->tanks + MAX_PLAYERS; tank++)
        if (tank->state == TANK_ALIVE &&
            (!nearest ||
             driving_distance(from, tank->position) < driving_distance(from, nearest->position)))
            nearest = tank;
    return nearest;
}

double bot_fire_chance(const Battle *battle, const Tank *bot)
{
    double chance = fmax(tuning.mind.fire_idly, chance_at_brick(&battle->field, bot));
    chance = fmax(chance, chance_at_target(bot, battle->field.eagle, tuning.mind.fire_at_eagle));
    const Tank *player = nearest_player(battle, bot->position);
    if (player)
        chance = fmax(chance, chance_at_target(bot, player->position, tuning.mind.fire_at_player));
    return chance;
}

/* Decides afresh after each cooldown, or as soon as its bullet has ended. It never completes. */
static void fire_at_will(FTask task, FObject crew, void *data)
{
    (void)crew;
    Mind *mind = data;
    Tank *tank = mind->tank;
    FROST_TASK_BEGIN(task);
    for (;;) {
        tank->controller.fire =
            frost_random_chance(&mind->battle->random, bot_fire_chance(mind->battle, tank));
        mind->reload = tank->model->cooldown;
        FROST_WAIT(task, 0);
        tank->controller.fire = false;
        if (bullets_in_flight(mind->battle, tank) > 0)
            FROST_WAIT_UNTIL(task, --mind->reload == 0 || !bullets_in_flight(mind->battle, tank));
        else
            FROST_WAIT_UNTIL(task, --mind->reload == 0);
    }
    FROST_TASK_END;
}

/* Driving */

/* Whether the next corner is less than a step away. The turn there snaps the tank onto it. */
static bool is_at_corner(const Mind *mind)
{
    const Tank *tank = mind->tank;
    Point corner = position_of(mind->corners[mind->next_corner]);
    return distance_ahead(tank->position, tank->controller.direction, corner) < tank->model->speed;
}

static void follow_route(FTask task, FObject crew, void *data)
{
    (void)crew;
    Mind *mind = data;
    Controller *controller = &mind->tank->controller;
    FROST_TASK_BEGIN(task);
    for (mind->next_corner = 0; mind->next_corner < mind->corner_count; mind->next_corner++) {
        controller->forward = controller->turn = true;
        controller->direction =
            direction_of_step(crossing_at(mind->tank->reserved), mind->corners[mind->next_corner]);
        FROST_WAIT_UNTIL(task, is_at_corner(mind));
    }
    FROST_TASK_END;
}

static void carry_out_mission(FTask task, FObject crew, void *data)
{
    Mind *mind = data;
    Tank *tank = mind->tank;
    FROST_TASK_BEGIN(task);
    FROST_RACE(task, frost_task_start(crew, follow_route, mind, 0),
               frost_task_start(crew, fire_at_will, mind, 0));
    for (; mind->shots > 0; mind->shots--) {
        tank->controller = (Controller){.turn = true, .direction = mind->aim};
        FROST_WAIT_UNTIL(task, tank->facing == mind->aim && can_fire(mind->battle, tank));
        tank->controller.fire = true;
        FROST_WAIT(task, 0);
        tank->controller.fire = false;
        FROST_WAIT_UNTIL(task, bullets_in_flight(mind->battle, tank) == 0);
    }
    FROST_TASK_END;
}

static void wait_until_stuck(FTask task, FObject crew, void *data)
{
    (void)crew;
    Mind *mind = data;
    FROST_TASK_BEGIN(task);
    mind->still = 0;
    while (mind->still < tuning.mind.patience) {
        FROST_WAIT(task, 0);
        mind->still = mind->tank->moving ? 0 : mind->still + 1;
    }
    FROST_TASK_END;
}

/* Planning */

static bool is_same_cell(FCell cell, void *other)
{
    const FCell *goal = other;
    return cell.x == goal->x && cell.y == goal->y;
}

static bool plan_route(Mind *mind, FCell goal)
{
    FCell at = crossing_at(mind->tank->reserved);
    FRoute route = frost_grid_search(mind->battle->roads, at, 0, is_same_cell, &goal);
    mind->corner_count = 0;
    for (size_t i = 0; i < route.count; at = route.steps[i++]) {
        FCell step = route.steps[i];
        if (i + 1 == route.count ||
            direction_of_step(at, step) != direction_of_step(step, route.steps[i + 1]))
            mind->corners[mind->corner_count++] = step;
    }
    return route.found;
}

static bool plan_wander(Mind *mind)
{
    FCell goal;
    do /* ends, since the crossing that the bot holds is open */
        goal = random_crossing(&mind->battle->random);
    while (frost_grid_terrain(mind->battle->roads, goal).solid);
    mind->shots = 0;
    return plan_route(mind, goal);
}

static bool plan_attack(Mind *mind)
{
    Post posts[MAX_POSTS];
    int count = find_posts(&mind->battle->field, tuning.mind.max_layers, posts);
    if (count == 0)
        return false;
    Post post = posts[frost_random_int(&mind->battle->random, 0, count - 1)];
    mind->aim = post.facing;
    mind->shots = 1 + (post.layers > tuning.mind.one_shot_layers) +
                  (post.layers > tuning.mind.two_shot_layers);
    return plan_route(mind, post.crossing);
}

static bool plan_mission(Mind *mind)
{
    double chance = tuning.mind.wander_chance - tuning.mind.wander_fatigue * mind->wanders;
    bool wander = frost_random_chance(&mind->battle->random, chance);
    mind->wanders = wander ? mind->wanders + 1 : 0;
    return wander ? plan_wander(mind) : plan_attack(mind);
}

static void think(FTask task, FObject crew, void *data)
{
    Mind *mind = data;
    FROST_TASK_BEGIN(task);
    for (;;) {
        mind->tank->controller = (Controller){0};
        if (plan_mission(mind))
            FROST_RACE(task, frost_task_start(crew, carry_out_mission, mind, 0),
                       frost_task_start(crew, wait_until_stuck, mind, 0));
        else
            FROST_WAIT(task, (double)tuning.mind.rethink / TICKS_PER_SECOND);
    }
    FROST_TASK_END;
}

void start_bot(Battle *battle, Tank *tank)
{
    frost_task_start(tank->crew, think, FROST_STATE(Mind, .battle = battle, .tank = tank));
}
