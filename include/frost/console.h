/* The glyph console: an object that shows a grid of characters, each with two colours. Places and
 * areas count cells from the top left, and what falls outside is cut off. Every call is legal in
 * every callback, and does nothing to an object of another class. */
#ifndef FROST_CONSOLE_H
#define FROST_CONSOLE_H

#include <frost/grid.h>
#include <frost/object.h>
#include <frost/text.h>

FROST_BEGIN_API

#define FROST_CONSOLE_MAX_SIDE 4096

extern const FObjectClass FConsoleObject;

/* When it is written, a field of 0 leaves that part of the cell as it is. */
typedef struct {
    uint32_t character; /* Unicode: U'☺', or frost_cp437(1) */
    FColor foreground;  /* in a blank cell 0, which shows as the object's colour */
    FColor background;  /* in a blank cell 0, which is see-through */
} FConsoleCell;

typedef struct {
    int columns, rows; /* default: 80 x 25 */
    FFont *font;       /* default: frost_font_builtin_fixed. The console holds a reference */
    double font_size;  /* default: the font's */
    /* Default: the width of an M and the height of a line. In a cell of another size letters are
     * centred, and box and block characters are stretched, so that they still join. */
    FVec2 cell_size;
} FConsoleDesc;

/* Wherever a style is passed, NULL is all defaults. */
typedef struct {
    FColor foreground, background; /* default: each cell keeps its own */
    FTextAlign align;              /* which part of each line is at x */
    int wrap_width;                /* in cells; default: lines end only at "\n" */
    bool double_lines;             /* of a box */
} FConsoleStyle;

/* Blank at first. A size in `desc`, or one set later, stretches the whole. Either may be NULL. */
FObject frost_add_console(FObject parent, const FConsoleDesc *console, const FObjectDesc *desc);
/* Its columns and rows, at (0, 0). */
FPixelRect frost_console_area(FObject console);

/* Makes each cell a space with no colours. */
void frost_console_clear(FObject console);
void frost_console_put(FObject console, int x, int y, FConsoleCell cell);
void frost_console_fill(FObject console, FPixelRect area, FConsoleCell cell);
/* All zero outside. */
FConsoleCell frost_console_get(FObject console, int x, int y);
/* Writes UTF-8, a character to a cell, and returns the number of lines. Lines wrap at spaces, and a
 * longer word is cut. Control characters but "\n" are left out, and a tab is a space. */
int frost_console_print(FObject console, int x, int y, const FConsoleStyle *style,
                        const char *format, ...) FROST_PRINTF(5, 6);
/* Fills an area of at least 2 x 2 with spaces, and draws a frame on its outermost cells. */
void frost_console_box(FObject console, FPixelRect area, const FConsoleStyle *style);
/* Moves all up by `rows`, or down if that is negative. The rows that come in are blank. */
void frost_console_scroll(FObject console, int rows);

/* The cell under a point in world coordinates. False, leaving `cell` alone, if there is none. */
bool frost_console_cell_at(FObject console, FVec2 world_point, FCell *cell);

FROST_END_API

#endif
