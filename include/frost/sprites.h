/* Classes that show the frames of sheets. The rules of objects.h hold here too. A subclass with an
 * update hook of its own keeps them moving with frost_object_super_update. */
#ifndef FROST_SPRITES_H
#define FROST_SPRITES_H

#include <frost/objects.h>
#include <frost/sheet.h>

FROST_BEGIN_API

/* Animations. The parent class is FImageObject, so flip, flash and tint apply */

extern const FObjectClass FAnimationObject;

/* Holds a reference to `animation`, which may be NULL. */
FObject frost_add_animation(FObject parent, FAnimation *animation, const FObjectDesc *desc);
/* Starts it from the beginning, unless the object already has it. */
void frost_object_set_animation(FObject object, FAnimation *animation);
/* Multiplies the object's time. From 0, which holds the frame; default: 1. */
void frost_object_set_animation_speed(FObject object, double speed);
/* Goes to `time` seconds from the start: 0 restarts. */
void frost_object_seek_animation(FObject object, double time);
/* The frame that shows, from 0. */
int frost_object_animation_frame(FObject object);
/* Only one that plays once ever is. */
bool frost_object_is_animation_finished(FObject object);
/* Called in each tick in which a round ends. NULL is none. */
void frost_object_on_animation_end(FObject object, FObjectCallback callback, void *user);
/* A ready callback, for explosions and the like. */
void frost_object_destroy_callback(FObject object, void *user);

/* Groups: an FAnimationObject with a look for each of its states, which are any numbers of yours.
 * It starts in state 0. Each call holds a reference, and replaces that state's look */

void frost_object_set_state_animation(FObject object, int state, FAnimation *animation);
void frost_object_set_state_image(FObject object, int state, FImage *image);
/* A change starts the new look from its beginning. A state that has none shows nothing. */
void frost_object_set_state(FObject object, int state);
int frost_object_state(FObject object);

FROST_END_API

#endif
