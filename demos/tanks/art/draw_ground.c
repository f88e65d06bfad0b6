/* Blocks, stages as designed, and fields as shot to pieces. */
#include "sheets.h"

enum { RIVER_TICKS = 36, BRICK_PIXELS = BRICK_SIZE / PIXEL, STEEL_PIXELS = STEEL_SIZE / PIXEL };

static void draw_tile(FCanvas *canvas, const Art *art, Tile tile, double x, double y)
{
    frost_canvas_draw_image(canvas, frost_sheet_frame(art->tiles, tile), x, y);
}

/* Draws `part` of the tile whose corner is at (x, y). */
static void draw_part(FCanvas *canvas, const Art *art, Tile tile, FPixelRect part, double x,
                      double y)
{
    frost_canvas_draw_sprite(canvas, frost_sheet_frame(art->tiles, tile),
                             &(FSprite){x + part.x, y + part.y, .source = part});
}

static Tile floor_tile(BlockKind kind, int tick)
{
    if (kind == BLOCK_RIVER)
        return tick / RIVER_TICKS % 2 ? TILE_RIVER_STIRRED : TILE_RIVER;
    return kind == BLOCK_SNOW ? TILE_SNOW : TILE_GROUND;
}

void draw_eagle(FCanvas *canvas, const Art *art, bool destroyed, double x, double y)
{
    draw_tile(canvas, art, destroyed ? TILE_RUIN : TILE_EAGLE, x, y);
}

void draw_block(FCanvas *canvas, const Art *art, Block block, double x, double y, int tick)
{
    const int half = BLOCK_PIXELS / 2;
    draw_tile(canvas, art, floor_tile(block.kind, tick), x, y);
    if (block.kind == BLOCK_FOREST)
        draw_tile(canvas, art, TILE_FOREST, x, y);
    else if (block.kind == BLOCK_EAGLE)
        draw_eagle(canvas, art, false, x, y);
    else if (block.kind == BLOCK_BRICK || block.kind == BLOCK_STEEL)
        for (int quarter = 0; quarter < 4; quarter++)
            if (block.quarters & 1U << quarter)
                draw_part(canvas, art, block.kind == BLOCK_BRICK ? TILE_BRICK : TILE_STEEL,
                          (FPixelRect){quarter % 2 * half, quarter / 2 * half, half, half}, x, y);
}

static bool is_land(const Field *field, Point cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < FIELD_BLOCKS && cell.y < FIELD_BLOCKS &&
           field->ground[cell.y][cell.x] != BLOCK_RIVER;
}

/* A rim of ice wherever this block of river meets the land. */
static void draw_banks(FCanvas *canvas, const Field *field, Point cell)
{
    static const FRect sides[DIRECTIONS] = {[UP] = {0, 0, 16, 1},
                                            [RIGHT] = {15, 0, 1, 16},
                                            [DOWN] = {0, 15, 16, 1},
                                            [LEFT] = {0, 0, 1, 16}};
    for (Direction side = UP; side <= LEFT; side++) {
        FRect rim = sides[side];
        rim.x += cell.x * BLOCK_PIXELS;
        rim.y += cell.y * BLOCK_PIXELS;
        if (is_land(field, point_moved(cell, side, 1)))
            fill_box(canvas, FROST_RGB(0xa8d4f8), rim);
    }
}

static void draw_floor(FCanvas *canvas, const Art *art, const Field *field, Point cell, int tick)
{
    const BlockKind kind = field->ground[cell.y][cell.x];
    const double x = cell.x * BLOCK_PIXELS, y = cell.y * BLOCK_PIXELS;
    draw_tile(canvas, art, floor_tile(kind, tick), x, y);
    if (kind == BLOCK_RIVER)
        draw_banks(canvas, field, cell);
    else if (kind == BLOCK_EAGLE)
        draw_eagle(canvas, art, field->eagle_destroyed, x, y);
}

/* Draws one row of a wall's cells, each `side` pixels square. Neighbours in a block go as one. */
static void draw_wall_row(FCanvas *canvas, const Art *art, Tile tile, const bool *cells, int side,
                          int y)
{
    for (int x = 0; x < FIELD_PIXELS; x += side) {
        if (!cells[x / side])
            continue;
        FPixelRect part = {x % BLOCK_PIXELS, y % BLOCK_PIXELS, side, side};
        int block_x = x - part.x;
        for (; part.x + part.width < BLOCK_PIXELS && cells[x / side + 1]; x += side)
            part.width += side;
        draw_part(canvas, art, tile, part, block_x, y - part.y);
    }
}

void draw_field(FCanvas *canvas, const Art *art, const Field *field, int tick)
{
    for (int row = 0; row < FIELD_BLOCKS; row++)
        for (int column = 0; column < FIELD_BLOCKS; column++)
            draw_floor(canvas, art, field, (Point){column, row}, tick);
    for (int row = 0; row < FIELD_STEELS; row++)
        draw_wall_row(canvas, art, TILE_STEEL, field->steel[row], STEEL_PIXELS, row * STEEL_PIXELS);
    for (int row = 0; row < FIELD_BRICKS; row++)
        draw_wall_row(canvas, art, TILE_BRICK, field->brick[row], BRICK_PIXELS, row * BRICK_PIXELS);
}

void draw_forest(FCanvas *canvas, const Art *art, const Field *field)
{
    for (int row = 0; row < FIELD_BLOCKS; row++)
        for (int column = 0; column < FIELD_BLOCKS; column++)
            if (field->ground[row][column] == BLOCK_FOREST)
                draw_tile(canvas, art, TILE_FOREST, column * BLOCK_PIXELS, row * BLOCK_PIXELS);
}

void draw_stage(FCanvas *canvas, const Art *art, const Stage *stage, double x, double y, int tick)
{
    Field field;
    field_load(&field, stage);
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, x, y);
    draw_field(canvas, art, &field, tick);
    draw_forest(canvas, art, &field);
    frost_canvas_restore(canvas);
}
