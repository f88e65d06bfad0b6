/* What surrounds the field: scores, waiting bots, lives and the stage. */
#ifndef TANKS_HUD_H
#define TANKS_HUD_H

#include "../app.h"

enum { FIELD_X = 16, FIELD_Y = 16 };

void draw_hud(FCanvas *canvas, FGame *game, const Battle *battle);

#endif
