/* An on-screen stick. */
#include "ui/widget.h"

typedef struct {
    FVec2 pull, knob; /* in shares of its reach: where it is held, and where it shows */
    bool held;
} Joystick;

/* In shares of the radius. */
static const double REACH = 0.56, KNOB = 0.42, DEAD_ZONE = 0.1;

static FVec2 at_most_one(double x, double y)
{
    double length = fr_greater(sqrt(x * x + y * y), 1);
    return (FVec2){x / length, y / length};
}

static double axis(const FInput *input, bool y)
{
    FKey arrow = y ? FROST_KEY_UP : FROST_KEY_LEFT;
    FPadButton button = y ? FROST_PAD_UP : FROST_PAD_LEFT;
    double sum =
        frost_key_axis(input, arrow, arrow + 1) +
        frost_key_axis(input, y ? FROST_KEY_W : FROST_KEY_A, y ? FROST_KEY_S : FROST_KEY_D) +
        frost_pad_down(input, FROST_ANY_PAD, button + 1) -
        frost_pad_down(input, FROST_ANY_PAD, button) +
        frost_pad_axis(input, FROST_ANY_PAD, y ? FROST_AXIS_LEFT_Y : FROST_AXIS_LEFT_X);
    return fr_clamp(sum, -1, 1);
}

FVec2 frost_joystick_direction(FObject object)
{
    const Joystick *stick = fr_object_cast(object, &FJoystickObject, __func__);
    if (!stick || !frost_widget_is_enabled(object))
        return (FVec2){0, 0};
    if (stick->held)
        return hypot(stick->pull.x, stick->pull.y) > DEAD_ZONE ? stick->pull : (FVec2){0, 0};
    if (fr_widget(object)->desc.pointer_only)
        return (FVec2){0, 0};
    return at_most_one(axis(&object.game->input, false), axis(&object.game->input, true));
}

static FVec2 measure(Widget *widget, double limit)
{
    (void)limit;
    double side = 2 * round(widget->theme->height * 1.7);
    return (FVec2){side, side};
}

static bool animate(Widget *widget, double dt)
{
    Joystick *stick = frost_object_data(widget->self, &FJoystickObject);
    stick->held &= frost_widget_is_enabled(widget->self);
    FVec2 goal = frost_joystick_direction(widget->self);
    if (stick->held)
        stick->knob = goal = stick->pull;
    bool moving = fr_widget_ease(widget, &stick->knob.x, goal.x, dt);
    return fr_widget_ease(widget, &stick->knob.y, goal.y, dt) || moving || stick->held;
}

static void draw(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    const Joystick *stick = frost_object_data(widget->self, &FJoystickObject);
    double radius = fr_lesser(box.width, box.height) / 2;
    frost_canvas_translate(canvas, box.x + box.width / 2, box.y + box.height / 2);
    frost_canvas_set_color(canvas, frost_color_fade(theme->well, 0.6));
    frost_canvas_fill_circle(canvas, 0, 0, radius);
    frost_canvas_set_color(canvas, theme->outline);
    frost_canvas_set_stroke_width(canvas, 2);
    frost_canvas_stroke_circle(canvas, 0, 0, radius - 1);
    for (int i = 0; i < 4; i++) {
        static const FVec2 arrow[] = {{0.86, 0}, {0.72, 0.12}, {0.72, -0.12}};
        frost_canvas_save(canvas);
        frost_canvas_rotate(canvas, i * FROST_PI / 2);
        frost_canvas_scale(canvas, radius, radius);
        frost_canvas_fill_polygon(canvas, arrow, FR_COUNT(arrow));
        frost_canvas_restore(canvas);
    }
    frost_canvas_set_color(canvas, frost_color_mix(fr_widget_accent(widget), FROST_WHITE,
                                                   stick->held ? 0.3 : 0.15 * widget->glow));
    frost_canvas_fill_circle(canvas, stick->knob.x * radius * REACH, stick->knob.y * radius * REACH,
                             radius * KNOB);
}

static bool on_pointer(Widget *widget, const FPointerEvent *event)
{
    Joystick *stick = frost_object_data(widget->self, &FJoystickObject);
    FRect box = frost_object_box(widget->self);
    double reach = fr_greater(fr_lesser(box.width, box.height) / 2 * REACH, 1);
    if (event->action < FROST_POINTER_PRESS || event->action > FROST_POINTER_RELEASE)
        return false;
    stick->held = event->action != FROST_POINTER_RELEASE;
    stick->pull = at_most_one((event->local.x - box.x - box.width / 2) / reach,
                              (event->local.y - box.y - box.height / 2) / reach);
    return true;
}

const FObjectClass FJoystickObject = {"FJoystickObject", &FWidgetObject, sizeof(Joystick)};

FObject frost_add_joystick(FObject parent, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {&FJoystickObject, .measure = measure, .animate = animate,
                                    .draw = draw, .pointer = on_pointer};
    return fr_widget_object(fr_widget_add(parent, &kind, NULL, desc));
}
