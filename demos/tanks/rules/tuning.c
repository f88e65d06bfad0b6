#include "tuning.h"

#define MS(milliseconds) ((milliseconds)*TICKS_PER_SECOND / 1000)

/* clang-format off */
const Tuning tuning = {
    /*                  name     speed  bullet  bullets  cooldown  power  health  score */
    .player = {        {"basic", 3,      8,     1,       MS(300),  1,     1,      0},
                       {"fast",  3,     12,     1,       MS(200),  1,     1,      0},
                       {"power", 3,     12,     2,       MS(200),  1,     1,      0},
                       {"armor", 3,     12,     2,       MS(200),  3,     1,      0}},
    .bot = {
        [BOT_BASIC] =  {"basic", 2,      8,     1,       MS(300),  1,     1,      100},
        [BOT_FAST] =   {"fast",  4,     12,     1,       MS(200),  1,     1,      200},
        [BOT_POWER] =  {"power", 3,     16,     1,       MS(200),  2,     1,      300},
        [BOT_ARMOR] =  {"armor", 2,     12,     1,       MS(200),  1,     4,      400}},

    .player_entrance = {{4 * BLOCK_SIZE, 12 * BLOCK_SIZE}, {8 * BLOCK_SIZE, 12 * BLOCK_SIZE}},
    .bot_entrance = {{0, 0}, {6 * BLOCK_SIZE, 0}, {12 * BLOCK_SIZE, 0}},
    .player_sparkle = 37,
    .bot_sparkle = {53, 44, 37, 32},
    .entrance_retry = MS(200),
    .bots_per_player = 2,

    .lives = 3,
    .extra_life_score = 10000,
    .spawn_shield = 135,
    .stun = MS(1000),
    .slide = 12 * PIXEL,

    .blast_margin = 4 * PIXEL,
    .deep_power = 2, .steel_power = 3,
    .bullet_explosion = 9, .tank_explosion = 36, .score_popup = 48,
    .won_pause = MS(4000), .lost_pause = MS(3000),

    .item = {
        .carriers = {4, 8, 13, 18},
        .score = 500, .spare_star_score = 5000,
        .shovel_chance = 0.5, .star_chance = 0.4,
        .helmet = 630, .timer = MS(5000),
        .shovel_solid = 1076, .shovel_blink = 16, .shovel_blinks = 6,
    },

    .mind = {
        .wander_chance = 0.9, .wander_fatigue = 0.02,
        .patience = MS(200),
        .rethink = MS(200),
        .max_layers = 8, .one_shot_layers = 3, .two_shot_layers = 5,
        .sight = 96 * PIXEL, .sight_width = 8 * PIXEL,
        .brick_falloff = 300 * PIXEL,
        .fire_at_brick = 0.6, .fire_at_eagle = 0.6, .fire_at_player = 0.5,
        .fire_behind = 0.1, .fire_idly = 0.05,
    },

    .pilot = {
        .reach = 128 * PIXEL,
        .foresight = 40,
        .replan = MS(250),
        .brick_cost = 5,
        .item_reluctance = 48 * PIXEL, .item_patience = MS(20000),
    },
};
/* clang-format on */
