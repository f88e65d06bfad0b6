/* Sliders, and progress bars, which are sliders with no knob. */
#include "ui/widget.h"

static void set_value(Widget *widget, double value)
{
    FWidgetDesc *desc = &widget->desc;
    if (!(desc->max > desc->min))
        desc->max = desc->min + 1;
    if (desc->step > 0 && value < desc->max)
        value = desc->min + round((value - desc->min) / desc->step) * desc->step;
    desc->value = fr_clamp(value, desc->min, desc->max);
}

static void change(Widget *widget, double value)
{
    double old = widget->desc.value;
    set_value(widget, value);
    if (widget->desc.value != old)
        fr_widget_tell(widget, FROST_CUE_CHANGE);
}

static FVec2 knob_size(const FTheme *theme)
{
    double side = 2 * round(theme->height * 0.28);
    return (FVec2){theme->radius > 0 ? side : 2 * round(side * 0.3), side};
}

static FVec2 measure(Widget *widget, double limit)
{
    (void)limit;
    double side = knob_size(widget->theme).y;
    return (FVec2){widget->theme->height * 5, widget->kind->focusable ? side + 6 : side * 0.6};
}

static void draw(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    const FWidgetDesc *desc = &widget->desc;
    bool slides = widget->kind->focusable;
    FVec2 knob = slides ? knob_size(theme) : (FVec2){0, 0};
    double reach =
        round((box.width - knob.x) * (desc->value - desc->min) / (desc->max - desc->min));
    FRect track = slides ? fr_inset(box, 0, round(box.height / 2 - knob.y * 0.16)) : box;
    fr_draw_box(canvas, theme, track, track.height / 2, slides ? theme->outline : theme->control,
                0);
    track.width = reach + knob.x / 2;
    fr_draw_box(canvas, theme, track, track.height / 2, fr_widget_accent(widget), 0);
    if (!slides)
        return;
    FRect grip = {box.x + reach, box.y + round((box.height - knob.y) / 2), knob.x, knob.y};
    double halo = theme->pixel_art ? 0 : 5 * widget->glow;
    fr_draw_box(canvas, theme, fr_inset(grip, -halo, -halo), knob.y,
                frost_color_fade(fr_widget_accent(widget), 0.25 * widget->glow), 0);
    fr_draw_box(canvas, theme, grip, knob.y / 2, FROST_WHITE,
                theme->pixel_art ? 0 : fr_widget_accent(widget));
    fr_draw_focus(widget, canvas, grip, knob.y / 2);
}

static bool on_pointer(Widget *widget, const FPointerEvent *event)
{
    const FWidgetDesc *desc = &widget->desc;
    FRect rail = fr_inset(frost_object_box(widget->self), knob_size(widget->theme).x / 2, 0);
    if (event->action != FROST_POINTER_PRESS && event->action != FROST_POINTER_DRAG)
        return false;
    change(widget, desc->min + (desc->max - desc->min) * (event->local.x - rail.x) / rail.width);
    return true;
}

static bool on_key(Widget *widget, const FEvent *event, Command command)
{
    (void)event;
    static const int8_t steps[COMMAND_BACK + 1] = {
        [COMMAND_LEFT] = -1, [COMMAND_RIGHT] = 1, [COMMAND_PAGE_UP] = -5, [COMMAND_PAGE_DOWN] = 5};
    const FWidgetDesc *desc = &widget->desc;
    double step = desc->step > 0 ? desc->step : (desc->max - desc->min) / 20;
    if (command == COMMAND_HOME || command == COMMAND_END)
        change(widget, command == COMMAND_HOME ? desc->min : desc->max);
    else if (steps[command])
        change(widget,
               desc->min + (round((desc->value - desc->min) / step) + steps[command]) * step);
    else
        return false;
    return true;
}

const FObjectClass FSliderObject = {"FSliderObject", &FWidgetObject};
const FObjectClass FProgressObject = {"FProgressObject", &FWidgetObject};

FObject frost_add_slider(FObject parent, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {
        &FSliderObject, .focusable = true,     .measure = measure, .set_value = set_value,
        .draw = draw,   .pointer = on_pointer, .key = on_key};
    return fr_widget_object(fr_widget_add(parent, &kind, NULL, desc));
}

FObject frost_add_progress(FObject parent, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {&FProgressObject, .measure = measure, .set_value = set_value,
                                    .draw = draw};
    return fr_widget_object(fr_widget_add(parent, &kind, NULL, desc));
}
