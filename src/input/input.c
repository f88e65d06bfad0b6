/* Events into state. */
#include "input/input.h"

#include "base/array.h"
#include "base/utf8.h"

#include <math.h>

void fr_input_init(FInput *input)
{
    *input = (FInput){.dead_zone = 0.2, .focused = true};
}

bool fr_is_typable(uint32_t character)
{
    bool control = character < ' ' || (character >= 0x7f && character < 0xa0);
    bool surrogate = character >= 0xd800 && character < 0xe000;
    return !control && !surrogate && character <= 0x10ffff;
}

static bool is_finite(FVec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

bool fr_event_is_valid(const FEvent *event)
{
    if (event->type == FROST_EVENT_TEXT && !fr_is_typable(event->character))
        return false;
    if (event->type == FROST_EVENT_RESIZE && (event->width < 1 || event->height < 1))
        return false;
    return event->type != FROST_EVENT_NONE && (unsigned)event->type < FROST_EVENT_TYPE_COUNT &&
           (unsigned)event->key < FROST_KEY_COUNT && (unsigned)event->label < FROST_KEY_COUNT &&
           (unsigned)event->button < FROST_BUTTON_COUNT && (unsigned)event->pad < FROST_MAX_PADS &&
           (unsigned)event->pad_button < FROST_PAD_BUTTON_COUNT &&
           (unsigned)event->axis < FROST_AXIS_COUNT && fabs(event->value) <= 1 &&
           is_finite(event->position) && is_finite(event->delta);
}

static void press(FInput *input, Switch *state)
{
    if (!(*state & SWITCH_DOWN)) {
        *state |= SWITCH_DOWN | SWITCH_PRESSED;
        input->any_pressed = true;
    }
    *state |= SWITCH_REPEATED;
}

static void release(Switch *states, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (states[i] & SWITCH_DOWN)
            states[i] = (states[i] & ~SWITCH_DOWN) | SWITCH_RELEASED;
}

static void release_pad(PadState *pad)
{
    release(pad->buttons, FR_COUNT(pad->buttons));
    memset(pad->axes, 0, sizeof pad->axes);
}

static void release_everything(FInput *input)
{
    release(input->keys, FR_COUNT(input->keys));
    release(input->buttons, FR_COUNT(input->buttons));
    for (int i = 0; i < FROST_MAX_PADS; i++)
        release_pad(&input->pads[i]);
}

static void type(FInput *input, uint32_t character)
{
    if (input->text_length + UTF8_MAX_BYTES >= sizeof input->text)
        return;
    input->text_length += fr_utf8_encode(character, input->text + input->text_length);
    input->text[input->text_length] = '\0';
}

static void add(FVec2 *sum, FVec2 part)
{
    sum->x += part.x;
    sum->y += part.y;
}

static void apply_to_pointer(FInput *input, const FEvent *event)
{
    input->position = event->position;
    if (event->type == FROST_EVENT_POINTER_MOVE)
        add(&input->delta, event->delta);
    else if (event->type == FROST_EVENT_WHEEL)
        add(&input->wheel, event->delta);
    else if (event->type == FROST_EVENT_BUTTON_DOWN)
        press(input, &input->buttons[event->button]);
    else if (event->type == FROST_EVENT_BUTTON_UP)
        release(&input->buttons[event->button], 1);
    else
        input->inside = event->type == FROST_EVENT_POINTER_ENTER;
}

static void apply_to_pad(FInput *input, const FEvent *event)
{
    PadState *pad = &input->pads[event->pad];
    if (event->type == FROST_EVENT_PAD_DOWN)
        press(input, &pad->buttons[event->pad_button]);
    else if (event->type == FROST_EVENT_PAD_UP)
        release(&pad->buttons[event->pad_button], 1);
    else if (event->type == FROST_EVENT_PAD_AXIS)
        pad->axes[event->axis] = event->value;
    else if (event->type == FROST_EVENT_PAD_REMOVED)
        release_pad(pad);
    pad->connected = event->type != FROST_EVENT_PAD_REMOVED;
}

void fr_input_apply(FInput *input, const FEvent *event)
{
    if (!fr_event_is_valid(event))
        return;
    input->changed = true;
    switch (event->type) {
    case FROST_EVENT_KEY_DOWN:
        if (event->key != FROST_KEY_NONE)
            press(input, &input->keys[event->key]);
        break;
    case FROST_EVENT_KEY_UP:
        release(&input->keys[event->key], 1);
        break;
    case FROST_EVENT_TEXT:
        type(input, event->character);
        break;
    case FROST_EVENT_POINTER_MOVE:
    case FROST_EVENT_BUTTON_DOWN:
    case FROST_EVENT_BUTTON_UP:
    case FROST_EVENT_WHEEL:
    case FROST_EVENT_POINTER_ENTER:
    case FROST_EVENT_POINTER_LEAVE:
        apply_to_pointer(input, event);
        break;
    case FROST_EVENT_PAD_ADDED:
    case FROST_EVENT_PAD_REMOVED:
    case FROST_EVENT_PAD_DOWN:
    case FROST_EVENT_PAD_UP:
    case FROST_EVENT_PAD_AXIS:
        apply_to_pad(input, event);
        break;
    case FROST_EVENT_FOCUS_GAINED:
        input->focused = true;
        break;
    case FROST_EVENT_FOCUS_LOST:
        input->focused = false;
        release_everything(input);
        break;
    default:
        break;
    }
}

static void forget_edges(Switch *states, size_t count)
{
    for (size_t i = 0; i < count; i++)
        states[i] &= SWITCH_DOWN;
}

void fr_input_end_tick(FInput *input)
{
    if (!input->changed)
        return;
    forget_edges(input->keys, FR_COUNT(input->keys));
    forget_edges(input->buttons, FR_COUNT(input->buttons));
    for (int i = 0; i < FROST_MAX_PADS; i++)
        forget_edges(input->pads[i].buttons, FROST_PAD_BUTTON_COUNT);
    input->delta = input->wheel = (FVec2){0, 0};
    input->text[0] = '\0';
    input->text_length = 0;
    input->any_pressed = input->changed = false;
}
