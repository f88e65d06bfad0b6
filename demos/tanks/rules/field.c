#include "field.h"

/* Inclusive ranges of columns and rows. */
typedef struct {
    int left, top, right, bottom;
} Cells;

/* The cells of one size that a box overlaps within the field. */
static Cells cells_under(Box box, int size)
{
    int right = box.x + box.width, bottom = box.y + box.height;
    return (Cells){
        .left = box.x > 0 ? box.x / size : 0,
        .top = box.y > 0 ? box.y / size : 0,
        .right = ((right < FIELD_SIZE ? right : FIELD_SIZE) + size - 1) / size - 1,
        .bottom = ((bottom < FIELD_SIZE ? bottom : FIELD_SIZE) + size - 1) / size - 1,
    };
}

void field_set_wall(Field *field, Box box, BlockKind kind, bool present)
{
    Cells cells = cells_under(box, kind == BLOCK_BRICK ? BRICK_SIZE : STEEL_SIZE);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (kind == BLOCK_BRICK)
                field->brick[row][column] = present;
            else
                field->steel[row][column] = present;
        }
    }
}

bool field_touches(const Field *field, Box box, Kinds kinds)
{
    /* Every other cell is made of whole brick-sized ones. */
    enum { PER_STEEL = STEEL_SIZE / BRICK_SIZE, PER_BLOCK = BLOCK_SIZE / BRICK_SIZE };
    Cells cells = cells_under(box, BRICK_SIZE);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Kinds here = ONLY(field->ground[row / PER_BLOCK][column / PER_BLOCK]);
            if (field->brick[row][column])
                here |= ONLY(BLOCK_BRICK);
            if (field->steel[row / PER_STEEL][column / PER_STEEL])
                here |= ONLY(BLOCK_STEEL);
            if (here & kinds)
                return true;
        }
    }
    return false;
}

static void build_wall(Field *field, Point corner, Block block)
{
    for (int i = 0; i < 4; i++) {
        Point quarter = {corner.x + i % 2 * STEEL_SIZE, corner.y + i / 2 * STEEL_SIZE};
        if (block.quarters & (1U << i))
            field_set_wall(field, square(quarter, STEEL_SIZE), block.kind, true);
    }
}

void field_load(Field *field, const Stage *stage)
{
    *field = (Field){0};
    for (int row = 0; row < FIELD_BLOCKS; row++) {
        for (int column = 0; column < FIELD_BLOCKS; column++) {
            Block block = stage->blocks[row][column];
            Point corner = {column * BLOCK_SIZE, row * BLOCK_SIZE};
            if (block.kind == BLOCK_EAGLE)
                field->eagle = corner;
            if (ONLY(block.kind) & WALLS)
                build_wall(field, corner, block);
            else
                field->ground[row][column] = block.kind;
        }
    }
}
