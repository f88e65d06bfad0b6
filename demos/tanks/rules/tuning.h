/* Every figure that shapes play. Times are in ticks, 60 to the second; lengths are in
 * quarter-pixels, and speeds in quarter-pixels a tick. */
#ifndef TANKS_TUNING_H
#define TANKS_TUNING_H

#include "space.h"

enum {
    TICKS_PER_SECOND = 60,
    MAX_PLAYERS = 2,
    MAX_BOTS = 4, /* on the field at once */
    PLAYER_LEVELS = 4,
    DIFFICULTIES = 4,
    BOT_ENTRANCES = 3,
    CARRIERS = 4,
};

typedef enum { BOT_BASIC, BOT_FAST, BOT_POWER, BOT_ARMOR } BotKind;
enum { BOT_KINDS = 4 };

typedef enum { ITEM_STAR, ITEM_TANK, ITEM_HELMET, ITEM_TIMER, ITEM_GRENADE, ITEM_SHOVEL } ItemKind;
enum { ITEM_KINDS = 6 };

typedef struct {
    const char *name; /* in lower case; a bot's is also its word in a stage file */
    int speed;
    int bullet_speed;
    int bullets; /* in flight at once */
    int cooldown;
    int power; /* 2 clears brick twice as deep, and 3 also breaks steel */
    int health;
    int score;
} TankModel;

typedef struct {
    TankModel player[PLAYER_LEVELS]; /* by stars collected */
    TankModel bot[BOT_KINDS];

    Point player_entrance[MAX_PLAYERS];
    Point bot_entrance[BOT_ENTRANCES];
    int player_sparkle;
    int bot_sparkle[DIFFICULTIES];
    int entrance_retry;
    int bots_per_player; /* on the field at once */

    int lives; /* with the tank in play */
    int extra_life_score;
    int spawn_shield;
    int stun;  /* after a friend's bullet */
    int slide; /* how far a player coasts on snow */

    int blast_margin; /* on each side of a bullet's path */
    int deep_power, steel_power;
    int bullet_explosion, tank_explosion, score_popup;
    int won_pause, lost_pause;

    struct {
        int carriers[CARRIERS]; /* places in the roster, from 1 */
        int score, spare_star_score;
        double shovel_chance, star_chance;
        int helmet, timer;
        int shovel_solid, shovel_blink, shovel_blinks;
    } item;

    struct {
        double wander_chance, wander_fatigue; /* the second is taken off for each wander in a row */
        int patience;                         /* before one that is stuck gives up */
        int rethink;                          /* after finding no way */
        int max_layers;                       /* of brick that it will shoot through at the eagle */
        int one_shot_layers, two_shot_layers;
        int sight, sight_width;
        int brick_falloff; /* the distance that takes 1 off the chance of firing at brick */
        double fire_at_brick, fire_at_eagle, fire_at_player, fire_behind, fire_idly;
    } mind;

    struct {
        int reach;           /* the longest shot that it tries */
        int foresight;       /* how far ahead it follows bullets */
        int replan;          /* the longest that it keeps to a plan */
        int brick_cost;      /* of a step through brick, in steps over open ground */
        int item_reluctance; /* added to an item's distance, when weighing it against a bot */
        int item_patience;   /* after which it takes an item to be out of reach */
    } pilot;
} Tuning;

extern const Tuning tuning;

#endif
