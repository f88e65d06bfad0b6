#include "platform/pad_map.h"

#include "base/array.h"
#include "base/geometry.h"

enum { VENDOR_SONY = 0x054c, VENDOR_NINTENDO = 0x057e };

/* In FPadButton's order. */
static const uint16_t gamepad_keys[FROST_PAD_BUTTON_COUNT] = {
    BTN_SOUTH,  BTN_EAST,      BTN_WEST,       BTN_NORTH,   BTN_TL,       BTN_TR,
    BTN_TL2,    BTN_TR2,       BTN_SELECT,     BTN_START,   BTN_MODE,     BTN_THUMBL,
    BTN_THUMBR, BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_DPAD_UP, BTN_DPAD_DOWN};

bool fr_pad_has_buttons(const unsigned long *keys)
{
    return fr_has_bit(keys, BTN_GAMEPAD) || fr_has_bit(keys, BTN_JOYSTICK);
}

static bool has_axis(const PadDevice *device, unsigned code)
{
    return fr_has_bit(device->axes, code) &&
           device->ranges[code].maximum > device->ranges[code].minimum;
}

static bool has_axes(const PadDevice *device, unsigned first, unsigned second)
{
    return has_axis(device, first) && has_axis(device, second);
}

bool fr_is_pad(const PadDevice *device)
{
    if (fr_has_bit(device->properties, INPUT_PROP_ACCELEROMETER) ||
        fr_has_bit(device->keys, BTN_TOUCH))
        return false;
    if (fr_has_bit(device->keys, BTN_GAMEPAD))
        return true;
    /* Some keyboards and mice claim a joystick's buttons. */
    return fr_has_bit(device->keys, BTN_JOYSTICK) && has_axes(device, ABS_X, ABS_Y) &&
           !fr_has_bit(device->keys, KEY_A) && !fr_has_bit(device->keys, BTN_MOUSE);
}

void fr_pad_update(PadDevice *device, const struct input_event *event)
{
    if (event->type == EV_KEY && event->code < KEY_CNT)
        fr_set_bit(device->held, event->code, event->value != 0);
    else if (event->type == EV_ABS && event->code < ABS_CNT)
        device->ranges[event->code].value = event->value;
}

/* From 0 to 1. */
static double travel(const PadDevice *device, unsigned code)
{
    const struct input_absinfo *range = &device->ranges[code];
    double span = (double)range->maximum - range->minimum;
    return fr_clamp(((double)range->value - range->minimum) / span, 0, 1);
}

static double centred(const PadDevice *device, unsigned code)
{
    return has_axis(device, code) ? travel(device, code) * 2 - 1 : 0;
}

static void read_buttons(const PadDevice *device, bool *buttons)
{
    if (!fr_has_bit(device->keys, BTN_GAMEPAD)) {
        /* A plain joystick only numbers its buttons. Home is the one that most of them lack. */
        for (unsigned i = 0; i <= FROST_PAD_START; i++)
            buttons[i] = fr_has_bit(device->held, BTN_JOYSTICK + i);
        buttons[FROST_PAD_LEFT_STICK] = fr_has_bit(device->held, BTN_BASE5);
        buttons[FROST_PAD_RIGHT_STICK] = fr_has_bit(device->held, BTN_BASE6);
        return;
    }
    for (size_t i = 0; i < FR_COUNT(gamepad_keys); i++)
        buttons[i] = fr_has_bit(device->held, gamepad_keys[i]);
    /* Other makers' drivers mean the Xbox letters, whose codes are those of the opposite places. */
    if (device->id.vendor != VENDOR_SONY && device->id.vendor != VENDOR_NINTENDO) {
        buttons[FROST_PAD_WEST] = fr_has_bit(device->held, BTN_X);
        buttons[FROST_PAD_NORTH] = fr_has_bit(device->held, BTN_Y);
    }
    /* Over Bluetooth, some send these two as a keyboard would. */
    buttons[FROST_PAD_SELECT] |= fr_has_bit(device->held, KEY_BACK);
    buttons[FROST_PAD_HOME] |= fr_has_bit(device->held, KEY_HOMEPAGE);
}

static void read_direction_pad(const PadDevice *device, bool *directions)
{
    /* With a hat or real direction keys, the spare codes are paddles. */
    bool spare_codes = !has_axis(device, ABS_HAT0X) && !fr_has_bit(device->keys, BTN_DPAD_UP) &&
                       fr_has_bit(device->keys, BTN_GAMEPAD);
    for (unsigned i = 0; i < 4; i++) {
        double hat = centred(device, ABS_HAT0X + i / 2);
        directions[i] |= i % 2 ? hat > 0.5 : hat < -0.5;
        directions[i] |= spare_codes && fr_has_bit(device->held, BTN_TRIGGER_HAPPY1 + i);
    }
}

/* The left and the right trigger's axes; NULL if they are only buttons. */
static const uint16_t *trigger_axes(const PadDevice *device, bool z_is_free)
{
    static const uint16_t pairs[][2] = {
        {ABS_HAT2Y, ABS_HAT2X}, {ABS_BRAKE, ABS_GAS}, {ABS_Z, ABS_RZ}};
    for (size_t i = 0; i < FR_COUNT(pairs) - !z_is_free; i++)
        if (has_axes(device, pairs[i][0], pairs[i][1]))
            return pairs[i];
    return NULL;
}

PadReport fr_pad_report(const PadDevice *device, const PadReport *before)
{
    PadReport report = {0};
    read_buttons(device, report.buttons);
    read_direction_pad(device, &report.buttons[FROST_PAD_LEFT]);

    report.axes[FROST_AXIS_LEFT_X] = centred(device, ABS_X);
    report.axes[FROST_AXIS_LEFT_Y] = centred(device, ABS_Y);
    bool rotary = has_axes(device, ABS_RX, ABS_RY);
    if (rotary || has_axes(device, ABS_Z, ABS_RZ)) {
        report.axes[FROST_AXIS_RIGHT_X] = centred(device, rotary ? ABS_RX : ABS_Z);
        report.axes[FROST_AXIS_RIGHT_Y] = centred(device, rotary ? ABS_RY : ABS_RZ);
    }

    const uint16_t *triggers = trigger_axes(device, rotary);
    for (int side = 0; side < 2; side++) {
        int button = FROST_PAD_LEFT_TRIGGER + side;
        double pull = triggers ? travel(device, triggers[side]) : report.buttons[button];
        report.axes[FROST_AXIS_LEFT_TRIGGER + side] = pull;
        report.buttons[button] = pull > (before->buttons[button] ? 0.4 : 0.5);
    }
    return report;
}
