/* Input state, built from events alone, so that the same events always give the same answers.
 * For each tick: fr_input_apply on each new event, run the tick, then fr_input_end_tick. */
#ifndef INPUT_INPUT_H
#define INPUT_INPUT_H

#include <frost/input.h>

enum { INPUT_TEXT_SIZE = 1024 }; /* what one tick can type; events carry any more */

typedef enum {
    SWITCH_DOWN = 1,
    SWITCH_PRESSED = 2,
    SWITCH_RELEASED = 4,
    SWITCH_REPEATED = 8,
} SwitchBit;

typedef uint8_t Switch; /* SwitchBits */

typedef struct {
    bool connected;
    Switch buttons[FROST_PAD_BUTTON_COUNT];
    double axes[FROST_AXIS_COUNT];
} PadState;

/* Embed it anywhere: it owns no memory. */
struct FInput {
    Switch keys[FROST_KEY_COUNT];
    Switch buttons[FROST_BUTTON_COUNT];
    PadState pads[FROST_MAX_PADS];
    FVec2 position, delta, wheel;
    double dead_zone;
    bool inside, focused, any_pressed;
    bool changed; /* an event came in this tick */
    size_t text_length;
    char text[INPUT_TEXT_SIZE];
};

void fr_input_init(FInput *input);
/* Takes any event: one that is out of range or not finite is ignored. Pointer positions and deltas
 * are kept as given, so map them to the game's own coordinates first. */
void fr_input_apply(FInput *input, const FEvent *event);
/* Forgets this tick's edges, text, wheel and movement. */
void fr_input_end_tick(FInput *input);
/* Whether any key or button is down, or any stick or trigger is out of its dead zone. */
bool fr_input_is_held(const FInput *input);

/* Whether every field is in range, for events that come from a file or from users' code. */
bool fr_event_is_valid(const FEvent *event);
/* Whether a text event may carry it. */
bool fr_is_typable(uint32_t character);

#endif
