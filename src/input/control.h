/* Controls: all that can be pressed or pushed, under one kind of number and a name that can be
 * stored. */
#ifndef INPUT_CONTROL_H
#define INPUT_CONTROL_H

#include "input/input.h"

/* An FKey, or a place in one of the groups that follow the keys. 0 is none. */
typedef uint16_t Control;

enum {
    CONTROL_BUTTONS = FROST_KEY_COUNT,
    CONTROL_WHEEL = CONTROL_BUTTONS + FROST_BUTTON_COUNT, /* left, right, up, down */
    CONTROL_PAD = CONTROL_WHEEL + 4,
    CONTROL_STICKS = CONTROL_PAD + FROST_PAD_BUTTON_COUNT, /* the same four for each */
    CONTROL_COUNT = CONTROL_STICKS + 8,
};

typedef struct {
    double value; /* 0 to 1 */
    bool down;
    bool pressed; /* in this tick; never for a stick */
} Reading;

/* "" for none. */
const char *fr_control_name(Control control);
/* Ignores case. 0 for an unknown name. */
Control fr_control_from_name(const char *name, size_t length);
/* A stick that `was_down` stays so a little longer, lest it flutter. */
Reading fr_control_read(const FInput *input, Control control, int pad, bool was_down);
/* The control that an event moves, or 0, and how far it is then pushed. */
Control fr_control_of_event(const FEvent *event, double *value);

#endif
