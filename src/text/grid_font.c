/* Fonts cut from a picture. */
#include "base/error.h"
#include "base/geometry.h"
#include "text/pixel_font.h"

enum { DEFAULT_COLUMNS = 16, CP437_COUNT = 256, MAX_SPACING = 1024, MAX_CELLS = NO_GLYPH };

typedef struct {
    uint32_t character;
    int32_t advance;
    FPixelRect source;
} Cell;

typedef struct {
    FFont font;
    FImage *image;
    Cell *cells; /* sorted by character */
    size_t count;
} GridFont;

static int by_character(const void *a, const void *b)
{
    return (int)((const Cell *)a)->character - (int)((const Cell *)b)->character;
}

/* Of two cells for one character, the first counts. */
static int by_character_then_place(const void *a, const void *b)
{
    const Cell *first = a, *second = b;
    int order = by_character(a, b), rows = first->source.y - second->source.y;
    return order ? order : rows ? rows : first->source.x - second->source.x;
}

static const Cell *cell_of(const FFont *font, uint32_t character)
{
    const GridFont *grid = (const GridFont *)font;
    return bsearch(&(Cell){character}, grid->cells, grid->count, sizeof(Cell), by_character);
}

static Glyph find(const FFont *font, uint32_t character)
{
    /* Latin-1 from U+00C0, without its accents. */
    static const char plain[] = "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo/ouuuuy?y";
    const Cell *cell = cell_of(font, character);
    if (!cell && character >= 0xc0 && character <= 0xff && plain[character - 0xc0] != '?')
        cell = cell_of(font, character = (uint8_t)plain[character - 0xc0]);
    if (!cell && character >= 'a' && character <= 'z')
        cell = cell_of(font, character - 'a' + 'A');
    if (!cell && character != ' ' && character != 0xa0 && !(cell = cell_of(font, UTF8_REPLACEMENT)))
        cell = cell_of(font, '?');
    if (!cell)
        return (Glyph){.index = NO_GLYPH, .advance = font->space};
    return (Glyph){.index = (uint16_t)(cell - ((const GridFont *)font)->cells),
                   .advance = cell->advance};
}

static bool shape(FFont *font, Paragraph paragraph, Glyphs *glyphs)
{
    return fr_shape_simply(font, paragraph, glyphs, find);
}

static bool has(const FFont *font, uint32_t character)
{
    return cell_of(font, character) != NULL;
}

static bool is_ink(FColor color)
{
    return color >> 24 >= 128;
}

static bool trace(FFont *font, const Glyph *glyph, const FTransform *transform, FPath *path)
{
    GridFont *grid = (GridFont *)font;
    if (glyph->index == NO_GLYPH)
        return true;
    FPixelRect source = grid->cells[glyph->index].source;
    uint8_t *ink = fr_alloc((size_t)source.width, (size_t)source.height);
    if (!ink)
        return false;
    for (int y = 0; y < source.height; y++)
        for (int x = 0; x < source.width; x++)
            ink[y * source.width + x] =
                is_ink(frost_image_pixel(grid->image, source.x + x, source.y + y));
    fr_trace_pixels(ink, (FPixelRect){0, -(int)font->ascent, source.width, source.height},
                    transform, path);
    fr_free(ink);
    return true;
}

static void draw(FFont *font, FCanvas *canvas, const Glyph *glyph, FSprite sprite, double scale)
{
    GridFont *grid = (GridFont *)font;
    if (glyph->index == NO_GLYPH)
        return;
    sprite.source = grid->cells[glyph->index].source;
    sprite.y -= font->ascent * scale;
    sprite.width = sprite.source.width * scale;
    sprite.height = sprite.source.height * scale;
    frost_canvas_draw_sprite(canvas, grid->image, &sprite);
}

static const FontKind white_kind = {.shape = shape, .trace = trace, .has = has, .has_pixels = true};
static const FontKind colored_kind = {
    .shape = shape, .trace = trace, .has = has, .draw = draw, .has_pixels = true};

static void destroy(Resource *resource)
{
    GridFont *grid = (GridFont *)resource;
    frost_image_release(grid->image);
    fr_free(grid->cells);
    fr_free(grid);
}

static bool is_opaque(FColor color)
{
    return color >> 24 == 255;
}

static bool is_clear(FColor color)
{
    return color >> 24 == 0;
}

static bool is_white_or_clear(FColor color)
{
    return color == FROST_WHITE || is_clear(color);
}

static bool all_pixels(FImage *image, FPixelRect area, bool (*test)(FColor color))
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (!test(frost_image_pixel(image, x, y)))
                return false;
    return true;
}

static Cell cut_cell(FImage *image, const FFontGrid *desc, int index, uint32_t character)
{
    int columns = frost_image_width(image) / desc->cell_width;
    FPixelRect area = {index % columns * desc->cell_width, index / columns * desc->cell_height,
                       desc->cell_width, desc->cell_height};
    int advance = area.width;
    if (desc->proportional && all_pixels(image, area, is_clear)) {
        advance = (area.width + 1) / 2;
    } else if (desc->proportional) {
        for (; all_pixels(image, (FPixelRect){area.x, area.y, 1, area.height}, is_clear); area.x++)
            area.width--;
        while (all_pixels(image, (FPixelRect){area.x + area.width - 1, area.y, 1, area.height},
                          is_clear))
            area.width--;
        advance = area.width + 1;
    }
    return (Cell){character, fr_max(advance + desc->spacing, 0), area};
}

static bool cut_cells(GridFont *grid, const FFontGrid *desc, FError *error)
{
    int width = frost_image_width(grid->image), height = frost_image_height(grid->image);
    int room = fr_min((width / desc->cell_width) * (height / desc->cell_height), MAX_CELLS);
    if (!(grid->cells = fr_alloc((size_t)room, sizeof(Cell))))
        return fr_error_memory(error);
    const char *at = desc->characters, *end = at ? at + strlen(at) : NULL;
    int count = 0;
    for (; at ? at < end : count < fr_min(room, CP437_COUNT); count++) {
        if (count == room)
            return frost_error_set(error, FROST_ERROR_ARGUMENT,
                                   "the font has more characters than its %d cells", room);
        /* The real space is cell 32, so cell 0 must not stand for one. */
        uint32_t character = at ? fr_utf8_next(&at, end) : count ? frost_cp437((uint8_t)count) : 0;
        grid->cells[count] = cut_cell(grid->image, desc, count, character);
    }
    qsort(grid->cells, (size_t)count, sizeof(Cell), by_character_then_place);
    for (int i = 0; i < count; i++)
        if (i == 0 || grid->cells[i].character != grid->cells[i - 1].character)
            grid->cells[grid->count++] = grid->cells[i];
    return true;
}

/* A picture with no transparency has a background, which is the colour of its first pixel. */
static FImage *copy_without_background(FImage *image, FPixelRect whole, FError *error)
{
    FColorSwap swap = {frost_image_pixel(image, 0, 0), FROST_TRANSPARENT};
    return all_pixels(image, whole, is_opaque) ? frost_image_swap_colors(image, &swap, 1, error)
                                               : frost_image_copy(image, error);
}

static bool complete(FFontGrid *desc, FPixelRect whole, FError *error)
{
    desc->cell_width = desc->cell_width ? desc->cell_width : whole.width / DEFAULT_COLUMNS;
    desc->cell_height = desc->cell_height ? desc->cell_height : whole.height / DEFAULT_COLUMNS;
    desc->baseline = desc->baseline ? desc->baseline : desc->cell_height;
    if (desc->cell_width < 1 || desc->cell_width > whole.width || desc->cell_height < 1 ||
        desc->cell_height > whole.height)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "font cells of %d x %d do not fit a picture of %d x %d",
                               desc->cell_width, desc->cell_height, whole.width, whole.height);
    if (desc->baseline < 0 || desc->baseline > desc->cell_height)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "the font's baseline, %d, is outside its cells", desc->baseline);
    if (desc->spacing < -MAX_SPACING || desc->spacing > MAX_SPACING)
        return frost_error_set(error, FROST_ERROR_LIMIT, "the font's spacing is beyond %d pixels",
                               MAX_SPACING);
    return true;
}

FFont *frost_font_from_grid(FImage *image, const FFontGrid *grid, FError *error)
{
    FFontGrid desc = grid ? *grid : (FFontGrid){0};
    FPixelRect whole = {0, 0, frost_image_width(image), frost_image_height(image)};
    if (!complete(&desc, whole, error))
        return NULL;
    GridFont *made = FR_NEW(GridFont);
    if (!made) {
        fr_error_memory(error);
        return NULL;
    }
    FFont *font = &made->font;
    fr_resource_init(&font->resource, destroy);
    made->image = copy_without_background(image, whole, error);
    if (!made->image || !cut_cells(made, &desc, error)) {
        destroy(&font->resource);
        return NULL;
    }
    font->kind = all_pixels(made->image, whole, is_white_or_clear) ? &white_kind : &colored_kind;
    font->stamp = fr_new_stamp();
    font->family = "Grid";
    font->default_size = font->em = font->line_height = desc.cell_height;
    font->ascent = desc.baseline;
    font->descent = desc.cell_height - desc.baseline;
    font->reach = fr_max(desc.cell_width, desc.cell_height);
    const Cell *space = cell_of(font, ' ');
    int blank = desc.proportional ? (desc.cell_width + 1) / 2 : desc.cell_width;
    font->space = space ? space->advance : fr_max(blank + desc.spacing, 0);
    return font;
}

FFont *frost_font_load_grid(const char *png_path, const FFontGrid *grid, FError *error)
{
    FImage *image = frost_image_load(png_path, error);
    if (!image)
        return NULL;
    FError cause;
    FFont *font = frost_font_from_grid(image, grid, &cause);
    frost_image_release(image);
    if (!font)
        frost_error_set(error, cause.code, "%s: %s", png_path, cause.message);
    return font;
}
