/* Keyboard, pointer, text and gamepads: as events, and as state to ask about in any callback.
 * "Pressed" and "released" are true during exactly one tick for each time that it happened, so a
 * tap shorter than a tick is both. A key, button or pad out of range reads as idle.
 * The numbers of these enums are stored in recordings and never change. */
#ifndef FROST_INPUT_H
#define FROST_INPUT_H

#include <frost/geometry.h>

FROST_BEGIN_API

#define FROST_MAX_PADS 8
/* In place of a pad's number: whichever pad is doing it. */
#define FROST_ANY_PAD (-1)

typedef struct FInput FInput;

/* A place on the keyboard, named after what a US keyboard has there. Printing keys are their ASCII
 * character, with letters in upper case. */
/* clang-format off */
typedef enum {
    FROST_KEY_NONE,
    FROST_KEY_SPACE = ' ', FROST_KEY_APOSTROPHE = '\'',
    FROST_KEY_COMMA = ',', FROST_KEY_MINUS, FROST_KEY_PERIOD, FROST_KEY_SLASH,
    FROST_KEY_0, FROST_KEY_1, FROST_KEY_2, FROST_KEY_3, FROST_KEY_4,
    FROST_KEY_5, FROST_KEY_6, FROST_KEY_7, FROST_KEY_8, FROST_KEY_9,
    FROST_KEY_SEMICOLON = ';', FROST_KEY_LESS /* beside left Shift on ISO keyboards */,
    FROST_KEY_EQUAL,
    FROST_KEY_A = 'A', FROST_KEY_B, FROST_KEY_C, FROST_KEY_D, FROST_KEY_E, FROST_KEY_F, FROST_KEY_G,
    FROST_KEY_H, FROST_KEY_I, FROST_KEY_J, FROST_KEY_K, FROST_KEY_L, FROST_KEY_M, FROST_KEY_N,
    FROST_KEY_O, FROST_KEY_P, FROST_KEY_Q, FROST_KEY_R, FROST_KEY_S, FROST_KEY_T, FROST_KEY_U,
    FROST_KEY_V, FROST_KEY_W, FROST_KEY_X, FROST_KEY_Y, FROST_KEY_Z,
    FROST_KEY_LEFT_BRACKET, FROST_KEY_BACKSLASH, FROST_KEY_RIGHT_BRACKET, FROST_KEY_GRAVE = '`',

    FROST_KEY_ESCAPE = 128, FROST_KEY_ENTER, FROST_KEY_TAB, FROST_KEY_BACKSPACE,
    FROST_KEY_INSERT, FROST_KEY_DELETE, FROST_KEY_HOME, FROST_KEY_END,
    FROST_KEY_PAGE_UP, FROST_KEY_PAGE_DOWN,
    FROST_KEY_LEFT, FROST_KEY_RIGHT, FROST_KEY_UP, FROST_KEY_DOWN,
    FROST_KEY_LEFT_SHIFT, FROST_KEY_RIGHT_SHIFT, FROST_KEY_LEFT_CONTROL, FROST_KEY_RIGHT_CONTROL,
    FROST_KEY_LEFT_ALT, FROST_KEY_RIGHT_ALT, FROST_KEY_LEFT_SUPER, FROST_KEY_RIGHT_SUPER,
    FROST_KEY_CAPS_LOCK, FROST_KEY_NUM_LOCK, FROST_KEY_SCROLL_LOCK,
    FROST_KEY_PRINT_SCREEN, FROST_KEY_PAUSE, FROST_KEY_MENU,
    FROST_KEY_F1, FROST_KEY_F2, FROST_KEY_F3, FROST_KEY_F4, FROST_KEY_F5, FROST_KEY_F6,
    FROST_KEY_F7, FROST_KEY_F8, FROST_KEY_F9, FROST_KEY_F10, FROST_KEY_F11, FROST_KEY_F12,
    FROST_KEY_KP_0, FROST_KEY_KP_1, FROST_KEY_KP_2, FROST_KEY_KP_3, FROST_KEY_KP_4,
    FROST_KEY_KP_5, FROST_KEY_KP_6, FROST_KEY_KP_7, FROST_KEY_KP_8, FROST_KEY_KP_9,
    FROST_KEY_KP_PERIOD, FROST_KEY_KP_DIVIDE, FROST_KEY_KP_MULTIPLY, FROST_KEY_KP_MINUS,
    FROST_KEY_KP_PLUS, FROST_KEY_KP_ENTER,
    FROST_KEY_COUNT
} FKey;
/* clang-format on */

/* Bits. In events, AltGr is not Alt. */
typedef enum {
    FROST_MOD_SHIFT = 1,
    FROST_MOD_CONTROL = 2,
    FROST_MOD_ALT = 4,
    FROST_MOD_SUPER = 8,
} FModifier;

/* A finger on a touch screen is the left button. */
typedef enum {
    FROST_BUTTON_LEFT,
    FROST_BUTTON_MIDDLE,
    FROST_BUTTON_RIGHT,
    FROST_BUTTON_BACK,
    FROST_BUTTON_FORWARD,
    FROST_BUTTON_COUNT
} FButton;

/* By place, whatever is printed there: south is A on an Xbox pad and the cross on a Sony one. */
typedef enum {
    FROST_PAD_SOUTH,
    FROST_PAD_EAST,
    FROST_PAD_WEST,
    FROST_PAD_NORTH,
    FROST_PAD_LEFT_SHOULDER,
    FROST_PAD_RIGHT_SHOULDER,
    FROST_PAD_LEFT_TRIGGER, /* down when pulled about half way */
    FROST_PAD_RIGHT_TRIGGER,
    FROST_PAD_SELECT,
    FROST_PAD_START,
    FROST_PAD_HOME,
    FROST_PAD_LEFT_STICK,
    FROST_PAD_RIGHT_STICK,
    FROST_PAD_LEFT,
    FROST_PAD_RIGHT,
    FROST_PAD_UP,
    FROST_PAD_DOWN,
    FROST_PAD_BUTTON_COUNT
} FPadButton;

/* Sticks run from -1 (left, up) to 1, and triggers from 0 to 1. */
typedef enum {
    FROST_AXIS_LEFT_X,
    FROST_AXIS_LEFT_Y,
    FROST_AXIS_RIGHT_X,
    FROST_AXIS_RIGHT_Y,
    FROST_AXIS_LEFT_TRIGGER,
    FROST_AXIS_RIGHT_TRIGGER,
    FROST_AXIS_COUNT
} FPadAxis;

/* Each names the fields of FEvent that it fills. The others are zero. */
typedef enum {
    FROST_EVENT_NONE,
    FROST_EVENT_KEY_DOWN,      /* key, label, modifiers, repeat */
    FROST_EVENT_KEY_UP,        /* key, label, modifiers */
    FROST_EVENT_TEXT,          /* character; only while text input is on */
    FROST_EVENT_POINTER_MOVE,  /* position, delta, modifiers */
    FROST_EVENT_BUTTON_DOWN,   /* button, position, modifiers, clicks */
    FROST_EVENT_BUTTON_UP,     /* button, position, modifiers */
    FROST_EVENT_WHEEL,         /* delta in notches, positive to the right and down; position,
                                  modifiers */
    FROST_EVENT_POINTER_ENTER, /* position */
    FROST_EVENT_POINTER_LEAVE, /* position */
    FROST_EVENT_PAD_ADDED,     /* pad */
    FROST_EVENT_PAD_REMOVED,   /* pad */
    FROST_EVENT_PAD_DOWN,      /* pad, pad_button */
    FROST_EVENT_PAD_UP,        /* pad, pad_button */
    FROST_EVENT_PAD_AXIS,      /* pad, axis, value before the dead zone */
    FROST_EVENT_FOCUS_GAINED,
    FROST_EVENT_FOCUS_LOST, /* follows an up event for every key and button that was held */
    FROST_EVENT_SHOWN,
    FROST_EVENT_HIDDEN, /* minimised, or on another desktop */
    FROST_EVENT_RESIZE, /* width, height, in the screen's pixels */
    FROST_EVENT_CLOSE,  /* the user asks to close the window */
    FROST_EVENT_TYPE_COUNT
} FEventType;

/* Plain data, with no pointers: it can be copied and stored. */
typedef struct {
    FEventType type;
    FKey key;           /* the place: use it for movement */
    FKey label;         /* what the layout prints there: use it for shortcuts. Where that is no
                           FKey, as with Cyrillic letters, it equals `key`. */
    uint32_t modifiers; /* FModifier bits */
    bool repeat;        /* the key was already down */
    uint32_t character; /* a Unicode code point, never a control character */
    FButton button;
    int clicks; /* 1, or 2 for the second press of a double click, and so on */
    FVec2 position, delta;
    int pad; /* from 0; a pad keeps its number until it is unplugged */
    FPadButton pad_button;
    FPadAxis axis;
    double value;
    int width, height;
} FEvent;

bool frost_key_down(const FInput *input, FKey key);
bool frost_key_pressed(const FInput *input, FKey key);
bool frost_key_released(const FInput *input, FKey key);
/* Pressed, or repeated by being held: for menus and grid movement. */
bool frost_key_repeated(const FInput *input, FKey key);
/* -1, 0 or 1, from which of the two is down. A tap within this tick counts as down. */
int frost_key_axis(const FInput *input, FKey negative, FKey positive);
/* A fixed English name such as "Left Shift"; "" for no key. For what the player's own layout
 * prints on it, see frost_window_key_label. */
const char *frost_key_name(FKey key);
/* Ignores case. FROST_KEY_NONE for an unknown name. */
FKey frost_key_from_name(const char *name);

/* FModifier bits for the modifier keys that are down or were tapped in this tick. */
uint32_t frost_input_modifiers(const FInput *input);
/* The UTF-8 typed during this tick while text input was on; valid until the tick ends. */
const char *frost_input_text(const FInput *input);
/* Whether any key, button or pad button was pressed in this tick. */
bool frost_input_any_pressed(const FInput *input);
/* True until the window loses the focus, even if nothing ever gave it. */
bool frost_input_focused(const FInput *input);

FVec2 frost_pointer_position(const FInput *input);
/* The movement during this tick. It has no bounds while the pointer is captured. */
FVec2 frost_pointer_delta(const FInput *input);
/* Notches during this tick, positive to the right and down. */
FVec2 frost_pointer_wheel(const FInput *input);
bool frost_pointer_inside(const FInput *input);
bool frost_button_down(const FInput *input, FButton button);
bool frost_button_pressed(const FInput *input, FButton button);
bool frost_button_released(const FInput *input, FButton button);

/* `pad` is a number from 0, or FROST_ANY_PAD. */
bool frost_pad_connected(const FInput *input, int pad);
bool frost_pad_down(const FInput *input, int pad, FPadButton button);
bool frost_pad_pressed(const FInput *input, int pad, FPadButton button);
bool frost_pad_released(const FInput *input, int pad, FPadButton button);
/* 0 inside the dead zone, and rising smoothly from its edge. A stick's length is at most 1. */
double frost_pad_axis(const FInput *input, int pad, FPadAxis axis);
/* The radius in which sticks read as centred, from 0 to 0.9. The default is 0.2. */
void frost_pad_set_dead_zone(FInput *input, double radius);

FROST_END_API

#endif
