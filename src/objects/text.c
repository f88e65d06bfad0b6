#include "objects/text.h"

#include "base/format.h"
#include "scene/scene.h"

bool fr_label_lay_out(FObject self, Label *label, const char *text, FTextStyle style, FError *error)
{
    FColor color = style.color;
    style.color = 0;
    if (!label->layout)
        label->layout = frost_text_layout_create(text, &style, error);
    else if (!frost_text_layout_set(label->layout, text, &style, error))
        return false;
    if (!label->layout)
        return false;
    label->style = style;
    FRect bounds = frost_text_layout_bounds(label->layout);
    frost_object_set_size(self, bounds.width, bounds.height);
    /* Slanted letters and accents stick out of their lines. */
    double size = style.size > 0 ? style.size : bounds.height;
    fr_object_paints_beyond(self, size + 2 * style.outline_width + fabs(style.shadow_offset.x) +
                                      fabs(style.shadow_offset.y));
    if (color)
        frost_object_set_color(self, color);
    return true;
}

static void change(FObject self, Label *label, const char *text, FTextStyle style)
{
    FError error;
    if (!fr_label_lay_out(self, label, text, style, &error))
        frost_game_fail(self.game, &error);
}

static bool load(FObject self, void *data, FError *error)
{
    Label *label = data;
    return fr_label_lay_out(self, label, label->first_text, label->style, error);
}

static void destroy(FObject self, void *data)
{
    (void)self;
    frost_text_layout_destroy(((Label *)data)->layout);
    *(Label *)data = (Label){0};
}

void fr_label_paint(const Label *label, FCanvas *canvas, const FRect *box, FColor color,
                    size_t characters)
{
    FRect bounds = frost_text_layout_bounds(label->layout);
    frost_canvas_set_color(canvas, color ? color : FROST_WHITE);
    frost_canvas_draw_layout_part(canvas, label->layout, box->x - bounds.x, box->y - bounds.y,
                                  characters);
}

static void paint(const void *data, FCanvas *canvas, const FRect *box, FColor color)
{
    fr_label_paint(data, canvas, box, color, SIZE_MAX);
}

const FObjectClass FTextObject = {.name = "FTextObject",
                                  .data_size = sizeof(Label),
                                  .load = load,
                                  .destroy = destroy,
                                  .paint = paint};

FObject frost_add_text(FObject parent, const char *text, const FTextStyle *style,
                       const FObjectDesc *desc)
{
    Label label = {.style = style ? *style : (FTextStyle){0}, .first_text = text};
    return frost_add_derived(parent, &FTextObject, &label, desc);
}

void frost_object_set_text(FObject object, const char *format, ...)
{
    Label *label = fr_object_cast(object, &FTextObject, __func__);
    if (!label)
        return;
    char usual[256];
    va_list arguments;
    va_start(arguments, format);
    char *text = fr_format(usual, sizeof usual, format, arguments);
    va_end(arguments);

    if (!text) {
        fr_game_out_of_memory(object.game);
    } else if (strcmp(text, frost_object_text(object)) != 0) {
        change(object, label, text, label->style);
        label->revision++;
        frost_game_wake_in(object.game, 0); /* a subclass may have work to do */
    }
    if (text != usual)
        fr_free(text);
}

const char *frost_object_text(FObject object)
{
    const Label *label = fr_object_cast(object, &FTextObject, __func__);
    return label && label->layout ? frost_text_layout_text(label->layout) : "";
}

void frost_object_set_text_style(FObject object, const FTextStyle *style)
{
    Label *label = fr_object_cast(object, &FTextObject, __func__);
    if (label)
        change(object, label, frost_object_text(object), style ? *style : (FTextStyle){0});
}

FTextStyle frost_object_text_style(FObject object)
{
    const Label *label = fr_object_cast(object, &FTextObject, __func__);
    return label ? label->style : (FTextStyle){0};
}
