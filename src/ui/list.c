/* A scrolling list. It stores no rows, so its cost does not depend on how many there are. */
#include "ui/widget.h"

typedef struct {
    size_t rows;
    double top, goal; /* the row at the top edge, with a fraction: as shown, and as it is heading */
    double grip;      /* where the scroll bar's thumb is held, or negative */
    double pointer_y, pressed_y, pressed_top;
    bool reveal; /* the selection is to be scrolled into sight, once the size is known */
} List;

enum { ROWS_PER_NOTCH = 3 };

static List *list_of(const Widget *widget)
{
    return frost_object_data(widget->self, &FListObject);
}

static double row_height(const Widget *widget)
{
    const FTheme *theme = widget->theme;
    double line = frost_font_metrics(theme->font, theme->font_size).line_height;
    return widget->desc.row_height > 0 ? fr_greater(widget->desc.row_height, 1)
                                       : ceil(fr_greater(theme->height * 0.8, line));
}

static double edge_of(const Widget *widget)
{
    return widget->theme->pixel_art ? 2 : 5;
}

static FRect view_of(const Widget *widget)
{
    return fr_inset(frost_object_box(widget->self), edge_of(widget), edge_of(widget));
}

static double rows_in_sight(const Widget *widget)
{
    return view_of(widget).height / row_height(widget);
}

static double last_top(const Widget *widget)
{
    return fr_greater(list_of(widget)->rows - rows_in_sight(widget), 0);
}

/* Empty when all rows are in sight. */
static FRect thumb_of(const Widget *widget)
{
    const List *list = list_of(widget);
    FRect view = view_of(widget);
    if (last_top(widget) == 0)
        return (FRect){view.x + view.width, 0, 0, 0};
    double width = edge_of(widget) + 2;
    double height = round(
        fr_clamp(view.height * rows_in_sight(widget) / list->rows, 4 * width, view.height * 0.9));
    return (FRect){view.x + view.width - width,
                   view.y + round((view.height - height) * list->top / last_top(widget)), width,
                   height};
}

static double row_at(const Widget *widget, double y)
{
    return floor(list_of(widget)->top + (y - view_of(widget).y) / row_height(widget));
}

static void set_value(Widget *widget, double row)
{
    List *list = list_of(widget);
    widget->desc.value = fr_clamp(floor(row), -1, (double)list->rows - 1);
    list->reveal = true;
}

static void select_row(Widget *widget, double row)
{
    double old = widget->desc.value;
    set_value(widget, fr_greater(row, 0));
    if (widget->desc.value != old)
        fr_widget_tell(widget, FROST_CUE_CHANGE);
}

static FVec2 measure(Widget *widget, double limit)
{
    (void)limit;
    return (FVec2){widget->theme->height * 6, row_height(widget) * 5 + 2 * edge_of(widget)};
}

static bool animate(Widget *widget, double dt)
{
    List *list = list_of(widget);
    double row = widget->desc.value, sight = rows_in_sight(widget);
    if (list->reveal && row >= 0)
        list->goal = fr_clamp(list->goal, row + 1 - sight, row);
    list->reveal = false;
    list->goal = fr_clamp(list->goal, 0, last_top(widget));
    list->top = fr_clamp(list->top, list->goal - sight, list->goal + sight);
    return fr_widget_ease(widget, &list->top, list->goal, dt);
}

static void draw_row(Widget *widget, FCanvas *canvas, size_t row, FRect box, bool hovered)
{
    const FTheme *theme = widget->theme;
    const FWidgetDesc *desc = &widget->desc;
    bool selected = (double)row == desc->value;
    FColor fill = hovered ? frost_color_fade(theme->control, widget->glow) : 0;
    fr_draw_box(canvas, theme, box, theme->radius * 0.6, selected ? fr_widget_accent(widget) : fill,
                0);
    frost_canvas_save(canvas);
    frost_canvas_clip_rect(canvas, box);
    frost_canvas_set_color(canvas, selected ? theme->on_accent : theme->text);
    if (desc->draw_row)
        desc->draw_row(widget->self, row, canvas, box, desc->user);
    else if (desc->row_text)
        frost_canvas_draw_styled_text(canvas, desc->row_text(widget->self, row, desc->user),
                                      box.x + round(theme->padding * 0.6),
                                      box.y + round(box.height / 2),
                                      &(FTextStyle){.anchor = FROST_TEXT_MIDDLE});
    frost_canvas_restore(canvas);
}

static void draw(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    const List *list = list_of(widget);
    FRect view = view_of(widget), thumb = thumb_of(widget);
    double height = row_height(widget), hovered = row_at(widget, list->pointer_y);
    fr_draw_well(widget, canvas, box);
    fr_draw_box(canvas, theme, thumb, thumb.width / 2,
                frost_color_mix(theme->outline, theme->muted, widget->glow), 0);
    view.width = thumb.x - view.x - (thumb.width > 0 ? edge_of(widget) - 1 : 0);
    frost_canvas_clip_rect(canvas, view);
    for (size_t row = (size_t)list->top; row < list->rows; row++) {
        double y = round((row - list->top) * height);
        if (y >= view.height || !frost_object_exists(widget->self))
            break;
        draw_row(widget, canvas, row, (FRect){view.x, view.y + y, view.width, height},
                 (double)row == hovered);
    }
}

static bool on_pointer(Widget *widget, const FPointerEvent *event)
{
    List *list = list_of(widget);
    FRect view = view_of(widget), thumb = thumb_of(widget);
    double y = list->pointer_y = event->local.y, row = row_at(widget, y);
    if (event->action == FROST_POINTER_PRESS) {
        bool on_thumb = y >= thumb.y && y < thumb.y + thumb.height;
        bool on_bar = thumb.width > 0 && event->local.x >= thumb.x - edge_of(widget);
        list->grip = !on_bar ? -1 : on_thumb ? y - thumb.y : thumb.height / 2;
        list->pressed_y = y;
        list->pressed_top = list->top;
    }
    if (event->action == FROST_POINTER_PRESS || event->action == FROST_POINTER_DRAG) {
        double top =
            list->grip >= 0
                ? last_top(widget) * (y - list->grip - view.y) / (view.height - thumb.height)
                : list->pressed_top + (list->pressed_y - y) / row_height(widget);
        list->top = list->goal = fr_clamp(top, 0, last_top(widget));
    } else if (event->action == FROST_POINTER_WHEEL) {
        list->reveal = false;
        list->goal = fr_clamp(list->goal + event->delta.y * ROWS_PER_NOTCH, 0, last_top(widget));
    } else if (event->action == FROST_POINTER_CLICK && list->grip < 0 && row >= 0 &&
               row < list->rows) {
        if (event->clicks == 2 && row == widget->desc.value)
            fr_widget_tell(widget, FROST_CUE_ACCEPT);
        else
            select_row(widget, row);
    }
    return true;
}

/* A new press of Up or Down at either end moves the focus on, but one that is held stops there. */
static bool on_key(Widget *widget, const FEvent *event, Command command)
{
    double row = widget->desc.value, rows = list_of(widget)->rows;
    double page = fr_greater(floor(rows_in_sight(widget)) - 1, 1);
    double steps[COMMAND_BACK + 1] = {
        [COMMAND_UP] = -1,          [COMMAND_DOWN] = 1,     [COMMAND_PAGE_UP] = -page,
        [COMMAND_PAGE_DOWN] = page, [COMMAND_HOME] = -rows, [COMMAND_END] = rows};
    if (command == COMMAND_ACCEPT && row >= 0) {
        fr_widget_tell(widget, FROST_CUE_ACCEPT);
        return true;
    }
    if (steps[command] == 0)
        return false;
    if (command <= COMMAND_DOWN && (row + steps[command] < 0 || row + steps[command] >= rows))
        return event->repeat;
    select_row(widget, row + steps[command]);
    return true;
}

const FObjectClass FListObject = {"FListObject", &FWidgetObject, sizeof(List)};

FObject frost_add_list(FObject parent, size_t rows, const FWidgetDesc *desc)
{
    static const WidgetKind kind = {&FListObject,       .focusable = true,      .grabs = true,
                                    .measure = measure, .set_value = set_value, .animate = animate,
                                    .draw = draw,       .pointer = on_pointer,  .key = on_key};
    FObject list = fr_widget_object(fr_widget_add(parent, &kind, NULL, desc));
    frost_list_set_rows(list, rows);
    frost_widget_set_value(list, desc ? desc->value : 0);
    return list;
}

void frost_list_set_rows(FObject object, size_t rows)
{
    const double most = 1e15; /* so that a double holds every row */
    List *list = fr_object_cast(object, &FListObject, __func__);
    if (!list)
        return;
    list->rows = (size_t)fr_lesser(rows, most);
    if (frost_widget_value(object) >= list->rows)
        frost_widget_set_value(object, list->rows);
}
