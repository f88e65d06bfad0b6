/* The data of FCameraObject. */
#ifndef SCENE_CAMERA_H
#define SCENE_CAMERA_H

#include "scene/scene.h"

#include <frost/camera.h>

/* A camera in the world shows the world, in which cameras are blank. */
enum { MAX_VIEWERS = 2 };

typedef struct {
    FVec2 position;
    double zoom, rotation;
    FVec2 shake; /* in the camera's own coordinates */
} Sight;

typedef struct {
    FCameraControls options;
    bool on, held, dragged;
    FButton button;
    FVec2 pointer; /* where the press was, and then where the drag has got to */
} Controls;

typedef struct {
    Sight sight, previous;
    uint64_t changed; /* the tick at whose start it was `previous` */
    double least_zoom, most_zoom;
    FObject subject; /* shows nothing once it is gone */
    FRect bounds;
    FRect area, fitted; /* `fitted` is the position and size that `area` last gave */

    FObject target;
    FFollow follow;
    double shake_strength, shake_length, shake_left, shake_time;

    FObjectCallback on_change;
    void *user;
    Sight told; /* what the last call saw */
    FVec2 told_size;

    Controls controls;
} Camera;

/* Every camera of a game, and some that are gone. */
typedef struct {
    FR_ARRAY(FObject) cameras;
    void (*control)(Scene *scene, Node *camera, const FEvent *event); /* NULL until it is used */
} Cameras;

/* It is the base class, so its block comes first. */
static inline Camera *fr_camera(const Node *node)
{
    return (Camera *)(void *)node->data;
}

/* lens.c */

/* From the world to the camera's own coordinates, and back; in a draw hook, for this frame. */
FTransform fr_camera_lens(const Node *node);
FVec2 fr_camera_unproject(const Node *node, FVec2 local);
/* From a node's coordinates to the screen. One in the world is seen through `camera`, which is the
 * main one if NULL. */
FTransform fr_node_to_screen(const Node *node, const Node *camera);

/* camera.c */

extern const PartClass fr_cameras_part;

/* NULL, with a warning under FROST_DEBUG, for what is no camera. */
Node *fr_camera_use(FObject object, const char *caller);
#define FR_CAMERA(object) fr_camera_use(object, __func__)
void fr_camera_fit(Node *node);

/* camera_view.c */

/* Within the camera's limits and bounds. */
Sight fr_camera_confine(const Node *node, Sight sight);
/* Every change of the view comes through here. */
void fr_camera_look(Node *node, Sight sight);

/* camera_motion.c */

void fr_camera_tick(Scene *scene, Node *node);

#endif
