/* The plane with what is laid over it, and the rulers. */
#include "app.h"

#include <math.h>
#include <stdio.h>

enum { GRID_ZOOM = 5, MAJOR_LINE = 10, LABEL_GAP = 36 };

static void fill(FCanvas *canvas, FRect rect, FColor color)
{
    frost_canvas_set_color(canvas, color);
    frost_canvas_fill_rect(canvas, rect);
}

static void draw_grid(FCanvas *canvas, View view)
{
    static const FColor colors[] = {FROST_RGB(0x141c2d), FROST_RGB(0x222e48), FROST_RGB(0x35466c)};
    Area cells = view_area(view, 0);
    FRect screen = view.screen;
    for (int64_t x = cells.left; x < cells.right; x++)
        fill(canvas, (FRect){view_rect(view, (Area){x}).x, screen.y, 1, screen.height},
             colors[(x % MAJOR_LINE == 0) + (x == 0)]);
    for (int64_t y = cells.top; y < cells.bottom; y++)
        fill(canvas, (FRect){screen.x, view_rect(view, (Area){0, y}).y, screen.width, 1},
             colors[(y % MAJOR_LINE == 0) + (y == 0)]);
}

/* A count is green where a cell will be born, and red where one will die. */
static void draw_count(FCanvas *canvas, const Plane *plane, View view, int64_t x, int64_t y)
{
    static const FColor colors[2][2] = {{SLATE, FROST_RGB(0x5fe0b0)}, {FROST_RGB(0xc4162a), SPACE}};
    bool alive = plane_get(plane, x, y);
    int count = -alive;
    for (int i = 0; i < 9; i++)
        count += plane_get(plane, x + i % 3 - 1, y + i / 3 - 1);
    if (!count && !alive)
        return;
    Rule rule = plane_rule(plane);
    FRect cell = view_rect(view, (Area){x, y, x + 1, y + 1});
    FTextStyle style = {.size = view.zoom < 40 ? 16 : 32,
                        .color = colors[alive][(alive ? rule.survival : rule.birth) >> count & 1],
                        .align = FROST_TEXT_CENTER,
                        .anchor = FROST_TEXT_MIDDLE};
    frost_canvas_draw_styled_text(canvas, (char[]){(char)('0' + count), 0},
                                  cell.x + cell.width / 2 + 1, cell.y + cell.height / 2 + 1,
                                  &style);
}

static void draw_note(FCanvas *canvas, const char *text, FVec2 at, FTextAlign align, FColor color)
{
    FTextStyle style = {.color = color, .align = align, .anchor = FROST_TEXT_BOTTOM};
    FRect box = frost_text_bounds(text, &style);
    fill(canvas, (FRect){at.x + box.x - 5, at.y + box.y - 2, box.width + 10, box.height + 4},
         frost_color_fade(PANEL, 0.9));
    frost_canvas_draw_styled_text(canvas, text, at.x, at.y, &style);
}

static void draw_outline(FCanvas *canvas, FRect rect, FRect screen, FColor color)
{
    FRect reach = {screen.x - 4, screen.y - 4, screen.width + 8, screen.height + 8};
    frost_canvas_set_color(canvas, color);
    frost_canvas_stroke_rect(
        canvas, frost_rect_intersection(
                    reach, (FRect){rect.x - 0.5, rect.y - 0.5, rect.width + 2, rect.height + 2}));
}

static void draw_bounds(FCanvas *canvas, View view, Area bounds)
{
    FRect box = view_rect(view, bounds), seen = frost_rect_intersection(box, view.screen);
    char text[64];
    snprintf(text, sizeof text, "%lld × %lld", (long long)(bounds.right - bounds.left),
             (long long)(bounds.bottom - bounds.top));
    draw_outline(canvas, box, view.screen, GOLD);
    FVec2 at = {fmax(seen.x, view.screen.x) + 5, fmax(seen.y - 5, view.screen.y + 20)};
    draw_note(canvas, text, at, FROST_TEXT_LEFT, GOLD);
}

static void draw_notes(FCanvas *canvas, const App *app, View view, const Area *pointed)
{
    char text[128];
    int length = pointed ? sprintf(text, "x %lld, y %lld   ·   ", (long long)pointed->left,
                                   (long long)pointed->top)
                         : 0;
    sprintf(text + length, view.zoom >= 1 ? "%.3g:1" : "1:%.3g", fmax(view.zoom, 1 / view.zoom));
    FVec2 corner = {view.screen.x + view.screen.width - 11, view.screen.y + view.screen.height - 8};
    draw_note(canvas, text, corner, FROST_TEXT_RIGHT, MIST);
    corner.x = view.screen.x + 11;
    if (app->show_counts && view.zoom < COUNTS_ZOOM)
        draw_note(canvas, "Zoom in to see the counts", corner, FROST_TEXT_LEFT, GOLD);
    else if (!app->playing && plane_generation(app->document.plane) == 0)
        draw_note(canvas,
                  "Space plays. Drag to move, turn the wheel to zoom, click to flip a cell.",
                  corner, FROST_TEXT_LEFT, MIST);
}

/* Along x from 0, for the places from `first` on. `pointed` may be NaN. */
static void draw_ruler(FCanvas *canvas, double first, double zoom, double length, double pointed)
{
    char text[32];
    double last = first + length / zoom;
    int digits = snprintf(text, sizeof text, "%.0f", fmax(fabs(first), fabs(last)));
    double step = 1;
    for (int i = 0; step * zoom < 8 * digits + LABEL_GAP; i++)
        step *= i % 3 == 1 ? 2.5 : 2;
    int parts = step < 5 ? (int)step : step / pow(10, floor(log10(step))) == 2 ? 4 : 5;
    frost_canvas_clip_rect(canvas, (FRect){0, 0, length, RULER_WIDTH});
    fill(canvas, (FRect){(pointed - first) * zoom, 0, fmax(zoom, 1), RULER_WIDTH},
         frost_color_fade(GOLD, zoom > 2 ? 0.3 : 1));
    for (int64_t mark = (int64_t)floor(first / step); (double)mark * step < last; mark++) {
        double place = (double)mark * step, x = (place - first) * zoom;
        for (int i = 0; i < parts; i++)
            fill(canvas,
                 (FRect){x + i * step * zoom / parts, i ? RULER_WIDTH - 4 : 2, 1, RULER_WIDTH},
                 SLATE);
        frost_canvas_set_color(canvas, MIST);
        frost_canvas_draw_textf(canvas, round(x) + 4, 13, "%.0f", place);
    }
}

static void draw_rulers(FCanvas *canvas, View view, const Area *pointed)
{
    FRect screen = view.screen;
    FColor ground = frost_color_mix(PANEL, SPACE, 0.5);
    fill(canvas, (FRect){0, BAR_HEIGHT, screen.x + screen.width, RULER_WIDTH}, ground);
    fill(canvas, (FRect){0, screen.y, RULER_WIDTH, screen.height}, ground);
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, screen.x, BAR_HEIGHT);
    draw_ruler(canvas, view.corner.x, view.zoom, screen.width,
               pointed ? (double)pointed->left : NAN);
    frost_canvas_restore(canvas);
    frost_canvas_save(canvas);
    frost_canvas_concat(canvas, (FTransform){0, 1, -1, 0, RULER_WIDTH, screen.y});
    draw_ruler(canvas, view.corner.y, view.zoom, screen.height,
               pointed ? (double)pointed->top : NAN);
    frost_canvas_restore(canvas);
}

void draw_plane(FGame *game, void *user, FCanvas *canvas)
{
    App *app = user;
    Plane *plane = app->document.plane;
    View view = app_view(app);
    const FInput *input = frost_game_input(game);
    FVec2 pointer = frost_pointer_position(input);
    Area cell = app_cell_at(app, pointer), cells = view_area(view, 0);
    bool is_pointing = frost_pointer_inside(input) && frost_rect_contains(view.screen, pointer) &&
                       !frost_object_exists(frost_game_hovered(game));
    frost_canvas_set_antialias(canvas, false);
    frost_canvas_save(canvas);
    frost_canvas_clip_rect(canvas, view.screen);
    if (!picture_draw(&app->picture, canvas, plane, app->document.version, view))
        frost_game_fail(game, &(FError){FROST_ERROR_MEMORY, "out of memory"});
    if (view.zoom >= GRID_ZOOM)
        draw_grid(canvas, view);
    if (app->show_counts && view.zoom >= COUNTS_ZOOM)
        for (int64_t y = cells.top; y < cells.bottom; y++)
            for (int64_t x = cells.left; x < cells.right; x++)
                draw_count(canvas, plane, view, x, y);
    if (app->show_bounds && app->census.population)
        draw_bounds(canvas, view, app->census.bounds);
    if (is_pointing && view.zoom >= GRID_ZOOM)
        draw_outline(canvas, view_rect(view, cell), view.screen, MIST);
    draw_notes(canvas, app, view, is_pointing ? &cell : NULL);
    frost_canvas_restore(canvas);
    draw_rulers(canvas, view, is_pointing ? &cell : NULL);
    FVec2 size = frost_game_size(game);
    fill(canvas, (FRect){0, 0, size.x, BAR_HEIGHT}, PANEL);
    fill(canvas, (FRect){0, size.y - BAR_HEIGHT, size.x, BAR_HEIGHT}, PANEL);
}
