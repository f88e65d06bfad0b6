/* Labels, buttons and checkboxes. */
#include "ui/widget.h"

static FVec2 measure_label(Widget *widget, double limit)
{
    const FTheme *theme = widget->theme;
    bool heading = widget->desc.look == FROST_LOOK_STRONG;
    /* So wide that it never wraps, but still aligns its lines. */
    const double no_limit = 1e7;
    return fr_widget_measure_text(widget, heading ? theme->heading_size : theme->font_size,
                                  limit > 0 ? limit : no_limit);
}

static void draw_label(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    FColor color = widget->desc.look == FROST_LOOK_QUIET ? theme->muted : theme->text;
    if (widget->desc.look == FROST_LOOK_STRONG && theme->heading_size <= theme->font_size)
        color = theme->accent;
    fr_draw_text(widget, canvas, box, fr_align_share(widget->desc.align, 0),
                 widget->desc.color ? widget->desc.color : color);
}

const FObjectClass FLabelObject = {"FLabelObject", &FWidgetObject};

FObject frost_add_label(FObject parent, const char *text, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {&FLabelObject, .measure = measure_label, .draw = draw_label};
    return fr_widget_object(fr_widget_add(parent, &kind, text, desc));
}

static FVec2 picture_size(const Widget *widget)
{
    const FImage *image = widget->desc.image;
    return image ? (FVec2){frost_image_width(image), frost_image_height(image)} : (FVec2){0, 0};
}

static bool is_picture_alone(const Widget *widget)
{
    return widget->desc.image && !*frost_widget_text(widget->self);
}

/* How far the text is pushed along by the picture. */
static double picture_room(const Widget *widget)
{
    return widget->desc.image ? picture_size(widget).x + round(widget->theme->padding * 0.6) : 0;
}

static FVec2 measure_button(Widget *widget, double limit)
{
    (void)limit;
    const FTheme *theme = widget->theme;
    FVec2 text = fr_widget_measure_text(widget, theme->font_size, 0),
          picture = picture_size(widget);
    if (is_picture_alone(widget))
        return picture;
    return (FVec2){picture_room(widget) + text.x + 2 * theme->padding,
                   fr_greater(theme->height, fr_greater(text.y, picture.y + 2))};
}

static void draw_button(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    FVec2 picture = picture_size(widget);
    FSprite sprite = {.flash = frost_color_fade(FROST_WHITE, 0.2 * widget->glow),
                      .tint = frost_color_fade(FROST_BLACK, 0.3 * widget->push)};
    bool strong = widget->desc.look == FROST_LOOK_STRONG;
    bool quiet = widget->desc.look == FROST_LOOK_QUIET;
    fr_draw_focus(widget, canvas, box, theme->radius);
    if (is_picture_alone(widget)) {
        double scale = fr_lesser(box.width / picture.x, box.height / picture.y);
        picture = (FVec2){picture.x * scale, picture.y * scale};
        sprite.x = box.x + round((box.width - picture.x) / 2);
    } else {
        FColor fill = strong ? fr_widget_accent(widget) : theme->control;
        fill = frost_color_mix(fill, strong ? FROST_WHITE : theme->text, 0.13 * widget->glow);
        fill = frost_color_mix(fill, FROST_BLACK, 0.22 * widget->push);
        fr_draw_box(canvas, theme, box, theme->radius,
                    frost_color_fade(fill, quiet ? widget->glow : 1),
                    strong || quiet ? 0 : theme->outline);
        FRect inner = fr_inset(box, theme->padding, 0);
        double share = fr_align_share(widget->desc.align, 0.5), room = picture_room(widget);
        double spare = inner.width - room - frost_text_layout_bounds(widget->text).width;
        sprite.x = round(inner.x + spare * share);
        inner = (FRect){inner.x + room, inner.y + round(widget->push), inner.width - room,
                        inner.height};
        frost_canvas_clip_rect(canvas, box);
        fr_draw_text(widget, canvas, inner, share, strong ? theme->on_accent : theme->text);
    }
    sprite.y = box.y + round((box.height - picture.y) / 2 + widget->push);
    sprite.width = picture.x;
    sprite.height = picture.y;
    frost_canvas_draw_sprite(canvas, widget->desc.image, &sprite);
}

static void activate(Widget *widget)
{
    bool toggles = widget->kind->cls == &FCheckboxObject;
    if (toggles)
        widget->desc.value = widget->desc.value == 0;
    fr_widget_tell(widget, toggles ? FROST_CUE_CHANGE : FROST_CUE_ACCEPT);
}

static bool on_pointer(Widget *widget, const FPointerEvent *event)
{
    if (event->action == FROST_POINTER_CLICK)
        activate(widget);
    return false;
}

static bool on_key(Widget *widget, const FEvent *event, Command command)
{
    (void)event;
    if (command == COMMAND_ACCEPT) {
        widget->push = 1;
        activate(widget);
    }
    return command == COMMAND_ACCEPT;
}

const FObjectClass FButtonObject = {"FButtonObject", &FWidgetObject};

FObject frost_add_button(FObject parent, const char *text, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {
        &FButtonObject,      .focusable = true,     .measure = measure_button,
        .draw = draw_button, .pointer = on_pointer, .key = on_key};
    return fr_widget_object(fr_widget_add(parent, &kind, text, desc));
}

static double square_side(const FTheme *theme)
{
    return 2 * round(theme->height * 0.31);
}

static FVec2 measure_checkbox(Widget *widget, double limit)
{
    (void)limit;
    const FTheme *theme = widget->theme;
    FVec2 text = fr_widget_measure_text(widget, theme->font_size, 0);
    return (FVec2){square_side(theme) + (text.x > 0 ? theme->gap + text.x : 0),
                   fr_greater(text.y, square_side(theme) + 4)};
}

static void draw_checkbox(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    double side = square_side(theme), on = widget->desc.value, radius = theme->radius * 0.7;
    FRect square = {box.x, box.y + round((box.height - side) / 2), side, side};
    FColor accent = frost_color_mix(fr_widget_accent(widget), FROST_WHITE, 0.2 * widget->glow);
    bool filled = on != 0 && !theme->pixel_art;
    fr_draw_box(canvas, theme, square, radius, filled ? accent : theme->well,
                filled ? 0
                       : frost_color_mix(theme->outline, theme->text, 0.2 + 0.4 * widget->glow));
    fr_draw_focus(widget, canvas, square, radius);
    fr_draw_text(widget, canvas, (FRect){box.x + side + theme->gap, box.y, 0, box.height}, 0,
                 theme->text);
    if (filled) {
        static const FVec2 tick[] = {{0.26, 0.52}, {0.43, 0.69}, {0.74, 0.33}};
        frost_canvas_concat(canvas, (FTransform){side, 0, 0, side, square.x, square.y});
        frost_canvas_set_color(canvas, theme->on_accent);
        frost_canvas_set_stroke(canvas, &(FStroke){0.125, FROST_CAP_ROUND, FROST_JOIN_ROUND});
        frost_canvas_stroke_polyline(canvas, tick, FR_COUNT(tick));
    } else if (on != 0) {
        fr_draw_box(canvas, theme, fr_inset(square, 3, 3), 0, accent, 0);
    }
}

static void set_checked(Widget *widget, double value)
{
    widget->desc.value = value != 0;
}

const FObjectClass FCheckboxObject = {"FCheckboxObject", &FWidgetObject};

FObject frost_add_checkbox(FObject parent, const char *text, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {&FCheckboxObject,
                                    .focusable = true,
                                    .measure = measure_checkbox,
                                    .set_value = set_checked,
                                    .draw = draw_checkbox,
                                    .pointer = on_pointer,
                                    .key = on_key};
    return fr_widget_object(fr_widget_add(parent, &kind, text, desc));
}
