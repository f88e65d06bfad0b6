#include "text/builtin_font.h"

#include "text/pixel_font.h"

enum { HEIGHT = FROST_FONT_SIZE, ASCENT = 12, CELL_WIDTH = HEIGHT / 2, SPACE_WIDTH = 4 };

static bool is_fixed(const FFont *font)
{
    return font->space == CELL_WIDTH;
}

static uint16_t index_of(uint32_t character)
{
    if (character >= ' ' && character <= '~')
        return (uint16_t)(character - ' ');
    uint32_t low = 0, last = fr_builtin_glyph_count - 1;
    for (uint32_t count = last; count > 1; count -= count / 2)
        low += fr_builtin_glyphs[low + count / 2].character <= character ? count / 2 : 0;
    return (uint16_t)(fr_builtin_glyphs[low].character == character ? low : last);
}

static inline Glyph find(const FFont *font, uint32_t character)
{
    uint16_t index = index_of(character);
    const BuiltinGlyph *glyph = &fr_builtin_glyphs[index];
    return (Glyph){.index = index,
                   .advance = is_fixed(font) ? CELL_WIDTH : glyph->pictures[0].width + glyph->gap};
}

static bool shape(FFont *font, Paragraph paragraph, Glyphs *glyphs)
{
    return fr_shape_simply(font, paragraph, glyphs, find);
}

static bool trace(FFont *font, const Glyph *glyph, const FTransform *transform, FPath *path)
{
    if (glyph->index == NO_GLYPH)
        return true;
    BuiltinPicture picture = fr_builtin_glyphs[glyph->index].pictures[is_fixed(font)];
    int width = picture.width, left = is_fixed(font) ? (CELL_WIDTH - width) / 2 : 0;
    uint8_t ink[HEIGHT * HEIGHT];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < width; x++)
            ink[y * width + x] = fr_builtin_columns[picture.first_column + x] >> y & 1;
    fr_trace_pixels(ink, (FPixelRect){left, -ASCENT, width, HEIGHT}, transform, path);
    return true;
}

static bool has(const FFont *font, uint32_t character)
{
    (void)font;
    return fr_builtin_glyphs[index_of(character)].character == character;
}

static void keep(Resource *resource)
{
    (void)resource;
}

static const FontKind kind = {.shape = shape, .trace = trace, .has = has, .has_pixels = true};

/* Stamps count up from 1, so they never come near these. */
#define BUILTIN_FONT(name, space_width)                                                    \
    {                                                                                      \
        .resource = {.references = 1, .destroy = keep}, .kind = &kind,                     \
        .stamp = UINT64_MAX - (space_width), .family = (name), .default_size = HEIGHT,     \
        .em = HEIGHT, .ascent = ASCENT, .descent = HEIGHT - ASCENT, .line_height = HEIGHT, \
        .reach = HEIGHT, .space = (space_width),                                           \
    }

FFont *frost_font_builtin(void)
{
    static FFont font = BUILTIN_FONT("Frost", SPACE_WIDTH);
    return &font;
}

FFont *frost_font_builtin_fixed(void)
{
    static FFont font = BUILTIN_FONT("Frost Fixed", CELL_WIDTH);
    return &font;
}
