/* Inside art/: the makers of each sheet, and where its frames are. */
#ifndef TANKS_SHEETS_H
#define TANKS_SHEETS_H

#include "art.h"

typedef enum {
    TILE_GROUND,
    TILE_BRICK,
    TILE_STEEL,
    TILE_RIVER,
    TILE_RIVER_STIRRED,
    TILE_FOREST,
    TILE_SNOW,
    TILE_EAGLE,
    TILE_RUIN,
} Tile;

/* The first frame of each, among the small effects. */
enum { EFFECT_BLAST = 0, EFFECT_SPARKLE = 3, EFFECT_SHIELD = 7 };

/* Cuts pixel art into squares that stand one pixel apart. */
FSpriteSheet *make_sheet(const char *drawing, const FArtColor *palette, int side, FError *error);

FFont *make_small_font(FError *error);
FPaint *make_brick_paint(const FSpriteSheet *tiles, FError *error);
FPaint *make_ice_paint(FError *error);
FSpriteSheet *make_tile_sheet(FError *error);
FSpriteSheet *make_icon_sheet(FError *error);
FSpriteSheet *make_small_effect_sheet(FError *error);
FSpriteSheet *make_large_effect_sheet(FError *error);
FSpriteSheet *make_tank_sheet(Paint paint, int step, FError *error);

#endif
