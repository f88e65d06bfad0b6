/* The field to paint on. It is a button at heart, so that it takes the focus: the arrows or a pad
 * then move its cursor, and pressing it paints there. */
#include "editor.h"

#include <math.h>

typedef struct {
    Editor *editor;
    Cell cursor;
    bool steered; /* keys moved the cursor last, not the pointer */
    bool erasing; /* the right button is down */
} MapView;

static const FObjectClass MapViewObject;

static void paint_to(MapView *view, Cell cell)
{
    Editor *editor = view->editor;
    Block block = brush_block(&editor->brush, view->erasing ? BLOCK_EMPTY : editor->brush.kind);
    paint_line(&editor->document, block, view->cursor, cell);
    editor_keep_draft(editor);
}

static void start_stroke(FObject self, void *user)
{
    (void)user;
    MapView *view = frost_object_data(self, &MapViewObject);
    document_begin_step(&view->editor->document);
    paint_to(view, view->cursor);
}

static bool on_pointer(FObject self, const FPointerEvent *event, void *user)
{
    MapView *view = frost_object_data(self, &MapViewObject);
    Cell cell = {(int)floor(event->local.x / BLOCK_PIXELS),
                 (int)floor(event->local.y / BLOCK_PIXELS)};
    bool paints = event->button == FROST_BUTTON_LEFT || event->button == FROST_BUTTON_RIGHT;
    bool has_focus = frost_object_equals(frost_ui_focused(self.game), self);
    /* A dialog or a test that opens during a drag takes the focus, and so ends the stroke. */
    if (event->action == FROST_POINTER_DRAG && paints && has_focus)
        paint_to(view, cell);
    view->cursor = cell;
    view->steered = false;
    if (event->action == FROST_POINTER_PRESS && paints) {
        view->erasing = event->button == FROST_BUTTON_RIGHT;
        frost_widget_focus(self);
        start_stroke(self, user);
    } else if (event->action == FROST_POINTER_RELEASE) {
        view->erasing = false;
    }
    return true;
}

/* At the field's edge the press is left to the UI, which moves the focus on. */
static bool on_key(FObject self, const FEvent *event, void *user)
{
    (void)user;
    MapView *view = frost_object_data(self, &MapViewObject);
    int right = is_press(event, FROST_KEY_RIGHT, FROST_PAD_RIGHT) -
                is_press(event, FROST_KEY_LEFT, FROST_PAD_LEFT);
    int down = is_press(event, FROST_KEY_DOWN, FROST_PAD_DOWN) -
               is_press(event, FROST_KEY_UP, FROST_PAD_UP);
    if (right == 0 && down == 0)
        return false;
    if (!cell_is_in_field(view->cursor))
        view->cursor = (Cell){FIELD_BLOCKS / 2, FIELD_BLOCKS / 2};
    Cell next = {view->cursor.column + right, view->cursor.row + down};
    view->steered = true;
    if (cell_is_in_field(next))
        view->cursor = next;
    return cell_is_in_field(next) || event->repeat;
}

static void draw_grid(FCanvas *canvas)
{
    frost_canvas_set_color(canvas, frost_color_fade(COLOR_ICE, 0.08));
    for (int at = BLOCK_PIXELS; at < FIELD_PIXELS; at += BLOCK_PIXELS) {
        frost_canvas_fill_rect(canvas, (FRect){at, 0, 1, FIELD_PIXELS});
        frost_canvas_fill_rect(canvas, (FRect){0, at, FIELD_PIXELS, 1});
    }
}

/* Faint tanks show where the real ones will enter. */
static void draw_entrances(FCanvas *canvas, const Art *art)
{
    frost_canvas_save(canvas);
    frost_canvas_set_opacity(canvas, 0.45 * frost_canvas_opacity(canvas));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Point at = tuning.player_entrance[player];
        draw_player_tank(canvas, art, player, 0, (Pose){.facing = UP}, (double)at.x / PIXEL,
                         (double)at.y / PIXEL);
    }
    for (int i = 0; i < BOT_ENTRANCES; i++) {
        Point at = tuning.bot_entrance[i];
        draw_bot_portrait(canvas, art, BOT_BASIC, (double)at.x / PIXEL, (double)at.y / PIXEL);
    }
    frost_canvas_restore(canvas);
}

static void draw_cursor(FCanvas *canvas, const Art *art, const MapView *view)
{
    const Brush *brush = &view->editor->brush;
    double x = view->cursor.column * BLOCK_PIXELS, y = view->cursor.row * BLOCK_PIXELS;
    frost_canvas_save_layer(canvas, 0.6);
    draw_block(canvas, art, brush_block(brush, view->erasing ? BLOCK_EMPTY : brush->kind), x, y, 0);
    frost_canvas_restore(canvas);
    frost_canvas_set_color(canvas, FROST_WHITE);
    frost_canvas_stroke_rect(canvas, (FRect){x + 0.5, y + 0.5, BLOCK_PIXELS - 1, BLOCK_PIXELS - 1});
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const MapView *view = data;
    const Art *art = art_of(self.game);
    FObject attended = view->steered ? frost_ui_focused(self.game) : frost_game_hovered(self.game);
    frost_object_super_draw(self, &MapViewObject, canvas); /* for the focus ring */
    draw_rim(canvas, frost_object_box(self));
    draw_stage(canvas, art, document_stage(&view->editor->document), 0, 0,
               (int)frost_game_ticks(self.game));
    draw_grid(canvas);
    draw_entrances(canvas, art);
    if (frost_object_equals(attended, self) && cell_is_in_field(view->cursor))
        draw_cursor(canvas, art, view);
}

static const FObjectClass MapViewObject = {
    .name = "MapView", .parent = &FButtonObject, .data_size = sizeof(MapView), .draw = draw};

void add_map_view(FObject parent, Editor *editor)
{
    MapView view = {editor, {FIELD_BLOCKS / 2, FIELD_BLOCKS / 2}, .steered = true};
    FObject self = frost_add_button(parent, "",
                                    &(FWidgetDesc){.cls = &MapViewObject,
                                                   .data = &view,
                                                   .size = {FIELD_PIXELS, FIELD_PIXELS},
                                                   .on_activate = start_stroke,
                                                   .on_key = on_key});
    frost_object_on_pointer(self, on_pointer, NULL);
}
