/* Whole battles: what must always hold, and how well the autopilot does. */
#include "arena.h"

static void mash_keys(FRandom *random)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (frost_random_chance(random, 0.1))
            controllers[i] = (Controller){.forward = frost_random_chance(random, 0.8),
                                          .turn = frost_random_chance(random, 0.5),
                                          .direction = (Direction)frost_random_int(random, 0, 3),
                                          .fire = frost_random_chance(random, 0.5)};
}

static Stage random_stage(FRandom *random)
{
    Stage stage = stage_blank();
    for (int i = 0; i < 70; i++) {
        int cell = frost_random_int(random, 0, FIELD_BLOCKS * FIELD_BLOCKS - 1);
        Block block = {(BlockKind)frost_random_int(random, BLOCK_BRICK, BLOCK_EAGLE)};
        block.quarters = (unsigned)frost_random_int(random, 1, ALL_QUARTERS);
        Stage changed = stage;
        stage_put(&changed, cell % FIELD_BLOCKS, cell / FIELD_BLOCKS, block);
        if (stage_check(&changed, NULL))
            stage = changed;
    }
    return stage;
}

static void check_tank(const Tank *tank)
{
    REQUIRE(box_in_field(tank_box(tank)));
    REQUIRE(!field_touches(&battle->field, tank_box(tank), STOPS_TANKS));
    REQUIRE(!field_touches(&battle->field, square(tank->reserved, TANK_SIZE), STOPS_TANKS));
    REQUIRE(tank->reserved.x % LANE_SIZE == 0 && tank->reserved.y % LANE_SIZE == 0);
    REQUIRE(distance_aside(tank->position, tank->facing, tank->reserved) == 0);
    REQUIRE(driving_distance(tank->position, tank->reserved) < LANE_SIZE);
    REQUIRE(tank->health > 0 && bullets_in_flight(battle, tank) <= tank->model->bullets);
}

static void check_battle(void)
{
    int bots = 0, alive = 0, kills = 0;
    for (const Tank *tank = battle->tanks; tank < battle->tanks + MAX_TANKS; tank++) {
        if (tank->state == TANK_ABSENT)
            continue;
        check_tank(tank);
        bots += is_bot(tank);
        alive += tank->state == TANK_ALIVE;
    }
    for (int i = 0; i < battle->player_count; i++) {
        REQUIRE(battle->players[i].record.lives >= (battle->tanks[i].state != TANK_ABSENT));
        for (int kind = 0; kind < BOT_KINDS; kind++)
            kills += battle->players[i].kills[kind];
    }
    for (int i = 0; i < MAX_BULLETS; i++)
        REQUIRE(!battle->bullets[i].flying || box_in_field(bullet_box(&battle->bullets[i])));
    REQUIRE(bots <= 2 * battle->player_count);
    REQUIRE(battle->bots_waiting + bots + kills == stage_bot_count(&battle->stage));
    REQUIRE(frost_object_child_count(battle->object) == (size_t)alive);
    REQUIRE(battle->mark_count < MAX_MARKS && flying_bullets() < MAX_BULLETS);
}

static void start_autoplay(int stage_index, int player_count, uint64_t seed)
{
    Stage stage = stage_builtin(stage_index);
    start_seeded_battle(
        (BattleDesc){.stage = &stage, .player_count = player_count, .autopilot = {true, true}},
        seed);
}

TEST(the_rules_hold_under_random_play)
{
    for (int round = 0; round < 2 * BUILTIN_STAGES; round++) {
        FRandom random = {(uint64_t)round};
        Stage stage = round < BUILTIN_STAGES ? stage_builtin(round) : random_stage(&random);
        start_seeded_battle((BattleDesc){.stage = &stage,
                                         .player_count = 1 + (round % 3 > 0),
                                         .autopilot = {false, round % 2}},
                            (uint64_t)round + 1);
        for (int i = 0; i < 2500 && !battle->finished; i++) {
            mash_keys(&random);
            if (battle->tanks[0].state == TANK_ALIVE && frost_random_chance(&random, 0.004))
                use_item(battle, 0, (ItemKind)frost_random_int(&random, 0, ITEM_KINDS - 1));
            tick(1);
            check_battle();
        }
    }
}

TEST(a_finished_battle_changes_no_record)
{
    start_autoplay(2, 2, 3);
    tick(900);
    battle->field.eagle_destroyed = true;
    tick(1);
    Player before[MAX_PLAYERS] = {battle->players[0], battle->players[1]};
    tick(3000);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_memory_equal(&battle->players[i].record, &before[i].record, sizeof(PlayerRecord));
        assert_memory_equal(battle->players[i].kills, before[i].kills, sizeof before[i].kills);
    }
    assert_int_equal(battle->outcome, BATTLE_EAGLE_LOST);
}

static uint64_t trace_of_play(uint64_t seed, bool with_pauses)
{
    uint64_t trace = 0;
    start_autoplay(4, 2, seed);
    for (int i = 0; i < 1500; i++) {
        tick(1);
        for (const Tank *tank = battle->tanks; tank < battle->tanks + MAX_TANKS; tank++)
            trace = trace * 31 + (uint64_t)(tank->position.x * FIELD_SIZE + tank->position.y);
        if (with_pauses && i % 100 == 50) {
            frost_object_set_paused(battle->object, true);
            run_ticks(game, 7);
            frost_object_set_paused(battle->object, false);
        }
    }
    return trace;
}

TEST(the_games_seed_decides_the_battle_and_pauses_do_not)
{
    uint64_t trace = trace_of_play(7, false);
    assert_int_equal(trace_of_play(7, false), trace);
    assert_int_equal(trace_of_play(7, true), trace);
    assert_int_not_equal(trace_of_play(8, false), trace);
}

TEST(the_autopilot_clears_the_first_stages)
{
    for (int stage = 0; stage < 2; stage++) {
        int wins = 0;
        for (uint64_t seed = 1; seed <= 6; seed++) {
            start_autoplay(stage, 1 + (seed == 6), seed);
            tick_until(battle->finished);
            wins += battle->outcome == BATTLE_WON;
        }
        assert_in_range(wins, 5, 6);
    }
}

TEST(bots_defeat_players_who_do_nothing_on_every_stage)
{
    for (int stage = 0; stage < BUILTIN_STAGES; stage++) {
        start_battle(stage_builtin(stage), 2);
        tick_until(battle->finished);
        assert_int_not_equal(battle->outcome, BATTLE_WON);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_rules_hold_under_random_play),
        ARENA_TEST(a_finished_battle_changes_no_record),
        ARENA_TEST(the_games_seed_decides_the_battle_and_pauses_do_not),
        ARENA_TEST(the_autopilot_clears_the_first_stages),
        ARENA_TEST(bots_defeat_players_who_do_nothing_on_every_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
