#include "brush.h"

#include <stdlib.h>

Brush brush_default(void)
{
    return (Brush){BLOCK_BRICK, {[BLOCK_BRICK] = ALL_QUARTERS, [BLOCK_STEEL] = ALL_QUARTERS}};
}

Block brush_block(const Brush *brush, BlockKind kind)
{
    return (Block){kind, brush->quarters[kind]};
}

bool brush_has_quarters(const Brush *brush)
{
    return brush->quarters[brush->kind] != 0;
}

void brush_toggle_quarter(Brush *brush, unsigned quarter)
{
    if (brush_has_quarters(brush) && brush->quarters[brush->kind] != quarter)
        brush->quarters[brush->kind] ^= quarter;
}

void brush_fill_quarters(Brush *brush)
{
    if (brush_has_quarters(brush))
        brush->quarters[brush->kind] = ALL_QUARTERS;
}

bool cell_is_in_field(Cell cell)
{
    return cell.column >= 0 && cell.column < FIELD_BLOCKS && cell.row >= 0 &&
           cell.row < FIELD_BLOCKS;
}

static void put_line(Stage *stage, Block block, Cell from, Cell to)
{
    int width = abs(to.column - from.column), height = abs(to.row - from.row);
    int right = to.column > from.column ? 1 : -1, down = to.row > from.row ? 1 : -1;
    for (int x = 0, y = 0; x <= width && y <= height;) {
        stage_put(stage, from.column + x * right, from.row + y * down, block);
        /* Leave each cell by the edge that the line between the two centres meets first. */
        if ((2 * x + 1) * height < (2 * y + 1) * width)
            x++;
        else
            y++;
    }
}

void paint_line(Document *document, Block block, Cell from, Cell to)
{
    Stage stage = *document_stage(document);
    if (block.kind != BLOCK_EAGLE) {
        put_line(&stage, block, from, to);
    } else if (cell_is_in_field(to)) {
        stage = *document_before_step(document);
        stage_put(&stage, to.column, to.row, block);
    }
    document_change(document, &stage);
}
