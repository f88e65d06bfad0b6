/* Plays a human's tank, through the same controller. In each tick it would rather shoot a bot than
 * go hunting, and rather dodge a bullet than do either. */
#include "rules.h"
#include "survey.h"

#include <frost/game.h>
#include <frost/task.h>

#include <limits.h>

typedef struct {
    Battle *battle;
    Tank *tank;
    FGrid *trails; /* unlike the bots' roads, they lead through brick */
    FCell planned_at;
    int plan_age;
    Controller plan;
} Pilot;

static Controller face(Direction direction)
{
    return (Controller){.turn = true, .direction = direction};
}

static Controller drive(Direction direction)
{
    return (Controller){.forward = true, .turn = true, .direction = direction};
}

/* Where the tank stands once it faces that way. */
static Point position_facing(const Tank *tank, Direction direction)
{
    return is_vertical(direction) == is_vertical(tank->facing) ? tank->position : tank->reserved;
}

/* Shooting */

typedef struct {
    Box muzzle;
    Direction direction;
    int range; /* to the first wall */
} Shot;

static Shot shot_toward(const Pilot *pilot, Direction direction)
{
    Box muzzle = muzzle_box(position_facing(pilot->tank, direction), direction);
    return (Shot){muzzle, direction,
                  clear_run(&pilot->battle->field, muzzle, direction, STOPS_BULLETS)};
}

static Box blast_at_end(Shot shot)
{
    return blast_box(box_moved(shot.muzzle, shot.direction, shot.range), shot.direction);
}

/* How far the shot flies before it meets the bot, if that keeps its course; INT_MAX for a miss. */
static int distance_to_hit(const Pilot *pilot, Shot shot, const Tank *bot)
{
    int ahead = distance_ahead(box_centre(shot.muzzle), shot.direction, box_centre(tank_box(bot)));
    int gap = ahead - (TANK_SIZE + BULLET_SIZE) / 2;
    if (bot->state != TANK_ALIVE || ahead < 0 || gap > shot.range)
        return INT_MAX;
    Box target = tank_box(bot);
    if (bot->moving && gap > 0 && is_vertical(bot->facing) != is_vertical(shot.direction))
        target = box_moved(target, bot->facing,
                           bot->model->speed * gap / pilot->tank->model->bullet_speed);
    return boxes_overlap(box_stretched(shot.muzzle, shot.direction, FIELD_SIZE), target) ? gap
                                                                                         : INT_MAX;
}

/* Whether it spares the eagle, should it miss all else, and the other player. */
static bool is_safe(const Pilot *pilot, Shot shot)
{
    const Battle *battle = pilot->battle;
    const Tank *friend = &battle->tanks[1 - pilot->tank->player];
    return !boxes_overlap(blast_at_end(shot), eagle_box(&battle->field)) &&
           distance_to_hit(pilot, shot, friend) == INT_MAX;
}

static bool aim_at_bot(const Pilot *pilot, Controller *controller)
{
    int nearest = tuning.pilot.reach;
    for (Direction direction = UP; direction <= LEFT; direction++) {
        Shot shot = shot_toward(pilot, direction);
        for (int i = MAX_PLAYERS; i < MAX_TANKS; i++) {
            int gap = distance_to_hit(pilot, shot, &pilot->battle->tanks[i]);
            if (gap < nearest && (gap < LANE_SIZE || is_safe(pilot, shot))) {
                nearest = gap;
                *controller = face(direction);
                controller->fire = true;
            }
        }
    }
    return nearest < tuning.pilot.reach;
}

/* Hunting */

static FTerrain trail_at(FCell crossing, void *user)
{
    const Field *field = user;
    Box box = square(position_of(crossing), TANK_SIZE);
    if (!field_touches(field, box, STOPS_TANKS))
        return (FTerrain){0};
    return (FTerrain){.solid = boxes_overlap(box, nest_box(field)) ||
                               field_touches(field, box, STOPS_TANKS & ~ONLY(BLOCK_BRICK)),
                      .cost = tuning.pilot.brick_cost};
}

/* The bot that is nearest to the pilot and the eagle together, unless an item is the better buy. */
static Point choose_goal(const Pilot *pilot)
{
    const Battle *battle = pilot->battle;
    Point here = pilot->tank->position, goal = tuning.player_entrance[pilot->tank->player];
    int least = INT_MAX;
    for (const Tank *bot = battle->tanks + MAX_PLAYERS; bot < battle->tanks + MAX_TANKS; bot++) {
        int cost = driving_distance(here, bot->position) +
                   driving_distance(battle->field.eagle, bot->position);
        if (bot->state != TANK_ABSENT && cost < least) {
            least = cost;
            goal = bot->reserved;
        }
    }
    for (const Item *item = battle->items; item < battle->items + CARRIERS; item++) {
        int cost = driving_distance(here, item->position) + tuning.pilot.item_reluctance;
        if (item->present && cost < least && item->age < tuning.pilot.item_patience) {
            least = cost;
            goal = item->position;
        }
    }
    return goal;
}

static void plan_step(Pilot *pilot, FCell here)
{
    FRoute route = frost_grid_route(pilot->trails, here, crossing_at(choose_goal(pilot)),
                                    &(FRouteDesc){.or_nearest = true});
    pilot->plan = route.count ? drive(direction_of_step(here, route.steps[0])) : (Controller){0};
    pilot->planned_at = here;
    pilot->plan_age = 0;
}

static Controller hunt(Pilot *pilot)
{
    const Field *field = &pilot->battle->field;
    FCell here = crossing_at(pilot->tank->reserved);
    if (here.x != pilot->planned_at.x || here.y != pilot->planned_at.y ||
        ++pilot->plan_age > tuning.pilot.replan)
        plan_step(pilot, here);

    Controller controller = pilot->plan;
    if (controller.forward) {
        Shot shot = shot_toward(pilot, controller.direction);
        Box ahead = box_moved(square(pilot->tank->reserved, TANK_SIZE), shot.direction, LANE_SIZE);
        controller.fire = field_touches(field, ahead, ONLY(BLOCK_BRICK)) &&
                          !boxes_overlap(blast_at_end(shot), nest_box(field)) &&
                          is_safe(pilot, shot);
    }
    return controller;
}

/* Dodging */

/* How many ticks the tank has before that bullet hits it, if the controller is held as it is. */
static int ticks_until_hit(const Pilot *pilot, Controller controller, const Bullet *bullet)
{
    const Field *field = &pilot->battle->field;
    const Tank *tank = pilot->tank;
    Direction heading = controller.turn ? controller.direction : tank->facing;
    Box body = square(position_facing(tank, heading), TANK_SIZE);
    int room = controller.forward ? clear_run(field, body, heading, STOPS_TANKS) : 0;
    int range = clear_run(field, bullet_box(bullet), bullet->direction, STOPS_BULLETS);

    for (int tick = 1; tick < tuning.pilot.foresight && (tick - 1) * bullet->speed < range;
         tick++) {
        int driven = (tick - (heading != tank->facing)) * tank->model->speed;
        if (boxes_overlap(box_moved(body, heading, driven < room ? driven : room),
                          box_moved(bullet_box(bullet), bullet->direction, tick * bullet->speed)))
            return tick;
    }
    return tuning.pilot.foresight;
}

/* Whether a bullet of the pilot's, flying or fired now, will meet that one head on. */
static bool is_parried(const Pilot *pilot, Controller controller, const Bullet *threat)
{
    const Battle *battle = pilot->battle;
    Box path = box_stretched(bullet_box(threat), threat->direction, FIELD_SIZE);
    Direction back = opposite(threat->direction);
    for (const Bullet *own = battle->bullets; own < battle->bullets + MAX_BULLETS; own++)
        if (own->flying && own->player != NOBODY && own->direction == back &&
            boxes_overlap(path, bullet_box(own)))
            return true;
    return controller.fire && controller.direction == back && can_fire(battle, pilot->tank) &&
           boxes_overlap(path, muzzle_box(position_facing(pilot->tank, back), back));
}

static int time_to_live(const Pilot *pilot, Controller controller)
{
    int least = tuning.pilot.foresight;
    for (int i = 0; i < MAX_BULLETS; i++) {
        const Bullet *bullet = &pilot->battle->bullets[i];
        if (!bullet->flying || bullet->player != NOBODY || is_parried(pilot, controller, bullet))
            continue;
        int ticks = ticks_until_hit(pilot, controller, bullet);
        if (ticks < least && ticks >= pilot->tank->shield)
            least = ticks;
    }
    return least;
}

/* The wish if it is safe, or else whatever keeps the tank alive the longest. */
static Controller keep_alive(const Pilot *pilot, Controller wish)
{
    Controller options[1 + 2 * DIRECTIONS] = {{0}}, best = wish;
    int longest = time_to_live(pilot, wish);
    if (longest == tuning.pilot.foresight)
        return wish;
    for (Direction direction = UP; direction <= LEFT; direction++) {
        options[1 + direction] = face(direction);
        options[1 + direction].fire = is_safe(pilot, shot_toward(pilot, direction));
        options[1 + DIRECTIONS + direction] = drive(direction);
    }
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        int ticks = time_to_live(pilot, options[i]);
        if (ticks > longest) {
            longest = ticks;
            best = options[i];
        }
    }
    return best;
}

static void put_away_map(FObject crew, void *data)
{
    (void)crew;
    Pilot *pilot = data;
    frost_grid_destroy(pilot->trails);
}

static void fly(FTask task, FObject crew, void *data)
{
    Pilot *pilot = data;
    FError error;
    FROST_TASK_BEGIN(task);
    pilot->trails = create_lane_grid(&pilot->battle->field, trail_at, &error);
    if (!pilot->trails) {
        frost_game_fail(crew.game, &error);
        return;
    }
    frost_task_defer(task, put_away_map);
    for (;;) {
        Controller wish;
        if (!aim_at_bot(pilot, &wish))
            wish = hunt(pilot);
        pilot->tank->controller = keep_alive(pilot, wish);
        FROST_WAIT(task, 0);
    }
    FROST_TASK_END;
}

void start_autopilot(Battle *battle, Tank *tank)
{
    frost_task_start(tank->crew, fly, FROST_STATE(Pilot, .battle = battle, .tank = tank));
}
