/* Classes that are made of images. The rules of objects.h hold here too. A subclass with an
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

/* Batches: many sprites in one object, drawn in order. The object's colour tints those that have no
 * tint of their own */

extern const FObjectClass FBatchObject;

typedef struct {
    int frame;      /* of the sheet; one that it lacks, such as -1, hides the item */
    FSprite sprite; /* in the object's coordinates */
} FBatchItem;

/* Holds a reference to `sheet`. For one image, cut it with a NULL grid. */
FObject frost_add_batch(FObject parent, FSpriteSheet *sheet, const FObjectDesc *desc);
/* Appends copies, or for NULL, items of all zeros. */
void frost_object_batch_add(FObject object, const FBatchItem *items, size_t count);
/* Later items move down. What lies past the end is ignored, so (0, SIZE_MAX) clears it. */
void frost_object_batch_remove(FObject object, size_t first, size_t count);
/* The items, to change in place; valid until the next add. `count` may be NULL. */
FBatchItem *frost_object_batch_items(FObject object, size_t *count);

/* Parallax layers. A layer repeats its box over all that is in view. Give it a velocity to scroll
 * by itself, or a depth to lag behind the camera that draws it */

extern const FObjectClass FParallaxObject;

typedef enum { FROST_REPEAT_X, FROST_REPEAT_Y, FROST_REPEAT_BOTH, FROST_REPEAT_NONE } FRepeat;

typedef struct {
    FImage *image; /* it holds a reference */
    FVec2 depth;   /* 0 moves with the world, 1 stays with the camera, below 0 is a foreground */
    FRepeat repeat;
} FParallaxLayer;

/* A size given along one axis only keeps the image's proportions. */
FObject frost_add_parallax(FObject parent, const FParallaxLayer *layer, const FObjectDesc *desc);

/* Nine-tile boxes: the corners keep their size, while edges and middle stretch to the object's */

extern const FObjectClass FNineSliceObject;

/* Holds a reference. Borders of all zeros are a third of the image each. It takes no tint. */
FObject frost_add_nine_slice(FObject parent, FImage *image, FInsets borders,
                             const FObjectDesc *desc);

FROST_END_API

#endif
