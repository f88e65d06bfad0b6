/* Plots of functions and curves. */
#include "base/error.h"
#include "base/geometry.h"
#include "scene/scene.h"

#include <frost/components.h>

enum { DEFAULT_SAMPLES = 512, DEFAULT_SIDE = 200, HALVINGS = 24 };

/* In shares of the view: a step that is worth a closer look, and the furthest that a point goes. */
static const double STEEP = 0.01, FAR = 1e4;

typedef struct {
    FPlot plot;
    FRect view;
    FPath *line;   /* in the unit square, y downwards */
    FPath *placed; /* the same in the box */
} Graph;

static FVec2 value_at(const FPlot *plot, double t)
{
    return plot->curve ? plot->curve(t, plot->user)
                       : (FVec2){t, plot->function ? plot->function(t, plot->user) : NAN};
}

static bool is_finite(FVec2 point)
{
    return isfinite(point.x) && isfinite(point.y);
}

static double distance(const FRect *view, FVec2 a, FVec2 b)
{
    return fabs((a.x - b.x) / view->width) + fabs((a.y - b.y) / view->height);
}

/* Follows the larger half of a step: a slope shrinks to nothing, while a jump or a pole stays. */
static bool jumps(const FPlot *plot, const FRect *view, double from, double to, const FVec2 *ends)
{
    FVec2 a = ends[0], b = ends[1];
    for (int i = 0; i < HALVINGS; i++) {
        if (distance(view, a, b) < STEEP)
            return false;
        double half = (from + to) / 2;
        FVec2 middle = value_at(plot, half);
        if (!is_finite(middle))
            return true;
        bool is_early = distance(view, a, middle) > distance(view, middle, b);
        *(is_early ? &b : &a) = middle;
        *(is_early ? &to : &from) = half;
    }
    return true;
}

static void fit(double *start, double *span, double low, double high)
{
    if (*span != 0)
        return;
    *span = high > low ? high - low : 2;
    *start = high > low ? low : low - 1;
}

static FRect choose_view(FRect view, const FVec2 *values, int count)
{
    FVec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++)
        if (is_finite(values[i])) {
            low = (FVec2){fr_lesser(low.x, values[i].x), fr_lesser(low.y, values[i].y)};
            high = (FVec2){fr_greater(high.x, values[i].x), fr_greater(high.y, values[i].y)};
        }
    fit(&view.x, &view.width, low.x, high.x);
    fit(&view.y, &view.height, low.y, high.y);
    return view;
}

static FVec2 to_unit(const FRect *view, FVec2 value)
{
    return (FVec2){fr_clamp((value.x - view->x) / view->width, -FAR, FAR),
                   fr_clamp(1 - (value.y - view->y) / view->height, -FAR, FAR)};
}

/* It works on copies, as the user's function may change or destroy the object. */
static bool sample(FObject self, Graph *graph, FPlot plot, FError *error)
{
    int count = plot.samples ? plot.samples : DEFAULT_SAMPLES;
    if (count < 2 || count > FROST_PLOT_MAX_SAMPLES)
        return frost_error_set(error, FROST_ERROR_LIMIT, "a plot takes 2 to %d samples, not %d",
                               FROST_PLOT_MAX_SAMPLES, count);
    double step = (plot.from == 0 && plot.to == 0 ? 1 : plot.to - plot.from) / (count - 1);
    FVec2 *values = fr_alloc(count, sizeof *values);
    if (!values)
        return fr_error_memory(error);
    for (int i = 0; i < count; i++)
        values[i] = value_at(&plot, plot.from + i * step);
    FRect view = choose_view(plot.view, values, count);
    FPath *line = frost_path_create();
    for (int i = 0; line && i < count; i++) {
        if (!is_finite(values[i]))
            continue;
        double t = plot.from + i * step;
        FVec2 point = to_unit(&view, values[i]);
        bool joins =
            i > 0 && is_finite(values[i - 1]) && !jumps(&plot, &view, t - step, t, &values[i - 1]);
        (joins ? frost_path_line_to : frost_path_move_to)(line, point.x, point.y);
    }
    fr_free(values);
    bool fine = line && !frost_path_failed(line);
    bool keeps = fine && frost_object_exists(self);
    frost_path_destroy(keeps ? graph->line : line);
    if (keeps) {
        plot.line_width = plot.line_width > 0 ? plot.line_width : 2;
        *graph = (Graph){plot, view, line, graph->placed};
        fr_object_draws_within(self, &FPlotObject, plot.line_width);
    }
    return fine || fr_error_memory(error);
}

static bool load(FObject self, void *data, FError *error)
{
    Graph *graph = data;
    FVec2 size = frost_object_size(self);
    frost_object_set_size(self, size.x > 0 ? size.x : DEFAULT_SIDE,
                          size.y > 0 ? size.y : DEFAULT_SIDE);
    return sample(self, graph, graph->plot, error);
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Graph *graph = data;
    frost_path_destroy(graph->line);
    frost_path_destroy(graph->placed);
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    Graph *graph = data;
    FRect box = frost_object_box(self);
    FTransform place = {box.width, 0, 0, box.height, box.x, box.y};
    double width = graph->plot.line_width;
    if (!graph->placed && !(graph->placed = frost_path_create())) {
        fr_game_out_of_memory(self.game);
        return;
    }
    /* With room for a line that runs along an edge. */
    frost_canvas_clip_rect(canvas, (FRect){box.x - width / 2, box.y - width / 2, box.width + width,
                                           box.height + width});
    if (graph->plot.axes) {
        FColor color = frost_canvas_color(canvas);
        FVec2 origin = fr_apply(&place, to_unit(&graph->view, (FVec2){0, 0}));
        frost_canvas_set_color(canvas, graph->plot.axes);
        frost_canvas_fill_rect(canvas, (FRect){box.x, floor(origin.y), box.width, 1});
        frost_canvas_fill_rect(canvas, (FRect){floor(origin.x), box.y, 1, box.height});
        frost_canvas_set_color(canvas, color);
    }
    frost_path_clear(graph->placed);
    frost_path_append(graph->placed, graph->line, false);
    frost_path_transform(graph->placed, place);
    frost_canvas_set_stroke(canvas, &(FStroke){width, FROST_CAP_ROUND, FROST_JOIN_ROUND});
    frost_canvas_stroke_path(canvas, graph->placed);
}

const FObjectClass FPlotObject = {.name = "FPlotObject",
                                  .data_size = sizeof(Graph),
                                  .load = load,
                                  .destroy = destroy,
                                  .draw = draw};

FObject frost_add_plot(FObject parent, const FPlot *plot, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FPlotObject, &(Graph){*plot}, desc);
}

void frost_object_set_plot(FObject object, const FPlot *plot)
{
    Graph *graph = fr_object_cast(object, &FPlotObject, __func__);
    FError error;
    if (graph && !sample(object, graph, plot ? *plot : graph->plot, &error))
        frost_game_fail(object.game, &error);
}
