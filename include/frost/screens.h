/* Screens: a stack of named routes, and named overlays above it. Any callback but a route's own
 * build hook may change the stack. With a NULL `error`, a failure fails the game. */
#ifndef FROST_SCREENS_H
#define FROST_SCREENS_H

#include <frost/ui.h>

FROST_BEGIN_API

#define FROST_MAX_SCREENS 256

/* A child of the HUD that is as large as the game. */
extern const FObjectClass FScreenObject;

/* How a screen comes in. A pop plays it backwards. */
typedef enum {
    FROST_TRANSITION_FADE, /* through the background colour; a see-through screen just fades in */
    FROST_TRANSITION_SLIDE,
    FROST_TRANSITION_CURTAIN,
    FROST_TRANSITION_NONE,
} FTransition;

typedef struct {
    const char *name;
    /* Fills the new screen, before the call that asked for it returns. False drops it. */
    bool (*build)(FObject screen, const void *argument, FError *error);
    const FObjectClass *cls; /* descends from FScreenObject, for data and hooks of its own */
    double duration;         /* of the transition, in seconds; default: 0.3 */
    FTransition transition;
    bool see_through; /* the screen beneath stays in sight, dimmed and paused */
    /* Its first widget gets the focus, and Escape or a pad's east button pops it, if it is not the
     * only screen. */
    bool menu;
    /* Takes the place of that pop, in any screen. */
    void (*back)(FObject screen);
    /* It is on top again. */
    void (*resume)(FObject screen);
} FScreenRoute;

/* Adds to the game's routes; of two with one name the later wins. The table must outlive it. */
void frost_game_add_routes(FGame *game, const FScreenRoute *routes, size_t count);

/* Only the top screen updates and takes input. These give the new screen, or no object and leave
 * the stack as it was. A screen that leaves is destroyed when the transition ends. */
FObject frost_screen_push(FGame *game, const char *name, const void *argument, FError *error);
FObject frost_screen_replace(FGame *game, const char *name, const void *argument, FError *error);
/* False when there is no screen. */
bool frost_screen_pop(FGame *game);
/* Pops all above the highest screen of that name. False, popping none, when there is none. */
bool frost_screen_pop_to(FGame *game, const char *name);

FObject frost_screen_top(FGame *game);
size_t frost_screen_count(FGame *game);
/* Of the screen or overlay that holds the object; "" when there is none. */
const char *frost_screen_name(FObject object);
/* A group in the world that shows, pauses and ends with the screen that holds the object. */
FObject frost_screen_world(FObject object);

/* Overlays are routes that show above every screen, cover none and come at once. Showing one that
 * is there gives that one. Destroy it to hide it, as Escape does to a menu. */
FObject frost_overlay_show(FGame *game, const char *name, const void *argument, FError *error);
FObject frost_overlay_find(FGame *game, const char *name);

/* Ready screens. A route named "loading" or "error" takes the place of their looks */

/* Pushes a progress bar for the background loads, then replaces it with the route `next`, or with
 * the error screen if a load or that route fails. `argument` must last until then. */
FObject frost_screen_push_loading(FGame *game, const char *next, const void *argument);
/* Pushes the message, with a button to go back; with no screen beneath, the button fails the game.
 * The route "error" gets the FError as its argument. */
FObject frost_screen_push_error(FGame *game, const FError *error);

FROST_END_API

#endif
