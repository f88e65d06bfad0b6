/* What lies under a point of the screen. */
#ifndef SCENE_PICK_H
#define SCENE_PICK_H

#include "scene/scene.h"

typedef struct {
    Node *node;
    Node *camera; /* through which it is seen; NULL in the HUD, or with no camera */
    FVec2 local;  /* the point in the node's own coordinates */
} Hit;

/* True ends the search. It may not change the tree: note the hit, and call users' code later. */
typedef bool HitVisitor(const Hit *hit, void *user);

/* Visits, topmost first, each visible node but a root whose outline holds the point, leaving out
 * what a parent clips away. A camera comes after all that it shows. True if a visit ended it.
 * With `hud_only`, cameras and their children count but the world does not. */
bool fr_scene_pick(Scene *scene, FVec2 screen_point, bool hud_only, HitVisitor *visit, void *user);
/* A screen point in a node's own coordinates, inside it or not: for a drag, with the hit's camera.
 * With NULL, a node of the world is seen through the main camera. */
FVec2 fr_screen_to_local(const Scene *scene, const Node *node, const Node *camera,
                         FVec2 screen_point);

#endif
