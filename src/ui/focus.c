/* Which widget has the focus, and where it goes next. */
#include "ui/widget.h"

bool fr_widget_has_focus(const Widget *widget)
{
    return frost_object_equals(widget->ui->focus, widget->self);
}

FObject fr_ui_modal(const Ui *ui)
{
    const Node *top = NULL;
    for (size_t i = 0; i < ui->widgets.count; i++) {
        const Widget *widget = ui->widgets.items[i];
        const Node *node = widget->kind->modal ? fr_node_find(widget->self) : NULL;
        if (node && node->flags & NODE_MOUNTED &&
            (!top || node->detail->order > top->detail->order))
            top = node;
    }
    return fr_handle(ui->game->scene, top);
}

static bool is_open(FObject object)
{
    const Widget *widget = fr_widget(object);
    return frost_object_is_visible(object) && !(widget && (widget->inert || widget->desc.disabled));
}

static bool is_in_reach(const Ui *ui, FObject object)
{
    FObject modal = fr_ui_modal(ui);
    bool inside = !modal.game;
    if (!frost_object_is_mounted(object))
        return false;
    for (; object.game; object = frost_object_parent(object)) {
        if (!is_open(object))
            return false;
        inside |= frost_object_equals(object, modal);
    }
    return inside;
}

static bool is_focusable(const Widget *widget)
{
    return widget && widget->kind->focusable && !widget->desc.pointer_only;
}

void fr_ui_set_focus(Ui *ui, const Widget *widget)
{
    FObject object = fr_widget_object(widget), parent = frost_object_parent(object);
    if (frost_object_equals(ui->focus, object))
        return;
    ui->focus = object;
    ui->focus_moved = true;
    ui->focus_parent = frost_object_is(parent, &FLayoutObject) ? parent : (FObject){0};
    if (widget && widget->kind->focus)
        widget->kind->focus(fr_widget(object));
    bool typing = widget && widget->kind->types;
    if (typing != ui->typing)
        frost_window_set_text_input(ui->game->window, typing);
    ui->typing = typing;
}

/* Adds to the candidates, in the order of the tree. */
static void collect(Ui *ui, FObject object)
{
    if (!is_open(object))
        return;
    Widget *widget = fr_widget(object);
    if (is_focusable(widget) && !FR_ARRAY_PUSH(&ui->candidates, widget))
        fr_game_out_of_memory(ui->game);
    for (FObject child = frost_object_first_child(object); child.game;
         child = frost_object_next_sibling(child))
        collect(ui, child);
}

static bool focus_first(Ui *ui, FObject object)
{
    ui->candidates.count = 0;
    if (is_in_reach(ui, object))
        collect(ui, object);
    if (ui->candidates.count == 0)
        return false;
    fr_ui_set_focus(ui, ui->candidates.items[0]);
    ui->casual = false;
    return true;
}

void frost_widget_focus(FObject object)
{
    Ui *ui = object.game ? fr_ui_find(object.game) : NULL;
    if (ui)
        focus_first(ui, object);
}

void frost_ui_clear_focus(FGame *game)
{
    Ui *ui = fr_ui_find(game);
    if (ui)
        fr_ui_set_focus(ui, NULL);
}

FObject frost_ui_focused(FGame *game)
{
    const Ui *ui = fr_ui_find(game);
    return ui && frost_object_exists(ui->focus) ? ui->focus : (FObject){0};
}

FObject frost_ui_dialog(FGame *game)
{
    const Ui *ui = fr_ui_find(game);
    return ui ? fr_ui_modal(ui) : (FObject){0};
}

void fr_ui_mend_focus(Ui *ui)
{
    if (is_in_reach(ui, ui->focus))
        return;
    if ((ui->casual || !focus_first(ui, ui->focus_parent)) && !focus_first(ui, fr_ui_modal(ui)) &&
        !(ui->menu && focus_first(ui, ui->screen)))
        fr_ui_set_focus(ui, NULL);
}

/* A button in a game's HUD must not keep the arrows and Space after a click. */
void fr_ui_focus_by_press(Ui *ui, const Widget *widget)
{
    bool usable = is_focusable(widget) && is_in_reach(ui, widget->self);
    ui->pointing = true;
    ui->casual |= !ui->focus.game;
    if (usable && (widget->kind->grabs || !ui->casual))
        fr_ui_set_focus(ui, widget);
    else if (ui->casual)
        fr_ui_set_focus(ui, NULL);
}

/* The box as seen by someone who faces the way of `command`, which is then the way of x. */
static FRect facing(const Widget *widget, Command command)
{
    FRect box = frost_object_bounds(widget->self);
    if (command >= COMMAND_UP)
        box = (FRect){box.y, box.x, box.height, box.width};
    if (command == COMMAND_LEFT || command == COMMAND_UP)
        box.x = -box.x - box.width;
    return box;
}

/* The nearest one ahead, with those in line preferred. Past the last it wraps round. */
static Widget *neighbour(const Ui *ui, const Widget *focus, Command command)
{
    const double lap = 1e9;
    FRect from = facing(focus, command);
    Widget *best = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < ui->candidates.count; i++) {
        FRect to = facing(ui->candidates.items[i], command);
        double ahead = to.x - (from.x + from.width);
        double aside = fr_greater(to.y - (from.y + from.height), from.y - (to.y + to.height));
        bool behind = to.x + to.width <= from.x + 1;
        bool other_row = aside >= 0 && command < COMMAND_UP;
        if (ahead < -1 && (!behind || other_row))
            continue;
        double cost = ahead +
                      (behind      ? lap
                       : other_row ? lap / 2
                                   : 0) +
                      3 * fr_greater(aside, 0) + fabs(to.y - from.y) / 100;
        if (cost < least && ui->candidates.items[i] != focus) {
            least = cost;
            best = ui->candidates.items[i];
        }
    }
    return best;
}

void fr_ui_move_focus(Ui *ui, Command command)
{
    const Widget *focus = fr_widget(ui->focus);
    FObject scope = fr_ui_modal(ui);
    ui->candidates.count = 0;
    /* The arrows stay under one root, since the world's coordinates are not the HUD's. */
    for (FObject at = ui->focus; at.game && !scope.game; at = frost_object_parent(at))
        if (fr_widget(at) ? fr_widget(at)->fenced
                          : command < COMMAND_NEXT && !frost_object_parent(at).game)
            scope = at;
    if (!scope.game)
        collect(ui, frost_game_world(ui->game));
    collect(ui, scope.game ? scope : frost_game_hud(ui->game));

    size_t count = ui->candidates.count, place = 0;
    while (place < count && ui->candidates.items[place] != focus)
        place++;
    if (count == 0)
        return;
    if (command == COMMAND_NEXT)
        place = place + 1 < count ? place + 1 : 0;
    else
        place = (place > 0 ? place : count) - 1;
    Widget *next = command < COMMAND_NEXT && focus ? neighbour(ui, focus, command)
                                                   : ui->candidates.items[place];
    if (!next || next == focus) {
        fr_scroll_by_key(ui, command);
        return;
    }
    ui->casual |= !focus;
    fr_ui_set_focus(ui, next);
    fr_widget_tell(next, FROST_CUE_MOVE);
}
