#include "ui/screens.h"

static void tick(FGame *game, void *state)
{
    fr_transition_advance(state, game->real_clock.step);
}

static bool start(FGame *game, void *state, FError *error)
{
    (void)error;
    *(Screens *)state = (Screens){game, .transition.kind = FROST_TRANSITION_NONE};
    return true;
}

static void free_screens(FGame *game, void *state)
{
    (void)game;
    Screens *screens = state;
    FR_ARRAY_FREE(&screens->routes);
    FR_ARRAY_FREE(&screens->stack);
    FR_ARRAY_FREE(&screens->leaving);
}

static const PartClass ScreensPart = {.size = sizeof(Screens),
                                      .phase = PHASE_INPUT,
                                      .start = start,
                                      .tick = tick,
                                      .destroy = free_screens};

size_t frost_screen_count(FGame *game)
{
    const Screens *screens = fr_part_find(game, &ScreensPart);
    return screens ? screens->stack.count : 0;
}

FObject frost_screen_top(FGame *game)
{
    const Screens *screens = fr_part_find(game, &ScreensPart);
    size_t count = frost_screen_count(game);
    return count > 0 ? screens->stack.items[count - 1] : (FObject){0};
}

static void set_active(FObject object, bool active)
{
    const Screen *screen = fr_screen(object);
    if (!screen)
        return;
    fr_widget(object)->inert = !active;
    frost_object_set_paused(object, !active);
    if (active)
        frost_object_set_visible(object, true);
    else
        fr_pointer_interrupt(object.game, object);
    if (!active && screen->world.game)
        fr_pointer_interrupt(object.game, screen->world);
    if (frost_object_exists(screen->world))
        frost_object_set_paused(screen->world, !active || screen->unseen);
}

/* A world is out of play under a screen that hides it or has a world of its own. With `covered`,
 * there is such a screen above the stack. */
static void seal_worlds(const Screens *screens, bool covered)
{
    for (size_t i = screens->stack.count; i-- > 0;) {
        const Screen *screen = fr_screen(screens->stack.items[i]);
        Node *world = screen ? fr_node_find(screen->world) : NULL;
        fr_node_seal(world, covered);
        covered |= world || (screen && !screen->route->see_through);
    }
    for (size_t i = 0; i < screens->leaving.count; i++) {
        const Screen *screen = fr_screen(screens->leaving.items[i]);
        fr_node_seal(screen ? fr_node_find(screen->world) : NULL, true);
    }
}

/* Hands time and input from `old` to what is now on top. */
static void hand_over(Screens *screens, FObject old, bool popping)
{
    FObject top = frost_screen_top(screens->game);
    const Screen *screen = fr_screen(top);
    Ui *ui = fr_ui_find(screens->game);
    set_active(old, false);
    set_active(top, true);
    seal_worlds(screens, false);
    ui->screen = top;
    ui->menu = screen && screen->route->menu;
    if (screen && popping)
        frost_widget_focus(screen->focus);
    fr_ui_mend_focus(ui);
    fr_transition_begin(screens, old, top, popping);
    if (popping && screen && frost_object_exists(top) && screen->route->resume)
        screen->route->resume(top);
}

/* A screen that the game itself destroys leaves the stack with no transition. */
static void leave_stack(FObject self, void *data)
{
    const Screen *screen = data;
    if (screen->overlay && !frost_object_is_mounted(frost_ui_focused(self.game)))
        frost_widget_focus(screen->focus);
    Screens *screens = fr_part_find(self.game, &ScreensPart);
    bool was_top = frost_object_equals(self, frost_screen_top(self.game));
    size_t kept = 0, count = frost_screen_count(self.game);
    for (size_t i = 0; i < count; i++)
        if (!frost_object_equals(screens->stack.items[i], self))
            screens->stack.items[kept++] = screens->stack.items[i];
    if (kept == count)
        return;
    screens->stack.count = kept;
    seal_worlds(screens, false);
    if (was_top && !self.game->closing)
        hand_over(screens, (FObject){0}, true);
    else if (!self.game->closing)
        fr_transition_begin(screens, (FObject){0}, (FObject){0}, true);
}

static void resize(FObject self, void *data, FVec2 size)
{
    (void)data;
    frost_object_set_size(self, size.x, size.y);
}

static void destroy(FObject self, void *data)
{
    (void)self;
    frost_object_destroy(((Screen *)data)->world);
}

void fr_screen_set_unseen(FObject object, bool unseen)
{
    fr_screen(object)->unseen = unseen;
    fr_node_find(object)->detail->veiled = unseen;
}

const FObjectClass FScreenObject = {"FScreenObject",  &FWidgetObject,        sizeof(Screen),
                                    .resize = resize, .remove = leave_stack, .destroy = destroy};

/* The shade stays put while its screen slides, and deepens as that comes in. */
static void draw_shade(Widget *widget, FCanvas *canvas, FRect box)
{
    double x = frost_object_position(widget->self).x;
    frost_canvas_set_opacity(canvas, frost_canvas_opacity(canvas) * (1 - fabs(x) / box.width));
    box.x -= x;
    fr_draw_shade(widget, canvas, box);
}

static bool on_key(Widget *widget, const FEvent *event, Command command)
{
    (void)event;
    const FScreenRoute *route = fr_screen(widget->self)->route;
    FGame *game = widget->self.game;
    if (command != COMMAND_BACK)
        return false;
    if (route->back)
        route->back(widget->self);
    else if (route->menu && fr_screen(widget->self)->overlay)
        frost_object_destroy(widget->self);
    else
        return route->menu && frost_screen_count(game) > 1 && frost_screen_pop(game);
    return true;
}

static FObject build(Screens *screens, const FScreenRoute *route, const void *argument,
                     bool overlay, FError *error)
{
    static const WidgetKind plain = {&FScreenObject, .key = on_key};
    static const WidgetKind shaded = {&FScreenObject, .draw = draw_shade,
                                      .pointer = fr_widget_absorb, .key = on_key};
    FError failure = {0};
    FObject object = fr_widget_object(fr_widget_add(
        frost_game_hud(screens->game), route->see_through && !overlay ? &shaded : &plain, NULL,
        &(FWidgetDesc){route->cls, .error = &failure}));
    Screen *screen = fr_screen(object);
    bool was_building = screens->building;
    if (screen) {
        screen->route = route;
        fr_screen_set_unseen(object, !overlay);
        screen->overlay = overlay;
        fr_widget(object)->fenced = overlay && route->menu;
        frost_object_set_priority(object, overlay ? PRIORITY_OVERLAY
                                                  : PRIORITY_SCREEN + (int)screens->stack.count);
    }
    screens->building = true;
    bool built = screen && (!route->build || route->build(object, argument, &failure));
    screens->building = was_building;
    if (built && frost_object_exists(object))
        return object;
    frost_object_destroy(object);
    if (failure.code == FROST_OK)
        frost_error_set(&failure, FROST_ERROR_ARGUMENT, "cannot build the screen \"%s\"",
                        route->name);
    fr_game_report(screens->game, &failure, error);
    return (FObject){0};
}

FObject fr_screen_open(FGame *game, const FScreenRoute *route, const void *argument, bool replace,
                       FError *error)
{
    Screens *screens = route && fr_ui(game) ? fr_part(game, &ScreensPart) : NULL;
    if (!screens)
        return (FObject){0};
    size_t count = screens->stack.count;
    if (screens->building || count - (replace && count) >= FROST_MAX_SCREENS) {
        FError failure;
        frost_error_set(&failure, screens->building ? FROST_ERROR_ARGUMENT : FROST_ERROR_LIMIT,
                        "cannot open the screen \"%s\" %s", route->name,
                        screens->building ? "while another is being built" : "on a full stack");
        fr_game_report(game, &failure, error);
        return (FObject){0};
    }
    if (!FR_ARRAY_RESERVE(&screens->stack, count + 1) ||
        !FR_ARRAY_RESERVE(&screens->leaving, screens->leaving.count + count + 1)) {
        fr_game_out_of_memory(game);
        return (FObject){0};
    }
    const Ui *ui = fr_ui_find(game);
    FObject focus = ui->casual ? (FObject){0} : ui->focus;
    seal_worlds(screens, !route->see_through);
    FObject object = build(screens, route, argument, false, error), old = frost_screen_top(game);
    if (!object.game) {
        seal_worlds(screens, false);
        frost_widget_focus(focus);
        return object;
    }
    if (old.game)
        fr_screen(old)->focus = focus;
    if (old.game && replace)
        screens->leaving.items[screens->leaving.count++] =
            screens->stack.items[--screens->stack.count];
    screens->stack.items[screens->stack.count++] = object;
    frost_object_set_priority(object, PRIORITY_SCREEN + (int)screens->stack.count);
    hand_over(screens, old, false);
    return object;
}

void frost_game_add_routes(FGame *game, const FScreenRoute *routes, size_t count)
{
    Screens *screens = fr_part(game, &ScreensPart);
    for (size_t i = 0; screens && i < count; i++)
        if (routes[i].name && !FR_ARRAY_PUSH(&screens->routes, &routes[i]))
            fr_game_out_of_memory(game);
}

static bool is_named(const FScreenRoute *route, const char *name)
{
    return route && name && strcmp(route->name, name) == 0;
}

const FScreenRoute *fr_route(FGame *game, const char *name, const FScreenRoute *usual,
                             FError *error)
{
    const Screens *screens = fr_part_find(game, &ScreensPart);
    for (size_t i = screens ? screens->routes.count : 0; i-- > 0;)
        if (is_named(screens->routes.items[i], name))
            return screens->routes.items[i];
    FError failure;
    frost_error_set(&failure, FROST_ERROR_NOT_FOUND, "there is no route named \"%s\"",
                    name ? name : "");
    if (!usual)
        fr_game_report(game, &failure, error);
    return usual;
}

FObject frost_screen_push(FGame *game, const char *name, const void *argument, FError *error)
{
    return fr_screen_open(game, fr_route(game, name, NULL, error), argument, false, error);
}

FObject frost_screen_replace(FGame *game, const char *name, const void *argument, FError *error)
{
    return fr_screen_open(game, fr_route(game, name, NULL, error), argument, true, error);
}

static bool pop_down_to(Screens *screens, size_t count)
{
    FObject old = frost_screen_top(screens->game);
    if (screens->building)
        return false;
    if (screens->stack.count == count)
        return true;
    while (screens->stack.count > count)
        screens->leaving.items[screens->leaving.count++] =
            screens->stack.items[--screens->stack.count];
    hand_over(screens, old, true);
    return true;
}

bool frost_screen_pop(FGame *game)
{
    size_t count = frost_screen_count(game);
    return count > 0 && pop_down_to(fr_part_find(game, &ScreensPart), count - 1);
}

bool frost_screen_pop_to(FGame *game, const char *name)
{
    Screens *screens = fr_part_find(game, &ScreensPart);
    for (size_t count = frost_screen_count(game); count > 0; count--)
        if (is_named(fr_screen(screens->stack.items[count - 1])->route, name))
            return pop_down_to(screens, count);
    return false;
}

static FObject screen_around(FObject object)
{
    while (frost_object_exists(object) && !fr_screen(object))
        object = frost_object_parent(object);
    return object;
}

const char *frost_screen_name(FObject object)
{
    const Screen *screen = fr_screen(screen_around(object));
    return screen && screen->route ? screen->route->name : "";
}

FObject frost_screen_world(FObject object)
{
    object = screen_around(object);
    Screen *screen = fr_screen(object);
    if (screen && !frost_object_exists(screen->world)) {
        screen->world = frost_add(
            frost_game_world(object.game),
            &(FObjectDesc){.priority = frost_object_priority(object), .hidden = screen->unseen});
        frost_object_set_paused(screen->world, screen->unseen || frost_object_is_paused(object));
        const Screens *screens = fr_part_find(object.game, &ScreensPart);
        if (screens && !screen->overlay)
            seal_worlds(screens, screens->building);
    }
    return screen ? screen->world : (FObject){0};
}

FObject frost_overlay_find(FGame *game, const char *name)
{
    FObject child = frost_object_first_child(frost_game_hud(game));
    for (; child.game; child = frost_object_next_sibling(child)) {
        const Screen *screen = fr_screen(child);
        if (screen && screen->overlay && is_named(screen->route, name))
            break;
    }
    return child;
}

FObject frost_overlay_show(FGame *game, const char *name, const void *argument, FError *error)
{
    FObject overlay = frost_overlay_find(game, name);
    const FScreenRoute *route = overlay.game ? NULL : fr_route(game, name, NULL, error);
    FObject focus = frost_ui_focused(game);
    if (route)
        overlay = build(fr_part_find(game, &ScreensPart), route, argument, true, error);
    if (!route || !overlay.game)
        return overlay;
    if (!fr_ui_find(game)->casual)
        fr_screen(overlay)->focus = focus;
    if (route->menu && frost_object_equals(focus, frost_ui_focused(game)))
        frost_widget_focus(overlay);
    return overlay;
}
