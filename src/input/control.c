#include "input/control.h"

#include <math.h>
#include <string.h>
#include <strings.h>

/* Those after the keys, in order. Users store these names in their settings. */
static const char names[] =
    "Mouse Left\0Mouse Middle\0Mouse Right\0Mouse Back\0Mouse Forward\0"
    "Wheel Left\0Wheel Right\0Wheel Up\0Wheel Down\0"
    "Pad South\0Pad East\0Pad West\0Pad North\0Left Shoulder\0Right Shoulder\0"
    "Left Trigger\0Right Trigger\0Pad Select\0Pad Start\0Pad Home\0"
    "Left Stick Click\0Right Stick Click\0Pad Left\0Pad Right\0Pad Up\0Pad Down\0"
    "Left Stick Left\0Left Stick Right\0Left Stick Up\0Left Stick Down\0"
    "Right Stick Left\0Right Stick Right\0Right Stick Up\0Right Stick Down";

const char *fr_control_name(Control control)
{
    if (control < CONTROL_BUTTONS)
        return frost_key_name((FKey)control);
    const char *name = names;
    for (; control > CONTROL_BUTTONS; control--)
        name += strlen(name) + 1;
    return name;
}

Control fr_control_from_name(const char *name, size_t length)
{
    for (int control = 1; length > 0 && control < CONTROL_COUNT; control++) {
        const char *known = fr_control_name((Control)control);
        if (strlen(known) == length && strncasecmp(known, name, length) == 0)
            return (Control)control;
    }
    return 0;
}

static Reading read_switch(bool down, bool pressed)
{
    return (Reading){down || pressed, down, pressed};
}

/* The part of `value` that goes the way of a wheel's or stick's control. */
static double towards(double value, int way)
{
    return fmax(way % 2 ? value : -value, 0);
}

static Reading read_pad_button(const FInput *input, int pad, FPadButton button)
{
    Reading reading =
        read_switch(frost_pad_down(input, pad, button), frost_pad_pressed(input, pad, button));
    if (button == FROST_PAD_LEFT_TRIGGER || button == FROST_PAD_RIGHT_TRIGGER) {
        double pull =
            frost_pad_axis(input, pad, FROST_AXIS_LEFT_TRIGGER + button - FROST_PAD_LEFT_TRIGGER);
        reading.value = pull > 0 ? pull : reading.value;
    }
    return reading;
}

Reading fr_control_read(const FInput *input, Control control, int pad, bool was_down)
{
    if (control >= CONTROL_STICKS) {
        int way = control - CONTROL_STICKS;
        double value = towards(frost_pad_axis(input, pad, (FPadAxis)(way / 2)), way);
        return (Reading){value, value >= (was_down ? 0.4 : 0.5)};
    }
    if (control >= CONTROL_PAD)
        return read_pad_button(input, pad, (FPadButton)(control - CONTROL_PAD));
    if (control >= CONTROL_WHEEL) {
        int way = control - CONTROL_WHEEL;
        return read_switch(false, towards(way < 2 ? input->wheel.x : input->wheel.y, way) > 0);
    }
    Switch state = control < CONTROL_BUTTONS ? input->keys[control]
                                             : input->buttons[control - CONTROL_BUTTONS];
    return read_switch(state & SWITCH_DOWN, state & SWITCH_PRESSED);
}

Control fr_control_of_event(const FEvent *event, double *value)
{
    FEventType type = event->type;
    *value =
        type != FROST_EVENT_KEY_UP && type != FROST_EVENT_BUTTON_UP && type != FROST_EVENT_PAD_UP;
    if (type == FROST_EVENT_KEY_DOWN || type == FROST_EVENT_KEY_UP)
        return (Control)event->key;
    if (type == FROST_EVENT_BUTTON_DOWN || type == FROST_EVENT_BUTTON_UP)
        return (Control)(CONTROL_BUTTONS + event->button);
    if (type == FROST_EVENT_PAD_DOWN || type == FROST_EVENT_PAD_UP)
        return (Control)(CONTROL_PAD + event->pad_button);
    if (type == FROST_EVENT_WHEEL)
        return CONTROL_WHEEL +
               (event->delta.y != 0 ? 2 + (event->delta.y > 0) : event->delta.x > 0);
    if (type != FROST_EVENT_PAD_AXIS || event->axis >= FROST_AXIS_LEFT_TRIGGER)
        return 0;
    *value = fabs(event->value);
    return (Control)(CONTROL_STICKS + 2 * event->axis + (event->value > 0));
}
