/* The game's pictures and font, and how to draw each thing. Places are top left corners, in pixels,
 * and a `tick` is any count of ticks, to animate by. */
#ifndef TANKS_ART_H
#define TANKS_ART_H

#include "../rules/battle.h"

#include <frost/frost.h>

/* In pixels. */
enum { BLOCK_PIXELS = 16, FIELD_PIXELS = 208, ICON_PIXELS = 12 };

#define COLOR_NIGHT FROST_RGB(0x0c1020)
#define COLOR_PANEL FROST_RGB(0x182040)
#define COLOR_FRAME FROST_RGB(0x2c3860)
#define COLOR_EDGE FROST_RGB(0x50649c)
#define COLOR_MUTED FROST_RGB(0x98a8d0)
#define COLOR_ICE FROST_RGB(0x90e0ff)
#define COLOR_GOLD FROST_RGB(0xf8b830)
#define COLOR_MINT FROST_RGB(0x3cdc98)
#define COLOR_RED FROST_RGB(0xf04858)

typedef enum {
    PAINT_GOLD,
    PAINT_MINT,
    PAINT_SILVER,
    PAINT_OLIVE,
    PAINT_SAND,
    PAINT_RED,
    PAINT_ICE,
} Paint;
enum { PAINT_COUNT = PAINT_ICE + 1, TRACK_STEPS = 2 };

/* The items come first, by ItemKind. */
typedef enum { ICON_BOT = ITEM_KINDS, ICON_FLAG } Icon;

typedef struct {
    FFont *font; /* small and proportional: its capitals are 7 pixels high, in lines of 10 */
    FSpriteSheet *tiles, *icons, *small_effects, *large_effects;
    FSpriteSheet *tanks[PAINT_COUNT][TRACK_STEPS];
    FPaint *brick, *ice; /* for lettering */
} Art;

/* `art` starts as zeros, and needs art_free even after a failure. */
bool art_load(Art *art, FError *error);
void art_free(Art *art);

void fill_box(FCanvas *canvas, FColor color, FRect box);

/* Text, by its top. `writing` gives the colour and the alignment */

typedef struct {
    FColor color;
    FTextAlign align;
    bool bold; /* in capitals of 9 pixels, in lines of 16 */
} Writing;

void draw_text(FCanvas *canvas, const Art *art, Writing writing, double x, double y,
               const char *format, ...) FROST_PRINTF(6, 7);
/* Letters 36 pixels high, built of art->brick or art->ice, and centred on x. */
void draw_lettering(FCanvas *canvas, FPaint *material, const char *text, double x, double y);

/* The ground */

/* With the bare ground beneath it. */
void draw_block(FCanvas *canvas, const Art *art, Block block, double x, double y, int tick);
void draw_stage(FCanvas *canvas, const Art *art, const Stage *stage, double x, double y, int tick);
/* All but the forest, which goes over the tanks. */
void draw_field(FCanvas *canvas, const Art *art, const Field *field, int tick);
void draw_forest(FCanvas *canvas, const Art *art, const Field *field);
void draw_eagle(FCanvas *canvas, const Art *art, bool destroyed, double x, double y);

/* Things */

typedef struct {
    Direction facing;
    int travelled; /* turns the tracks */
} Pose;

void draw_player_tank(FCanvas *canvas, const Art *art, int player, int level, Pose pose, double x,
                      double y);
void draw_bot_tank(FCanvas *canvas, const Art *art, BotKind kind, Paint paint, Pose pose, double x,
                   double y);
/* A carrier flashes, and armour flickers in the colours of its health. */
Paint bot_paint(int health, bool carrier, int tick);
FColor player_color(int player);

void draw_bullet(FCanvas *canvas, Direction direction, double x, double y);
void draw_item(FCanvas *canvas, const Art *art, ItemKind kind, double x, double y, int tick);
void draw_icon(FCanvas *canvas, const Art *art, Icon icon, double x, double y);

/* Effects, by their centres. `progress` runs from 0 up to 1 */

void draw_shield(FCanvas *canvas, const Art *art, FVec2 centre, int tick);
void draw_sparkle(FCanvas *canvas, const Art *art, FVec2 centre, double progress);
void draw_bullet_explosion(FCanvas *canvas, const Art *art, FVec2 centre, double progress);
void draw_tank_explosion(FCanvas *canvas, const Art *art, FVec2 centre, double progress);

/* All of a battle, with the field's corner at the canvas's origin. */
void draw_battle(FCanvas *canvas, const Art *art, const Battle *battle);

#endif
