/* Where power-ups come from, and what they do. */
#include "arena.h"

enum { RING_AREA = 32 * 24 - 16 * 16, DROPS = 1500 };

static int ring_of(BlockKind kind)
{
    return area_of(kind, 88, 184, 32, 24);
}

static void collect(ItemKind kind)
{
    battle->items[0] = (Item){true, kind, battle->tanks[0].position};
    tick(1);
    REQUIRE(!battle->items[0].present);
}

static Item drop(void)
{
    clear_items(battle);
    drop_item(battle);
    return battle->items[0];
}

static void assert_odds(double shovel, double star)
{
    int counts[ITEM_KINDS] = {0};
    for (int i = 0; i < DROPS; i++)
        counts[drop().kind]++;
    double rest = (1 - shovel) * (1 - star) / ITEM_KINDS;
    for (ItemKind kind = ITEM_STAR; kind <= ITEM_SHOVEL; kind++)
        assert_near(counts[kind] / (double)DROPS,
                    rest + (kind == ITEM_SHOVEL) * shovel +
                        (kind == ITEM_STAR) * (1 - shovel) * star,
                    0.04);
}

TEST(a_carrier_drops_at_its_first_hit_and_not_to_a_grenade)
{
    start_arena(bare_stage(), 1);
    add_dummy(BOT_ARMOR, 64, 96, UP)->carrier = true;
    add_dummy(BOT_BASIC, 0, 0, UP)->carrier = true;
    shoot(&battle->tanks[0]);
    assert_int_equal(happened[HAPPENED_ITEM_APPEARED], 1);
    shoot(&battle->tanks[0]);
    use_item(battle, 0, ITEM_GRENADE);
    REQUIRE(happened[HAPPENED_ITEM_APPEARED] == 1 && !battle->items[1].present);
}

TEST(items_stay_until_the_next_carrier_sparkles)
{
    start_arena(bare_stage(), 1);
    battle->items[1] = (Item){true, ITEM_STAR, pixels(96, 96)};
    tick(3000);
    battle->bots_waiting = 18; /* the third is next */
    battle->entrance_wait = 0;
    tick_until(!battle->items[1].present);
    assert_int_equal(battle->bots_waiting, 16);
    assert_int_equal(battle->tanks[MAX_PLAYERS + 1].sparkle, 53);
}

TEST(only_a_player_collects_an_item_and_by_its_middle)
{
    start_arena(bare_stage(), 1);
    battle->items[0] = (Item){true, ITEM_TANK, pixels(96, 96)};
    place(add_dummy(BOT_BASIC, 96, 96, UP), 0, 0, UP);
    place_player(0, 84, 96, RIGHT);
    tick(1);
    REQUIRE(battle->items[0].present);
    controllers[0].forward = true;
    tick(1);
    assert_int_equal(happened[HAPPENED_ITEM_TAKEN], 1);
    assert_int_equal(battle->players[0].record.score, 500);
    assert_int_equal(battle->players[0].record.lives, 4);
}

TEST(the_kind_leans_to_a_shovel_for_a_bare_eagle_and_a_star_for_a_basic_player)
{
    start_arena(bare_stage(), 1);
    assert_odds(0.5, 0.4);
    start_arena(stage_blank(), 1);
    assert_odds(0, 0.4);
    give_stars(0, 1);
    assert_odds(0, 0);
}

TEST(an_item_falls_half_on_an_obstacle_or_else_anywhere)
{
    Stage stage = bare_stage();
    stage_put(&stage, 3, 3, (Block){BLOCK_EAGLE});
    start_arena(stage, 1);
    unsigned seen = 0;
    for (int i = 0; i < 100; i++) {
        Point at = drop().position;
        int column = at.x / LANE_SIZE - 5, row = at.y / LANE_SIZE - 5;
        REQUIRE(column >= 0 && column < 3 && row >= 0 && row < 3);
        seen |= 1U << (3 * row + column);
    }
    assert_int_equal(seen, 0757); /* all round the eagle, and not squarely on it */

    battle->field.ground[3][3] = BLOCK_EMPTY;
    int furthest = 0;
    for (int i = 0; i < 200; i++) {
        Point at = drop().position;
        furthest = at.x > furthest ? at.x : furthest;
    }
    assert_int_equal(furthest, 192 * PIXEL);
}

TEST(a_fourth_star_is_worth_five_thousand)
{
    start_arena(bare_stage(), 1);
    for (int i = 0; i < 4; i++)
        collect(ITEM_STAR);
    assert_int_equal(battle->players[0].record.level, 3);
    assert_int_equal(battle->players[0].record.score, 4 * 500 + 5000);
}

TEST(a_helmet_sets_the_shield)
{
    start_arena(bare_stage(), 1);
    collect(ITEM_HELMET);
    tick(100);
    collect(ITEM_HELMET);
    assert_ticks_until(battle->tanks[0].shield == 0, 630);
}

TEST(a_timer_holds_old_and_new_bots_and_a_second_restarts_it)
{
    start_arena(bare_stage(), 1);
    collect(ITEM_TIMER);
    tick(200);
    Tank *dummy = add_dummy(BOT_BASIC, 0, 96, RIGHT);
    dummy->controller = (Controller){.forward = true, .fire = true};
    collect(ITEM_TIMER);
    Tank *late = add_bot(BOT_FAST, 96, 32);
    tick(299);
    REQUIRE(dummy->travelled == 0 && late->travelled == 0 && happened[HAPPENED_SHOT] == 0);
    tick(1);
    REQUIRE(dummy->moving && happened[HAPPENED_SHOT] > 0);
    tick(5);
    REQUIRE(late->travelled > 0);
}

TEST(a_grenade_counts_in_the_tally_but_scores_nothing)
{
    start_arena(bare_stage(), 1);
    add_dummy(BOT_ARMOR, 0, 0, UP);
    add_dummy(BOT_FAST, 32, 0, UP);
    Tank *sparkle = &battle->tanks[MAX_TANKS - 1];
    spawn_bot(battle, sparkle, BOT_BASIC, pixels(96, 0));
    collect(ITEM_GRENADE);
    assert_memory_equal(battle->players[0].kills, ((int[]){0, 1, 0, 1}), 4 * sizeof(int));
    assert_int_equal(battle->players[0].record.score, 500);
    assert_int_equal(sparkle->state, TANK_SPAWNING);
}

TEST(a_shovel_builds_steel_that_blinks_and_leaves_new_brick)
{
    start_arena(bare_stage(), 1);
    collect(ITEM_SHOVEL);
    tick(500);
    collect(ITEM_SHOVEL);
    assert_int_equal(ring_of(BLOCK_STEEL), RING_AREA);
    assert_ticks_until(ring_of(BLOCK_BRICK) == RING_AREA, 1076);
    for (int i = 0; i < 6; i++) {
        assert_ticks_until(ring_of(BLOCK_STEEL) == RING_AREA, 16);
        assert_ticks_until(ring_of(BLOCK_BRICK) == RING_AREA, 16);
    }
    assert_int_equal(battle->shovel, 0);
    tick(100);
    assert_int_equal(area_of(BLOCK_BRICK, 0, 0, 208, 208), RING_AREA);
    assert_int_equal(area_of(BLOCK_STEEL, 0, 0, 208, 208), 0);
}

TEST(a_shovel_never_walls_in_a_tank_or_an_entrance)
{
    start_arena(bare_stage(), 1);
    place_player(0, 96, 176, UP);
    collect(ITEM_SHOVEL);
    assert_int_equal(ring_of(BLOCK_STEEL), RING_AREA - 16 * 8);

    Stage stage = bare_stage();
    stage_put(&stage, 7, 12, (Block){BLOCK_EAGLE});
    start_arena(stage, 1);
    collect(ITEM_SHOVEL);
    assert_int_equal(area_of(BLOCK_STEEL, 128, 192, 16, 16), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_carrier_drops_at_its_first_hit_and_not_to_a_grenade),
        ARENA_TEST(items_stay_until_the_next_carrier_sparkles),
        ARENA_TEST(only_a_player_collects_an_item_and_by_its_middle),
        ARENA_TEST(the_kind_leans_to_a_shovel_for_a_bare_eagle_and_a_star_for_a_basic_player),
        ARENA_TEST(an_item_falls_half_on_an_obstacle_or_else_anywhere),
        ARENA_TEST(a_fourth_star_is_worth_five_thousand),
        ARENA_TEST(a_helmet_sets_the_shield),
        ARENA_TEST(a_timer_holds_old_and_new_bots_and_a_second_restarts_it),
        ARENA_TEST(a_grenade_counts_in_the_tally_but_scores_nothing),
        ARENA_TEST(a_shovel_builds_steel_that_blinks_and_leaves_new_brick),
        ARENA_TEST(a_shovel_never_walls_in_a_tank_or_an_entrance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
