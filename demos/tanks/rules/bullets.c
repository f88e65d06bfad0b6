/* How bullets are fired and fly. */
#include "rules.h"

Box muzzle_box(Point position, Direction facing)
{
    enum { NEAR = 0, MIDDLE = 6 * PIXEL, FAR = TANK_SIZE - BULLET_SIZE };
    static const Point offsets[DIRECTIONS] = {[UP] = {MIDDLE, NEAR},
                                              [RIGHT] = {FAR, MIDDLE},
                                              [DOWN] = {MIDDLE, FAR},
                                              [LEFT] = {NEAR, MIDDLE}};
    Point offset = offsets[facing];
    return square((Point){position.x + offset.x, position.y + offset.y}, BULLET_SIZE);
}

Box blast_box(Box bullet, Direction direction)
{
    int margin = tuning.blast_margin;
    Box wide = is_vertical(direction) ? box_grown(bullet, margin, 0) : box_grown(bullet, 0, margin);
    return box_stretched(wide, direction, 1);
}

int bullets_in_flight(const Battle *battle, const Tank *tank)
{
    int count = 0;
    for (int i = 0; i < MAX_BULLETS; i++)
        count += battle->bullets[i].flying && battle->bullets[i].shooter == tank->serial;
    return count;
}

bool can_fire(const Battle *battle, const Tank *tank)
{
    return tank->cooldown == 0 && bullets_in_flight(battle, tank) < tank->model->bullets;
}

void fire_bullet(Battle *battle, Tank *tank)
{
    Box muzzle = muzzle_box(tank->position, tank->facing);
    for (Bullet *bullet = battle->bullets; bullet < battle->bullets + MAX_BULLETS; bullet++) {
        if (bullet->flying)
            continue;
        *bullet = (Bullet){.flying = true,
                           .position = {muzzle.x, muzzle.y},
                           .direction = tank->facing,
                           .speed = tank->model->bullet_speed,
                           .power = tank->model->power,
                           .player = tank->player,
                           .shooter = tank->serial};
        tank->cooldown = tank->model->cooldown;
        announce(battle, HAPPENED_SHOT, muzzle, tank->player);
        return;
    }
}

/* A bullet passes through its own player's tank, and a bot's through every bot. */
static Tank *tank_struck(Battle *battle, const Bullet *bullet, Box box)
{
    for (Tank *tank = battle->tanks; tank < battle->tanks + MAX_TANKS; tank++)
        if (tank->state == TANK_ALIVE && tank->player != bullet->player &&
            boxes_overlap(box, tank_box(tank)))
            return tank;
    return NULL;
}

/* By one quarter-pixel, so that a bullet stops exactly at the face that it meets. */
static void advance(Battle *battle, Bullet *bullet)
{
    Box next = box_moved(bullet_box(bullet), bullet->direction, 1);
    Tank *tank = tank_struck(battle, bullet, next);
    if (tank) {
        bullet->flying = false;
        if (hit_tank(battle, tank, bullet))
            apply_blast(battle, bullet);
    } else if (!box_in_field(next) || field_touches(&battle->field, next, STOPS_BULLETS)) {
        bullet->flying = false;
        bool brick = field_touches(&battle->field, next, ONLY(BLOCK_BRICK));
        announce(battle, brick ? HAPPENED_HIT_BRICK : HAPPENED_HIT_STEEL, next, bullet->player);
        apply_blast(battle, bullet);
    } else {
        bullet->position = (Point){next.x, next.y};
    }
}

static void cancel_those_that_meet(Bullet *const *bullets, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (bullets[i]->flying && bullets[j]->flying &&
                boxes_overlap(bullet_box(bullets[i]), bullet_box(bullets[j])))
                bullets[i]->flying = bullets[j]->flying = false;
}

/* The tick is cut into slices in which no bullet goes more than one quarter-pixel. So everything
 * is hit in the right order, and bullets that cross meet only if they are there together. */
void move_bullets(Battle *battle)
{
    Bullet *flying[MAX_BULLETS];
    int count = 0, slices = 0;
    for (Bullet *bullet = battle->bullets; bullet < battle->bullets + MAX_BULLETS; bullet++) {
        if (bullet->flying) {
            flying[count++] = bullet;
            slices = bullet->speed > slices ? bullet->speed : slices;
        }
    }
    for (int slice = 0; slice < slices; slice++) {
        for (int i = 0; i < count; i++) {
            int speed = flying[i]->speed;
            if (flying[i]->flying && speed * (slice + 1) / slices > speed * slice / slices)
                advance(battle, flying[i]);
        }
        cancel_those_that_meet(flying, count);
    }
}
