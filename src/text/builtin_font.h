/* The tables that builtin_font.awk makes of builtin_font.txt. */
#ifndef TEXT_BUILTIN_FONT_H
#define TEXT_BUILTIN_FONT_H

#include <stdint.h>

typedef struct {
    uint16_t first_column : 12, width : 4;
} BuiltinPicture;

typedef struct {
    uint16_t character;
    uint8_t gap;                /* clear columns after it in the proportional font */
    BuiltinPicture pictures[2]; /* proportional, then fixed-width */
} BuiltinGlyph;

/* The lowest bit is the top row. */
extern const uint16_t fr_builtin_columns[];
/* Sorted, with all of printable ASCII first and the replacement character last. */
extern const BuiltinGlyph fr_builtin_glyphs[];
extern const uint32_t fr_builtin_glyph_count;

#endif
