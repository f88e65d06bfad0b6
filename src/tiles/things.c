/* Drawing what is on an object layer. */
#include "tiles/map.h"

#include "canvas/canvas.h"

enum { PIN_RADIUS = 10, PIN_POINTS = 24, LINE_WIDTH = 2, FILL_ALPHA = 50 };

const FVec2 *fr_object_outline(const FMapObject *object, FVec2 *made, size_t room, size_t *count)
{
    *count = object->point_count;
    if (object->points)
        return object->points;
    FRect box = object->box;
    bool round = object->kind == FROST_MAP_ELLIPSE;
    *count = round ? room : 4;
    for (size_t i = 0; i < *count; i++) {
        double angle = 2 * FROST_PI * (double)i / (double)room;
        FVec2 share = round ? (FVec2){(1 + cos(angle)) / 2, (1 + sin(angle)) / 2}
                            : (FVec2){i == 1 || i == 2, i >= 2};
        made[i] = (FVec2){box.x + share.x * box.width, box.y + share.y * box.height};
    }
    return made;
}

/* A map pin that points at (0, 0). */
static size_t pin_outline(FVec2 *points)
{
    const double sweep = 235 * FROST_PI / 180;
    for (int i = 0; i < PIN_POINTS; i++) {
        double angle = sweep * (i / (PIN_POINTS - 1.0) - 0.5);
        points[i] = (FVec2){PIN_RADIUS * sin(angle), -PIN_RADIUS * (2 + cos(angle))};
    }
    points[PIN_POINTS] = (FVec2){0, 0};
    return PIN_POINTS + 1;
}

/* Lines and pins keep their size at any zoom, so this draws in the canvas's own pixels. */
static void draw_outline(const TilePen *pen, const FMapObject *object, FColor color)
{
    FCanvas *canvas = pen->canvas;
    FTransform m = frost_canvas_transform(canvas);
    FMapObject shape = *object;
    FVec2 made[ELLIPSE_POINTS];
    if (shape.box.width == 0 && shape.box.height == 0)
        shape.box = (FRect){-10, -10, 20, 20};
    size_t count;
    const FVec2 *points = fr_object_outline(&shape, made, FR_COUNT(made), &count);
    bool pin = shape.kind == FROST_MAP_POINT, open = shape.kind == FROST_MAP_POLYLINE;
    if (pin) {
        count = pin_outline(made);
        m = frost_transform_translation(m.tx, m.ty);
    }
    FVec2 *placed = fr_alloc(count, sizeof *placed);
    if (!placed) {
        fr_canvas_fail_memory(canvas);
        return;
    }
    for (size_t i = 0; i < count; i++)
        placed[i] = fr_apply(&m, points[i]);
    FVec2 shadow = {1, 1};
    if (pen->map->desc.orientation == FROST_TILES_ISOMETRIC && !pin)
        shadow = (FVec2){0, 2};
    frost_canvas_set_stroke(
        canvas, &(FStroke){.width = LINE_WIDTH, .cap = FROST_CAP_ROUND, .join = FROST_JOIN_ROUND});
    for (int lit = 0; lit < 2; lit++) {
        frost_canvas_set_transform(canvas,
                                   frost_transform_translation(!lit * shadow.x, !lit * shadow.y));
        frost_canvas_set_color(canvas, FROST_RGBA(color, FILL_ALPHA));
        if (lit && !open)
            frost_canvas_fill_polygon(canvas, placed, count);
        frost_canvas_set_color(canvas, lit ? color : FROST_BLACK);
        (open ? frost_canvas_stroke_polyline : frost_canvas_stroke_polygon)(canvas, placed, count);
        if (shape.points)
            frost_canvas_fill_circle(canvas, placed[0].x, placed[0].y, 2 * LINE_WIDTH);
        if (pin && lit)
            frost_canvas_fill_circle(canvas, m.tx, m.ty - 2 * PIN_RADIUS, PIN_RADIUS / 2.0);
    }
    fr_free(placed);
}

static void draw_text(FCanvas *canvas, const FMapObject *object)
{
    FRect box = object->box;
    const FTextStyle *style = &object->style;
    frost_canvas_clip_rect(canvas, box);
    frost_canvas_draw_styled_text(canvas, object->text, box.x + box.width * style->align / 2,
                                  box.y + box.height * (style->anchor - FROST_TEXT_TOP) / 2, style);
}

void fr_draw_objects(TilePen *pen, const MapLayer *layer, bool outlines)
{
    FCanvas *canvas = pen->canvas;
    FRect clip = frost_canvas_clip_bounds(canvas);
    for (size_t i = 0; i < layer->shown.object_count; i++) {
        const FMapObject *object = &layer->shown.objects[i];
        bool is_shape = object->kind < FROST_MAP_TEXT;
        if (object->hidden || (is_shape ? !outlines : !frost_rect_overlaps(object->bounds, clip)))
            continue;
        frost_canvas_save(canvas);
        frost_canvas_concat(canvas, object->transform);
        frost_canvas_set_opacity(canvas, frost_canvas_opacity(canvas) * object->opacity);
        if (is_shape)
            draw_outline(pen, object, layer->outline);
        else if (object->kind == FROST_MAP_TEXT)
            draw_text(canvas, object);
        else
            fr_draw_tile(pen, object->tile, object->box);
        frost_canvas_restore(canvas);
    }
}
