/* The object tree's insides.
 *
 * Nodes never move, and a destroyed one is not reused before the tick ends, so a Node pointer may
 * be held across a call to users' code. After such a call, look at its flags again. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/extent.h"
#include "stage/stage.h"

#include <frost/object.h>

enum { NODES_PER_CHUNK = 128 };

typedef enum {
    NODE_MOUNTED = 1 << 0,
    NODE_UPDATES = 1 << 1, /* its class has an update hook */
    NODE_PARENT = 1 << 2,  /* it has had children */
    NODE_PAUSED = 1 << 3,
    NODE_TIMED = 1 << 4, /* it has a time scale */
    NODE_SPINS = 1 << 5,
    NODE_FRESH = 1 << 6, /* made in tick `updated` */
    NODE_HIDDEN = 1 << 7,
    NODE_SNAPS = 1 << 8,
    NODE_HOOKED = 1 << 9,  /* its class has a draw or draw_children hook */
    NODE_TURNED = 1 << 10, /* it has been rotated or scaled */
    NODE_FADED = 1 << 11,
    NODE_BLEND = 1 << 12, /* these three: it sets the canvas's */
    NODE_FILTER = 1 << 13,
    NODE_ANTIALIAS = 1 << 14,
    NODE_LOADED = 1 << 15,
    NODE_REMOVED = 1 << 16,
    NODE_LEAVING = 1 << 17, /* its remove hooks, or those below it, are running */
    NODE_DYING = 1 << 18,   /* for good */
    NODE_ROOT = 1 << 19,
    NODE_WATCHED = 1 << 20,   /* a hit box lies at or below it */
    NODE_DISTURBED = 1 << 21, /* it is in the scene's list of that name */
    NODE_RESHAPED = 1 << 22,  /* its pose or box has changed since collisions last looked */
    NODE_HUSHED = 1 << 23,    /* all its children are asleep */
    NODE_CALM = 1 << 24,      /* unchanged since the last census: see settle.c */
    NODE_SETTLED = 1 << 25,   /* it and all below it are still, and `reach` is right */
    NODE_ASLEEP = 1 << 26,    /* settled, with no update hook at or below it */
    NODE_OVERHANGS = 1 << 27, /* `overhang` is set */
    NODE_CLIPS = 1 << 28,
    NODE_CAMERA = 1 << 29,
    NODE_SEALED = 1 << 30, /* the hit boxes below it are out of play */
} NodeFlag;

typedef struct Node Node;

/* One class of an ancestry, and where its block lies in the object's data. */
typedef struct {
    const FObjectClass *cls;
    size_t offset;
} Level;

/* Blocks of one size, side by side, so that a walk over objects reads memory in order. */
typedef struct {
    size_t size;
    FR_ARRAY(char *) slabs;
    char *fresh, *end;
    void *unused;
} Pool;

/* A class as the scene uses it. A hook's Level has no `cls` when nothing provides it. */
typedef struct Kind {
    const FObjectClass *cls;
    struct Scene *scene;
    Level painter, drawer, updater, arranger, outliner;
    int depth;
    Level levels[FROST_CLASS_MAX_DEPTH]; /* the base first */
    Pool pool;
    struct Kind *next;
} Kind;

typedef struct {
    FR_ARRAY(Node *) children; /* NULL where one has left */
    size_t holes;
    struct Crowd *crowd;      /* once there are many */
    uint32_t settled, asleep; /* how many of them are */
    int walkers;              /* while there are any, children keep their places */
    bool unsorted, by_y;
} Family;

typedef struct {
    double rotation;
    FVec2 scale;
} Pose;

static inline FTransform fr_pose_transform(Pose pose, FVec2 origin)
{
    double sine = sin(pose.rotation), cosine = cos(pose.rotation);
    return (FTransform){cosine * pose.scale.x,
                        sine * pose.scale.x,
                        -sine * pose.scale.y,
                        cosine * pose.scale.y,
                        origin.x,
                        origin.y};
}

/* One cache line, apart from the Detail, for the sake of effects that turn or scale many nodes. */
typedef struct {
    _Alignas(64) Pose now;
    Pose previous;
    uint32_t tick; /* as Node.moved */
} Posing;

/* What a plain moving leaf never touches. */
typedef struct {
    _Alignas(16) Node *parent;
    struct HitBox *lone_box; /* see follow.c */
    Family family;
    Node *next_unused;
    struct Member *memberships; /* see sets.h */
    Extent reach;               /* of all that its subtree draws, in its parent's coordinates */
    Node *next_shelved, **shelved_at;
    struct Tempo *tempo; /* its own clock, once it has had a task or an effect */
    size_t place;        /* among its siblings */
    uint64_t order;      /* of attachment */

    double spin, opacity, time_scale, overhang;

    int priority;
    int loaded_levels, mounted_levels;
    FBlend blend;
    FFilter filter;
    bool antialias;
    bool veiled; /* of one with a draw hook: it is not drawn, though it counts as visible */
} Detail;

/* Two cache lines: a tick needs only the first. */
struct Node {
    FVec2 position, previous, velocity;
    uint32_t flags, generation;
    uint32_t moved;   /* the tick at whose start it was at `previous` */
    uint32_t updated; /* the last tick that updated or made it */

    FVec2 size, anchor;
    Kind *kind;
    char *data;
    Detail *detail;
    FColor color;
    uint32_t slot;
};

typedef struct {
    Node nodes[NODES_PER_CHUNK];
    Posing posings[NODES_PER_CHUNK];
    Detail details[NODES_PER_CHUNK];
    Node
        *disturbed[NODES_PER_CHUNK]; /* a stretch of the scene's list, which thus always has room */
} Chunk;

/* For those who know its slot, and need not touch its second cache line. */
static inline Posing *fr_slot_posing(const Node *node, uint32_t slot)
{
    uint32_t index = slot % NODES_PER_CHUNK;
    return &((Chunk *)(node - index))->posings[index];
}

static inline Posing *fr_node_posing(const Node *node)
{
    return fr_slot_posing(node, node->slot);
}

typedef struct {
    double y;
    uint64_t order;
    Node *node;
    int priority;
} SortKey;

typedef enum { FILE_LINKED, FILE_UNLINKING, FILE_BURIED } Filing;

typedef struct Scene {
    FGame *game;
    FR_ARRAY(Chunk *) chunks;
    uint32_t slots; /* ever used */
    Node *unused, *buried;
    Kind *kinds;
    Node *world, *hud;
    Node *camera; /* the main one, a third root; NULL until it is used */
    Node *viewer; /* the camera that is drawing */
    int viewers;  /* how many are, one inside another */
    /* Set by parts that a static game may not link. */
    void (*draw_through)(struct Scene *scene, Node *camera, FCanvas *canvas);
    void (*refile)(struct Scene *scene, Node *node, Filing change);
    uint32_t disturbed;  /* the length of that list */
    uint32_t may_settle; /* how many more nodes, in this census */
    uint64_t attachments;
    bool updating;
    FR_ARRAY(Node *) reattached; /* while updating, perhaps to where the walk has already been */
    FR_ARRAY(SortKey) sort_keys;
    FR_ARRAY(uint32_t) chosen; /* a stack of the places that open sweeps visit */
    void (*retime)(struct Scene *scene, Node *node);
} Scene;

/* Tells tasks and effects that a node was mounted, unmounted, paused or given a time scale; or
 * that it is dying, which runs users' code. */
static inline void fr_node_retime(Scene *scene, Node *node)
{
    if (scene->retime)
        scene->retime(scene, node);
}

static inline Node *fr_scene_node(const Scene *scene, uint32_t slot)
{
    return &scene->chunks.items[slot / NODES_PER_CHUNK]->nodes[slot % NODES_PER_CHUNK];
}

/* No object for NULL. */
static inline FObject fr_handle(const Scene *scene, const Node *node)
{
    return node ? (FObject){scene->game, node->slot, node->generation} : (FObject){0};
}

/* NULL when the handle is stale or no object. */
static inline Node *fr_node_find(FObject object)
{
    if (!object.game)
        return NULL;
    Node *node = fr_scene_node(object.game->scene, object.slot);
    return node->generation == object.generation ? node : NULL;
}

/* The same, with a warning under FROST_DEBUG. */
Node *fr_node_use(FObject object, const char *caller);
#define FR_NODE(object) fr_node_use(object, __func__)

static inline void fr_node_flag(Node *node, NodeFlag flag, bool on)
{
    node->flags = on ? node->flags | flag : node->flags & ~(uint32_t)flag;
}

static inline FRect fr_node_box(const Node *node)
{
    return (FRect){0 - node->anchor.x * node->size.x, 0 - node->anchor.y * node->size.y,
                   node->size.x, node->size.y};
}

/* Frames show a change on its way only if a tick made it, to an object that was there before. */
static inline bool fr_node_glides(const FGame *game, const Node *node)
{
    return game->ticking && !(node->flags & NODE_FRESH && node->updated == (uint32_t)game->ticks);
}

static inline Node **fr_scene_disturbed(const Scene *scene, uint32_t index)
{
    return &scene->chunks.items[index / NODES_PER_CHUNK]->disturbed[index % NODES_PER_CHUNK];
}

/* Tells collisions that its place, pose or box has changed. */
static inline void fr_node_disturb(Scene *scene, Node *node)
{
    if ((node->flags & (NODE_WATCHED | NODE_DISTURBED)) == NODE_WATCHED) {
        node->flags |= NODE_DISTURBED;
        *fr_scene_disturbed(scene, scene->disturbed++) = node;
    }
}

/* settle.c */

/* Brings it and its ancestors back into every tick and frame. */
void fr_node_rouse(Node *node);
/* Once a tick: now and then, lets the nodes rest that have not changed for a while. */
void fr_scene_census(Scene *scene);
/* For a paint hook that leaves the box by up to `distance`. */
void fr_object_paints_beyond(FObject object, double distance);
/* The same for the draw hooks of `cls`, unless a subclass draws too. */
void fr_object_draws_within(FObject object, const FObjectClass *cls, double distance);

static inline bool fr_node_has_waking_children(const Node *node)
{
    return (node->flags & (NODE_PARENT | NODE_HUSHED)) == NODE_PARENT;
}

/* Goes with each change to a node's position, velocity or spin. */
static inline void fr_node_stir(Node *node)
{
    if (node->flags & NODE_CALM)
        fr_node_rouse(node);
    if (node->flags & NODE_WATCHED)
        fr_node_disturb(node->kind->scene, node);
}

/* Goes with each change to its pose or box. */
static inline void fr_node_reshape(Node *node)
{
    node->flags |= NODE_RESHAPED;
    fr_node_stir(node);
}

static inline void fr_node_seal(Node *node, bool sealed)
{
    if (node && sealed != ((node->flags & NODE_SEALED) != 0)) {
        fr_node_flag(node, NODE_SEALED, sealed);
        fr_node_reshape(node);
    }
}

/* store.c */

/* Zeros, or NULL when out of memory. */
void *fr_pool_take(Pool *pool);
void fr_pool_give(Pool *pool, void *block);
void fr_pool_free(Pool *pool);

/* A node with its data, all zeros but for the defaults. */
Node *fr_node_create(Scene *scene, const FObjectClass *cls, FError *error);
/* Makes its handles stale. */
void fr_node_bury(Scene *scene, Node *node);
void fr_scene_recycle(Scene *scene);
void fr_scene_free(Scene *scene);

/* class.c */

Kind *fr_kind(Scene *scene, const FObjectClass *cls, FError *error);
/* NULL when the node is not of that class. */
void *fr_node_data(const Node *node, const FObjectClass *cls);
/* frost_object_data, with a warning under FROST_DEBUG when there is none. */
void *fr_object_cast(FObject object, const FObjectClass *cls, const char *caller);

/* family.c */

/* There must be room: see fr_family_reserve. */
void fr_family_link(Scene *scene, Node *parent, Node *child);
bool fr_family_reserve(Node *parent);
void fr_family_unlink(Node *child);
/* Puts the children in order, and keeps the first `count` places as they are, but for new holes,
 * until fr_family_end_walk. Returns that count. */
size_t fr_family_begin_walk(Scene *scene, Family *family);
void fr_family_end_walk(Family *family);
/* A walk that leaves them out of order. */
void fr_family_hold(Family *family);
SortKey fr_family_key(const Family *family, Node *child);
bool fr_key_precedes(const SortKey *a, const SortKey *b);
/* Room for `count` keys, until the next call. NULL, having failed the game, when out of memory. */
SortKey *fr_scene_keys(Scene *scene, size_t count);
void fr_keys_sort(SortKey *keys, size_t count);
typedef void Visit(Scene *scene, Node *node);
void fr_family_visit(Scene *scene, Node *parent, Visit *visit);

/* life.c */

void fr_node_destroy(Scene *scene, Node *node);
/* Runs the resize hooks of a mounted subtree. */
void fr_node_resize(Scene *scene, Node *node);

/* rest.c */

double fr_scene_next_need(FGame *game, void *state);

/* update.c and draw.c */

void fr_scene_update(Scene *scene);
/* From its coordinates to its parent's, as a frame shows it `lag` of a tick before the last. */
FTransform fr_node_placement(const Node *node, double lag);
/* The same, to world coordinates. In a draw hook the lag is 1 - game->frame_progress. */
FTransform fr_node_shown_transform(const Node *node, double lag);
void fr_node_draw(Scene *scene, Node *node, FCanvas *canvas);
/* Outlines the boxes of a subtree. */
void fr_node_draw_boxes(Scene *scene, Node *node, FCanvas *canvas);

#endif
