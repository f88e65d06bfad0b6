/* Spawning, lives and outcomes. */
#include "arena.h"
#include "support/allocations.h"

static int count_bots(TankState wanted)
{
    int count = 0;
    for (int i = MAX_PLAYERS; i < MAX_TANKS; i++)
        count += battle->tanks[i].state == wanted;
    return count;
}

static void kill_player(int player)
{
    battle->tanks[player].shield = 0;
    hit_tank(battle, &battle->tanks[player], &(Bullet){.player = NOBODY});
}

/* Wins by one grenade. */
static void defeat_all_bots(void)
{
    add_dummy(BOT_BASIC, 0, 0, UP);
    battle->bots_waiting = 0;
    tick(1);
    assert_int_equal(battle->outcome, BATTLE_UNDECIDED);
    use_item(battle, 0, ITEM_GRENADE);
    tick(1);
    assert_int_equal(battle->outcome, BATTLE_WON);
}

TEST(players_enter_after_a_sparkle_with_a_shield)
{
    start_battle(bare_stage(), 2);
    tick(1);
    assert_at(battle->tanks[0].position, 64, 192);
    assert_at(battle->tanks[1].position, 128, 192);
    assert_ticks_until(battle->tanks[0].state == TANK_ALIVE, 37);
    assert_int_equal(battle->tanks[1].facing, UP);
    assert_int_equal(battle_spare_lives(battle, 0), 2);
    assert_ticks_until(battle->tanks[0].shield == 0, 135);
}

TEST(difficulty_shortens_the_bots_sparkle)
{
    static const int ticks[DIFFICULTIES] = {53, 44, 37, 32};
    Stage stage = bare_stage();
    for (stage.difficulty = 1; stage.difficulty <= DIFFICULTIES; stage.difficulty++) {
        start_battle(stage, 1);
        tick(1);
        assert_ticks_until(count_bots(TANK_ALIVE) == 1, ticks[stage.difficulty - 1]);
    }
}

TEST(two_bots_enter_for_each_player_one_after_another)
{
    for (int players = 1; players <= 2; players++) {
        start_battle(bare_stage(), players);
        battle->tanks[0].shield = INT_MAX;
        for (int i = 0; i < 400; i++) {
            tick(1);
            REQUIRE(count_bots(TANK_SPAWNING) <= 1);
        }
        assert_int_equal(count_bots(TANK_ALIVE), 2 * players);
        assert_int_equal(battle->bots_waiting, 20 - 2 * players);
    }
}

TEST(bots_enter_in_roster_order_by_all_three_entrances_and_four_carry)
{
    start_battle(bare_stage(), 1);
    char kinds[21] = "", carriers[21] = "";
    unsigned entrances = 0;
    for (int i = 0; i < 20; i++) {
        tick_until(count_bots(TANK_SPAWNING) == 1);
        Tank *bot = battle->tanks + MAX_PLAYERS;
        bot += bot->state != TANK_SPAWNING;
        kinds[i] = bot->model->name[0];
        carriers[i] = bot->carrier ? '*' : '.';
        REQUIRE(bot->position.y == 0 && bot->position.x % (96 * PIXEL) == 0 && bot->facing == UP);
        entrances |= 1U << (bot->position.x / (96 * PIXEL));
        bot->state = TANK_ABSENT;
    }
    assert_string_equal(kinds, "bbbbbbbbbbffffppppaa");
    assert_string_equal(carriers, "...*...*....*....*..");
    assert_int_equal(entrances, 7);
}

TEST(a_bot_waits_for_a_free_entrance)
{
    start_arena(bare_stage(), 2);
    place_player(0, 8, 8, UP);
    place_player(1, 96, 0, UP);
    add_dummy(BOT_BASIC, 192, 0, UP);
    battle->entrance_wait = 0;
    tick(25); /* it looks in ticks 1, 13 and 25 */
    place_player(0, 16, 0, UP);
    assert_ticks_until(count_bots(TANK_SPAWNING) == 1, 12);
    assert_at(battle->tanks[MAX_PLAYERS + 1].position, 0, 0);
}

TEST(a_replacement_waits_for_the_explosion_and_the_score)
{
    for (int by_grenade = 0; by_grenade < 2; by_grenade++) {
        start_arena(bare_stage(), 1);
        Tank *bot = add_dummy(BOT_BASIC, 32, 64, UP);
        add_dummy(BOT_BASIC, 64, 64, UP);
        battle->entrance_wait = 0;
        if (by_grenade)
            use_item(battle, 0, ITEM_GRENADE);
        else
            hit_tank(battle, bot, &(Bullet){.player = 0});
        assert_ticks_until(count_bots(TANK_SPAWNING) == 1, by_grenade ? 36 : 36 + 48);
    }
}

TEST(death_costs_a_life_and_the_stars)
{
    start_arena(bare_stage(), 1);
    give_stars(0, 2);
    kill_player(0);
    assert_ticks_until(battle->tanks[0].state == TANK_ALIVE, 36 + 37);
    assert_int_equal(battle->players[0].record.lives, 2);
    assert_ptr_equal(battle->tanks[0].model, &tuning.player[0]);
    assert_int_equal(battle->tanks[0].shield, 135);
}

TEST(a_survivor_carries_on_and_one_who_is_out_stays_out)
{
    Stage stage = bare_stage();
    PlayerRecord records[] = {{.lives = 1, .level = 2, .score = 700}, {.lives = 0}};
    start_seeded_battle((BattleDesc){.stage = &stage, .player_count = 2, .records = records}, 1);
    tick(40);
    assert_memory_equal(&battle->players[0].record, &records[0], sizeof *records);
    assert_ptr_equal(battle->tanks[0].model, &tuning.player[2]);
    assert_int_equal(battle->tanks[1].state, TANK_ABSENT);
}

TEST(one_who_is_out_takes_a_spare_life_by_a_new_press_of_fire)
{
    start_arena(bare_stage(), 2);
    PlayerRecord *lender = &battle->players[0].record, *borrower = &battle->players[1].record;
    lender->lives = 2;
    borrower->lives = 1;
    for (int spare = 1; spare >= 0; spare--) {
        controllers[1].fire = true;
        tick(1);
        kill_player(1);
        tick(100);
        assert_int_equal(borrower->lives, 0);
        controllers[1].fire = false;
        tick(1);
        controllers[1].fire = true;
        tick(40);
        assert_int_equal(borrower->lives, spare);
        assert_int_equal(battle->tanks[1].state, spare ? TANK_ALIVE : TANK_ABSENT);
        assert_int_equal(lender->lives, 1);
    }
}

TEST(each_ten_thousand_points_earn_a_life)
{
    start_arena(bare_stage(), 2);
    award_points(battle, 1, 9900);
    assert_int_equal(battle->players[1].record.lives, 3);
    award_points(battle, 1, 100);
    assert_int_equal(battle->players[1].record.lives, 4);
    award_points(battle, 1, 20500);
    assert_int_equal(battle->players[1].record.lives, 6);
    assert_int_equal(battle->players[0].record.lives, 3);
}

TEST(a_win_stands_after_four_seconds_and_takes_the_items_away)
{
    start_arena(bare_stage(), 1);
    battle->items[0] = (Item){.present = true};
    defeat_all_bots();
    assert_ticks_until(battle->finished, 240);
    REQUIRE(battle->outcome == BATTLE_WON && !battle->items[0].present);
}

TEST(the_eagle_can_still_be_lost_in_the_pause_after_a_win)
{
    start_arena(bare_stage(), 1);
    defeat_all_bots();
    shoot(place_player(0, 64, 192, RIGHT));
    REQUIRE(battle->finished && battle->outcome == BATTLE_EAGLE_LOST);
}

TEST(a_loss_stands_three_seconds_after_all_are_out)
{
    start_arena(bare_stage(), 2);
    for (int player = 0; player < 2; player++) {
        assert_int_equal(battle->outcome, BATTLE_UNDECIDED);
        battle->players[player].record.lives = 1;
        kill_player(player);
        tick(1);
    }
    assert_int_equal(battle->outcome, BATTLE_PLAYERS_OUT);
    assert_ticks_until(battle->finished, 180);
}

TEST(entrances_are_cleared_of_walls_and_water)
{
    Stage stage = bare_stage();
    stage_put(&stage, 4, 12, STEEL);
    stage_put(&stage, 0, 0, (Block){BLOCK_RIVER});
    stage_put(&stage, 6, 0, (Block){BLOCK_FOREST});
    start_battle(stage, 1);
    assert_int_equal(area_of(BLOCK_STEEL, 0, 0, 208, 208), 0);
    assert_int_equal(battle->field.ground[0][0], BLOCK_EMPTY);
    assert_int_equal(battle->field.ground[0][6], BLOCK_FOREST);
}

TEST(a_battle_that_cannot_start_says_why)
{
    game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game);
    FError error;
    Stage stage = bare_stage();
    REQUIRE(!battle_create(world, &(BattleDesc){.stage = &stage, .player_count = 3}, &error));
    assert_contains(error.message, "1 to 2 players");
    REQUIRE(!battle_create(world, &(BattleDesc){.stage = &stage, .records = &(PlayerRecord){1, 4}},
                           &error));
    assert_contains(error.message, "4 stars");

    for (long successes = 0;; successes++) {
        fail_allocation_after(successes);
        Battle *made = battle_create(world, &(BattleDesc){.stage = &stage}, &error);
        battle_destroy(made);
        if (!allocation_failed())
            break;
        REQUIRE(!made && error.code == FROST_ERROR_MEMORY);
    }
    stage_put(&stage, 6, 12, BRICK);
    REQUIRE(!battle_create(world, &(BattleDesc){.stage = &stage}, &error));
    assert_contains(error.message, "no eagle");
    assert_int_equal(frost_object_child_count(world), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(players_enter_after_a_sparkle_with_a_shield),
        ARENA_TEST(difficulty_shortens_the_bots_sparkle),
        ARENA_TEST(two_bots_enter_for_each_player_one_after_another),
        ARENA_TEST(bots_enter_in_roster_order_by_all_three_entrances_and_four_carry),
        ARENA_TEST(a_bot_waits_for_a_free_entrance),
        ARENA_TEST(a_replacement_waits_for_the_explosion_and_the_score),
        ARENA_TEST(death_costs_a_life_and_the_stars),
        ARENA_TEST(a_survivor_carries_on_and_one_who_is_out_stays_out),
        ARENA_TEST(one_who_is_out_takes_a_spare_life_by_a_new_press_of_fire),
        ARENA_TEST(each_ten_thousand_points_earn_a_life),
        ARENA_TEST(a_win_stands_after_four_seconds_and_takes_the_items_away),
        ARENA_TEST(the_eagle_can_still_be_lost_in_the_pause_after_a_win),
        ARENA_TEST(a_loss_stands_three_seconds_after_all_are_out),
        ARENA_TEST(entrances_are_cleared_of_walls_and_water),
        ARENA_TEST(a_battle_that_cannot_start_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
