/* Nodes in world coordinates. */
#ifndef SCENE_OVERLAP_H
#define SCENE_OVERLAP_H

#include "scene/scene.h"

/* From its coordinates to its parent's. */
FTransform fr_node_own_transform(const Node *node);
/* To world coordinates; the identity for NULL. */
FTransform fr_node_transform(const Node *node);
/* The point of its outline, stretched to `box`, that lies furthest in `direction`. With no node,
 * the outline is the box. */
FVec2 fr_node_extreme(const Node *node, const FRect *box, FVec2 direction);

#endif
