/* Which screens are in sight, and the way from one to the next. */
#include "ui/screens.h"

static const double USUAL_DURATION = 0.3;

/* These hide everything half way, and swap the screens then. */
static bool covers(const Transition *transition)
{
    return transition->kind == FROST_TRANSITION_CURTAIN ||
           (transition->kind == FROST_TRANSITION_FADE && !transition->see_through);
}

static double smooth(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

static void draw_veil(Widget *widget, FCanvas *canvas, FRect box)
{
    const Transition *transition = widget->desc.user;
    double cover = smooth(fr_clamp(1.1 - 2.2 * fabs(transition->progress - 0.5), 0, 1));
    if (!covers(transition))
        return;
    if (transition->kind == FROST_TRANSITION_FADE) {
        frost_canvas_set_color(
            canvas, frost_color_fade(FROST_RGB(widget->self.game->desc.background), cover));
        frost_canvas_fill_rect(canvas, box);
        return;
    }
    double height = ceil(box.height / 2 * cover);
    frost_canvas_set_color(canvas, widget->theme->control);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, box.width, height});
    frost_canvas_fill_rect(canvas, (FRect){0, box.height - height, box.width, height});
}

/* Shows what the stack leaves in sight. With `only`, hides the rest. */
static void reveal(Screens *screens, bool only)
{
    bool in_sight = true;
    for (size_t i = screens->stack.count; i-- > 0;) {
        FObject object = screens->stack.items[i];
        Screen *screen = fr_screen(object);
        if (!screen)
            continue;
        if (in_sight || only) {
            fr_screen_set_unseen(object, !in_sight);
            frost_object_set_visible(object, in_sight);
        }
        if (frost_object_exists(screen->world)) {
            frost_object_set_visible(screen->world, in_sight);
            frost_object_set_paused(screen->world, frost_object_is_paused(object));
        }
        in_sight &= screen->route->see_through;
    }
    for (size_t i = 0; i < screens->leaving.count; i++) {
        const Screen *screen = fr_screen(screens->leaving.items[i]);
        if (screen && frost_object_exists(screen->world))
            frost_object_set_visible(screen->world, false);
    }
    while (only && screens->leaving.count > 0)
        frost_object_destroy(screens->leaving.items[--screens->leaving.count]);
}

static void pose(FObject screen, double x, double opacity)
{
    if (frost_object_exists(screen)) {
        frost_object_teleport(screen, round(x), 0);
        frost_object_set_opacity(screen, opacity);
    }
}

static void stop(Transition *transition)
{
    pose(transition->front, 0, 1);
    pose(transition->back, 0, 1);
    frost_object_destroy(transition->veil);
    *transition = (Transition){FROST_TRANSITION_NONE};
}

void fr_transition_advance(Screens *screens, double dt)
{
    Transition *transition = &screens->transition;
    if (transition->kind == FROST_TRANSITION_NONE)
        return;
    frost_game_wake_in(screens->game, 0);
    transition->progress += dt / transition->duration;
    double done = smooth(transition->progress), width = frost_game_size(screens->game).x;
    double in = transition->popping ? 1 - done : done;
    if (transition->progress >= 1) {
        stop(transition);
        reveal(screens, true);
    } else if (transition->kind == FROST_TRANSITION_SLIDE) {
        pose(transition->front, (1 - in) * width, 1);
        pose(transition->back, transition->see_through ? 0 : -in * width, 1);
    } else if (!covers(transition)) {
        pose(transition->front, 0, in);
    } else if (transition->progress >= 0.5 && !transition->swapped) {
        transition->swapped = true;
        fr_pointer_listen(transition->veil, NULL);
        reveal(screens, true);
    }
}

void fr_transition_begin(Screens *screens, FObject old, FObject now, bool popping)
{
    static const WidgetKind veil = {&FWidgetObject, .draw = draw_veil, .pointer = fr_widget_absorb};
    Transition *transition = &screens->transition;
    const Screen *front = fr_screen(popping ? old : now);
    /* A cover that is still closing will serve for this change too. */
    if (covers(transition) && !transition->swapped)
        return;
    stop(transition);
    if (!front || !old.game || front->route->transition >= FROST_TRANSITION_NONE) {
        reveal(screens, true);
        return;
    }
    const FScreenRoute *route = front->route;
    *transition = (Transition){route->transition,
                               route->duration > 0 ? route->duration : USUAL_DURATION,
                               .front = popping ? old : now,
                               .back = popping ? now : old,
                               .popping = popping,
                               .see_through = route->see_through};
    transition->veil = fr_widget_object(
        fr_widget_add(frost_game_hud(screens->game), &veil, NULL,
                      &(FWidgetDesc){.dock = FROST_DOCK_FILL, .user = transition}));
    frost_object_set_priority(transition->veil, PRIORITY_VEIL);
    if (!covers(transition))
        reveal(screens, false);
    fr_transition_advance(screens, 0);
}
