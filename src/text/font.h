/* What all kinds of font have in common. Lengths are in a font's own units, with y downwards. */
#ifndef TEXT_FONT_H
#define TEXT_FONT_H

#include "base/resource.h"
#include "text/glyphs.h"

#include <frost/canvas.h>
#include <frost/font.h>

/* Bytes of a text with no line end among them. */
typedef struct {
    const char *text;
    uint32_t start, end;
} Paragraph;

/* Calls go through this table so that a program links only the kinds that it creates. */
typedef struct {
    /* Appends glyphs in reading order, a tab as a space. False when out of memory. */
    bool (*shape)(FFont *font, Paragraph paragraph, Glyphs *glyphs);
    /* Adds the glyph's shape to `path`. False when out of memory. */
    bool (*trace)(FFont *font, const Glyph *glyph, const FTransform *transform, FPath *path);
    bool (*has)(const FFont *font, uint32_t character);
    /* Only where glyphs have colours of their own. `sprite` gives the origin and the tint. */
    void (*draw)(FFont *font, FCanvas *canvas, const Glyph *glyph, FSprite sprite, double scale);
    bool has_pixels; /* a unit is a square, which should lie on the screen's pixels */
} FontKind;

struct FFont {
    Resource resource;
    const FontKind *kind;
    uint64_t stamp;
    const char *family;
    double default_size;
    double em, ascent, descent, line_height;
    double reach; /* no glyph goes further from its origin, in x or y */
    int32_t space;
};

/* The size to use for one that a caller gave: 0 is the default, and nonsense gives 0. */
double fr_font_size(const FFont *font, double size);
/* The pen that widens a glyph by `growth` on every side. */
FStroke fr_font_pen(const FFont *font, double growth);
/* Control and formatting characters, which take no room. */
bool fr_is_invisible(uint32_t character);

static inline FFont *fr_font_or_builtin(FFont *font)
{
    return font ? font : frost_font_builtin();
}

#endif
