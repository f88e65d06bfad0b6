/* How tanks come onto the field. */
#include "rules.h"

static void start_sparkle(Battle *battle, Tank *slot, Tank tank)
{
    tank.state = TANK_SPAWNING;
    tank.facing = UP;
    tank.reserved = tank.position;
    tank.health = tank.model->health;
    tank.sparkle = tank.sparkle_length;
    tank.serial = ++battle->serials;
    *slot = tank;
}

void spawn_player(Battle *battle, int player)
{
    start_sparkle(battle, &battle->tanks[player],
                  (Tank){.player = player,
                         .model = &tuning.player[battle->players[player].record.level],
                         .position = tuning.player_entrance[player],
                         .sparkle_length = tuning.player_sparkle});
}

void spawn_bot(Battle *battle, Tank *slot, BotKind kind, Point position)
{
    start_sparkle(battle, slot,
                  (Tank){.player = NOBODY,
                         .kind = kind,
                         .model = &tuning.bot[kind],
                         .position = position,
                         .sparkle_length = tuning.bot_sparkle[battle->stage.difficulty - 1]});
}

static void come_alive(Battle *battle, Tank *tank)
{
    tank->state = TANK_ALIVE;
    tank->crew = frost_add(battle->object, NULL);
    if (is_bot(tank)) {
        start_bot(battle, tank);
        return;
    }
    tank->shield = tuning.spawn_shield;
    if (battle->players[tank->player].autopilot)
        start_autopilot(battle, tank);
}

bool is_occupied(const Battle *battle, Box box)
{
    for (const Tank *tank = battle->tanks; tank < battle->tanks + MAX_TANKS; tank++)
        if (tank->state != TANK_ABSENT && boxes_overlap(tank_box(tank), box))
            return true;
    return false;
}

static bool choose_entrance(Battle *battle, Point *entrance)
{
    Point vacant[BOT_ENTRANCES];
    int count = 0;
    for (int i = 0; i < BOT_ENTRANCES; i++)
        if (!is_occupied(battle, square(tuning.bot_entrance[i], TANK_SIZE)))
            vacant[count++] = tuning.bot_entrance[i];
    if (count > 0)
        *entrance = vacant[frost_random_int(&battle->random, 0, count - 1)];
    return count > 0;
}

/* The slot that is ready for the next bot. There is none while another bot sparkles. */
static Tank *ready_slot(Battle *battle)
{
    Tank *ready = NULL, *bots = battle->tanks + MAX_PLAYERS;
    for (int i = 0; i < battle->player_count * tuning.bots_per_player && i < MAX_BOTS; i++) {
        if (bots[i].state == TANK_SPAWNING)
            return NULL;
        if (!ready && bots[i].state == TANK_ABSENT && bots[i].respawn == 0)
            ready = &bots[i];
    }
    return ready;
}

static bool is_carrier(int index)
{
    for (int i = 0; i < CARRIERS; i++)
        if (tuning.item.carriers[i] == index + 1)
            return true;
    return false;
}

static void send_next_bot(Battle *battle)
{
    count_down(&battle->entrance_wait);
    Tank *slot = ready_slot(battle);
    if (!slot || battle->bots_waiting == 0 || battle->entrance_wait > 0)
        return;
    Point entrance;
    if (!choose_entrance(battle, &entrance)) {
        battle->entrance_wait = tuning.entrance_retry;
        return;
    }
    int index = stage_bot_count(&battle->stage) - battle->bots_waiting--;
    spawn_bot(battle, slot, stage_bot_at(&battle->stage, index), entrance);
    slot->carrier = is_carrier(index);
    if (slot->carrier)
        clear_items(battle);
}

void spawn_tanks(Battle *battle)
{
    for (Tank *tank = battle->tanks; tank < battle->tanks + MAX_TANKS; tank++) {
        count_down(&tank->respawn);
        if (tank->state == TANK_SPAWNING && --tank->sparkle == 0)
            come_alive(battle, tank);
    }
    if (battle->finished)
        return;
    for (int player = 0; player < battle->player_count; player++) {
        const Tank *tank = &battle->tanks[player];
        if (tank->state == TANK_ABSENT && tank->respawn == 0 &&
            battle->players[player].record.lives > 0)
            spawn_player(battle, player);
    }
    send_next_bot(battle);
}
