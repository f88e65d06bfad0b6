/* The ground of a battle, as shots and shovels have left it. */
#ifndef TANKS_FIELD_H
#define TANKS_FIELD_H

#include "stage.h"

/* Each grid is by row, then column. */
typedef struct {
    bool brick[FIELD_BRICKS][FIELD_BRICKS];
    bool steel[FIELD_STEELS][FIELD_STEELS];
    BlockKind ground[FIELD_BLOCKS][FIELD_BLOCKS]; /* river, snow, forest, the eagle or empty */
    Point eagle;
    bool eagle_destroyed;
} Field;

/* A set of kinds of block, made with ONLY and `|`. */
typedef unsigned Kinds;
#define ONLY(kind) (1U << (kind))
#define WALLS (ONLY(BLOCK_BRICK) | ONLY(BLOCK_STEEL))
#define STOPS_BULLETS (WALLS | ONLY(BLOCK_EAGLE))
#define STOPS_TANKS (STOPS_BULLETS | ONLY(BLOCK_RIVER))

/* Takes any stage, even one with no eagle. */
void field_load(Field *field, const Stage *stage);
/* Whether the box overlaps any of these. */
bool field_touches(const Field *field, Box box, Kinds kinds);
/* Builds or removes each cell of brick, or of steel, that the box overlaps. */
void field_set_wall(Field *field, Box box, BlockKind kind, bool present);

#endif
