/* The game's coordinates in the window. */
#include "base/geometry.h"
#include "game/loop.h"

View fr_view_fit(const FGame *game, int pixel_width, int pixel_height)
{
    const FGameDesc *desc = &game->desc;
    View view = {.pixel_width = fr_max(pixel_width, 1), .pixel_height = fr_max(pixel_height, 1)};
    double width = view.pixel_width, height = view.pixel_height;
    view.zoom = desc->fit == FROST_FIT_NONE ? frost_window_scale(game->window)
                                            : fr_lesser(width / desc->width, height / desc->height);
    if (desc->fit == FROST_FIT_PIXELS && view.zoom > 1)
        view.zoom = floor(view.zoom);
    if (desc->fit == FROST_FIT_NONE || desc->fit == FROST_FIT_EXPAND) {
        view.size = (FVec2){width / view.zoom, height / view.zoom};
    } else {
        view.size = (FVec2){desc->width, desc->height};
        view.origin = (FVec2){floor((width - round(view.size.x * view.zoom)) / 2),
                              floor((height - round(view.size.y * view.zoom)) / 2)};
    }
    return view;
}

void fr_view_map(const View *view, FEvent *event)
{
    if (event->type < FROST_EVENT_POINTER_MOVE || event->type > FROST_EVENT_POINTER_LEAVE)
        return;
    event->position = (FVec2){(event->position.x - view->origin.x) / view->zoom,
                              (event->position.y - view->origin.y) / view->zoom};
    if (event->type == FROST_EVENT_POINTER_MOVE)
        event->delta = (FVec2){event->delta.x / view->zoom, event->delta.y / view->zoom};
}
