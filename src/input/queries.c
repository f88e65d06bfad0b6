/* The public questions about input state. */
#include "base/geometry.h"
#include "input/input.h"

static bool key_has(const FInput *input, FKey key, Switch bits)
{
    return (unsigned)key < FROST_KEY_COUNT && (input->keys[key] & bits);
}

bool frost_key_down(const FInput *input, FKey key)
{
    return key_has(input, key, SWITCH_DOWN);
}

bool frost_key_pressed(const FInput *input, FKey key)
{
    return key_has(input, key, SWITCH_PRESSED);
}

bool frost_key_released(const FInput *input, FKey key)
{
    return key_has(input, key, SWITCH_RELEASED);
}

bool frost_key_repeated(const FInput *input, FKey key)
{
    return key_has(input, key, SWITCH_REPEATED);
}

int frost_key_axis(const FInput *input, FKey negative, FKey positive)
{
    const Switch active = SWITCH_DOWN | SWITCH_PRESSED;
    return key_has(input, positive, active) - key_has(input, negative, active);
}

uint32_t frost_input_modifiers(const FInput *input)
{
    /* The keys come in left and right pairs, in the order of FModifier's bits. */
    uint32_t modifiers = 0;
    for (int key = FROST_KEY_LEFT_SHIFT; key <= FROST_KEY_RIGHT_SUPER; key++)
        if (input->keys[key] & (SWITCH_DOWN | SWITCH_PRESSED))
            modifiers |= 1U << (key - FROST_KEY_LEFT_SHIFT) / 2;
    return modifiers;
}

const char *frost_input_text(const FInput *input)
{
    return input->text;
}

bool frost_input_any_pressed(const FInput *input)
{
    return input->any_pressed;
}

bool frost_input_focused(const FInput *input)
{
    return input->focused;
}

FVec2 frost_pointer_position(const FInput *input)
{
    return input->position;
}

FVec2 frost_pointer_delta(const FInput *input)
{
    return input->delta;
}

FVec2 frost_pointer_wheel(const FInput *input)
{
    return input->wheel;
}

bool frost_pointer_inside(const FInput *input)
{
    return input->inside;
}

static bool button_has(const FInput *input, FButton button, Switch bits)
{
    return (unsigned)button < FROST_BUTTON_COUNT && (input->buttons[button] & bits);
}

bool frost_button_down(const FInput *input, FButton button)
{
    return button_has(input, button, SWITCH_DOWN);
}

bool frost_button_pressed(const FInput *input, FButton button)
{
    return button_has(input, button, SWITCH_PRESSED);
}

bool frost_button_released(const FInput *input, FButton button)
{
    return button_has(input, button, SWITCH_RELEASED);
}

static bool is_meant(int pad, int candidate)
{
    return pad == candidate || pad == FROST_ANY_PAD;
}

bool frost_pad_connected(const FInput *input, int pad)
{
    for (int i = 0; i < FROST_MAX_PADS; i++)
        if (is_meant(pad, i) && input->pads[i].connected)
            return true;
    return false;
}

static bool pad_has(const FInput *input, int pad, FPadButton button, Switch bits)
{
    if ((unsigned)button >= FROST_PAD_BUTTON_COUNT)
        return false;
    for (int i = 0; i < FROST_MAX_PADS; i++)
        if (is_meant(pad, i) && (input->pads[i].buttons[button] & bits))
            return true;
    return false;
}

bool frost_pad_down(const FInput *input, int pad, FPadButton button)
{
    return pad_has(input, pad, button, SWITCH_DOWN);
}

bool frost_pad_pressed(const FInput *input, int pad, FPadButton button)
{
    return pad_has(input, pad, button, SWITCH_PRESSED);
}

bool frost_pad_released(const FInput *input, int pad, FPadButton button)
{
    return pad_has(input, pad, button, SWITCH_RELEASED);
}

/* The zone is round, so that it does not pull a stick towards the axes. */
static double past_dead_zone(const PadState *pad, FPadAxis axis, double stick_zone)
{
    const double trigger_zone = 0.05;
    bool stick = axis < FROST_AXIS_LEFT_TRIGGER;
    double zone = stick ? stick_zone : trigger_zone;
    double along = pad->axes[axis], across = stick ? pad->axes[axis ^ 1] : 0;
    double length = sqrt(along * along + across * across);
    return length > zone ? along / length * (fr_lesser(length, 1) - zone) / (1 - zone) : 0;
}

double frost_pad_axis(const FInput *input, int pad, FPadAxis axis)
{
    double furthest = 0;
    if ((unsigned)axis >= FROST_AXIS_COUNT)
        return 0;
    for (int i = 0; i < FROST_MAX_PADS; i++) {
        double value =
            is_meant(pad, i) ? past_dead_zone(&input->pads[i], axis, input->dead_zone) : 0;
        if (fabs(value) > fabs(furthest))
            furthest = value;
    }
    return furthest;
}

void frost_pad_set_dead_zone(FInput *input, double radius)
{
    input->dead_zone = fr_clamp(radius, 0, 0.9);
}

bool fr_input_is_held(const FInput *input)
{
    bool held = false;
    for (int i = 0; i < FROST_KEY_COUNT && !held; i++)
        held = frost_key_down(input, (FKey)i) || frost_button_down(input, (FButton)i) ||
               frost_pad_down(input, FROST_ANY_PAD, (FPadButton)i) ||
               frost_pad_axis(input, FROST_ANY_PAD, (FPadAxis)i) != 0;
    return held;
}
