#include "ui/pointer.h"

#include "scene/pick.h"

#include <math.h>

typedef struct {
    uint32_t generation;
    FPointerHook hook, class_hook;
    FObjectCallback on_click;
    void *user;
} Listener;

typedef struct {
    FObject object, camera;
} Target;

typedef struct {
    FGame *game;
    Filter *filter;
    FR_ARRAY(Listener) listeners; /* by slot */
    FR_ARRAY(Target) under;       /* topmost first */
    Target hovered, holder;
    FEvent press; /* the one that `holder` took */
    FVec2 position;
    bool present, holding, dragged, interrupted;
    bool taken_buttons[FROST_BUTTON_COUNT];
    uint32_t taken;
} Pointer;

/* A press that strays no further than this, in the screen's pixels, is still a click. */
static const double CLICK_SLACK = 5;
/* Things may slide under a pointer that hovers over nothing, but looking costs time. */
enum { TICKS_PER_LOOK = 4 };

static const Listener *listener_of(const Pointer *pointer, FObject object)
{
    if (!frost_object_exists(object) || object.slot >= pointer->listeners.count)
        return NULL;
    const Listener *listener = &pointer->listeners.items[object.slot];
    bool listens = listener->hook || listener->class_hook;
    return listens && listener->generation == object.generation ? listener : NULL;
}

static bool note_hit(const Hit *hit, void *user)
{
    Pointer *pointer = user;
    const Scene *scene = pointer->game->scene;
    Target target = {fr_handle(scene, hit->node), fr_handle(scene, hit->camera)};
    if (listener_of(pointer, target.object) && !FR_ARRAY_PUSH(&pointer->under, target))
        fr_game_out_of_memory(pointer->game);
    return hit->node->flags & NODE_CAMERA; /* what a viewport covers cannot be seen */
}

static FVec2 to_local(const Pointer *pointer, FObject object, FObject camera, FVec2 position)
{
    return fr_screen_to_local(pointer->game->scene, fr_node_find(object), fr_node_find(camera),
                              position);
}

static bool tell(const Pointer *pointer, Target target, FPointerAction action, const FEvent *cause)
{
    const Listener *found = listener_of(pointer, target.object);
    if (!found)
        return false;
    Listener listener = *found;
    FPointerEvent event = {action,
                           cause->button,
                           cause->clicks,
                           cause->modifiers,
                           to_local(pointer, target.object, target.camera, pointer->position),
                           cause->delta};
    /* A class that missed these would look hovered over or held for ever. */
    bool ends = action == FROST_POINTER_LEAVE || action == FROST_POINTER_RELEASE;
    if (listener.hook && listener.hook(target.object, &event, listener.user) && !ends)
        return true;
    /* What a hook has destroyed was surely meant to take the event. */
    return !frost_object_exists(target.object) ||
           (listener.class_hook && listener.class_hook(target.object, &event, NULL));
}

/* While something is held, nothing else is hovered over. */
static void look(Pointer *pointer)
{
    static const FEvent none;
    pointer->under.count = 0;
    if (pointer->present)
        fr_scene_pick(pointer->game->scene, pointer->position, false, note_hit, pointer);
    Target old = pointer->hovered;
    Target now = pointer->under.count ? pointer->under.items[0] : (Target){0};
    pointer->hovered = now = pointer->holding ? pointer->holder : now;
    if (!frost_object_equals(old.object, now.object)) {
        tell(pointer, old, FROST_POINTER_LEAVE, &none);
        tell(pointer, now, FROST_POINTER_ENTER, &none);
    }
}

static void aim(Pointer *pointer, FVec2 position)
{
    pointer->position = position;
    pointer->present = true;
    look(pointer);
}

/* Offers it to all under the pointer, and gives the one that takes it. */
static Target offer(Pointer *pointer, FPointerAction action, const FEvent *event)
{
    aim(pointer, event->position);
    for (size_t i = 0; i < pointer->under.count; i++)
        if (tell(pointer, pointer->under.items[i], action, event))
            return pointer->under.items[i];
    return (Target){0};
}

static void move(Pointer *pointer, const FEvent *event)
{
    Target holder = pointer->holder;
    FObject parent = frost_object_parent(holder.object);
    if (!pointer->holding) {
        aim(pointer, event->position);
        tell(pointer, pointer->hovered, FROST_POINTER_HOVER, event);
    } else if (parent.game) {
        FEvent drag = pointer->press;
        FVec2 from = to_local(pointer, parent, holder.camera, pointer->position);
        FVec2 to = to_local(pointer, parent, holder.camera, event->position);
        double strayed =
            hypot(event->position.x - drag.position.x, event->position.y - drag.position.y) *
            pointer->game->view.zoom;
        pointer->position = event->position;
        drag.delta = (FVec2){to.x - from.x, to.y - from.y};
        drag.modifiers = event->modifiers;
        if (tell(pointer, holder, FROST_POINTER_DRAG, &drag) && strayed > CLICK_SLACK)
            pointer->dragged = true;
    }
}

static bool press(Pointer *pointer, const FEvent *event)
{
    if (!pointer->holding) {
        pointer->holder = offer(pointer, FROST_POINTER_PRESS, event);
        pointer->holding = pointer->holder.object.game != NULL;
        pointer->dragged = pointer->interrupted = false;
        pointer->press = *event;
    }
    return pointer->taken_buttons[event->button] = pointer->holding;
}

/* Under the pointer, with no widget above it to take the press. */
static bool is_exposed(const Pointer *pointer, FObject object)
{
    for (size_t i = 0; i < pointer->under.count; i++) {
        FObject other = pointer->under.items[i].object;
        const Listener *listener = listener_of(pointer, other);
        if (frost_object_equals(other, object))
            return true;
        if (listener && listener->class_hook)
            break;
    }
    return false;
}

static void let_go(Pointer *pointer, bool clicks)
{
    Target holder = pointer->holder;
    pointer->holding = false;
    pointer->holder = (Target){0};
    tell(pointer, holder, FROST_POINTER_RELEASE, &pointer->press);
    if (clicks)
        tell(pointer, holder, FROST_POINTER_CLICK, &pointer->press);
    look(pointer);
}

static void heed_interruption(Pointer *pointer)
{
    if (pointer->holding && pointer->interrupted)
        let_go(pointer, false);
}

static bool release(Pointer *pointer, const FEvent *event)
{
    bool taken = pointer->taken_buttons[event->button];
    pointer->taken_buttons[event->button] = false;
    if (pointer->holding && event->button == pointer->press.button) {
        aim(pointer, event->position);
        let_go(pointer, !pointer->dragged && is_exposed(pointer, pointer->holder.object));
    }
    return taken;
}

static const PartClass PointerPart;

static bool intercept(FGame *game, const FEvent *event)
{
    Pointer *pointer = fr_part_find(game, &PointerPart);
    FEventType type = event->type;
    uint32_t taken = 0;
    heed_interruption(pointer);
    if (pointer->filter && pointer->filter(game, event)) {
        bool began = type != FROST_EVENT_KEY_UP && type != FROST_EVENT_PAD_UP;
        pointer->taken |= began ? FROST_TOOK_KEY : 0;
        return true;
    }
    if (type == FROST_EVENT_BUTTON_UP)
        return release(pointer, event);
    if (type == FROST_EVENT_POINTER_MOVE)
        move(pointer, event);
    if (type == FROST_EVENT_POINTER_ENTER && !pointer->holding)
        aim(pointer, event->position);
    if (type == FROST_EVENT_POINTER_LEAVE)
        pointer->present = false;
    if (type == FROST_EVENT_BUTTON_DOWN && press(pointer, event))
        taken = FROST_TOOK_PRESS;
    if (type == FROST_EVENT_WHEEL && offer(pointer, FROST_POINTER_WHEEL, event).object.game)
        taken = FROST_TOOK_WHEEL;
    pointer->taken |= taken;
    return taken != 0;
}

static void tick(FGame *game, void *state)
{
    Pointer *pointer = state;
    heed_interruption(pointer);
    if (pointer->hovered.object.game || game->ticks % TICKS_PER_LOOK == 0)
        look(pointer);
}

static void end_tick(FGame *game, void *state)
{
    (void)game;
    ((Pointer *)state)->taken = 0;
}

static void destroy(FGame *game, void *state)
{
    Pointer *pointer = state;
    game->intercept = NULL;
    FR_ARRAY_FREE(&pointer->listeners);
    FR_ARRAY_FREE(&pointer->under);
}

static const PartClass PointerPart = {.size = sizeof(Pointer),
                                      .phase = PHASE_INPUT,
                                      .tick = tick,
                                      .end_tick = end_tick,
                                      .destroy = destroy};

static Pointer *start(FGame *game)
{
    Pointer *pointer = frost_game_hud(game).game ? fr_part(game, &PointerPart) : NULL;
    if (pointer && !pointer->game) {
        pointer->game = game;
        pointer->position = game->input.position;
        pointer->present = game->input.inside;
        game->intercept = intercept;
    }
    return pointer;
}

bool fr_pointer_set_filter(FGame *game, Filter *filter)
{
    Pointer *pointer = start(game);
    if (pointer)
        pointer->filter = filter;
    return pointer != NULL;
}

void fr_pointer_interrupt(FGame *game, FObject scope)
{
    Pointer *pointer = fr_part_find(game, &PointerPart);
    if (!pointer || !pointer->holding)
        return;
    pointer->interrupted |= !scope.game;
    for (FObject at = pointer->holder.object; frost_object_exists(at); at = frost_object_parent(at))
        pointer->interrupted |= frost_object_equals(at, scope);
    frost_game_wake_in(game, 0);
}

FObject fr_pointer_aim(FGame *game, FVec2 position)
{
    aim(start(game), position);
    return frost_game_hovered(game);
}

static Listener *enlist(FObject object)
{
    Pointer *pointer = FR_NODE(object) ? start(object.game) : NULL;
    if (!pointer)
        return NULL;
    if (!FR_ARRAY_EXTEND(&pointer->listeners, (size_t)object.slot + 1)) {
        fr_game_out_of_memory(object.game);
        return NULL;
    }
    Listener *listener = &pointer->listeners.items[object.slot];
    if (listener->generation != object.generation)
        *listener = (Listener){object.generation};
    return listener;
}

bool fr_pointer_listen(FObject object, FPointerHook hook)
{
    Listener *listener = enlist(object);
    if (listener)
        listener->class_hook = hook;
    return listener != NULL;
}

static void set_hook(FObject object, FPointerHook hook, FObjectCallback on_click, void *user)
{
    Listener *listener = enlist(object);
    if (listener)
        *listener = (Listener){object.generation, hook, listener->class_hook, on_click, user};
}

void frost_object_on_pointer(FObject object, FPointerHook hook, void *user)
{
    set_hook(object, hook, NULL, user);
}

static bool click(FObject self, const FPointerEvent *event, void *user)
{
    const Listener *listener = listener_of(start(self.game), self);
    bool left = event->button == FROST_BUTTON_LEFT;
    if (left && event->action == FROST_POINTER_CLICK)
        listener->on_click(self, user);
    return left && event->action == FROST_POINTER_PRESS;
}

void frost_object_on_click(FObject object, FObjectCallback callback, void *user)
{
    set_hook(object, callback ? click : NULL, callback, user);
}

static bool drag(FObject self, const FPointerEvent *event, void *user)
{
    (void)user;
    bool left = event->button == FROST_BUTTON_LEFT;
    if (left && event->action == FROST_POINTER_DRAG)
        frost_object_move(self, event->delta.x, event->delta.y);
    return left && (event->action == FROST_POINTER_PRESS || event->action == FROST_POINTER_DRAG);
}

void frost_object_set_draggable(FObject object, bool draggable)
{
    set_hook(object, draggable ? drag : NULL, NULL, NULL);
}

FObject frost_game_hovered(FGame *game)
{
    const Pointer *pointer = fr_part_find(game, &PointerPart);
    return pointer && frost_object_exists(pointer->hovered.object) ? pointer->hovered.object
                                                                   : (FObject){0};
}

uint32_t frost_ui_taken(const FGame *game)
{
    const Pointer *pointer = fr_part_find(game, &PointerPart);
    return pointer ? pointer->taken : 0;
}
