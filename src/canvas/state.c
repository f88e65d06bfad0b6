/* Setting and reading the drawing state. */
#include "canvas/record.h"

void frost_canvas_set_color(FCanvas *canvas, FColor color)
{
    canvas->state.color = color;
    if (canvas->state.paint)
        frost_canvas_set_paint(canvas, NULL);
}

FColor frost_canvas_color(const FCanvas *canvas)
{
    return canvas->state.color;
}

void frost_canvas_set_paint(FCanvas *canvas, FPaint *paint)
{
    frost_paint_retain(paint);
    frost_paint_release(canvas->state.paint);
    canvas->state.paint = paint;
}

void frost_canvas_set_stroke(FCanvas *canvas, const FStroke *stroke)
{
    canvas->state.stroke = stroke ? *stroke : (FStroke){.width = 1};
}

void frost_canvas_set_stroke_width(FCanvas *canvas, double width)
{
    canvas->state.stroke.width = width;
}

FStroke frost_canvas_stroke(const FCanvas *canvas)
{
    return canvas->state.stroke;
}

void frost_canvas_set_opacity(FCanvas *canvas, double opacity)
{
    canvas->state.opacity = fr_clamp(opacity, 0, 1);
    canvas->state.alpha = fr_to_alpha(opacity);
}

double frost_canvas_opacity(const FCanvas *canvas)
{
    return canvas->state.opacity;
}

void frost_canvas_set_blend(FCanvas *canvas, FBlend blend)
{
    canvas->state.blend = (unsigned)blend <= FROST_BLEND_XOR ? blend : FROST_BLEND_SRC_OVER;
}

FBlend frost_canvas_blend(const FCanvas *canvas)
{
    return canvas->state.blend;
}

void frost_canvas_set_filter(FCanvas *canvas, FFilter filter)
{
    canvas->state.filter = filter;
}

FFilter frost_canvas_filter(const FCanvas *canvas)
{
    return canvas->state.filter;
}

void frost_canvas_set_antialias(FCanvas *canvas, bool on)
{
    canvas->state.antialias = on;
}

bool frost_canvas_antialias(const FCanvas *canvas)
{
    return canvas->state.antialias;
}

void fr_canvas_choose_font(FCanvas *canvas, FontChoice choice)
{
    if (choice.font != canvas->state.font.font) {
        fr_resource_retain(choice.font);
        fr_resource_release(canvas->state.font.font);
    }
    canvas->state.font = choice;
}

FontChoice fr_canvas_font_choice(const FCanvas *canvas)
{
    return canvas->state.font;
}

void frost_canvas_translate(FCanvas *canvas, double x, double y)
{
    FVec2 origin = fr_apply(&canvas->state.transform, (FVec2){x, y});
    canvas->state.transform.tx = origin.x;
    canvas->state.transform.ty = origin.y;
}

void frost_canvas_rotate(FCanvas *canvas, double angle)
{
    frost_canvas_concat(canvas, frost_transform_rotation(angle));
}

void frost_canvas_scale(FCanvas *canvas, double x, double y)
{
    frost_canvas_concat(canvas, frost_transform_scaling(x, y));
}

void frost_canvas_shear(FCanvas *canvas, double x, double y)
{
    frost_canvas_concat(canvas, frost_transform_shearing(x, y));
}

void frost_canvas_concat(FCanvas *canvas, FTransform transform)
{
    canvas->state.transform = fr_multiply(&canvas->state.transform, &transform);
}

void frost_canvas_set_transform(FCanvas *canvas, FTransform transform)
{
    canvas->state.transform = transform;
}

FTransform frost_canvas_transform(const FCanvas *canvas)
{
    return canvas->state.transform;
}
