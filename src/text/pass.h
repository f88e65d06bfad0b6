/* One coat of a block's glyphs, in the canvas's current paint. */
#ifndef TEXT_PASS_H
#define TEXT_PASS_H

#include "text/block.h"
#include "text/glyph_cache.h"

typedef struct {
    FCanvas *canvas;
    GlyphCache *cache;
    const Block *block;
    size_t shown; /* bytes of the text */
    FVec2 position;
    double growth;   /* pixels by which the glyphs are widened */
    bool silhouette; /* glyphs that have colours of their own give only their shape */
} Pass;

/* False when out of memory. */
bool fr_pass_draw(const Pass *pass);

#endif
