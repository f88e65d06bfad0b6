/* What the editor paints with, and what a stroke does to a stage. */
#ifndef TANKS_BRUSH_H
#define TANKS_BRUSH_H

#include "document.h"

/* A block's place, which may lie outside the field. */
typedef struct {
    int column, row;
} Cell;

typedef struct {
    BlockKind kind;                 /* BLOCK_EMPTY erases */
    unsigned quarters[BLOCK_KINDS]; /* brick and steel each keep a mask; the others have none */
} Brush;

/* Whole bricks. */
Brush brush_default(void);
/* What it paints when set to `kind`. */
Block brush_block(const Brush *brush, BlockKind kind);
bool brush_has_quarters(const Brush *brush);
/* The last quarter stays, since a mask of none would erase. */
void brush_toggle_quarter(Brush *brush, unsigned quarter);
void brush_fill_quarters(Brush *brush);

bool cell_is_in_field(Cell cell);
/* Adds to the document's step a line of blocks, each sharing an edge with the next. The eagle
 * instead moves to the line's end, and leaves what it passed over as it was. */
void paint_line(Document *document, Block block, Cell from, Cell to);

#endif
