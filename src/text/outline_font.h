/* TrueType and OpenType fonts: a face, and others for the characters that it lacks. */
#ifndef TEXT_OUTLINE_FONT_H
#define TEXT_OUTLINE_FONT_H

#include "text/font.h"
#include "text/system_fonts.h"
#include "text/word_cache.h"

enum { MAX_FACES = 128, CHOSEN_FACE = -1, DIGITS = 10 };

typedef struct {
    Face *face;       /* NULL for a system font that would not open */
    int system_index; /* or CHOSEN_FACE */
} FaceUse;

typedef enum { DIGITS_UNKNOWN, DIGITS_PLAIN, DIGITS_SHAPED } DigitRule;

typedef struct {
    FFont font;
    FaceUse faces[MAX_FACES]; /* only ever added to, since glyphs refer to them */
    int face_count;
    FFontStyle style;
    SystemFonts system;

    WordCache words;
    DigitRule digit_rule;
    Glyph digits[DIGITS + 1]; /* and a space */
    hb_buffer_t *buffer;
    FR_ARRAY(uint32_t) bidi; /* working memory */
} OutlineFont;

/* The face that shows a character: the first if none has it, and -1 when out of memory. */
int fr_outline_font_face_for(OutlineFont *font, uint32_t character);

/* FontKind's shape. */
bool fr_shape_paragraph(FFont *font, Paragraph paragraph, Glyphs *glyphs);
/* Appends a word's glyphs in reading order, with offsets from 0. False when out of memory. */
bool fr_shape_word(OutlineFont *font, const Word *word, Glyphs *glyphs);

#endif
