/* Cameras. A camera is an FObject whose box is a viewport on the world: the calls of object.h place
 * and size it on the screen, and its children are drawn over the view. The calls here say what it
 * looks at. "Screen" points are in the game's coordinates, as the pointer's position is.
 *
 * Frames between two ticks show the view part of the way, and in a draw hook the calls that read
 * the view answer for that frame. Every call is legal in every callback, does nothing to an object
 * that is no camera, and ignores numbers that are not finite. */
#ifndef FROST_CAMERA_H
#define FROST_CAMERA_H

#include <frost/object.h>

FROST_BEGIN_API

extern const FObjectClass FCameraObject;

/* The main camera, made at first use. It fills the game, under the HUD, and starts by showing the
 * world just as it is without one. It cannot be destroyed, but can be hidden. */
FObject frost_game_camera(FGame *game);
/* Another viewport, usually under the HUD. With no size it fills its parent. It starts by looking
 * where the main one does at first, and clears its box to its colour; default: the background. */
FObject frost_add_camera(FObject parent, const FObjectDesc *desc);
/* Keeps its box on these shares of its parent's, or the game's, whatever their size:
 * {0.5, 0, 0.5, 1} is the right half. An empty area, or a size or position set by hand, ends that.
 */
void frost_camera_set_area(FObject camera, FRect shares);
/* Shows only the children of `subject`, where they are in the world, even if it is hidden: for a
 * minimap's markers, or a scene of its own. No object goes back to the whole world. */
void frost_camera_set_subject(FObject camera, FObject subject);

/* The view */

/* The position is the world point in the middle of the viewport. */
void frost_camera_set_position(FObject camera, double x, double y);
/* No frame shows this move, or this tick's earlier zoom and turn, on the way. */
void frost_camera_teleport(FObject camera, double x, double y);
FVec2 frost_camera_position(FObject camera);
/* Moves it by a distance on the screen, whatever the zoom and rotation. */
void frost_camera_pan(FObject camera, double dx, double dy);
/* Screen units to a world unit; default: 1. */
void frost_camera_set_zoom(FObject camera, double zoom);
double frost_camera_zoom(FObject camera);
/* Multiplies the zoom, and keeps what is at `screen_point` there. */
void frost_camera_zoom_at(FObject camera, double factor, FVec2 screen_point);
/* Default: 1 / 1024 to 1024. Both are kept from 1e-9 to 1e9. */
void frost_camera_set_zoom_limits(FObject camera, double least, double most);
/* Turns the camera clockwise, so that the world seems to turn the other way. */
void frost_camera_set_rotation(FObject camera, double angle);
double frost_camera_rotation(FObject camera);
/* Sets the position and zoom that just show all of `area`. */
void frost_camera_show(FObject camera, FRect area);
/* Keeps the view inside this part of the world, or centred on it along an axis where the view is
 * the larger. Empty is no bounds. */
void frost_camera_set_bounds(FObject camera, FRect bounds);

/* Motion, on game time */

typedef struct {
    double lag;       /* seconds in which it closes 63% of the gap; default: at once */
    double max_speed; /* world units a second; default: any */
    FVec2
        dead_zone; /* the size of a box mid-view, in screen units, where the target moves freely */
    FVec2 offset;  /* from the target to the point to look at, in world units */
    bool lock_x, lock_y; /* the camera stays where it is along that axis */
    bool jump;           /* starts on the target */
} FFollow;

/* Follows `target` until it is destroyed, or is replaced by no object. `how` may be NULL. */
void frost_camera_follow(FObject camera, FObject target, const FFollow *how);
FObject frost_camera_target(FObject camera);
/* Shakes the picture by up to `strength` screen units, dying away. A stronger shake replaces a
 * weaker one. It does not change the position, and uses none of the game's random numbers. */
void frost_camera_shake(FObject camera, double strength, double seconds);

/* Coordinates */

FVec2 frost_camera_to_world(FObject camera, FVec2 screen_point);
FVec2 frost_camera_to_screen(FObject camera, FVec2 world_point);
/* The upright rectangle around all of the world that it shows. */
FRect frost_camera_visible_rect(FObject camera);
/* Called once in each tick that ends with another position, zoom, rotation or size than the last
 * call saw, and in the first. NULL ends the calls. */
void frost_camera_on_change(FObject camera, FObjectCallback callback, void *user);

/* For the game's draw hooks: clips to the viewport and changes to world coordinates, until a
 * restore or the end of the hook. */
void frost_camera_apply(FObject camera, FCanvas *canvas);
/* In an object's draw hook, the camera that is drawing it. Otherwise no object. */
FObject frost_game_drawing_camera(FGame *game);

/* The ready controller */

typedef struct {
    uint32_t buttons;  /* that drag, as bits: 1 << FROST_BUTTON_RIGHT; default: left and middle */
    double wheel_zoom; /* the factor for a notch; default: 1.2, and 1 is none */
    bool no_drag;
} FCameraControls;

/* Lets the player drag the view and zoom about the pointer, paused or not. It leaves alone what the
 * UI takes. A drag ends any following. NULL turns it off. */
void frost_camera_set_controls(FObject camera, const FCameraControls *controls);
/* The press has moved far enough to be a drag. Still true in the tick of the release, so that a
 * game can tell a click from a drag. */
bool frost_camera_is_dragged(FObject camera);

/* Picking */

/* The topmost visible object at a screen point, through the HUD and every viewport, of class `cls`
 * or with NULL of any but cameras. It goes by outlines, as frost_object_contains does. */
FObject frost_game_pick(FGame *game, FVec2 screen_point, const FObjectClass *cls);

FROST_END_API

#endif
