/* What bullets do to walls, tanks, the eagle and each other. */
#include "arena.h"

/* With a block at (96, 96). */
static void start_with(Block block, int player_count)
{
    Stage stage = bare_stage();
    stage_put(&stage, 6, 6, block);
    start_arena(stage, player_count);
}

TEST(a_bullet_leaves_from_the_muzzle)
{
    static const int after_a_tick[DIRECTIONS][2] = {
        [UP] = {6, -2}, [RIGHT] = {15, 6}, [DOWN] = {6, 15}, [LEFT] = {-2, 6}};
    for (Direction facing = UP; facing <= LEFT; facing++) {
        start_arena(bare_stage(), 1);
        place_player(0, 64, 64, facing);
        controllers[0].fire = true;
        tick(1);
        assert_at(battle->bullets[0].position, 64 + after_a_tick[facing][0],
                  64 + after_a_tick[facing][1]);
        assert_int_equal(happened[HAPPENED_SHOT], 1);
    }
}

TEST(each_bot_has_its_bullet_speed_health_and_score)
{
    static const int speeds[] = {2, 3, 4, 3}, hits[] = {1, 1, 1, 4};
    for (BotKind kind = BOT_BASIC; kind <= BOT_ARMOR; kind++) {
        start_arena(bare_stage(), 1);
        Tank *bot = add_dummy(kind, 64, 64, RIGHT);
        bot->controller.fire = true;
        tick(10);
        assert_at(battle->bullets[0].position, 77 + 10 * speeds[kind], 70);
        bot->controller.fire = false;

        for (int i = 0; i < hits[kind]; i++) {
            REQUIRE(bot->state == TANK_ALIVE);
            shoot(&battle->tanks[0]);
        }
        REQUIRE(bot->state == TANK_ABSENT);
        assert_int_equal(happened[HAPPENED_HIT_ARMOR], hits[kind] - 1);
        assert_int_equal(battle->players[0].record.score, 100 * (kind + 1));
        assert_int_equal(battle->players[0].kills[kind], 1);
    }
}

TEST(stars_quicken_the_gun_and_add_a_bullet)
{
    static const int cooldowns[] = {18, 12, 12, 12}, speeds[] = {2, 3, 3, 3};
    for (int level = 0; level < PLAYER_LEVELS; level++) {
        start_arena(bare_stage(), 1);
        give_stars(0, level);
        place_player(0, 0, 0, UP); /* each bullet ends at once, so only the cooldown counts */
        controllers[0].fire = true;
        tick(1);
        assert_ticks_until(happened[HAPPENED_SHOT] == 2, cooldowns[level]);

        place_player(0, 0, 192, UP);
        tick(cooldowns[level] + 39);
        assert_int_equal(flying_bullets(), level < 2 ? 1 : 2);
        assert_at(battle->bullets[0].position, 6, 192 - 40 * speeds[level]);
    }
}

TEST(a_brick_block_takes_four_shots_from_any_side)
{
    for (Direction facing = UP; facing <= LEFT; facing++) {
        start_with(BRICK, 1);
        Point from = point_moved((Point){96, 96}, facing, -48);
        Tank *tank = place_player(0, from.x, from.y, facing);
        for (int layers = 3; layers >= 0; layers--) {
            shoot(tank);
            assert_int_equal(area_of(BLOCK_BRICK, 96, 96, 16, 16), 16 * 4 * layers);
        }
        assert_int_equal(happened[HAPPENED_HIT_BRICK], 4);
    }
}

TEST(a_blast_is_sixteen_wide_and_twice_as_deep_with_power)
{
    start_arena(bare_stage(), 1);
    field_set_wall(&battle->field, (Box){0, 0, FIELD_SIZE, 32 * PIXEL}, BLOCK_BRICK, true);
    shoot(place_player(0, 40, 64, UP));
    assert_int_equal(area_of(BLOCK_BRICK, 40, 28, 16, 4), 0);
    shoot(add_dummy(BOT_POWER, 120, 64, UP));
    assert_int_equal(area_of(BLOCK_BRICK, 120, 24, 16, 8), 0);
    assert_int_equal(area_of(BLOCK_BRICK, 0, 0, 208, 32), 208 * 32 - 16 * 4 - 16 * 8);
}

TEST(steel_breaks_only_at_three_stars)
{
    start_with(STEEL, 1);
    Tank *tank = place_player(0, 96, 144, UP);
    give_stars(0, 2);
    shoot(tank);
    shoot(add_dummy(BOT_POWER, 96, 48, DOWN));
    assert_int_equal(area_of(BLOCK_STEEL, 96, 96, 16, 16), 256);
    assert_int_equal(happened[HAPPENED_HIT_STEEL], 2);
    give_stars(0, 1);
    shoot(tank);
    assert_int_equal(area_of(BLOCK_STEEL, 96, 96, 16, 8), 128);
    assert_int_equal(area_of(BLOCK_STEEL, 96, 104, 16, 8), 0);
}

TEST(bullets_cross_river_snow_and_forest_and_explode_at_the_edge)
{
    for (BlockKind kind = BLOCK_RIVER; kind <= BLOCK_FOREST; kind++) {
        start_with((Block){kind}, 1);
        shoot(place_player(0, 96, 144, UP));
        assert_int_equal(battle->marks[0].kind, MARK_BULLET_EXPLOSION);
        assert_at(battle->marks[0].centre, 103.5, 1.5);
        assert_ticks_until(battle->mark_count == 0, 9);
    }
}

TEST(a_bullet_that_hits_a_tank_also_blasts_brick)
{
    start_with(BRICK, 1);
    add_dummy(BOT_ARMOR, 80, 96, UP);
    place_player(0, 80, 144, UP)->position = pixels(86, 144); /* the bullet clears the brick */
    shoot(&battle->tanks[0]);
    assert_int_equal(happened[HAPPENED_HIT_ARMOR], 1);
    assert_int_equal(area_of(BLOCK_BRICK, 96, 96, 16, 16), 256 - 16);
}

TEST(either_side_destroys_the_eagle_and_that_ends_the_battle_at_once)
{
    for (int by_bot = 0; by_bot < 2; by_bot++) {
        start_arena(bare_stage(), 1);
        shoot(by_bot ? add_dummy(BOT_BASIC, 96, 96, DOWN) : place_player(0, 32, 192, RIGHT));
        REQUIRE(battle->field.eagle_destroyed && battle->finished);
        assert_int_equal(battle->outcome, BATTLE_EAGLE_LOST);
        assert_int_equal(happened[HAPPENED_EAGLE_DESTROYED], 1);
    }
}

TEST(the_side_of_a_blast_destroys_the_eagle)
{
    start_arena(stage_blank(), 1);
    place_player(0, 80, 128, DOWN)->position = pixels(86, 128);
    for (int i = 0; i < 3; i++) {
        REQUIRE(!battle->field.eagle_destroyed);
        shoot(&battle->tanks[0]);
    }
    REQUIRE(battle->field.eagle_destroyed);
}

TEST(bullets_that_meet_vanish_even_two_of_bots)
{
    for (int gap = 0; gap < 8; gap++) { /* together they close by 8 pixels a tick */
        start_arena(bare_stage(), 1);
        Tank *left = add_dummy(BOT_POWER, 0, 32, RIGHT);
        Tank *right = add_dummy(BOT_POWER, 100 + gap, 32, LEFT);
        right->controller.fire = left->controller.fire = true;
        tick(12);
        assert_int_equal(flying_bullets(), 0);
        assert_int_equal(battle->mark_count, 0);
    }
}

/* Against a model in real numbers: two squares overlap at some moment, or at none. */
TEST(bullets_that_cross_meet_only_if_they_are_there_together)
{
    for (int lead = -9; lead <= 9; lead++) {
        start_arena(bare_stage(), 1);
        battle->bullets[0] = (Bullet){true, pixels(20 + lead, 60), RIGHT, 16, 1, NOBODY};
        battle->bullets[1] = (Bullet){true, pixels(60, 20), DOWN, 16, 1, NOBODY};
        tick(15);
        assert_int_equal(flying_bullets(), abs(lead) < 6 ? 0 : 2);
    }
}

TEST(a_bots_bullet_passes_bots_and_outlives_its_owner)
{
    start_arena(bare_stage(), 1);
    Tank *shooter = add_dummy(BOT_BASIC, 64, 0, DOWN), *between = add_dummy(BOT_BASIC, 64, 64, UP);
    shooter->controller.fire = true;
    tick(1);
    destroy_bot(battle, shooter, 0);
    tick_until(flying_bullets() == 0);
    REQUIRE(between->state == TANK_ALIVE && battle->tanks[0].state == TANK_ABSENT);
}

TEST(a_shield_swallows_a_bullet_with_no_blast)
{
    start_arena(bare_stage(), 1);
    battle->tanks[0].shield = 500;
    shoot(add_dummy(BOT_BASIC, 64, 96, DOWN));
    REQUIRE(battle->tanks[0].state == TANK_ALIVE && battle->mark_count == 0);
    assert_int_equal(happened[HAPPENED_HIT_SHIELD], 1);
}

TEST(a_friends_bullet_stops_a_tank_for_a_second_but_it_turns_and_fires)
{
    start_arena(bare_stage(), 2);
    Tank *victim = place_player(1, 64, 96, UP);
    victim->shield = 500;
    shoot(&battle->tanks[0]);
    controllers[1] = driving(RIGHT);
    controllers[1].fire = true;
    tick(60);
    assert_at(victim->position, 64, 96);
    REQUIRE(victim->facing == RIGHT && happened[HAPPENED_SHOT] > 1);
    tick(1);
    assert_at(victim->position, 64.75, 96);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_bullet_leaves_from_the_muzzle),
        ARENA_TEST(each_bot_has_its_bullet_speed_health_and_score),
        ARENA_TEST(stars_quicken_the_gun_and_add_a_bullet),
        ARENA_TEST(a_brick_block_takes_four_shots_from_any_side),
        ARENA_TEST(a_blast_is_sixteen_wide_and_twice_as_deep_with_power),
        ARENA_TEST(steel_breaks_only_at_three_stars),
        ARENA_TEST(bullets_cross_river_snow_and_forest_and_explode_at_the_edge),
        ARENA_TEST(a_bullet_that_hits_a_tank_also_blasts_brick),
        ARENA_TEST(either_side_destroys_the_eagle_and_that_ends_the_battle_at_once),
        ARENA_TEST(the_side_of_a_blast_destroys_the_eagle),
        ARENA_TEST(bullets_that_meet_vanish_even_two_of_bots),
        ARENA_TEST(bullets_that_cross_meet_only_if_they_are_there_together),
        ARENA_TEST(a_bots_bullet_passes_bots_and_outlives_its_owner),
        ARENA_TEST(a_shield_swallows_a_bullet_with_no_blast),
        ARENA_TEST(a_friends_bullet_stops_a_tank_for_a_second_but_it_turns_and_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
