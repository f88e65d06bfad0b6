/* The canvas's text calls. */
#include "base/error.h"
#include "canvas/text_support.h"
#include "text/layout.h"
#include "text/pass.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

/* What a canvas keeps from one call to the next. */
typedef struct {
    Resource resource;
    GlyphCache cache;
    Block block;
    FR_ARRAY(char) formatted;
} Workspace;

static void destroy_workspace(Resource *resource)
{
    Workspace *workspace = (Workspace *)resource;
    fr_glyph_cache_free(&workspace->cache);
    fr_block_free(&workspace->block);
    FR_ARRAY_FREE(&workspace->formatted);
    fr_free(workspace);
}

static void fail_for_memory(FCanvas *canvas)
{
    FError error;
    fr_error_memory(&error);
    fr_canvas_fail(canvas, &error);
}

static Workspace *workspace_of(FCanvas *canvas)
{
    Resource **slot = fr_canvas_text_slot(canvas);
    if (!*slot) {
        if ((*slot = (Resource *)FR_NEW(Workspace)))
            fr_resource_init(*slot, destroy_workspace);
        else
            fail_for_memory(canvas);
    }
    return (Workspace *)*slot;
}

void frost_canvas_set_font(FCanvas *canvas, FFont *font, double size)
{
    fr_canvas_choose_font(canvas, (FontChoice){font ? &font->resource : NULL, size});
}

FFont *frost_canvas_font(const FCanvas *canvas)
{
    return fr_font_or_builtin((FFont *)fr_canvas_font_choice(canvas).font);
}

double frost_canvas_font_size(const FCanvas *canvas)
{
    return fr_font_size(frost_canvas_font(canvas), fr_canvas_font_choice(canvas).size);
}

/* Saves, and starts a layer no larger than the pass and its shadow need. */
static void begin_group(const Pass *pass, double opacity)
{
    const Block *block = pass->block;
    double margin = block->style.font->reach * block->scale + pass->growth +
                    fabs(block->style.shadow_offset.x) + fabs(block->style.shadow_offset.y);
    FRect area = {pass->position.x + block->bounds.x - margin,
                  pass->position.y + block->bounds.y - margin, block->bounds.width + 2 * margin,
                  block->bounds.height + 2 * margin};
    FTransform transform = frost_canvas_transform(pass->canvas);
    frost_canvas_save(pass->canvas);
    frost_canvas_set_transform(pass->canvas, frost_transform_identity());
    frost_canvas_clip_rect(pass->canvas, frost_transform_bounds(transform, area));
    frost_canvas_set_transform(pass->canvas, transform);
    frost_canvas_save_layer(pass->canvas, opacity);
}

static void end_group(FCanvas *canvas)
{
    frost_canvas_restore(canvas);
    frost_canvas_restore(canvas);
}

/* Widened glyphs overlap, which would show in a translucent colour. */
static bool draw_backing(Pass pass, FColor color)
{
    color = color ? color : FROST_BLACK;
    bool grouped = pass.growth > 0 && color != FROST_RGB(color);
    pass.silhouette = true;
    if (grouped)
        begin_group(&pass, (color >> 24) / 255.0);
    frost_canvas_set_color(pass.canvas, grouped ? FROST_RGB(color) : color);
    bool ok = fr_pass_draw(&pass);
    if (grouped)
        end_group(pass.canvas);
    return ok;
}

static bool draw_face(const Pass *pass)
{
    FColor color = pass->block->style.color;
    if (!color)
        return fr_pass_draw(pass);
    frost_canvas_save(pass->canvas);
    frost_canvas_set_color(pass->canvas, color);
    bool ok = fr_pass_draw(pass);
    frost_canvas_restore(pass->canvas);
    return ok;
}

static bool draw_coats(const Pass *face)
{
    const FTextStyle *style = &face->block->style;
    bool outlined = style->outline_width > 0 && isfinite(style->outline_width);
    bool shadowed = (style->shadow_offset.x != 0 || style->shadow_offset.y != 0) &&
                    isfinite(style->shadow_offset.x + style->shadow_offset.y);
    if (!outlined && !shadowed)
        return draw_face(face);
    FCanvas *canvas = face->canvas;
    Pass outline = *face;
    outline.growth = outlined ? style->outline_width : 0;
    Pass shadow = outline;
    shadow.position.x += style->shadow_offset.x;
    shadow.position.y += style->shadow_offset.y;

    /* Fading text fades as one picture: its outline does not show through its face. */
    bool grouped = frost_canvas_opacity(canvas) < 1;
    if (grouped)
        begin_group(&outline, 1);
    frost_canvas_save(canvas);
    bool ok = (!shadowed || draw_backing(shadow, style->shadow_color)) &&
              (!outlined || draw_backing(outline, style->outline_color));
    frost_canvas_restore(canvas);
    ok = ok && draw_face(face);
    if (grouped)
        end_group(canvas);
    return ok;
}

static void draw_block(FCanvas *canvas, Workspace *workspace, const Block *block, FVec2 position,
                       size_t shown)
{
    if (!draw_coats(&(Pass){canvas, &workspace->cache, block, shown, position, 0, false}))
        fail_for_memory(canvas);
}

void frost_canvas_draw_styled_text(FCanvas *canvas, const char *text, double x, double y,
                                   const FTextStyle *style)
{
    Workspace *workspace = workspace_of(canvas);
    if (!workspace)
        return;
    FontChoice choice = fr_canvas_font_choice(canvas);
    Block *block = &workspace->block;
    block->style = fr_text_style(style, (FFont *)choice.font, choice.size);
    FError error;
    if (fr_block_set(block, text, &error))
        draw_block(canvas, workspace, block, (FVec2){x, y}, block->length);
    else
        fr_canvas_fail(canvas, &error);
}

void frost_canvas_draw_text(FCanvas *canvas, const char *text, double x, double y)
{
    frost_canvas_draw_styled_text(canvas, text, x, y, NULL);
}

void frost_canvas_draw_textf(FCanvas *canvas, double x, double y, const char *format, ...)
{
    Workspace *workspace = workspace_of(canvas);
    while (workspace) {
        va_list arguments;
        va_start(arguments, format);
        int length =
            vsnprintf(workspace->formatted.items, workspace->formatted.capacity, format, arguments);
        va_end(arguments);
        if (length >= 0 && (size_t)length < workspace->formatted.capacity) {
            frost_canvas_draw_text(canvas, workspace->formatted.items, x, y);
            return;
        }
        if (length < 0 || !FR_ARRAY_RESERVE(&workspace->formatted, (size_t)length + 1)) {
            FError error;
            fr_error_system(&error, length < 0 ? errno : ENOMEM, "format", format);
            fr_canvas_fail(canvas, &error);
            return;
        }
    }
}

void frost_canvas_draw_layout_part(FCanvas *canvas, const FTextLayout *layout, double x, double y,
                                   size_t characters)
{
    Workspace *workspace = layout ? workspace_of(canvas) : NULL;
    if (!workspace)
        return;
    const Block *block = &layout->current.block;
    size_t shown =
        characters < block->length ? fr_skip_characters(block, &characters) : block->length;
    draw_block(canvas, workspace, block, (FVec2){x, y}, shown);
}

void frost_canvas_draw_layout(FCanvas *canvas, const FTextLayout *layout, double x, double y)
{
    frost_canvas_draw_layout_part(canvas, layout, x, y, SIZE_MAX);
}
