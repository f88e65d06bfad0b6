/* FObject: the tree of things that update and draw. Every call here is legal in every callback.
 *
 * An object's position is a point in its parent's coordinates. That point is the origin of its own
 * coordinates, about which it turns and scales, and its anchor says where in its box it lies. */
#ifndef FROST_OBJECT_H
#define FROST_OBJECT_H

#include <frost/canvas.h>

FROST_BEGIN_API

#define FROST_OBJECT_MAX_DEPTH 1000
#define FROST_CLASS_MAX_DEPTH 16

typedef struct FGame FGame;

/* A handle, to copy freely until its game is destroyed. All zero is no object. When the object is
 * destroyed, calls on it do nothing and read as zero. */
typedef struct {
    FGame *game;
    uint32_t slot, generation;
} FObject;

/* A class is a table of optional hooks, which must outlive its objects. Each class in an object's
 * ancestry has a data block of its own, which is what its hooks are handed. A block starts as
 * zeros, never moves, and stays readable until the end of the tick that destroys the object. */
typedef struct FObjectClass FObjectClass;
struct FObjectClass {
    const char *name;
    const FObjectClass *parent;
    size_t data_size;

    /* These run for each class in turn, the parent class first. */

    /* Once, on creation, before the object has a parent. False destroys it. */
    bool (*load)(FObject self, void *data, FError *error);
    /* With the game's size: before each mount, and at each change while mounted. */
    void (*resize)(FObject self, void *data, FVec2 size);
    /* Each time that it joins the world or the HUD, before its children do. */
    void (*mount)(FObject self, void *data);
    void (*children_changed)(FObject self, void *data, FObject child, bool added);

    /* These run for each class in turn, the parent class last, and after those of the children. */

    /* Undoes a mount. */
    void (*remove)(FObject self, void *data);
    /* Undoes a load that succeeded. */
    void (*destroy)(FObject self, void *data);

    /* These replace the parent class's. */

    /* In each tick after the one that made it, before its children; `dt` is in seconds. */
    void (*update)(FObject self, void *data, double dt);
    /* In the object's coordinates and with its colour set. The canvas's state is restored after. */
    void (*draw)(FObject self, void *data, FCanvas *canvas);
    /* In place of draw, and several times as quick: fills `box`, wherever that is, and leaves all
     * the canvas's state but its colour as it was. `color` is 0 unless one was set. */
    void (*paint)(const void *data, FCanvas *canvas, const FRect *box, FColor color);
    /* To clip, cache or repeat the children: call frost_object_draw_children from here. */
    void (*draw_children)(FObject self, void *data, FCanvas *canvas);
    /* Gives overlap tests a convex outline other than `box`: its furthest point in `direction`. */
    FVec2 (*extreme)(const void *data, const FRect *box, FVec2 direction);
};

typedef struct {
    const FObjectClass *cls; /* default: a plain group, or the class that the call names */
    const void *data;        /* copied into the block of `cls` before it loads */
    FVec2 position;
    FVec2 size;      /* default: the natural size of what it shows */
    FVec2 anchor;    /* in shares of the size: {0, 0} is the top left, {0.5, 0.5} the centre */
    FVec2 velocity;  /* pixels a second */
    FVec2 scale;     /* default: 1 */
    double rotation; /* clockwise */
    double spin;     /* radians a second */
    double transparency;
    FColor color; /* of a shape or text, or an image's tint; default: white */
    int priority;
    bool hidden;
    bool snap;     /* see frost_object_set_snap */
    bool detached; /* belongs to the parent's game, but is not attached yet */
    FError *error; /* where a failure goes; default: it fails the game */
} FObjectDesc;

typedef void (*FObjectCallback)(FObject object, void *user);

/* The roots, as large as the game. The world runs on game time. The HUD is drawn over it and
 * ignores the game's pause and time scale. Destroying a root destroys only its children. */
FObject frost_game_world(FGame *game);
FObject frost_game_hud(FGame *game);

/* Life */

/* Creates, loads and attaches an object; no object on failure. `desc` may be NULL. */
FObject frost_add(FObject parent, const FObjectDesc *desc);
/* For a class's own constructor: desc->cls must be `base` or descend from it, and `base_data` is
 * copied into the block of `base`. */
FObject frost_add_derived(FObject parent, const FObjectClass *base, const void *base_data,
                          const FObjectDesc *desc);
/* With its children, at once. Harmless on an object that is gone. */
void frost_object_destroy(FObject object);
void frost_object_destroy_children(FObject object);
/* Takes it from its parent. It rests until it is attached again or the game destroys it. */
void frost_object_detach(FObject object);
/* Makes it the last child of `parent`, at the same local position. False if it would hold itself
 * or lie too deep, if either is on its way out, or when out of memory. */
bool frost_object_attach(FObject object, FObject parent);

bool frost_object_exists(FObject object);
bool frost_object_equals(FObject a, FObject b);
/* Its load hooks have finished. */
bool frost_object_is_loaded(FObject object);
/* It is under the world or the HUD. */
bool frost_object_is_mounted(FObject object);
/* It was mounted and no longer is, or it was destroyed. */
bool frost_object_is_removed(FObject object);

/* Classes */

/* NULL for a plain group. */
const FObjectClass *frost_object_class(FObject object);
/* Whether its class is `cls` or descends from it. */
bool frost_object_is(FObject object, const FObjectClass *cls);
/* The block of `cls`, or NULL if the object is not one. */
void *frost_object_data(FObject object, const FObjectClass *cls);
/* From a hook of `caller`: runs the hook that it replaced. */
void frost_object_super_update(FObject object, const FObjectClass *caller, double dt);
void frost_object_super_draw(FObject object, const FObjectClass *caller, FCanvas *canvas);

/* Family. Children update and draw by rising priority, then by y if asked, then as attached */

FObject frost_object_parent(FObject object);
size_t frost_object_child_count(FObject object);
FObject frost_object_first_child(FObject object);
FObject frost_object_next_sibling(FObject object);
/* Visits the children that it has now, whatever the callback adds, moves or destroys. */
void frost_object_each_child(FObject object, FObjectCallback callback, void *user);
void frost_object_set_priority(FObject object, int priority);
int frost_object_priority(FObject object);
void frost_object_set_sort_by_y(FObject object, bool on);

/* Time, for an object and all below it */

void frost_object_set_paused(FObject object, bool paused);
bool frost_object_is_paused(FObject object);
/* Multiplies the parent's. From 0; default: 1. */
void frost_object_set_time_scale(FObject object, double scale);
double frost_object_time_scale(FObject object);

/* Place. Frames between two ticks show position, rotation and scale part of the way */

void frost_object_set_position(FObject object, double x, double y);
void frost_object_move(FObject object, double dx, double dy);
/* Sets the position with no frame showing it on the way. */
void frost_object_teleport(FObject object, double x, double y);
FVec2 frost_object_position(FObject object);
/* Velocity and spin are applied in each tick, just before the update hook. */
void frost_object_set_velocity(FObject object, double x, double y);
FVec2 frost_object_velocity(FObject object);
void frost_object_set_spin(FObject object, double spin);
double frost_object_spin(FObject object);
void frost_object_set_rotation(FObject object, double angle);
double frost_object_rotation(FObject object);
void frost_object_set_scale(FObject object, double x, double y);
FVec2 frost_object_scale(FObject object);
void frost_object_set_size(FObject object, double width, double height);
FVec2 frost_object_size(FObject object);
void frost_object_set_anchor(FObject object, double x, double y);
FVec2 frost_object_anchor(FObject object);

/* Geometry. "World" coordinates are those of the root that the object is under */

/* In its own coordinates. */
FRect frost_object_box(FObject object);
/* The upright rectangle around its box, in world coordinates. */
FRect frost_object_bounds(FObject object);
/* From its own coordinates to world coordinates. */
FTransform frost_object_transform(FObject object);
FVec2 frost_object_to_world(FObject object, FVec2 point);
FVec2 frost_object_to_local(FObject object, FVec2 world_point);
/* By their outlines, turned and scaled: a shape's convex hull, or else the box. Children do not
 * count, and objects that only touch do not overlap. */
bool frost_object_overlaps(FObject a, FObject b);
bool frost_object_contains(FObject object, FVec2 world_point);

/* Look. All but the colour also apply to the children */

void frost_object_set_color(FObject object, FColor color);
FColor frost_object_color(FObject object);
/* A hidden object still updates. */
void frost_object_set_visible(FObject object, bool visible);
bool frost_object_is_visible(FObject object);
/* 0 to 1; multiplies the parent's. */
void frost_object_set_opacity(FObject object, double opacity);
double frost_object_opacity(FObject object);
/* Until they are set, these three are the parent's. */
void frost_object_set_blend(FObject object, FBlend blend);
void frost_object_set_filter(FObject object, FFilter filter);
void frost_object_set_antialias(FObject object, bool on);
/* Draws it with the corner of its box on whole coordinates. The position keeps its fraction. */
void frost_object_set_snap(FObject object, bool on);
/* Its children are drawn, and can be picked, only inside its box. */
void frost_object_set_clip(FObject object, bool on);
/* Promises that its hooks draw no further than this outside its box, so that it can be skipped when
 * off screen. Default: 0 for a paint hook, and INFINITY for draw and draw_children. */
void frost_object_set_overhang(FObject object, double distance);

/* Drawing by hand, on any canvas */

/* Draws it and its children, taking the canvas's coordinates for those of its parent. */
void frost_object_draw(FObject object, FCanvas *canvas);
/* Takes the canvas's coordinates for its own. */
void frost_object_draw_children(FObject object, FCanvas *canvas);

FROST_END_API

#endif
