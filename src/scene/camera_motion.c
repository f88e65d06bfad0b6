/* What a camera does in a tick: following, shaking, and telling of changes. */
#include "scene/camera.h"

/* A gap this small on the screen is closed at once, so that following comes to an end. */
static const double UNSEEN = 1.0 / 64;

static FVec2 origin_in_world(const Node *node, double lag)
{
    FTransform shown = fr_node_shown_transform(node, lag);
    return (FVec2){shown.tx, shown.ty};
}

static double beyond(double value, double size)
{
    return value - fr_clamp(value, -fabs(size) / 2, fabs(size) / 2);
}

/* Where the camera would be with the target back in the dead zone. */
static Sight aim(const Node *node, Sight sight, FVec2 target)
{
    const FFollow *how = &fr_camera(node)->follow;
    FVec2 gap = {target.x + how->offset.x - sight.position.x,
                 target.y + how->offset.y - sight.position.y};
    gap = frost_transform_point(frost_transform_rotation(-sight.rotation), gap);
    gap = (FVec2){beyond(gap.x, how->dead_zone.x / sight.zoom),
                  beyond(gap.y, how->dead_zone.y / sight.zoom)};
    gap = frost_transform_point(frost_transform_rotation(sight.rotation), gap);
    sight.position.x += how->lock_x ? 0 : gap.x;
    sight.position.y += how->lock_y ? 0 : gap.y;
    return fr_camera_confine(node, sight);
}

static void follow(Node *node, const Node *target, double dt)
{
    Camera *camera = fr_camera(node);
    const FFollow *how = &camera->follow;
    if (!(how->lag > 0 || how->max_speed > 0)) {
        /* Every frame keeps with the target, even one that was teleported. */
        Sight before = aim(node, camera->sight, origin_in_world(target, 1));
        fr_camera_look(node, aim(node, before, origin_in_world(target, 0)));
        if (isfinite(before.position.x + before.position.y))
            camera->previous.position = before.position;
        return;
    }
    Sight sight = camera->sight, goal = aim(node, sight, origin_in_world(target, 0));
    FVec2 gap = {goal.position.x - sight.position.x, goal.position.y - sight.position.y};
    double length = hypot(gap.x, gap.y);
    double share = how->lag > 0 && length * sight.zoom > UNSEEN ? -expm1(-dt / how->lag) : 1;
    if (how->max_speed > 0 && length * share > how->max_speed * dt)
        share = how->max_speed * dt / length;
    goal.position.x -= gap.x * (1 - share);
    goal.position.y -= gap.y * (1 - share);
    fr_camera_look(node, goal);
    if (share < 1)
        frost_game_wake_in(node->kind->scene->game, 0);
}

void frost_camera_follow(FObject camera, FObject target, const FFollow *how)
{
    Node *node = FR_CAMERA(camera);
    if (!node)
        return;
    fr_camera(node)->target = target;
    fr_camera(node)->follow = how ? *how : (FFollow){0};
    const Node *followed = fr_node_find(target);
    if (followed && how && how->jump) {
        FVec2 at = origin_in_world(followed, 0), now = fr_camera(node)->sight.position;
        frost_camera_teleport(camera, how->lock_x ? now.x : at.x + how->offset.x,
                              how->lock_y ? now.y : at.y + how->offset.y);
    }
}

FObject frost_camera_target(FObject camera)
{
    const Node *node = FR_CAMERA(camera);
    return node && frost_object_exists(fr_camera(node)->target) ? fr_camera(node)->target
                                                                : (FObject){0};
}

static double shake_strength(const Camera *camera)
{
    double left = camera->shake_left > 0 ? camera->shake_left / camera->shake_length : 0;
    return camera->shake_strength * left * left;
}

/* Two waves that never fall into step, near 9 and 14 to the second. */
static double wobble(double time, double rate)
{
    return 0.6 * sin(time * rate) + 0.4 * sin(time * rate * 1.618 + 1);
}

static void shake(Node *node, double dt)
{
    Camera *camera = fr_camera(node);
    Sight sight = camera->sight;
    camera->shake_left -= dt;
    camera->shake_time += dt;
    double strength = shake_strength(camera);
    sight.shake = (FVec2){strength * wobble(camera->shake_time, 53),
                          strength * wobble(camera->shake_time, 61)};
    fr_camera_look(node, sight);
    frost_game_wake_in(node->kind->scene->game, 0);
}

void frost_camera_shake(FObject camera, double strength, double seconds)
{
    Node *node = FR_CAMERA(camera);
    if (!node || !isfinite(strength + seconds) || seconds <= 0 ||
        strength < shake_strength(fr_camera(node)))
        return;
    fr_camera(node)->shake_strength = strength;
    fr_camera(node)->shake_length = fr_camera(node)->shake_left = seconds;
}

void frost_camera_on_change(FObject camera, FObjectCallback callback, void *user)
{
    Node *node = FR_CAMERA(camera);
    if (!node)
        return;
    fr_camera(node)->on_change = callback;
    fr_camera(node)->user = user;
    fr_camera(node)->told.zoom = 0;
}

static void tell(const Scene *scene, const Node *node)
{
    Camera *camera = fr_camera(node);
    Sight now = camera->sight, told = camera->told;
    if (!camera->on_change ||
        (now.position.x == told.position.x && now.position.y == told.position.y &&
         now.zoom == told.zoom && now.rotation == told.rotation &&
         node->size.x == camera->told_size.x && node->size.y == camera->told_size.y))
        return;
    camera->told = now;
    camera->told_size = node->size;
    camera->on_change(fr_handle(scene, node), camera->user);
}

void fr_camera_tick(Scene *scene, Node *node)
{
    Camera *camera = fr_camera(node);
    const Node *target = fr_node_find(camera->target);
    bool runs = !scene->game->frozen && !(node->flags & NODE_PAUSED);
    camera->controls.dragged &= camera->controls.held;
    fr_camera_fit(node);
    if (runs && target)
        follow(node, target, scene->game->game_clock.step);
    if (runs && camera->shake_left > 0)
        shake(node, scene->game->game_clock.step);
    tell(scene, node);
}
