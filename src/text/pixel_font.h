/* What the built-in fonts and grids share. */
#ifndef TEXT_PIXEL_FONT_H
#define TEXT_PIXEL_FONT_H

#include "base/utf8.h"
#include "text/font.h"

enum { NO_GLYPH = 0xffff }; /* an index that draws nothing */

/* One glyph for each character. `find` gives its index and advance. */
static inline bool fr_shape_simply(const FFont *font, Paragraph paragraph, Glyphs *glyphs,
                                   Glyph (*find)(const FFont *font, uint32_t character))
{
    if (!FR_LENT_RESERVE(glyphs, paragraph.end - paragraph.start))
        return false;
    const char *end = paragraph.text + paragraph.end;
    Glyph *glyph = glyphs->items + glyphs->count;
    for (const char *at = paragraph.text + paragraph.start; at < end; glyph++) {
        uint32_t offset = (uint32_t)(at - paragraph.text), character = (uint8_t)*at;
        bool plain = character >= ' ' && character <= '~';
        if (plain)
            at++;
        else
            character = fr_utf8_next(&at, end);
        *glyph = plain || !fr_is_invisible(character) ? find(font, character)
                                                      : (Glyph){.index = NO_GLYPH};
        glyph->offset = offset;
    }
    glyphs->count = (size_t)(glyph - glyphs->items);
    return true;
}

/* Adds the borders of the pixels that are 1 in `ink`, whose rows are packed and which is spoiled.
 * `area` places the pixels before the transform. */
void fr_trace_pixels(uint8_t *ink, FPixelRect area, const FTransform *transform, FPath *path);

#endif
