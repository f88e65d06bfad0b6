/* A battle to test on: bare ground, where no bot enters and none thinks unless it is asked to.
 * Places and lengths here are in pixels, as in the rules. */
#ifndef TANKS_ARENA_H
#define TANKS_ARENA_H

#include "../../demos/tanks/rules/rules.h"
#include "support/games.h"

#include <limits.h>

#define BRICK ((Block){BLOCK_BRICK, ALL_QUARTERS})
#define STEEL ((Block){BLOCK_STEEL, ALL_QUARTERS})

#define assert_at(point, x_pixels, y_pixels)                 \
    do {                                                     \
        assert_near((point).x / (double)PIXEL, x_pixels, 0); \
        assert_near((point).y / (double)PIXEL, y_pixels, 0); \
    } while (0)

/* Each test gets a game of its own. */
#define ARENA_TEST(name) cmocka_unit_test_teardown(name, close_arena)

static FGame *game;
static Battle *battle;
static Controller controllers[MAX_PLAYERS];
static int happened[HAPPENING_KINDS];

static inline int close_arena(void **state)
{
    (void)state;
    frost_game_destroy(game);
    game = NULL;
    return 0;
}

static inline Point pixels(double x, double y)
{
    return (Point){(int)(x * PIXEL), (int)(y * PIXEL)};
}

static inline Controller driving(Direction direction)
{
    return (Controller){.forward = true, .turn = true, .direction = direction};
}

static inline void tick(int count)
{
    for (int i = 0; i < count; i++) {
        run_ticks(game, 1);
        battle_tick(battle, controllers);
        for (int j = 0; j < battle->happening_count; j++)
            happened[battle->happenings[j].kind]++;
    }
}

/* Counts the ticks until the condition holds. */
#define assert_ticks_until(condition, expected)         \
    do {                                                \
        int ticks_ = 0;                                 \
        for (; !(condition) && ticks_ < 9999; ticks_++) \
            tick(1);                                    \
        assert_int_equal(ticks_, expected);             \
    } while (0)

#define tick_until(condition)                   \
    for (int ticks_ = 0; !(condition); tick(1)) \
    REQUIRE(++ticks_ < 20000)

/* Only the eagle, at (96, 192). */
static inline Stage bare_stage(void)
{
    Stage stage = stage_blank();
    memset(stage.blocks, 0, sizeof stage.blocks);
    stage_put(&stage, 6, 12, (Block){BLOCK_EAGLE});
    return stage;
}

static inline void start_seeded_battle(BattleDesc desc, uint64_t game_seed)
{
    FError error;
    close_arena(NULL);
    game = start_game((FGameDesc){.seed = game_seed});
    battle = battle_create(frost_game_world(game), &desc, &error);
    if (!battle)
        FAIL("%s", error.message);
    memset(controllers, 0, sizeof controllers);
    memset(happened, 0, sizeof happened);
}

static inline void start_battle(Stage stage, int player_count)
{
    start_seeded_battle((BattleDesc){.stage = &stage, .player_count = player_count}, 1);
}

/* With the players on the field, unshielded. */
static inline void start_arena(Stage stage, int player_count)
{
    start_battle(stage, player_count);
    battle->entrance_wait = INT_MAX;
    tick_until(battle->tanks[0].state == TANK_ALIVE);
    battle->tanks[0].shield = battle->tanks[1].shield = 0;
}

static inline Tank *place(Tank *tank, int x, int y, Direction facing)
{
    tank->position = tank->reserved = pixels(x, y);
    tank->facing = facing;
    return tank;
}

static inline Tank *place_player(int player, int x, int y, Direction facing)
{
    return place(&battle->tanks[player], x, y, facing);
}

static inline Tank *add_bot(BotKind kind, int x, int y)
{
    Tank *bot = battle->tanks + MAX_PLAYERS;
    while (bot->state != TANK_ABSENT)
        REQUIRE(++bot < battle->tanks + MAX_TANKS);
    spawn_bot(battle, bot, kind, pixels(x, y));
    bot->sparkle = 1;
    tick(1);
    return bot;
}

/* A bot with no mind, whose controller is the test's. */
static inline Tank *add_dummy(BotKind kind, int x, int y, Direction facing)
{
    Tank *bot = add_bot(kind, x, y);
    frost_object_cancel_tasks(bot->crew);
    bot->controller = (Controller){0};
    return place(bot, x, y, facing);
}

static inline int flying_bullets(void)
{
    int count = 0;
    for (int i = 0; i < MAX_BULLETS; i++)
        count += battle->bullets[i].flying;
    return count;
}

/* Fires once, and stops at the tick in which the last bullet ends. */
static inline void shoot(Tank *tank)
{
    tick_until(tank->cooldown == 0);
    Controller *controller = is_bot(tank) ? &tank->controller : &controllers[tank->player];
    controller->fire = true;
    tick(1);
    controller->fire = false;
    tick_until(flying_bullets() == 0);
}

static inline void give_stars(int player, int count)
{
    for (int i = 0; i < count; i++)
        use_item(battle, player, ITEM_STAR);
}

/* Of brick or steel, in square pixels. */
static inline int area_of(BlockKind kind, int x, int y, int width, int height)
{
    const Field *field = &battle->field;
    int area = 0;
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            area += kind == BLOCK_BRICK ? field->brick[row / 4][column / 4]
                                        : field->steel[row / 8][column / 8];
    return area;
}

#endif
