/* Sizes and places: each widget is measured from the leaves up, then placed from the top down. */
#include "ui/widget.h"

#define EACH_CHILD(child, parent)                                         \
    for (FObject(child) = frost_object_first_child(parent); (child).game; \
         (child) = frost_object_next_sibling(child))

FVec2 fr_widget_measure_text(Widget *widget, double size, double limit)
{
    FTextStyle style = {widget->theme->font, size, .anchor = FROST_TEXT_TOP, .wrap_width = limit};
    const FTextStyle *old = &widget->style;
    FError error;
    if (limit > 0)
        style.align = (FTextAlign)(fr_align_share(widget->desc.align, 0) * 2);
    if (style.font != old->font || style.size != old->size || limit != old->wrap_width) {
        widget->style = style;
        if (!fr_widget_store_text(widget, frost_widget_text(widget->self), &error))
            frost_game_fail(widget->self.game, &error);
    }
    FRect bounds = frost_text_layout_bounds(widget->text);
    return (FVec2){ceil(bounds.width), ceil(bounds.height)};
}

static void measure(Widget *widget, const FTheme *theme, double limit)
{
    FVec2 size = frost_object_size(widget->self), *wanted = &widget->desc.size;
    /* A size that is not the one last given was set by the game. */
    if (size.x != widget->given.x || size.y != widget->given.y)
        *wanted = widget->given = size;
    widget->theme = widget->desc.theme ? widget->desc.theme : theme;
    size = widget->kind->measure ? widget->kind->measure(widget, wanted->x > 0 ? wanted->x : limit)
                                 : (FVec2){0, 0};
    widget->natural =
        (FVec2){wanted->x > 0 ? wanted->x : size.x, wanted->y > 0 ? wanted->y : size.y};
}

/* A widget's scale is left out, so that one that pulses does not push its neighbours about. */
static FRect footprint(FObject object)
{
    const Widget *widget = fr_widget(object);
    FVec2 scale = widget ? (FVec2){1, 1} : frost_object_scale(object);
    return frost_transform_bounds(frost_transform_scaling(scale.x, scale.y),
                                  frost_object_box(object));
}

static void put(FObject object, double x, double y)
{
    FRect box = footprint(object);
    FVec2 old = frost_object_position(object), now = {round(x) - box.x, round(y) - box.y};
    if (old.x != now.x || old.y != now.y)
        frost_object_teleport(object, now.x, now.y);
}

static void settle(Widget *widget, const FTheme *theme);
static bool can_shrink(const Widget *widget);

static bool is_in_line(FObject child)
{
    const Widget *widget = fr_widget(child);
    return frost_object_is_visible(child) &&
           (widget ? widget->desc.dock == FROST_DOCK_NONE
                   : frost_object_size(child).x + frost_object_size(child).y > 0);
}

static void resize(Widget *widget, FVec2 size)
{
    if (size.x != widget->given.x || size.y != widget->given.y)
        frost_object_set_size(widget->self, size.x, size.y);
    widget->given = size;
    if (widget->kind->arrange)
        widget->kind->arrange(widget);
    EACH_CHILD (child, widget->self) {
        if (fr_widget(child) && !(widget->kind->arrange && is_in_line(child)))
            settle(fr_widget(child), widget->theme);
    }
}

/* Lays out a widget that no row or column places. */
static void settle(Widget *widget, const FTheme *theme)
{
    FDock dock = widget->desc.dock;
    FRect area = frost_object_box(frost_object_parent(widget->self));
    FVec2 whole = frost_game_size(widget->self.game);
    if (fr_rect_is_empty(area))
        area = (FRect){0, 0, whole.x, whole.y};
    area = fr_inset(area, widget->desc.margin, widget->desc.margin);
    measure(widget, theme, dock ? fr_greater(area.width, 1) : 0);
    FVec2 size = dock == FROST_DOCK_FILL ? (FVec2){area.width, area.height} : widget->natural;
    double sight = fr_greater(area.height, whole.y - 2 * widget->desc.margin);
    bool overflows = dock && widget->kind->arrange && widget->natural.y > sight &&
                     !(dock == FROST_DOCK_FILL && can_shrink(widget));
    size.y = overflows ? widget->natural.y : size.y;
    resize(widget, size);
    if (overflows || widget->overflow > 0)
        fr_scroll_fit(widget, overflows ? size.y - area.height : 0);
    int column = ((int)dock - FROST_DOCK_TOP_LEFT) % 3, row = ((int)dock - FROST_DOCK_TOP_LEFT) / 3;
    if (dock)
        put(widget->self, area.x + (area.width - size.x) * column / 2,
            area.y + (overflows ? -widget->scroll : (area.height - size.y) * row / 2));
}

void fr_ui_lay_out(Ui *ui)
{
    for (size_t i = 0; i < ui->widgets.count; i++) {
        Widget *widget = ui->widgets.items[i];
        if (!fr_widget(frost_object_parent(widget->self)))
            settle(widget, frost_widget_theme(widget->self));
    }
    ui->untidy = ui->focus_moved = false;
}

void frost_ui_lay_out(FGame *game)
{
    Ui *ui = fr_ui_find(game);
    if (ui)
        fr_ui_lay_out(ui);
}

/* Rows and columns. A column is a row with x and y swapped. */

typedef struct {
    bool column;
    double length, shares; /* of its children in line, as measured */
} Line;

static bool can_shrink(const Widget *widget)
{
    const Line *line = frost_object_data(widget->self, &FLayoutObject);
    return !line->column || line->shares > 0;
}

static FVec2 along(const Line *line, FVec2 vector)
{
    return line->column ? (FVec2){vector.y, vector.x} : vector;
}

static double or_default(double value, double usual)
{
    return value == 0 ? usual : fr_greater(value, 0);
}

static double padding_of(const Widget *widget)
{
    bool panel = widget->desc.look == FROST_LOOK_STRONG;
    return or_default(widget->desc.padding, panel ? round(widget->theme->padding * 1.5) : 0);
}

static FVec2 natural_size(FObject object)
{
    const Widget *widget = fr_widget(object);
    FRect box = footprint(object);
    return widget ? widget->natural : (FVec2){box.width, box.height};
}

static FVec2 measure_line(Widget *widget, double limit)
{
    Line *line = frost_object_data(widget->self, &FLayoutObject);
    double gap = or_default(widget->desc.gap, widget->theme->gap), edges = 2 * padding_of(widget);
    double breadth = 0;
    line->length = -gap;
    line->shares = 0;
    EACH_CHILD (child, widget->self) {
        Widget *inner = fr_widget(child);
        if (!is_in_line(child))
            continue;
        if (inner) {
            measure(inner, widget->theme, limit > 0 ? fr_greater(limit - edges, 1) : 0);
            line->shares += fr_greater(inner->desc.grow, 0);
        }
        FVec2 size = along(line, natural_size(child));
        line->length += size.x + gap;
        breadth = fr_greater(size.y, breadth);
    }
    return along(line, (FVec2){fr_greater(line->length, 0) + edges, breadth + edges});
}

static void arrange_line(Widget *widget)
{
    const Line *line = frost_object_data(widget->self, &FLayoutObject);
    double gap = or_default(widget->desc.gap, widget->theme->gap), padding = padding_of(widget);
    FRect box = fr_inset(frost_object_box(widget->self), padding, padding);
    FVec2 at = along(line, (FVec2){box.x, box.y}),
          room = along(line, (FVec2){box.width, box.height});
    bool stretches = line->column && widget->desc.align == FROST_ALIGN_AUTO;
    EACH_CHILD (child, widget->self) {
        Widget *inner = fr_widget(child);
        if (!is_in_line(child))
            continue;
        FVec2 size = along(line, natural_size(child));
        if (inner && inner->desc.grow > 0)
            size.x += (room.x - line->length) * inner->desc.grow / line->shares;
        /* The end is kept exact, so that roundings do not add up. */
        double end = at.x + fr_greater(size.x, 0);
        size.x = round(end) - round(at.x);
        if (inner && stretches && !(inner->desc.size.x > 0))
            size.y = room.y;
        if (inner)
            resize(inner, along(line, size));
        double across = (room.y - size.y) * fr_align_share(widget->desc.align, 0.5);
        FVec2 corner = along(line, (FVec2){at.x, at.y + across});
        put(child, corner.x, corner.y);
        at.x = end + gap;
    }
}

static void draw_panel(Widget *widget, FCanvas *canvas, FRect box)
{
    const FTheme *theme = widget->theme;
    double radius = theme->radius * 1.6;
    for (int spread = 2; !theme->pixel_art && spread <= 8; spread += 2)
        fr_draw_box(canvas, theme,
                    fr_inset((FRect){box.x, box.y + 3, box.width, box.height}, -spread, -spread),
                    radius + spread, FROST_RGBA(0, 13), 0);
    fr_draw_box(canvas, theme, box, radius, theme->panel,
                frost_color_mix(theme->panel, theme->outline, theme->pixel_art ? 1 : 0.55));
    fr_draw_scroll_bar(widget, canvas, box);
}

static bool on_pointer(Widget *widget, const FPointerEvent *event)
{
    fr_scroll_by_pointer(widget, event);
    return true;
}

bool fr_widget_absorb(Widget *widget, const FPointerEvent *event)
{
    (void)widget, (void)event;
    return true;
}

const FObjectClass FLayoutObject = {"FLayoutObject", &FWidgetObject, sizeof(Line)};

static FObject add_line(FObject parent, const FWidgetDesc *desc, bool column)
{
    static const WidgetKind bare = {&FLayoutObject, .measure = measure_line,
                                    .arrange = arrange_line, .draw = fr_draw_scroll_bar,
                                    .pointer = on_pointer};
    static const WidgetKind panel = {&FLayoutObject, .measure = measure_line,
                                     .arrange = arrange_line, .draw = draw_panel,
                                     .pointer = on_pointer};
    const WidgetKind *kind = desc && desc->look == FROST_LOOK_STRONG ? &panel : &bare;
    FObject object = fr_widget_object(fr_widget_add(parent, kind, NULL, desc));
    Line *line = frost_object_data(object, &FLayoutObject);
    if (line)
        line->column = column;
    if (line && kind == &bare) /* it takes the pointer only while it scrolls */
        fr_widget_listen(fr_widget(object), false);
    return object;
}

FObject frost_add_row(FObject parent, const FWidgetDesc *desc)
{
    return add_line(parent, desc, false);
}

FObject frost_add_column(FObject parent, const FWidgetDesc *desc)
{
    return add_line(parent, desc, true);
}
