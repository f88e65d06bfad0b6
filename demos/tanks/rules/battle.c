/* The life of a battle, the order of its tick, and its outcome. */
#include "rules.h"
#include "survey.h"

#include <frost/game.h>

#include <limits.h>

static bool load(FObject self, void *data, FError *error)
{
    Battle *battle = data;
    battle->object = self;
    battle->roads = create_roads(&battle->field, error);
    return battle->roads != NULL;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Battle *battle = data;
    frost_grid_destroy(battle->roads);
}

static const FObjectClass BattleObject = {
    .name = "Battle", .data_size = sizeof(Battle), .load = load, .destroy = destroy};

static void clear_entrances(Stage *stage)
{
    for (int row = 0; row < FIELD_BLOCKS; row++)
        for (int column = 0; column < FIELD_BLOCKS; column++)
            if (stage_is_entrance(column, row) &&
                (ONLY(stage->blocks[row][column].kind) & STOPS_TANKS))
                stage_put(stage, column, row, (Block){BLOCK_EMPTY});
}

static bool check_desc(const BattleDesc *desc, int player_count, FError *error)
{
    if (player_count < 1 || player_count > MAX_PLAYERS)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "A battle has 1 to %d players",
                               MAX_PLAYERS);
    for (int i = 0; desc->records && i < player_count; i++) {
        PlayerRecord record = desc->records[i];
        if (record.lives < 0 || record.level < 0 || record.level >= PLAYER_LEVELS)
            return frost_error_set(error, FROST_ERROR_ARGUMENT,
                                   "Player %d cannot have %d lives and %d stars", i + 1,
                                   record.lives, record.level);
    }
    return stage_check(desc->stage, error);
}

Battle *battle_create(FObject parent, const BattleDesc *desc, FError *error)
{
    int player_count = desc->player_count ? desc->player_count : 1;
    if (!check_desc(desc, player_count, error))
        return NULL;
    FObject object = frost_add(parent, &(FObjectDesc){.cls = &BattleObject, .error = error});
    Battle *battle = frost_object_data(object, &BattleObject);
    if (!battle)
        return NULL;

    battle->stage = *desc->stage;
    clear_entrances(&battle->stage);
    field_load(&battle->field, &battle->stage);
    battle->bots_waiting = stage_bot_count(&battle->stage);
    battle->random.state =
        desc->seed ? desc->seed : (uint64_t)frost_game_random_int(parent.game, 1, INT_MAX);

    battle->player_count = player_count;
    for (int i = 0; i < player_count; i++)
        battle->players[i] = (Player){
            .record = desc->records ? desc->records[i] : (PlayerRecord){.lives = tuning.lives},
            .autopilot = desc->autopilot[i]};
    for (int i = 0; i < MAX_TANKS; i++)
        battle->tanks[i].player = i < MAX_PLAYERS ? i : NOBODY;
    return battle;
}

void battle_destroy(Battle *battle)
{
    if (battle)
        frost_object_destroy(battle->object);
}

static void take_controller(Battle *battle, int player, Controller controller)
{
    Tank *tank = &battle->tanks[player];
    if (battle->finished) {
        frost_object_set_paused(tank->crew, true);
        tank->controller = (Controller){0};
    } else if (battle->players[player].autopilot) {
        borrow_life(battle, player);
    } else {
        /* Only a new press, so that dying with fire held costs the other player nothing. */
        if (controller.fire && !tank->controller.fire)
            borrow_life(battle, player);
        tank->controller = controller;
    }
}

static void run_tank(Battle *battle, Tank *tank)
{
    tank->moving = false;
    count_down(&tank->cooldown);
    if (is_bot(tank)) {
        frost_object_set_paused(tank->crew, battle->freeze > 0);
        if (battle->freeze > 0)
            return;
    }
    drive_tank(battle, tank);
    if (tank->controller.fire && can_fire(battle, tank))
        fire_bullet(battle, tank);
    count_down(&tank->shield);
    count_down(&tank->stun);
}

static BattleOutcome outcome_now(const Battle *battle)
{
    int lives = 0, bots = battle->bots_waiting;
    for (int i = 0; i < battle->player_count; i++)
        lives += battle->players[i].record.lives;
    for (int i = MAX_PLAYERS; i < MAX_TANKS; i++)
        bots += battle->tanks[i].state != TANK_ABSENT;

    if (battle->field.eagle_destroyed)
        return BATTLE_EAGLE_LOST;
    if (lives == 0)
        return BATTLE_PLAYERS_OUT;
    return bots == 0 ? BATTLE_WON : BATTLE_UNDECIDED;
}

static int pause_after(BattleOutcome outcome)
{
    if (outcome == BATTLE_WON)
        return tuning.won_pause;
    return outcome == BATTLE_PLAYERS_OUT ? tuning.lost_pause : 0;
}

static void judge(Battle *battle)
{
    BattleOutcome outcome = outcome_now(battle);
    count_down(&battle->pause);
    if (outcome != battle->outcome)
        battle->pause = pause_after(outcome);
    battle->outcome = outcome;
    if (outcome == BATTLE_UNDECIDED || battle->pause > 0)
        return;

    /* The bots drive on behind the game-over text, but nothing more can be won. */
    battle->finished = true;
    clear_items(battle);
    for (Bullet *bullet = battle->bullets; bullet < battle->bullets + MAX_BULLETS; bullet++)
        if (bullet->player != NOBODY)
            bullet->flying = false;
}

void battle_tick(Battle *battle, const Controller *controllers)
{
    battle->tick++;
    battle->happening_count = 0;
    age_marks(battle);

    for (int i = 0; i < battle->player_count; i++)
        take_controller(battle, i, controllers ? controllers[i] : (Controller){0});
    for (Tank *tank = battle->tanks; tank < battle->tanks + MAX_TANKS; tank++)
        if (tank->state == TANK_ALIVE)
            run_tank(battle, tank);
    spawn_tanks(battle);
    move_bullets(battle);
    update_items(battle);
    if (!battle->finished)
        judge(battle);
}
