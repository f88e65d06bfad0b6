/* A block: text that is shaped, broken into lines and aligned. */
#ifndef TEXT_BLOCK_H
#define TEXT_BLOCK_H

#include "text/font.h"

#include <frost/text.h>

typedef struct {
    uint32_t start, end;             /* bytes */
    uint32_t first_glyph, end_glyph; /* from left to right */
    int64_t width;                   /* in the font's units */
} Line;

typedef struct {
    Line *items;
    size_t count, capacity;
    bool lent;
} Lines;

/* All zero is ready to be set. It borrows the text and the font. */
typedef struct {
    const char *text;
    size_t length;
    FTextStyle style; /* with its font and size filled in */
    double scale;     /* pixels for each of the font's units */
    double pitch;     /* pixels between baselines */
    FRect bounds;
    Glyphs glyphs;
    Lines lines;
} Block;

/* `usual_font` and `usual_size` stand in where the style names no font. */
FTextStyle fr_text_style(const FTextStyle *style, FFont *usual_font, double usual_size);
/* Lays out `text` in the block's style. Keeps the block's memory. The style's font may become
 * a stand-in, so set the style before each call. */
bool fr_block_set(Block *block, const char *text, FError *error);
void fr_block_free(Block *block);

/* Where a line's baseline starts. */
static inline FVec2 fr_line_origin(const Block *block, size_t index)
{
    int64_t width = block->lines.items[index].width;
    FTextAlign align = block->style.align;
    /* A font of pixels is centred to a whole one of them, to stay on the grid of a magnified game.
     */
    if (align == FROST_TEXT_CENTER && block->style.font->kind->has_pixels)
        width -= width % 2;
    return (FVec2){align == FROST_TEXT_CENTER  ? (double)-width * block->scale / 2
                   : align == FROST_TEXT_RIGHT ? (double)-width * block->scale
                                               : 0,
                   block->bounds.y + block->style.font->ascent * block->scale +
                       (double)index * block->pitch};
}

/* Adds the shape of a glyph whose pen position is `pen`. False when out of memory. */
bool fr_block_trace(const Block *block, const Glyph *glyph, FVec2 pen, FPath *path);

#endif
