/* The console's cells, and how they are drawn. */
#include "base/error.h"
#include "base/geometry.h"
#include "base/utf8.h"
#include "scene/scene.h"

#include <frost/console.h>

enum { FIRST_JOINING = 0x2500, LAST_JOINING = 0x259f }; /* box drawing and block elements */

typedef struct {
    FConsoleDesc desc;
    FVec2 glyph_size;
    double ascent;
    FConsoleCell *cells;
} Console;

static FConsoleCell *row_of(const Console *console, int y)
{
    return console->cells + (size_t)y * console->desc.columns;
}

static void blank_rows(const Console *console, int top, int bottom)
{
    for (FConsoleCell *cell = row_of(console, top); cell != row_of(console, bottom); cell++)
        *cell = (FConsoleCell){' '};
}

static double positive_or(double value, double fallback)
{
    return value > 0 && isfinite(value) ? value : fallback;
}

static bool load(FObject self, void *data, FError *error)
{
    Console *console = data;
    FConsoleDesc *desc = &console->desc;
    desc->columns = desc->columns ? desc->columns : 80;
    desc->rows = desc->rows ? desc->rows : 25;
    if (fr_min(desc->columns, desc->rows) < 0 ||
        fr_max(desc->columns, desc->rows) > FROST_CONSOLE_MAX_SIDE)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "a console has 1 to %d cells a side, not %d x %d",
                               FROST_CONSOLE_MAX_SIDE, desc->columns, desc->rows);
    FFont *font = desc->font ? desc->font : frost_font_builtin_fixed();
    FFontMetrics metrics = frost_font_metrics(font, desc->font_size);
    double width = frost_text_width("M", font, desc->font_size);
    if (!(width > 0 && metrics.line_height > 0))
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "cannot measure the console's font at size %g", desc->font_size);
    console->cells = fr_alloc((size_t)desc->columns * desc->rows, sizeof(FConsoleCell));
    if (!console->cells)
        return fr_error_memory(error);
    blank_rows(console, 0, desc->rows);
    desc->font = frost_font_retain(font);
    console->glyph_size = (FVec2){width, metrics.line_height};
    console->ascent = metrics.ascent;
    desc->cell_size.x = positive_or(desc->cell_size.x, ceil(width));
    desc->cell_size.y = positive_or(desc->cell_size.y, ceil(metrics.line_height));
    FVec2 size = frost_object_size(self);
    frost_object_set_size(self, positive_or(size.x, desc->columns * desc->cell_size.x),
                          positive_or(size.y, desc->rows * desc->cell_size.y));
    /* A glyph may reach out of its cell. */
    double stretch = fr_greater(size.y / (desc->rows * desc->cell_size.y), 1);
    fr_object_draws_within(self, &FConsoleObject, 2 * metrics.line_height * stretch);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Console *console = data;
    fr_free(console->cells);
    frost_font_release(console->desc.font);
    *console = (Console){0};
}

/* Moves both ends of a span to the pixels' edges at which a background would end. */
static void snap(double *start, double *scale, double length)
{
    double end = ceil(*start + *scale * length - 0.5);
    *start = ceil(*start - 0.5);
    *scale = (end - *start) / length;
}

static void draw_glyph(const Console *console, FCanvas *canvas, uint32_t character, int x, int y)
{
    char text[UTF8_MAX_BYTES + 1] = {0};
    fr_utf8_encode(character, text);
    FVec2 cell = console->desc.cell_size, glyph = console->glyph_size;
    if (character < FIRST_JOINING || character > LAST_JOINING) {
        double middle = floor((cell.x - glyph.x) / 2) + glyph.x / 2;
        double baseline = floor((cell.y - glyph.y) / 2) + console->ascent;
        frost_canvas_draw_styled_text(canvas, text, x * cell.x + middle, y * cell.y + baseline,
                                      &(FTextStyle){.align = FROST_TEXT_CENTER});
        return;
    }
    FTransform place = frost_transform_multiply(
        frost_canvas_transform(canvas),
        (FTransform){cell.x / glyph.x, 0, 0, cell.y / glyph.y, x * cell.x, y * cell.y});
    frost_canvas_save(canvas);
    if (place.xy == 0 && place.yx == 0) {
        snap(&place.tx, &place.xx, glyph.x);
        snap(&place.ty, &place.yy, glyph.y);
        frost_canvas_set_transform(canvas, place);
        frost_canvas_clip_rect(canvas, (FRect){0, 0, glyph.x, glyph.y});
        /* Text has its baseline on a whole pixel. Stretching it to the next leaves no gap. */
        if (console->ascent > 0)
            place.yy =
                copysign(ceil(fabs(place.yy) * console->ascent - 1e-9), place.yy) / console->ascent;
    }
    frost_canvas_set_transform(canvas, place);
    frost_canvas_draw_text(canvas, text, 0, console->ascent);
    frost_canvas_restore(canvas);
}

/* Without anti-aliasing, neighbours meet with no seam at any scale. */
static void draw_backgrounds(const Console *console, FCanvas *canvas, FPixelRect area)
{
    FVec2 cell = console->desc.cell_size;
    bool antialias = frost_canvas_antialias(canvas);
    frost_canvas_set_antialias(canvas, false);
    for (int y = area.y; y < area.y + area.height; y++) {
        const FConsoleCell *row = row_of(console, y);
        for (int x = area.x, end = x; x < area.x + area.width; x = end) {
            while (end < area.x + area.width && row[end].background == row[x].background)
                end++;
            frost_canvas_set_color(canvas, row[x].background);
            frost_canvas_fill_rect(canvas,
                                   (FRect){x * cell.x, y * cell.y, (end - x) * cell.x, cell.y});
        }
    }
    frost_canvas_set_antialias(canvas, antialias);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const Console *console = data;
    const FConsoleDesc *desc = &console->desc;
    FRect box = frost_object_box(self);
    FVec2 cell = desc->cell_size;
    FColor plain = frost_canvas_color(canvas);
    frost_canvas_translate(canvas, box.x, box.y);
    frost_canvas_scale(canvas, box.width / (desc->columns * cell.x),
                       box.height / (desc->rows * cell.y));
    FRect clip = frost_canvas_clip_bounds(canvas);
    /* A cell more on each side, for glyphs that reach out of theirs. */
    FRect seen = frost_rect_intersection(
        (FRect){0, 0, desc->columns, desc->rows},
        (FRect){floor(clip.x / cell.x) - 1, floor(clip.y / cell.y) - 1,
                ceil(clip.width / cell.x) + 3, ceil(clip.height / cell.y) + 3});
    FPixelRect area = {(int)seen.x, (int)seen.y, (int)seen.width, (int)seen.height};
    draw_backgrounds(console, canvas, area);
    frost_canvas_set_font(canvas, desc->font, desc->font_size);
    for (int y = area.y; y < area.y + area.height; y++) {
        const FConsoleCell *row = row_of(console, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            if (row[x].character <= ' ')
                continue;
            frost_canvas_set_color(canvas, row[x].foreground ? row[x].foreground : plain);
            draw_glyph(console, canvas, row[x].character, x, y);
        }
    }
}

const FObjectClass FConsoleObject = {.name = "FConsoleObject",
                                     .data_size = sizeof(Console),
                                     .load = load,
                                     .destroy = destroy,
                                     .draw = draw};

FObject frost_add_console(FObject parent, const FConsoleDesc *console, const FObjectDesc *desc)
{
    Console data = {.desc = console ? *console : (FConsoleDesc){0}};
    return frost_add_derived(parent, &FConsoleObject, &data, desc);
}

/* What is no console acts as one with no cells. */
static const Console *console_of(FObject object, const char *caller)
{
    static FConsoleCell nowhere;
    static const Console none = {.cells = &nowhere};
    const Console *console = fr_object_cast(object, &FConsoleObject, caller);
    return console && console->cells ? console : &none;
}

FPixelRect frost_console_area(FObject console)
{
    const FConsoleDesc *desc = &console_of(console, __func__)->desc;
    return (FPixelRect){0, 0, desc->columns, desc->rows};
}

void frost_console_clear(FObject console)
{
    frost_console_scroll(console, FROST_CONSOLE_MAX_SIDE);
}

void frost_console_scroll(FObject console, int rows)
{
    const Console *grid = console_of(console, __func__);
    int height = grid->desc.rows;
    int up = fr_min(fr_max(rows, 0), height), down = -fr_max(fr_min(rows, 0), -height);
    memmove(row_of(grid, down), row_of(grid, up),
            (size_t)(height - up - down) * grid->desc.columns * sizeof(FConsoleCell));
    blank_rows(grid, 0, down);
    blank_rows(grid, height - up, height);
}

void frost_console_fill(FObject console, FPixelRect area, FConsoleCell cell)
{
    const Console *grid = console_of(console, __func__);
    int64_t right = (int64_t)area.x + area.width, bottom = (int64_t)area.y + area.height;
    for (int y = fr_max(area.y, 0); y < bottom && y < grid->desc.rows; y++) {
        for (int x = fr_max(area.x, 0); x < right && x < grid->desc.columns; x++) {
            FConsoleCell *old = &row_of(grid, y)[x];
            old->character = cell.character ? cell.character : old->character;
            old->foreground = cell.foreground ? cell.foreground : old->foreground;
            old->background = cell.background ? cell.background : old->background;
        }
    }
}

void frost_console_put(FObject console, int x, int y, FConsoleCell cell)
{
    frost_console_fill(console, (FPixelRect){x, y, 1, 1}, cell);
}

FConsoleCell frost_console_get(FObject console, int x, int y)
{
    const Console *grid = console_of(console, __func__);
    bool inside = x >= 0 && x < grid->desc.columns && y >= 0 && y < grid->desc.rows;
    return inside ? row_of(grid, y)[x] : (FConsoleCell){0};
}

bool frost_console_cell_at(FObject console, FVec2 world_point, FCell *cell)
{
    FPixelRect area = frost_console_area(console);
    FRect box = frost_object_box(console);
    FVec2 point = frost_object_to_local(console, world_point);
    point.x = (point.x - box.x) * area.width / box.width;
    point.y = (point.y - box.y) * area.height / box.height;
    if (!frost_rect_contains((FRect){0, 0, area.width, area.height}, point))
        return false;
    *cell = (FCell){(int)point.x, (int)point.y};
    return true;
}
