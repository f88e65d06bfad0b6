/* Dragging and zooming a camera with the pointer. What the UI takes never comes here. */
#include "scene/camera.h"
#include "scene/pick.h"

/* A press that moves less than this, in screen units, is a click. */
static const double DRAG_START = 4;

static bool find_camera(const Hit *hit, void *user)
{
    if (hit->node->flags & NODE_CAMERA)
        *(const Node **)user = hit->node;
    return hit->node->flags & NODE_CAMERA;
}

static bool is_topmost_at(Scene *scene, const Node *node, FVec2 point)
{
    const Node *top = NULL;
    if (fr_scene_pick(scene, point, false, find_camera, (void *)&top))
        return top == node;
    return node == scene->camera && !(node->flags & NODE_HIDDEN) &&
           frost_rect_contains(fr_node_box(node), fr_screen_to_local(scene, node, NULL, point));
}

static void drag(FObject self, Camera *camera, FVec2 pointer)
{
    Controls *controls = &camera->controls;
    FVec2 back = {controls->pointer.x - pointer.x, controls->pointer.y - pointer.y};
    if (!controls->dragged && hypot(back.x, back.y) < DRAG_START)
        return;
    controls->dragged = true;
    controls->pointer = pointer;
    camera->target = (FObject){0};
    frost_camera_pan(self, back.x, back.y);
}

static void control(Scene *scene, Node *node, const FEvent *event)
{
    Controls *controls = &fr_camera(node)->controls;
    FObject self = fr_handle(scene, node);
    bool lets_go = event->type == FROST_EVENT_BUTTON_UP && event->button == controls->button;
    if (controls->held && (lets_go || event->type == FROST_EVENT_POINTER_MOVE)) {
        drag(self, fr_camera(node), event->position);
        controls->held = !lets_go;
    } else if (event->type == FROST_EVENT_BUTTON_DOWN && !controls->held &&
               controls->options.buttons >> event->button & 1 &&
               is_topmost_at(scene, node, event->position)) {
        *controls =
            (Controls){controls->options, true, true, false, event->button, event->position};
    } else if (event->type == FROST_EVENT_WHEEL && is_topmost_at(scene, node, event->position)) {
        /* A camera that follows would only slide back. */
        double factor = pow(controls->options.wheel_zoom, -event->delta.y);
        if (frost_object_exists(fr_camera(node)->target))
            frost_camera_set_zoom(self, frost_camera_zoom(self) * factor);
        else
            frost_camera_zoom_at(self, factor, event->position);
    }
}

void frost_camera_set_controls(FObject camera, const FCameraControls *controls)
{
    const Node *node = FR_CAMERA(camera);
    if (!node)
        return;
    FCameraControls options = controls ? *controls : (FCameraControls){0};
    if (!options.buttons)
        options.buttons = 1 << FROST_BUTTON_LEFT | 1 << FROST_BUTTON_MIDDLE;
    if (options.no_drag)
        options.buttons = 0;
    if (!(options.wheel_zoom > 0))
        options.wheel_zoom = 1.2;
    fr_camera(node)->controls = (Controls){.options = options, .on = controls != NULL};
    ((Cameras *)fr_part_find(camera.game, &fr_cameras_part))->control = control;
}

bool frost_camera_is_dragged(FObject camera)
{
    const Node *node = FR_CAMERA(camera);
    return node && fr_camera(node)->controls.dragged;
}
