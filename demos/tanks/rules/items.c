/* Power-ups: which one drops, where, and what it does. */
#include "rules.h"
#include "survey.h"

#include <frost/dice.h>

/* The middle of an item, which is what a tank must touch. */
static Box pickup_box(Point position)
{
    return box_grown(square(position, TANK_SIZE), -TANK_SIZE / 4, -TANK_SIZE / 4);
}

static bool a_player_is_basic(const Battle *battle)
{
    for (int i = 0; i < battle->player_count; i++)
        if (battle->players[i].record.lives > 0 && battle->players[i].record.level == 0)
            return true;
    return false;
}

/* Leans towards what the players need most. */
static ItemKind choose_kind(Battle *battle)
{
    Post posts[MAX_POSTS];
    bool eagle_exposed = find_posts(&battle->field, 0, posts) > 0;
    if (eagle_exposed && frost_random_chance(&battle->random, tuning.item.shovel_chance))
        return ITEM_SHOVEL;
    if (a_player_is_basic(battle) && frost_random_chance(&battle->random, tuning.item.star_chance))
        return ITEM_STAR;
    return (ItemKind)frost_random_int(&battle->random, 0, ITEM_KINDS - 1);
}

/* Partly on an obstacle and partly off it. */
static bool is_on_an_edge(const Field *field, Point position)
{
    Box box = pickup_box(position);
    int half = box.width / 2, touching = 0;
    for (int i = 0; i < 4; i++) {
        Point quarter = {box.x + i % 2 * half, box.y + i / 2 * half};
        touching += field_touches(field, square(quarter, half), STOPS_TANKS);
    }
    return touching > 0 && touching < 4;
}

static Point choose_place(Battle *battle)
{
    Point places[LANES * LANES];
    int count = 0;
    for (FCell cell = {0, 0}; cell.y < LANES - 1; cell.y++)
        for (cell.x = 0; cell.x < LANES - 1; cell.x++)
            if (is_on_an_edge(&battle->field, position_of(cell)))
                places[count++] = position_of(cell);
    if (count == 0)
        return position_of(random_crossing(&battle->random));
    return places[frost_random_int(&battle->random, 0, count - 1)];
}

void drop_item(Battle *battle)
{
    for (Item *item = battle->items; item < battle->items + CARRIERS; item++) {
        if (item->present)
            continue;
        *item = (Item){.present = true, .kind = choose_kind(battle)};
        item->position = choose_place(battle);
        announce(battle, HAPPENED_ITEM_APPEARED, pickup_box(item->position), NOBODY);
        return;
    }
}

void clear_items(Battle *battle)
{
    for (int i = 0; i < CARRIERS; i++)
        battle->items[i].present = false;
}

/* Rebuilds the ring round the eagle, but for the cells where tanks stand or enter. */
static void build_nest(Battle *battle, BlockKind kind)
{
    Field *field = &battle->field;
    Box nest = nest_box(field);
    for (int y = nest.y; y < nest.y + nest.height; y += STEEL_SIZE) {
        for (int x = nest.x; x < nest.x + nest.width; x += STEEL_SIZE) {
            Box cell = square((Point){x, y}, STEEL_SIZE);
            if (boxes_overlap(cell, eagle_box(field)) || is_occupied(battle, cell) ||
                stage_is_entrance(x / BLOCK_SIZE, y / BLOCK_SIZE))
                continue;
            field_set_wall(field, cell, BLOCK_BRICK, kind == BLOCK_BRICK);
            field_set_wall(field, cell, BLOCK_STEEL, kind == BLOCK_STEEL);
        }
    }
}

static int shovel_warning(void)
{
    return 2 * tuning.item.shovel_blinks * tuning.item.shovel_blink;
}

static void run_down_shovel(Battle *battle)
{
    if (battle->shovel == 0)
        return;
    int left = --battle->shovel, blink = tuning.item.shovel_blink;
    if (left <= shovel_warning() && left % blink == 0)
        build_nest(battle, left / blink % 2 == 0 ? BLOCK_BRICK : BLOCK_STEEL);
}

static void promote(Battle *battle, int player)
{
    PlayerRecord *record = &battle->players[player].record;
    if (record->level == PLAYER_LEVELS - 1)
        award_points(battle, player, tuning.item.spare_star_score);
    else
        battle->tanks[player].model = &tuning.player[++record->level];
}

void use_item(Battle *battle, int player, ItemKind kind)
{
    switch (kind) {
    case ITEM_STAR:
        promote(battle, player);
        break;
    case ITEM_TANK:
        award_life(battle, player);
        break;
    case ITEM_HELMET:
        battle->tanks[player].shield = tuning.item.helmet;
        break;
    case ITEM_TIMER:
        battle->freeze = tuning.item.timer;
        break;
    case ITEM_GRENADE:
        for (Tank *bot = battle->tanks + MAX_PLAYERS; bot < battle->tanks + MAX_TANKS; bot++)
            if (bot->state == TANK_ALIVE)
                destroy_bot(battle, bot, player);
        break;
    case ITEM_SHOVEL:
        battle->shovel = tuning.item.shovel_solid + shovel_warning();
        build_nest(battle, BLOCK_STEEL);
        break;
    }
}

static void offer(Battle *battle, Item *item, const Tank *tank)
{
    Box box = pickup_box(item->position);
    if (!item->present || tank->state != TANK_ALIVE || !boxes_overlap(box, tank_box(tank)))
        return;
    item->present = false;
    announce(battle, HAPPENED_ITEM_TAKEN, box, tank->player);
    show_score(battle, tuning.item.score, box, 0);
    award_points(battle, tank->player, tuning.item.score);
    use_item(battle, tank->player, item->kind);
}

void update_items(Battle *battle)
{
    count_down(&battle->freeze);
    run_down_shovel(battle);
    for (Item *item = battle->items; item < battle->items + CARRIERS; item++) {
        item->age++;
        for (int player = 0; player < battle->player_count; player++)
            offer(battle, item, &battle->tanks[player]);
    }
}
