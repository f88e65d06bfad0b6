#include "showcase.h"

typedef enum { CURVES, STAR, HEART, TRACK, WAVE, WAVE_EDGE, PATH_COUNT } PathName;

static FPath *path_of(const Show *show, PathName name)
{
    return ((FPath **)show->data)[name];
}

static bool set_up(Show *show, FError *error)
{
    static const char *const data[] = {
        [CURVES] = "M-110 50Q-80-90-20 0C40 90 50-100 110-30",
        [STAR] = "M0-96L56 82-91-28H91L-56 82Z",
        [HEART] =
            "M0 88C-30 60-100 20-100-34A52 52 0 0 1 0-50A52 52 0 0 1 100-34C100 20 30 60 0 88z",
        [TRACK] = "M0 0C40-90 110-90 110-10S40 90 0 0S-110-90-110-10S-40 90 0 0Z",
        [WAVE] = "M-95 50C-90-110-20-70 0 0S90 110 95-50",
    };
    FPath **paths = show->data;
    for (size_t i = 0; i < COUNT(data); i++) {
        paths[i] = frost_path_from_svg(data[i], error);
        if (!paths[i])
            return false;
    }
    FStroke pen = {28, FROST_CAP_ROUND, .dashes = {70, 42}, .dash_count = 2};
    paths[WAVE_EDGE] = frost_path_stroked(paths[WAVE], &pen, error);
    return paths[WAVE_EDGE] != NULL;
}

static void tear_down(Show *show)
{
    for (PathName name = 0; name < PATH_COUNT; name++)
        frost_path_destroy(path_of(show, name));
}

static void draw_handle(FCanvas *canvas, FVec2 point, FVec2 control)
{
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_stroke_line(canvas, point.x, point.y, control.x, control.y);
    frost_canvas_set_color(canvas, CORAL);
    frost_canvas_fill_circle(canvas, control.x, control.y, 4);
    frost_canvas_set_color(canvas, SNOW);
    frost_canvas_fill_circle(canvas, point.x, point.y, 5);
}

static void curves(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_stroke_width(canvas, 4);
    frost_canvas_stroke_path(canvas, path_of(show, CURVES));
    frost_canvas_set_stroke_width(canvas, 1.5);
    for (FSegment s = {0}; frost_path_next(path_of(show, CURVES), &s);) {
        draw_handle(canvas, s.from, s.control1);
        draw_handle(canvas, s.to, s.control2);
    }
}

static void winding(const Show *show, FCanvas *canvas, int rule)
{
    frost_path_set_winding(path_of(show, STAR), rule);
    frost_canvas_set_color(canvas, GOLD);
    frost_canvas_fill_path(canvas, path_of(show, STAR));
}

static void contains(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    const FPath *heart = path_of(show, HEART);
    double drift = fmod(show->time * 4, 10);
    for (int y = -100; y <= 100; y += 10)
        for (int x = -125; x < 125; x += 10) {
            bool inside = frost_path_contains(heart, (FVec2){x + drift, y});
            frost_canvas_set_color(canvas, inside ? CORAL : SLATE);
            frost_canvas_fill_circle(canvas, x + drift, y, inside ? 3.5 : 1.5);
        }
    frost_canvas_set_color(canvas, SNOW);
    frost_canvas_stroke_path(canvas, heart);
    frost_canvas_set_color(canvas, MINT);
    frost_canvas_stroke_rect(canvas, frost_path_bounds(heart));
}

static void follow(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FPath *track = path_of(show, TRACK);
    double length = frost_path_length(track);
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_set_stroke_width(canvas, 26);
    frost_canvas_stroke_path(canvas, track);
    for (int i = 0; i < 7; i++) {
        FPathPoint at = frost_path_point_at(track, fmod(show->time * 90 + i * length / 7, length));
        frost_canvas_save(canvas);
        frost_canvas_translate(canvas, at.position.x, at.position.y);
        frost_canvas_rotate(canvas, atan2(at.tangent.y, at.tangent.x));
        frost_canvas_set_color(canvas, frost_color_hsv(TURN * i / 7, 0.55, 1));
        frost_canvas_fill_polygon(canvas, (FVec2[]){{12, 0}, {-9, 8}, {-4, 0}, {-9, -8}}, 4);
        frost_canvas_restore(canvas);
    }
}

static void stroked(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    frost_canvas_set_color(canvas, frost_color_fade(VIOLET, 0.3));
    frost_canvas_fill_path(canvas, path_of(show, WAVE_EDGE));
    frost_canvas_set_color(canvas, VIOLET);
    frost_canvas_set_stroke_width(canvas, 2.5);
    frost_canvas_stroke_path(canvas, path_of(show, WAVE_EDGE));
    frost_canvas_set_color(canvas, SNOW);
    frost_canvas_set_stroke_width(canvas, 1);
    frost_canvas_stroke_path(canvas, path_of(show, WAVE));
}

static const Card cards[] = {
    {"Quadratic and cubic curves", curves},     {"Non-zero rule", winding, FROST_NON_ZERO},
    {"Even-odd rule", winding, FROST_EVEN_ODD}, {"Bounds, and what it contains", contains},
    {"Followed at an even speed", follow},      {"A stroke turned into a path", stroked},
};

const Page paths_page = {"paths",
                         "Paths",
                         "Lines, curves and arcs. These are all read from SVG path data.",
                         cards,
                         COUNT(cards),
                         .columns = 3,
                         .data_size = PATH_COUNT * sizeof(FPath *),
                         .set_up = set_up,
                         .tear_down = tear_down};
