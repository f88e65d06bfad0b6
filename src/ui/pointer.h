/* Who hears the pointer. This part stands between the queue of events and the rest of the game. */
#ifndef UI_POINTER_H
#define UI_POINTER_H

#include "scene/scene.h"

#include <frost/pointer.h>

/* Sees each event first. True takes it. */
typedef bool Filter(FGame *game, const FEvent *event);

/* Each is false, having failed the game, when out of memory. */
bool fr_pointer_set_filter(FGame *game, Filter *filter);
/* A hook of the object's class, which gets what the user's leaves. */
bool fr_pointer_listen(FObject object, FPointerHook hook);
/* If what is held lies in `scope`, or that is no object, it is soon released with no click. */
void fr_pointer_interrupt(FGame *game, FObject scope);
/* Takes the pointer to be there, and gives what it then hovers over. */
FObject fr_pointer_aim(FGame *game, FVec2 position);

#endif
