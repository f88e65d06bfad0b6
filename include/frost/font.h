/* Fonts: counted typefaces, drawn at any size. A size is the height of the em in pixels; for the
 * built-in fonts and grids, that of a line. Wherever a font is passed, NULL is the built-in one.
 * A font and the canvases that use it belong to one thread at a time; the built-in fonts to all. */
#ifndef FROST_FONT_H
#define FROST_FONT_H

#include <frost/image.h>

FROST_BEGIN_API

/* The default size. The built-in fonts are crisp at this size and at its multiples. */
#define FROST_FONT_SIZE 16
#define FROST_FONT_MAX_FILE_SIZE (256 << 20)

typedef struct FFont FFont;

typedef enum {
    FROST_FONT_REGULAR,
    FROST_FONT_BOLD,
    FROST_FONT_ITALIC,
    FROST_FONT_BOLD_ITALIC,
} FFontStyle;

/* How a picture is cut into characters. The cells run left to right, then down. */
typedef struct {
    int cell_width, cell_height; /* default: a sixteenth of the picture's */
    const char *characters;      /* UTF-8, one for each cell. Default: code page 437 */
    int baseline;                /* pixels from a cell's top. Default: its height */
    bool proportional;           /* trims the clear columns of each cell, and leaves one between */
    int spacing;                 /* pixels more after each character; may be negative */
} FFontGrid;

/* In pixels. */
typedef struct {
    double ascent, descent; /* above and below the baseline, both positive */
    double line_height;     /* from one baseline to the next */
} FFontMetrics;

/* The built-in pixel font: ASCII, Latin-1 and code page 437. It needs no release. A text with
 * other characters is drawn in the system's fonts. */
FFont *frost_font_builtin(void);
/* The same in cells half as wide as high, where box and block characters join up. It has no
 * fallback. */
FFont *frost_font_builtin_fixed(void);

/* Each of these gives a font with one reference, or NULL. The first three fail with
 * FROST_ERROR_UNSUPPORTED in a build without FreeType. Characters that such a font lacks come from
 * the system's fonts. */

/* A TrueType or OpenType file; of a collection, the first font. */
FFont *frost_font_load(const char *path, FError *error);
/* The same from memory. Copies `data`. */
FFont *frost_font_decode(const uint8_t *data, size_t size, FError *error);
/* The system's best match for a family such as "DejaVu Sans", "serif" or "monospace"; NULL is
 * "sans-serif". Fails only when the system has no usable font. */
FFont *frost_font_find(const char *family, FFontStyle style, FError *error);
/* A font of pictures, whose colours are multiplied by the text's. Copies `image`; if that
 * has no transparency, the colour of its first pixel is the background.
 * `grid` may be NULL. */
FFont *frost_font_from_grid(FImage *image, const FFontGrid *grid, FError *error);
FFont *frost_font_load_grid(const char *png_path, const FFontGrid *grid, FError *error);

/* Characters that `font` lacks come from `fallback`, before later fallbacks and the system's fonts.
 * Both must be TrueType or OpenType fonts. `font` keeps what it needs of `fallback`. */
bool frost_font_add_fallback(FFont *font, FFont *fallback, FError *error);

/* Both accept NULL. */
FFont *frost_font_retain(FFont *font);
void frost_font_release(FFont *font);

/* Valid for as long as the font. */
const char *frost_font_family(const FFont *font);
/* What a size of 0 stands for: a grid's cell height, otherwise FROST_FONT_SIZE. */
double frost_font_default_size(const FFont *font);
FFontMetrics frost_font_metrics(const FFont *font, double size);
/* Whether the font itself, fallbacks apart, has this Unicode character. */
bool frost_font_has(const FFont *font, uint32_t character);

/* The Unicode character that code page 437 shows for `code`; for 0, a space. */
uint32_t frost_cp437(uint8_t code);

FROST_END_API

#endif
