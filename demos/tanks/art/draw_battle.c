/* A battle's picture, read from its state. */
#include "art.h"

#include <stdio.h>

enum { STUN_BLINK_TICKS = 9 };

static FVec2 in_pixels(Point point)
{
    return (FVec2){(double)point.x / PIXEL, (double)point.y / PIXEL};
}

static FVec2 centre_of(const Tank *tank)
{
    return in_pixels(box_centre(square(tank->position, TANK_SIZE)));
}

static void draw_live_tank(FCanvas *canvas, const Art *art, const Battle *battle, const Tank *tank)
{
    FVec2 at = in_pixels(tank->position);
    Pose pose = {tank->facing, tank->travelled};
    if (tank->player == NOBODY) {
        Paint paint = bot_paint(tank->health, tank->carrier, battle->tick);
        if (battle->freeze > 0 && paint != PAINT_RED)
            paint = PAINT_ICE;
        draw_bot_tank(canvas, art, tank->kind, paint, pose, at.x, at.y);
    } else if (tank->stun / STUN_BLINK_TICKS % 2 == 0) {
        int level = battle->players[tank->player].record.level;
        draw_player_tank(canvas, art, tank->player, level, pose, at.x, at.y);
    }
    if (tank->shield > 0)
        draw_shield(canvas, art, centre_of(tank), battle->tick);
}

static void draw_score(FCanvas *canvas, const Art *art, const Mark *mark, double progress)
{
    char text[16];
    snprintf(text, sizeof text, "%d", mark->points);
    FVec2 at = in_pixels(mark->centre);
    frost_canvas_draw_styled_text(
        canvas, text, (int)at.x, (int)(at.y + 5 - 4 * frost_ease(FROST_OUT_CUBIC, progress)),
        &(FTextStyle){art->font, .color = FROST_WHITE, .align = FROST_TEXT_CENTER,
                      .shadow_offset = {1, 1}, .shadow_color = COLOR_NIGHT});
}

static void draw_marks(FCanvas *canvas, const Art *art, const Battle *battle, MarkKind kind)
{
    for (const Mark *mark = battle->marks; mark < battle->marks + battle->mark_count; mark++) {
        if (mark->kind != kind || mark->age < 0 || mark->age >= mark->length)
            continue;
        double progress = (mark->age + 0.5) / mark->length;
        if (kind == MARK_BULLET_EXPLOSION)
            draw_bullet_explosion(canvas, art, in_pixels(mark->centre), progress);
        else if (kind == MARK_TANK_EXPLOSION)
            draw_tank_explosion(canvas, art, in_pixels(mark->centre), progress);
        else
            draw_score(canvas, art, mark, progress);
    }
}

void draw_battle(FCanvas *canvas, const Art *art, const Battle *battle)
{
    const Tank *tanks_end = battle->tanks + MAX_TANKS;
    frost_canvas_save(canvas);
    frost_canvas_clip_rect(canvas, (FRect){0, 0, FIELD_PIXELS, FIELD_PIXELS});
    frost_canvas_set_antialias(canvas, false); /* things stand on fractions of a pixel */

    draw_field(canvas, art, &battle->field, battle->tick);
    for (const Bullet *bullet = battle->bullets; bullet < battle->bullets + MAX_BULLETS; bullet++) {
        FVec2 at = in_pixels(bullet->position);
        if (bullet->flying)
            draw_bullet(canvas, bullet->direction, at.x, at.y);
    }
    for (const Tank *tank = battle->tanks; tank < tanks_end; tank++)
        if (tank->state == TANK_ALIVE)
            draw_live_tank(canvas, art, battle, tank);
    draw_forest(canvas, art, &battle->field);
    for (const Item *item = battle->items; item < battle->items + CARRIERS; item++) {
        FVec2 at = in_pixels(item->position);
        if (item->present)
            draw_item(canvas, art, item->kind, at.x, at.y, item->age);
    }
    draw_marks(canvas, art, battle, MARK_BULLET_EXPLOSION);
    draw_marks(canvas, art, battle, MARK_TANK_EXPLOSION);
    for (const Tank *tank = battle->tanks; tank < tanks_end; tank++)
        if (tank->state == TANK_SPAWNING)
            draw_sparkle(canvas, art, centre_of(tank),
                         1 - (tank->sparkle + 0.5) / (tank->sparkle_length + 1));
    draw_marks(canvas, art, battle, MARK_SCORE);
    frost_canvas_restore(canvas);
}
