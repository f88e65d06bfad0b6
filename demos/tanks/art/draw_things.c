/* Tanks, bullets, items and effects. */
#include "sheets.h"

/* How long each picture of an animation shows. */
enum { TRACK_TICKS = 5, FLASH_TICKS = 8, FLICKER_TICKS = 3, SHIELD_TICKS = 2 };

static double angle_of(Direction direction)
{
    return direction * FROST_PI / 2;
}

static void draw_tank(FCanvas *canvas, const Art *art, int shape, Paint paint, Pose pose, double x,
                      double y)
{
    const FSpriteSheet *sheet = art->tanks[paint][pose.travelled / TRACK_TICKS % TRACK_STEPS];
    FImage *image = frost_sheet_frame(sheet, shape);
    const FSprite tank = {x + BLOCK_PIXELS / 2.0, y + BLOCK_PIXELS / 2.0, .anchor = {0.5, 0.5},
                          .rotation = angle_of(pose.facing)};
    /* A dark copy to each side outlines it against snow. */
    for (Direction side = UP; side <= LEFT; side++) {
        Point offset = point_moved((Point){0, 0}, side, 1);
        FSprite outline = tank;
        outline.x += offset.x;
        outline.y += offset.y;
        outline.flash = COLOR_NIGHT;
        frost_canvas_draw_sprite(canvas, image, &outline);
    }
    frost_canvas_draw_sprite(canvas, image, &tank);
}

void draw_player_tank(FCanvas *canvas, const Art *art, int player, int level, Pose pose, double x,
                      double y)
{
    draw_tank(canvas, art, level, player == 0 ? PAINT_GOLD : PAINT_MINT, pose, x, y);
}

void draw_bot_tank(FCanvas *canvas, const Art *art, BotKind kind, Paint paint, Pose pose, double x,
                   double y)
{
    draw_tank(canvas, art, PLAYER_LEVELS + (int)kind, paint, pose, x, y);
}

Paint bot_paint(int health, bool carrier, int tick)
{
    static const Paint by_health[][2] = {{PAINT_SILVER, PAINT_SILVER},
                                         {PAINT_OLIVE, PAINT_SAND},
                                         {PAINT_SILVER, PAINT_SAND},
                                         {PAINT_SILVER, PAINT_OLIVE}};
    if (carrier && tick / FLASH_TICKS % 2)
        return PAINT_RED;
    return by_health[health < 1 ? 0 : health > 4 ? 3 : health - 1][tick / FLICKER_TICKS % 2];
}

FColor player_color(int player)
{
    return player == 0 ? COLOR_GOLD : COLOR_MINT;
}

/* The dark rim keeps it in sight over snow. */
void draw_bullet(FCanvas *canvas, Direction direction, double x, double y)
{
    Point back = point_moved((Point){0, 0}, opposite(direction), 1);
    fill_box(canvas, FROST_RGBA(0x0c1020, 150), (FRect){x - 1, y - 1, 5, 5});
    for (int behind = 2; behind <= 6; behind++)
        fill_box(canvas, frost_color_fade(COLOR_GOLD, 1.3 - behind * 0.18),
                 (FRect){x + 1 + back.x * behind, y + 1 + back.y * behind, 1, 1});
    fill_box(canvas, COLOR_GOLD, (FRect){x, y, 3, 3});
    fill_box(canvas, FROST_WHITE, (FRect){x + 1, y, 1, 3});
    fill_box(canvas, FROST_WHITE, (FRect){x, y + 1, 3, 1});
}

void draw_icon(FCanvas *canvas, const Art *art, Icon icon, double x, double y)
{
    frost_canvas_draw_image(canvas, frost_sheet_frame(art->icons, icon), x, y);
}

void draw_item(FCanvas *canvas, const Art *art, ItemKind kind, double x, double y, int tick)
{
    bool lit = tick / FLASH_TICKS % 2;
    fill_box(canvas, lit ? FROST_WHITE : COLOR_GOLD, (FRect){x + 1, y, 14, 16});
    frost_canvas_fill_rect(canvas, (FRect){x, y + 1, 16, 14});
    fill_box(canvas, lit ? COLOR_FRAME : COLOR_PANEL, (FRect){x + 1, y + 1, 14, 14});
    draw_icon(canvas, art, (Icon)kind, x + 2, y + 2);
}

static void draw_quarters(FCanvas *canvas, const FSpriteSheet *sheet, int frame, FVec2 centre)
{
    for (Direction turn = UP; turn <= LEFT; turn++)
        frost_canvas_draw_sprite(
            canvas, frost_sheet_frame(sheet, frame),
            &(FSprite){centre.x, centre.y, .anchor = {1, 1}, .rotation = angle_of(turn)});
}

/* A film has a digit for each equal share of the time: the frame to show then. */
#define FRAME_AT(film, progress) ((film)[(int)((progress) * (sizeof(film) - 1))] - '0')

void draw_shield(FCanvas *canvas, const Art *art, FVec2 centre, int tick)
{
    draw_quarters(canvas, art->small_effects, EFFECT_SHIELD + tick / SHIELD_TICKS % 2, centre);
}

void draw_sparkle(FCanvas *canvas, const Art *art, FVec2 centre, double progress)
{
    static const char film[] = "3332221110001112223332221110001112223";
    draw_quarters(canvas, art->small_effects, EFFECT_SPARKLE + FRAME_AT(film, progress), centre);
}

void draw_bullet_explosion(FCanvas *canvas, const Art *art, FVec2 centre, double progress)
{
    static const char film[] = "000011122";
    draw_quarters(canvas, art->small_effects, EFFECT_BLAST + FRAME_AT(film, progress), centre);
}

void draw_tank_explosion(FCanvas *canvas, const Art *art, FVec2 centre, double progress)
{
    static const char film[] = "000000011111222222233333444444455555";
    const int small_frames = EFFECT_SPARKLE - EFFECT_BLAST;
    int frame = FRAME_AT(film, progress);
    if (frame < small_frames)
        draw_quarters(canvas, art->small_effects, EFFECT_BLAST + frame, centre);
    else
        draw_quarters(canvas, art->large_effects, frame - small_frames, centre);
}
