/* How tanks turn, move and block each other. */
#include "arena.h"

TEST(each_tank_has_its_speed)
{
    static const double pixels_a_second[BOT_KINDS] = {30, 60, 45, 30};
    start_arena(bare_stage(), 1);
    Tank *player = place_player(0, 0, 160, RIGHT), *bots[BOT_KINDS];
    for (int kind = 0; kind < BOT_KINDS; kind++)
        bots[kind] = add_dummy((BotKind)kind, 0, 32 * kind, RIGHT);
    for (int kind = 0; kind < BOT_KINDS; kind++)
        bots[kind]->controller.forward = true;
    controllers[0].forward = true;
    tick(60);
    assert_at(player->position, 45, 160);
    for (int kind = 0; kind < BOT_KINDS; kind++)
        assert_at(bots[kind]->position, pixels_a_second[kind], 32 * kind);
}

TEST(the_latest_key_that_is_held_wins)
{
    KeyOrder order = {0};
    bool held[DIRECTIONS] = {[LEFT] = true};
    assert_int_equal(controller_from_keys(&order, held, false).direction, LEFT);
    held[UP] = true;
    assert_int_equal(controller_from_keys(&order, held, false).direction, UP);
    held[DOWN] = true;
    assert_int_equal(controller_from_keys(&order, held, false).direction, DOWN);
    held[DOWN] = false;
    assert_int_equal(controller_from_keys(&order, held, false).direction, UP);
    held[UP] = held[LEFT] = false;
    Controller idle = controller_from_keys(&order, held, true);
    REQUIRE(!idle.forward && !idle.turn && idle.fire);
}

TEST(a_turn_uses_up_its_tick_and_snaps_to_the_nearer_lane)
{
    for (int steps = 5; steps <= 6; steps++) { /* 3.75 and 4.5 pixels */
        start_arena(bare_stage(), 1);
        Tank *tank = place_player(0, 32, 32, RIGHT);
        controllers[0] = driving(RIGHT);
        tick(steps);
        controllers[0] = driving(DOWN);
        tick(1);
        assert_at(tank->position, steps == 5 ? 32 : 40, 32);
        REQUIRE(tank->facing == DOWN && !tank->moving);
        tick(1);
        assert_at(tank->position, steps == 5 ? 32 : 40, 32.75);
    }
}

TEST(reversing_does_not_snap)
{
    start_arena(bare_stage(), 1);
    Tank *tank = place_player(0, 32, 32, RIGHT);
    controllers[0] = driving(RIGHT);
    tick(3);
    controllers[0] = driving(LEFT);
    tick(1);
    assert_at(tank->position, 34.25, 32);
}

TEST(a_snap_takes_the_other_lane_when_the_nearer_is_blocked)
{
    start_arena(bare_stage(), 1);
    field_set_wall(&battle->field, square(pixels(52, 32), BRICK_SIZE), BLOCK_BRICK, true);
    Tank *bot = add_dummy(BOT_FAST, 32, 32, RIGHT);
    bot->controller = driving(RIGHT);
    tick(10);
    assert_at(bot->position, 36, 32); /* half way, which would round up */
    bot->controller = driving(UP);
    tick(1);
    assert_at(bot->position, 32, 32);
}

TEST(walls_water_the_eagle_and_the_edge_refuse_a_whole_step)
{
    for (BlockKind kind = BLOCK_EMPTY; kind <= BLOCK_EAGLE; kind++) {
        Stage stage = bare_stage();
        stage_put(&stage, 2, 2, (Block){kind, ALL_QUARTERS});
        start_arena(stage, 1);
        Tank *tank = place_player(0, 32, 64, UP);
        controllers[0] = driving(UP);
        tick(100);
        bool passes = kind == BLOCK_EMPTY || kind == BLOCK_SNOW || kind == BLOCK_FOREST;
        assert_at(tank->position, 32, passes ? 0.25 : 48.25);
    }
}

TEST(a_tank_keeps_clear_of_where_another_would_snap_to)
{
    start_arena(bare_stage(), 2);
    Tank *first = place_player(0, 64, 32, LEFT), *second = place_player(1, 8, 32, RIGHT);
    controllers[0] = driving(LEFT);
    tick(6);
    assert_at(first->position, 59.5, 32);
    controllers[0] = (Controller){0};
    controllers[1] = driving(RIGHT);
    tick(100);
    assert_at(second->position, 39.5, 32); /* 56 is reserved */
}

TEST(tanks_that_overlap_can_drive_apart_but_no_closer)
{
    start_arena(bare_stage(), 2);
    Tank *left = place_player(0, 32, 32, RIGHT), *right = place_player(1, 40, 32, RIGHT);
    controllers[0] = controllers[1] = driving(RIGHT);
    tick(4);
    assert_at(left->position, 32, 32);
    assert_at(right->position, 43, 32);
}

TEST(a_sparkle_blocks_its_square)
{
    start_arena(bare_stage(), 1);
    spawn_bot(battle, &battle->tanks[MAX_PLAYERS], BOT_BASIC, pixels(0, 0));
    Tank *tank = place_player(0, 24, 0, LEFT);
    controllers[0] = driving(LEFT);
    tick(30);
    assert_at(tank->position, 16.5, 0);
}

TEST(a_player_slides_a_little_on_snow_and_only_there)
{
    Stage stage = bare_stage();
    for (int column = 0; column < FIELD_BLOCKS; column++)
        stage_put(&stage, column, 2, (Block){BLOCK_SNOW});
    start_arena(stage, 2);
    Tank *on_snow = place_player(0, 0, 32, RIGHT), *on_ground = place_player(1, 0, 64, RIGHT);
    controllers[0] = controllers[1] = driving(RIGHT);
    tick(8);
    controllers[0] = controllers[1] = (Controller){0};
    tick(60);
    assert_at(on_snow->position, 18, 32);
    assert_at(on_ground->position, 6, 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_tank_has_its_speed),
        ARENA_TEST(the_latest_key_that_is_held_wins),
        ARENA_TEST(a_turn_uses_up_its_tick_and_snaps_to_the_nearer_lane),
        ARENA_TEST(reversing_does_not_snap),
        ARENA_TEST(a_snap_takes_the_other_lane_when_the_nearer_is_blocked),
        ARENA_TEST(walls_water_the_eagle_and_the_edge_refuse_a_whole_step),
        ARENA_TEST(a_tank_keeps_clear_of_where_another_would_snap_to),
        ARENA_TEST(tanks_that_overlap_can_drive_apart_but_no_closer),
        ARENA_TEST(a_sparkle_blocks_its_square),
        ARENA_TEST(a_player_slides_a_little_on_snow_and_only_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
