/* What a bullet does to the things that it hits. */
#include "rules.h"

static void wreck(Battle *battle, Tank *tank)
{
    show_explosion(battle, MARK_TANK_EXPLOSION, tank_box(tank));
    frost_object_destroy(tank->crew); /* and with it, the tasks that drove the tank */
    tank->crew = (FObject){0};
    tank->state = TANK_ABSENT;
    tank->respawn = tuning.tank_explosion;
}

void destroy_bot(Battle *battle, Tank *bot, int player)
{
    battle->players[player].kills[bot->kind]++;
    announce(battle, HAPPENED_BOT_DESTROYED, tank_box(bot), player);
    wreck(battle, bot);
}

static void hit_bot(Battle *battle, Tank *bot, int player)
{
    if (bot->carrier) {
        bot->carrier = false;
        drop_item(battle);
    }
    if (--bot->health > 0) {
        announce(battle, HAPPENED_HIT_ARMOR, tank_box(bot), player);
        return;
    }
    destroy_bot(battle, bot, player);
    award_points(battle, player, bot->model->score);
    show_score(battle, bot->model->score, tank_box(bot), tuning.tank_explosion);
    bot->respawn += tuning.score_popup;
}

static void hit_player(Battle *battle, Tank *tank)
{
    if (--tank->health > 0)
        return;
    PlayerRecord *record = &battle->players[tank->player].record;
    record->lives--;
    record->level = 0;
    announce(battle, HAPPENED_PLAYER_DESTROYED, tank_box(tank), NOBODY);
    wreck(battle, tank);
}

bool hit_tank(Battle *battle, Tank *tank, const Bullet *bullet)
{
    if (is_bot(tank)) {
        hit_bot(battle, tank, bullet->player);
    } else if (bullet->player != NOBODY) {
        tank->stun = tuning.stun;
        announce(battle, HAPPENED_STUN, tank_box(tank), bullet->player);
    } else if (tank->shield > 0 || battle->finished) {
        announce(battle, HAPPENED_HIT_SHIELD, tank_box(tank), NOBODY);
        return false;
    } else {
        hit_player(battle, tank);
    }
    return true;
}

void apply_blast(Battle *battle, const Bullet *bullet)
{
    Field *field = &battle->field;
    Box blast = blast_box(bullet_box(bullet), bullet->direction);
    int deeper = bullet->power >= tuning.deep_power ? BRICK_SIZE : 0;
    field_set_wall(field, box_stretched(blast, bullet->direction, deeper), BLOCK_BRICK, false);
    if (bullet->power >= tuning.steel_power)
        field_set_wall(field, blast, BLOCK_STEEL, false);
    show_explosion(battle, MARK_BULLET_EXPLOSION, bullet_box(bullet));

    if (!field->eagle_destroyed && !battle->finished && boxes_overlap(blast, eagle_box(field))) {
        field->eagle_destroyed = true;
        show_explosion(battle, MARK_TANK_EXPLOSION, eagle_box(field));
        announce(battle, HAPPENED_EAGLE_DESTROYED, eagle_box(field), bullet->player);
    }
}
