/* Pointer events on any object: topmost first, through transforms and cameras. Any callback may
 * call these functions, and running out of memory fails the game.
 *
 * A press or a wheel turn that an object takes is hidden from the game's input state and its event
 * hook, so a click on a button does not also fire a shot. */
#ifndef FROST_POINTER_H
#define FROST_POINTER_H

#include <frost/input.h>
#include <frost/object.h>

FROST_BEGIN_API

typedef enum {
    FROST_POINTER_ENTER, /* these three go to the topmost object that listens */
    FROST_POINTER_HOVER,
    FROST_POINTER_LEAVE,
    FROST_POINTER_PRESS,
    FROST_POINTER_DRAG, /* these three go to the object that took the press, wherever it is */
    FROST_POINTER_RELEASE,
    FROST_POINTER_CLICK, /* after a release on the object, unless a drag was taken */
    FROST_POINTER_WHEEL,
} FPointerAction;

typedef struct {
    FPointerAction action;
    FButton button;
    int clicks;         /* 2 for a double click */
    uint32_t modifiers; /* FModifier bits */
    FVec2 local;        /* in the object's own coordinates */
    FVec2 delta;        /* of a drag, in its parent's coordinates; of the wheel, in notches */
} FPointerEvent;

/* True takes the event. A press or a wheel turn that is not taken goes to the next object down. */
typedef bool (*FPointerHook)(FObject self, const FPointerEvent *event, void *user);

/* Each of these three replaces what any of them set before. NULL or false stops listening. On a
 * widget the hook comes first, and the widget gets what it leaves. */
void frost_object_on_pointer(FObject object, FPointerHook hook, void *user);
/* For the left button. */
void frost_object_on_click(FObject object, FObjectCallback callback, void *user);
/* The left button moves it. */
void frost_object_set_draggable(FObject object, bool draggable);

/* The topmost listening object or widget under the pointer, or no object. */
FObject frost_game_hovered(FGame *game);

/* Bits. */
typedef enum {
    FROST_TOOK_PRESS = 1,
    FROST_TOOK_WHEEL = 2,
    FROST_TOOK_KEY = 4, /* or text, or a pad's button */
} FTaken;

/* FTaken bits for what objects and widgets have taken in this tick. */
uint32_t frost_ui_taken(const FGame *game);

FROST_END_API

#endif
