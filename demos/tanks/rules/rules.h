/* What the files of the rules ask of each other. The rest of the game needs only battle.h. */
#ifndef TANKS_RULES_H
#define TANKS_RULES_H

#include "battle.h"

static inline bool is_bot(const Tank *tank)
{
    return tank->player == NOBODY;
}

static inline Box tank_box(const Tank *tank)
{
    return square(tank->position, TANK_SIZE);
}

static inline Box bullet_box(const Bullet *bullet)
{
    return square(bullet->position, BULLET_SIZE);
}

static inline Box eagle_box(const Field *field)
{
    return square(field->eagle, TANK_SIZE);
}

/* The eagle and the ring that a shovel builds round it. */
static inline Box nest_box(const Field *field)
{
    return box_grown(eagle_box(field), STEEL_SIZE, STEEL_SIZE);
}

static inline void count_down(int *ticks)
{
    if (*ticks > 0)
        --*ticks;
}

/* news.c */

void announce(Battle *battle, HappeningKind kind, Box where, int player);
void show_explosion(Battle *battle, MarkKind kind, Box where);
void show_score(Battle *battle, int points, Box where, int delay);
void age_marks(Battle *battle);

/* score.c */

void award_points(Battle *battle, int player, int points);
void award_life(Battle *battle, int player);
/* Gives a player who is out one of the other's spare lives, if there is one. */
void borrow_life(Battle *battle, int player);

/* spawn.c */

/* Puts a sparkle on the field, which becomes the tank. */
void spawn_player(Battle *battle, int player);
void spawn_bot(Battle *battle, Tank *slot, BotKind kind, Point position);
void spawn_tanks(Battle *battle);
/* Whether a tank or a sparkle overlaps the box. */
bool is_occupied(const Battle *battle, Box box);

/* drive.c */

/* Turns it or moves it, as its controller asks. */
void drive_tank(Battle *battle, Tank *tank);
/* Whether the ground, and the tanks ahead, would let it stand there. */
bool tank_fits(const Battle *battle, const Tank *tank, Point position);

/* bullets.c */

/* Where a bullet starts from a tank that stands so. */
Box muzzle_box(Point position, Direction facing);
/* What a bullet that explodes there reaches. */
Box blast_box(Box bullet, Direction direction);
int bullets_in_flight(const Battle *battle, const Tank *tank);
bool can_fire(const Battle *battle, const Tank *tank);
void fire_bullet(Battle *battle, Tank *tank);
void move_bullets(Battle *battle);

/* damage.c */

/* False if the bullet vanishes without a blast. */
bool hit_tank(Battle *battle, Tank *tank, const Bullet *bullet);
/* Counts it in the player's tally. Points are the caller's to give. */
void destroy_bot(Battle *battle, Tank *bot, int player);
void apply_blast(Battle *battle, const Bullet *bullet);

/* items.c */

void drop_item(Battle *battle);
void clear_items(Battle *battle);
void use_item(Battle *battle, int player, ItemKind kind);
/* Lets players collect items, and runs down the timer and the shovel. */
void update_items(Battle *battle);

/* bot.c and autopilot.c: each starts tasks that work the tank's controller while it lives. */

void start_bot(Battle *battle, Tank *tank);
void start_autopilot(Battle *battle, Tank *tank);
/* How likely a bot is to fire on the move, from what it sees. */
double bot_fire_chance(const Battle *battle, const Tank *bot);

#endif
