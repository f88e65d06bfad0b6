#include "text/pass.h"

#include "base/geometry.h"
#include "canvas/text_support.h"

enum {
    MAX_MASK_EM = 256,    /* pixels; larger glyphs are filled as paths */
    MAX_SUBPIXEL_EM = 96, /* larger masks are placed on whole pixels */
    MAX_MASK_REACH = 2560,
    BATCH = 128,
    PHASES = 1 << PHASE_BITS,
    BIAS = 1 << 16, /* pixels; makes a position positive, so that a cast rounds it down */
};

typedef struct {
    const Pass *pass;
    Strike strike;
    FTransform to_device;
    double left, top, right, bottom; /* a glyph whose origin is outside cannot be seen */
    bool on_grid;                    /* lines start on whole pixels */
    int step_x, step_y;              /* between the places that a mask can have, in phases */
} Painter;

static inline bool is_near(const Painter *painter, FVec2 point)
{
    return point.x > painter->left && point.x < painter->right && point.y > painter->top &&
           point.y < painter->bottom;
}

/* From the line's origin on the device. */
static inline FVec2 place_of(const Painter *painter, FVec2 origin, int64_t pen, const Glyph *glyph)
{
    const FTransform *m = &painter->strike.transform;
    double x = (double)(pen + glyph->dx), y = glyph->dy;
    return (FVec2){origin.x + x * m->xx + y * m->xy, origin.y + x * m->yx + y * m->yy};
}

/* The nearest multiple of `step` phases, from -BIAS pixels. */
static inline int phases_of(double position, int step)
{
    return (int)(position * PHASES + (BIAS * PHASES + step / 2.0)) & -step;
}

static bool draw_masks(const Painter *shared, const Line *line, FVec2 origin)
{
    const Painter painter = *shared; /* a copy that no store can change stays in registers */
    const Pass pass = *painter.pass;
    const Glyph *glyphs = pass.block->glyphs.items;
    int64_t pen = 0;
    for (uint32_t i = line->first_glyph; i < line->end_glyph;) {
        PlacedMask masks[BATCH];
        size_t count = 0;
        /* Unpainted commands would keep the old masks alive, beyond any limit. */
        if (fr_glyph_cache_is_full(pass.cache, BATCH))
            frost_canvas_flush(pass.canvas);
        if (!fr_glyph_cache_reserve(pass.cache, BATCH))
            return false;
        for (uint32_t end = (uint32_t)fr_min((int)i + BATCH, (int)line->end_glyph); i < end; i++) {
            const Glyph *glyph = &glyphs[i];
            FVec2 place = place_of(&painter, origin, pen, glyph);
            pen += glyph->advance;
            if (!is_near(&painter, place) || glyph->offset >= pass.shown)
                continue;
            unsigned x = (unsigned)phases_of(place.x, painter.step_x);
            unsigned y = (unsigned)phases_of(place.y, painter.step_y);
            const CachedGlyph *cached = fr_glyph_cache_get(pass.cache, &shared->strike, glyph,
                                                           y % PHASES * PHASES + x % PHASES);
            if (!cached)
                return false;
            masks[count] = (PlacedMask){cached->mask, (int)(x / PHASES) - BIAS + cached->left,
                                        (int)(y / PHASES) - BIAS + cached->top};
            count += cached->mask != NULL;
        }
        if (count > 0)
            fr_canvas_fill_masks(pass.canvas, masks, count);
    }
    return true;
}

static bool draw_path(const Pass *pass, const Glyph *glyph, FVec2 pen)
{
    if (!pass->cache->path && !(pass->cache->path = frost_path_create()))
        return false;
    FPath *path = pass->cache->path;
    frost_path_clear(path);
    if (!fr_block_trace(pass->block, glyph, pen, path))
        return false;
    frost_canvas_fill_path(pass->canvas, path);
    if (pass->growth > 0) {
        FStroke kept = frost_canvas_stroke(pass->canvas);
        FStroke widening = fr_font_pen(pass->block->style.font, pass->growth);
        frost_canvas_set_stroke(pass->canvas, &widening);
        frost_canvas_stroke_path(pass->canvas, path);
        frost_canvas_set_stroke(pass->canvas, &kept);
    }
    return true;
}

static bool has_pictures(const Pass *pass)
{
    return pass->block->style.font->kind->draw && !pass->silhouette;
}

/* `start` is in the canvas's coordinates, and `origin` the same point on the device. */
static bool draw_singly(const Painter *painter, const Line *line, FVec2 start, FVec2 origin)
{
    const Pass *pass = painter->pass;
    const Block *block = pass->block;
    FFont *font = block->style.font;
    FColor color = frost_canvas_color(pass->canvas);
    FSprite sprite = {.tint = FROST_RGB(color), .transparency = 1 - (color >> 24) / 255.0};
    FTransform from_device;
    if (painter->on_grid && frost_transform_invert(painter->to_device, &from_device))
        start = fr_apply(&from_device, origin);
    int64_t pen = 0;
    for (uint32_t i = line->first_glyph; i < line->end_glyph; i++) {
        const Glyph *glyph = &block->glyphs.items[i];
        sprite.x = start.x + (double)pen * block->scale;
        sprite.y = start.y;
        if (is_near(painter, place_of(painter, origin, pen, glyph)) &&
            glyph->offset < pass->shown) {
            if (has_pictures(pass))
                font->kind->draw(font, pass->canvas, glyph, sprite, block->scale);
            else if (!draw_path(pass, glyph, (FVec2){sprite.x, sprite.y}))
                return false;
        }
        pen += glyph->advance;
    }
    return true;
}

/* Marks may sit far from their line, so this allows for them twice over. */
static bool may_be_seen(const Painter *painter, const Line *line, FVec2 origin)
{
    FVec2 end = place_of(painter, origin, line->width, &(Glyph){0});
    double margin = 2 * painter->strike.reach;
    return fr_greater(origin.y, end.y) > painter->top - margin &&
           fr_lesser(origin.y, end.y) < painter->bottom + margin;
}

/* Returns the em's size in pixels, at most. */
static double set_up(Painter *painter, const Pass *pass)
{
    FFont *font = pass->block->style.font;
    double scale = pass->block->scale;
    FTransform m = painter->to_device = frost_canvas_transform(pass->canvas);
    m = (FTransform){m.xx * scale, m.yx * scale, m.xy * scale, m.yy * scale, 0, 0};
    double stretch = fr_greater(fabs(m.xx) + fabs(m.xy), fabs(m.yx) + fabs(m.yy));
    double growth = pass->growth > 0 ? pass->growth / scale : 0;
    double reach = (font->reach + growth) * stretch + 2, em = (font->em + growth) * stretch;
    bool antialias = frost_canvas_antialias(pass->canvas);
    painter->pass = pass;
    painter->strike = (Strike){font, m, growth, antialias, reach, 0};
    painter->strike.key = fr_strike_key(&painter->strike);

    FPixelRect clip = fr_canvas_device_clip(pass->canvas);
    painter->left = clip.x - reach;
    painter->top = clip.y - reach;
    painter->right = clip.x + clip.width + reach;
    painter->bottom = clip.y + clip.height + reach;

    /* The baseline lies on a pixel's edge where it can, which keeps flat strokes sharp. */
    bool level = fabs(m.yx) <= 1e-9 * stretch, plumb = fabs(m.xx) <= 1e-9 * stretch;
    bool coarse = !antialias || em > MAX_SUBPIXEL_EM;
    painter->on_grid = font->kind->has_pixels && (level || plumb);
    painter->step_x = coarse || plumb ? PHASES : 1;
    painter->step_y = coarse || level ? PHASES : 1;
    return m.xx * m.yy != m.xy * m.yx && clip.width > 0 && clip.height > 0 ? em : 0;
}

bool fr_pass_draw(const Pass *pass)
{
    const Block *block = pass->block;
    Painter painter;
    double em = set_up(&painter, pass);
    if (!(em > 0 && isfinite(em)))
        return true;
    bool masks = em <= MAX_MASK_EM && painter.strike.reach < MAX_MASK_REACH && !has_pictures(pass);
    for (size_t i = 0; i < block->lines.count && block->lines.items[i].start < pass->shown; i++) {
        const Line *line = &block->lines.items[i];
        FVec2 start = fr_line_origin(block, i);
        start = (FVec2){pass->position.x + start.x, pass->position.y + start.y};
        FVec2 origin = fr_apply(&painter.to_device, start);
        if (painter.on_grid)
            origin = (FVec2){floor(origin.x + 0.5), floor(origin.y + 0.5)};
        if (may_be_seen(&painter, line, origin) &&
            !(masks ? draw_masks(&painter, line, origin)
                    : draw_singly(&painter, line, start, origin)))
            return false;
    }
    return true;
}
