/* Drawing and measuring text. Text is UTF-8, in which each invalid sequence shows as a replacement
 * character; NULL is empty. "\n", "\r\n" and "\r" end a line, and tabs stop every four spaces.
 * Offsets count bytes. Any callback may call all of this. */
#ifndef FROST_TEXT_H
#define FROST_TEXT_H

#include <frost/canvas.h>
#include <frost/font.h>

FROST_BEGIN_API

#define FROST_TEXT_MAX_BYTES (16 << 20)

/* Which part of each line is at x. */
typedef enum { FROST_TEXT_LEFT, FROST_TEXT_CENTER, FROST_TEXT_RIGHT } FTextAlign;

/* Which part of the whole text is at y. */
typedef enum {
    FROST_TEXT_BASELINE, /* of the first line */
    FROST_TEXT_TOP,
    FROST_TEXT_MIDDLE,
    FROST_TEXT_BOTTOM,
} FTextAnchor;

/* Wherever a style is passed, NULL is all defaults. */
typedef struct {
    FFont *font;  /* default: the canvas's; where no canvas is passed, the built-in font */
    double size;  /* default: the canvas's with the canvas's font, otherwise the font's own */
    FColor color; /* default: the canvas's colour or paint */
    FTextAlign align;
    FTextAnchor anchor;
    double wrap_width;    /* default: lines end only where the text says so */
    double line_spacing;  /* in line heights; default 1 */
    double outline_width; /* how far the outline reaches beyond the letters; default: none */
    FColor outline_color; /* default: black */
    FVec2 shadow_offset;  /* default: no shadow */
    FColor shadow_color;  /* default: black */
} FTextStyle;

/* Drawing */

/* Part of the saved state. Holds a reference. Default: the built-in font. A size of 0 is the
 * font's default. */
void frost_canvas_set_font(FCanvas *canvas, FFont *font, double size);
/* Never NULL, and not a new reference. */
FFont *frost_canvas_font(const FCanvas *canvas);
double frost_canvas_font_size(const FCanvas *canvas);

/* Starts at x, with the first baseline at y. */
void frost_canvas_draw_text(FCanvas *canvas, const char *text, double x, double y);
void frost_canvas_draw_textf(FCanvas *canvas, double x, double y, const char *format, ...)
    FROST_PRINTF(4, 5);
void frost_canvas_draw_styled_text(FCanvas *canvas, const char *text, double x, double y,
                                   const FTextStyle *style);

/* Measuring. Both give zeros when out of memory or past FROST_TEXT_MAX_BYTES */

/* The width of the widest line. */
double frost_text_width(const char *text, FFont *font, double size);
/* The box of the lines when drawn at (0, 0), without outline and shadow. Empty text has one line.
 */
FRect frost_text_bounds(const char *text, const FTextStyle *style);

/* Adds the shapes of the letters, to be filled by the non-zero rule. False when out of memory. */
bool frost_path_add_text(FPath *path, const char *text, double x, double y,
                         const FTextStyle *style);

/* Layouts: text that is shaped and wrapped once, to be drawn or asked about many times. Positions
 * are those of the text drawn at (0, 0). A NULL layout draws nothing and reads as zero */

typedef struct FTextLayout FTextLayout;

/* One line as it is shown. */
typedef struct {
    size_t start, end; /* without the line end or the spaces at which it wrapped */
    FRect bounds;
    double baseline;
} FTextLine;

/* Copies the text and the style, and holds a reference to the font, which is never a canvas's. */
FTextLayout *frost_text_layout_create(const char *text, const FTextStyle *style, FError *error);
/* Lays out anew, in the same memory where it fits. On failure the layout is as it was. */
bool frost_text_layout_set(FTextLayout *layout, const char *text, const FTextStyle *style,
                           FError *error);
void frost_text_layout_destroy(FTextLayout *layout);

void frost_canvas_draw_layout(FCanvas *canvas, const FTextLayout *layout, double x, double y);
/* Only the first `characters` Unicode characters, each where it stands in the whole text. */
void frost_canvas_draw_layout_part(FCanvas *canvas, const FTextLayout *layout, double x, double y,
                                   size_t characters);

/* Valid until the layout is set or destroyed. */
const char *frost_text_layout_text(const FTextLayout *layout);
/* The number of Unicode characters. */
size_t frost_text_layout_length(const FTextLayout *layout);
FRect frost_text_layout_bounds(const FTextLayout *layout);
size_t frost_text_layout_line_count(const FTextLayout *layout);
/* All zero past the last line. */
FTextLine frost_text_layout_line(const FTextLayout *layout, size_t index);

/* The caret before the character at `offset`, or after the last: 0 wide and a line high. */
FRect frost_text_layout_caret(const FTextLayout *layout, size_t offset);
/* The offset whose caret is nearest to `point`. */
size_t frost_text_layout_offset_at(const FTextLayout *layout, FVec2 point);
/* The next or the previous offset where a caret may stand, which is never between a letter and its
 * accents. Both stop at the ends of the text. */
size_t frost_text_layout_next(const FTextLayout *layout, size_t offset);
size_t frost_text_layout_previous(const FTextLayout *layout, size_t offset);

FROST_END_API

#endif
