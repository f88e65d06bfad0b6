/* How bots find their way, choose to fire and attack the eagle. */
#include "../../demos/tanks/rules/survey.h"
#include "arena.h"

static int layers_from(int x, int y)
{
    Post posts[MAX_POSTS];
    int count = find_posts(&battle->field, 8, posts);
    for (int i = 0; i < count; i++)
        if (points_equal(position_of(posts[i].crossing), pixels(x, y)))
            return posts[i].layers;
    return -1;
}

static double chance_from(Tank *bot, int x, int y, Direction facing)
{
    return bot_fire_chance(battle, place(bot, x, y, facing));
}

TEST(posts_count_the_brick_before_the_eagle_and_end_at_steel)
{
    Stage stage = stage_blank();
    stage_put(&stage, 6, 8, BRICK);
    stage_put(&stage, 6, 5, BRICK);
    stage_put(&stage, 2, 12, STEEL);
    stage_put(&stage, 10, 12, (Block){BLOCK_RIVER});
    start_arena(stage, 1);
    assert_int_equal(layers_from(96, 168), 2);
    assert_int_equal(layers_from(88, 152), 2); /* half a block aside still hits */
    assert_int_equal(layers_from(80, 152), -1);
    assert_int_equal(layers_from(96, 104), 6);
    assert_int_equal(layers_from(96, 64), -1); /* 10 layers */
    assert_int_equal(layers_from(48, 192), 2);
    assert_int_equal(layers_from(0, 192), -1);
    assert_int_equal(layers_from(160, 192), -1);
    assert_int_equal(layers_from(192, 192), 2);
}

/* So each post is proved by really firing from it. */
TEST(from_every_post_the_eagle_falls_after_its_layers)
{
    Post posts[MAX_POSTS];
    Stage stage = stage_builtin(11);
    start_arena(stage, 1);
    int count = find_posts(&battle->field, 8, posts);
    REQUIRE(count > 20);
    for (int i = 0; i < count; i++) {
        start_arena(stage, 1);
        Tank *tank =
            place_player(0, 8 * posts[i].crossing.x, 8 * posts[i].crossing.y, posts[i].facing);
        for (int shot = 0; shot <= posts[i].layers; shot++) {
            REQUIRE(!battle->field.eagle_destroyed);
            shoot(tank);
        }
        REQUIRE(battle->field.eagle_destroyed);
    }
}

TEST(a_clear_run_is_as_long_as_creeping_finds_it)
{
    FRandom random = {5};
    start_arena(stage_builtin(8), 1);
    for (int i = 0; i < 2000; i++) {
        Box box = square((Point){frost_random_int(&random, 0, FIELD_SIZE - BULLET_SIZE),
                                 frost_random_int(&random, 0, FIELD_SIZE - BULLET_SIZE)},
                         BULLET_SIZE);
        Direction direction = (Direction)(i % DIRECTIONS);
        int run = -1;
        for (Box at = box; box_in_field(at) && !field_touches(&battle->field, at, WALLS); run++)
            at = box_moved(at, direction, 1);
        if (run >= 0)
            assert_int_equal(clear_run(&battle->field, box, direction, WALLS), run);
    }
}

TEST(the_chance_of_firing_is_the_largest_that_applies)
{
    Stage stage = bare_stage();
    stage_put(&stage, 1, 1, BRICK);
    stage_put(&stage, 3, 1, STEEL);
    start_arena(stage, 1);
    place_player(0, 160, 96, UP);
    Tank *bot = add_dummy(BOT_BASIC, 0, 0, UP);
    assert_near(chance_from(bot, 16, 92, UP), 0.6 - 60.0 / 300, 1e-9);
    assert_near(chance_from(bot, 120, 16, LEFT), 0.05, 0); /* the steel hides the brick */
    assert_near(chance_from(bot, 104, 96, DOWN), 0.6, 0);
    assert_near(chance_from(bot, 104, 88, DOWN), 0.05, 0);
    assert_near(chance_from(bot, 112, 96, DOWN), 0.05, 0);
    assert_near(chance_from(bot, 104, 96, UP), 0.1, 0);
    assert_near(chance_from(bot, 64, 104, RIGHT), 0.5, 0);
    assert_near(chance_from(bot, 56, 104, RIGHT), 0.05, 0);
    assert_near(chance_from(bot, 56, 104, LEFT), 0.1, 0);
}

TEST(a_bot_threads_a_maze_to_the_eagle)
{
    for (BotKind kind = BOT_BASIC; kind <= BOT_POWER; kind++) {
        Stage stage = stage_blank();
        for (int column = 0; column < FIELD_BLOCKS - 1; column++) {
            stage_put(&stage, column, 2, STEEL);
            stage_put(&stage, column + 1, 5, STEEL);
        }
        start_arena(stage, 1);
        place_player(0, 192, 192, UP)->shield = INT_MAX;
        add_bot(kind, 0, 0);
        tick_until(battle->field.eagle_destroyed);
    }
}

TEST(a_bot_that_is_blocked_gives_up_and_goes_elsewhere)
{
    start_arena(bare_stage(), 1);
    Tank *bot = add_bot(BOT_BASIC, 96, 96);
    tick_until(bot->moving && points_equal(bot->position, bot->reserved));
    Point blocked = bot->position, ahead = point_moved(blocked, bot->facing, TANK_SIZE);
    place_player(0, ahead.x / PIXEL, ahead.y / PIXEL, UP)->shield = INT_MAX;
    tick(12);
    REQUIRE(points_equal(bot->position, blocked));
    tick(100);
    REQUIRE(!points_equal(bot->position, blocked));
}

TEST(a_bot_with_no_way_out_waits_and_takes_one_that_opens)
{
    Stage stage = bare_stage();
    stage_put(&stage, 1, 0, STEEL);
    stage_put(&stage, 0, 1, BRICK);
    start_arena(stage, 1);
    Tank *bot = add_bot(BOT_FAST, 0, 0);
    tick(300);
    assert_int_equal(bot->travelled, 0);
    field_set_wall(&battle->field, square(pixels(16, 0), BLOCK_SIZE), BLOCK_STEEL, false);
    tick(30);
    REQUIRE(bot->travelled > 0);
}

TEST(a_bots_tasks_end_with_its_tank)
{
    start_arena(bare_stage(), 1);
    Tank *bot = add_bot(BOT_BASIC, 0, 0);
    tick(30);
    FTask witness = frost_task_delay(bot->crew, 1000);
    destroy_bot(battle, bot, 0);
    REQUIRE(!frost_task_exists(witness));
    bot->controller = (Controller){0};
    for (int i = 0; i < 300; i++) {
        tick(1);
        REQUIRE(!bot->controller.forward && !bot->controller.fire);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(posts_count_the_brick_before_the_eagle_and_end_at_steel),
        ARENA_TEST(from_every_post_the_eagle_falls_after_its_layers),
        ARENA_TEST(a_clear_run_is_as_long_as_creeping_finds_it),
        ARENA_TEST(the_chance_of_firing_is_the_largest_that_applies),
        ARENA_TEST(a_bot_threads_a_maze_to_the_eagle),
        ARENA_TEST(a_bot_that_is_blocked_gives_up_and_goes_elsewhere),
        ARENA_TEST(a_bot_with_no_way_out_waits_and_takes_one_that_opens),
        ARENA_TEST(a_bots_tasks_end_with_its_tank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
