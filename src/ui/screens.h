/* The stack of screens. It changes at once; only the picture takes time to follow. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/widget.h"

#include <frost/screens.h>

typedef struct {
    const FScreenRoute *route;
    FObject world;
    FObject focus; /* to go back to: when a screen resumes, or an overlay goes */
    bool unseen, overlay;
} Screen;

typedef struct {
    FTransition kind; /* FROST_TRANSITION_NONE while there is none */
    double duration, progress;
    FObject front, back; /* the screen that is pushed or popped, and the one that it covers */
    FObject veil;
    bool popping, see_through, swapped;
} Transition;

typedef struct {
    FGame *game;
    FR_ARRAY(const FScreenRoute *) routes;
    FR_ARRAY(FObject) stack;
    FR_ARRAY(FObject) leaving; /* it has room for the whole stack too */
    Transition transition;
    bool building;
} Screens;

static inline Screen *fr_screen(FObject object)
{
    return fr_node_data(fr_node_find(object), &FScreenObject);
}

/* screens.c */

/* An unseen screen draws nothing, but unlike a hidden one it can hold the focus. */
void fr_screen_set_unseen(FObject object, bool unseen);
/* The game's route of that name, or else `usual`. If that is NULL too, it is an error. */
const FScreenRoute *fr_route(FGame *game, const char *name, const FScreenRoute *usual,
                             FError *error);
/* Accepts a NULL `route`, whose failure has been reported. */
FObject fr_screen_open(FGame *game, const FScreenRoute *route, const void *argument, bool replace,
                       FError *error);

/* transition.c */

/* After a change of the stack, whose top was `old`. */
void fr_transition_begin(Screens *screens, FObject old, FObject now, bool popping);
void fr_transition_advance(Screens *screens, double dt);

#endif
