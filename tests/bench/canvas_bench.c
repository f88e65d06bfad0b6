/* Times each canvas operation at three sizes, on one thread, beside Cairo and a plug-in painter.
 * usage: canvas_bench [WORD]   Only the operations whose name holds WORD.
 * CANVAS_BENCH_PEER names the plug-in. */
#include "canvas/painters/painter.h"

#include <frost/random.h>

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 720, MAX_SIDE = 512, MAX_PAINTERS = 3, MAX_DRAWS = 2000 };
enum { ROUNDS = 5, SIZE_COUNT = 3 };
#define GLASS FROST_RGBA(0x40a0ff, 160)

static const int sizes[SIZE_COUNT] = {8, 64, MAX_SIDE};
static const FColorStop stops[] = {{0, 0xffff4020}, {0.5, 0xc020ff80}, {1, 0xff2040ff}};

/* A drawing of no particular size, which `describe` completes. */
typedef struct {
    const char *name;
    Drawing drawing;
    bool whole; /* drawn at whole positions */
    bool dashed, clipped, path_clipped;
    double zoom; /* of an image, from its source */
} Operation;

#define BLEND(name, rule)                                                         \
    {                                                                             \
        "blend " name, {.figure = FIGURE_RECT, .blend = FROST_BLEND_##rule}, true \
    }
#define IMAGE(...)                           \
    {                                        \
        .figure = FIGURE_SPRITE, __VA_ARGS__ \
    }

static const Operation operations[] = {
    {"clear", {.figure = FIGURE_CLEAR}, true},
    {"fill rect, opaque", {.figure = FIGURE_RECT, .color = FROST_WHITE}, true},
    {"fill rect", {.figure = FIGURE_RECT}, true},
    {"fill rect, fractional", {.figure = FIGURE_RECT}},
    {"fill rect, turned", {.figure = FIGURE_RECT, .transform = {0.995, 0.1, -0.1, 0.995, 30, -60}}},
    {"fill round rect", {.figure = FIGURE_ROUND_RECT}},
    {"fill circle", {.figure = FIGURE_CIRCLE}},
    {"fill ellipse", {.figure = FIGURE_ELLIPSE}},
    {"fill ellipse, aliased", {.figure = FIGURE_ELLIPSE, .aliased = true}},
    {"fill pie", {.figure = FIGURE_ARC, .arc.kind = FROST_ARC_PIE}},
    {"fill polygon", {.figure = FIGURE_POLYGON}},
    {"fill path", {.figure = FIGURE_PATH}},
    {"stroke line", {.figure = FIGURE_LINE, .stroked = true}},
    {"stroke line, round", {.figure = FIGURE_LINE, .stroked = true, .stroke.cap = FROST_CAP_ROUND}},
    {"stroke line, dashed", {.figure = FIGURE_LINE, .stroked = true}, .dashed = true},
    {"stroke rect", {.figure = FIGURE_RECT, .stroked = true}, true},
    {"stroke rect, fractional", {.figure = FIGURE_RECT, .stroked = true}},
    {"stroke round rect", {.figure = FIGURE_ROUND_RECT, .stroked = true}},
    {"stroke circle", {.figure = FIGURE_CIRCLE, .stroked = true}},
    {"stroke ellipse", {.figure = FIGURE_ELLIPSE, .stroked = true}},
    {"stroke arc", {.figure = FIGURE_ARC, .stroked = true}},
    {"stroke polygon", {.figure = FIGURE_POLYGON, .stroked = true}},
    {"stroke polyline, round",
     {.figure = FIGURE_POLYLINE, .stroked = true, .stroke.join = FROST_JOIN_ROUND}},
    {"stroke path", {.figure = FIGURE_PATH, .stroked = true}},
    {"stroke path, dashed", {.figure = FIGURE_PATH, .stroked = true}, .dashed = true},
    {"paint linear", {.figure = FIGURE_RECT, .ink = INK_LINEAR}, true},
    {"paint radial", {.figure = FIGURE_RECT, .ink = INK_RADIAL}, true},
    {"paint texture", {.figure = FIGURE_RECT, .ink = INK_TEXTURE, .art = ART_TILE}, true},
    {"paint texture, scaled",
     {.figure = FIGURE_RECT, .ink = INK_TEXTURE, .filter = FROST_FILTER_BILINEAR},
     true,
     .zoom = 1.3},
    {"clip rect", {.figure = FIGURE_CIRCLE}, .clipped = true},
    {"clip path", {.figure = FIGURE_RECT}, true, .path_clipped = true},
    {"layer", {.figure = FIGURE_RECT, .layer_opacity = 0.5}, true},
    {"image", IMAGE(.art = ART_BLOB), true},
    {"image, opaque", IMAGE(.art = ART_TILE), true},
    {"image, translucent", IMAGE(.sprite.transparency = 0.5), true},
    {"image, added", IMAGE(.blend = FROST_BLEND_ADD), true},
    {"image, tinted", IMAGE(.sprite.tint = GLASS), true},
    {"image, flashed", IMAGE(.sprite.flash = GLASS), true},
    {"image, flipped", IMAGE(.sprite.flip_x = true), true},
    {"image, fractional", IMAGE(.filter = FROST_FILTER_BILINEAR)},
    {"image, 2x nearest", IMAGE(.filter = FROST_FILTER_NEAREST), true, .zoom = 2},
    {"image, 1.3x bilinear", IMAGE(.filter = FROST_FILTER_BILINEAR), .zoom = 1.3},
    {"image, 0.4x smooth", IMAGE(.filter = FROST_FILTER_SMOOTH), .zoom = 0.4},
    {"image, turned nearest", IMAGE(.filter = FROST_FILTER_NEAREST, .sprite.rotation = 0.5)},
    {"image, turned bilinear", IMAGE(.filter = FROST_FILTER_BILINEAR, .sprite.rotation = 0.5)},
    {"image, nine-slice",
     {.figure = FIGURE_NINE_SLICE, .filter = FROST_FILTER_NEAREST},
     true,
     .zoom = 2},
    {"text", {.figure = FIGURE_TEXT, .text = "12345"}, true},
    BLEND("add", ADD),
    BLEND("multiply", MULTIPLY),
    BLEND("screen", SCREEN),
    BLEND("clear", CLEAR),
    BLEND("src", SRC),
    BLEND("dst over", DST_OVER),
    BLEND("src in", SRC_IN),
    BLEND("dst in", DST_IN),
    BLEND("src out", SRC_OUT),
    BLEND("dst out", DST_OUT),
    BLEND("src atop", SRC_ATOP),
    BLEND("dst atop", DST_ATOP),
    BLEND("xor", XOR),
};

static const Painter *painters[MAX_PAINTERS] = {&frost_painter, &cairo_painter};
static int painter_count = 2;
static FPath *heart, *porthole;

static void describe(Drawing *d, const Operation *operation, int size, int art_side)
{
    static const FVec2 arrow[] = {{0, 0.3},  {0.5, 0.35}, {0.45, 0}, {1, 0.5},
                                  {0.45, 1}, {0.5, 0.65}, {0, 0.7}};
    *d = operation->drawing;
    if (d->transform.xx == 0)
        d->transform = frost_transform_identity();
    d->opacity = 1;
    d->color = d->color ? d->color : GLASS;
    d->gradient = (FGradient){.stops = stops, .stop_count = 3, .extend = FROST_EXTEND_REFLECT};
    d->ink_box = (FRect){0, 0, size, size};
    d->stroke.width = size < MAX_SIDE ? 2 : 8;
    d->stroke.dash_count = operation->dashed;
    d->stroke.dashes[0] = 2 * d->stroke.width;
    d->clip_count = operation->clipped || operation->path_clipped;
    d->clips[0] =
        (ClipArea){operation->path_clipped ? porthole : NULL, {99, 99, WIDTH - 198, HEIGHT - 198}};
    d->rect = (FRect){0, 0, size, d->figure == FIGURE_ELLIPSE ? size * 0.75 : size};
    d->radius = size / 4.0;
    d->arc = (FArc){.start = 0.5, .sweep = 4.5, .kind = d->arc.kind};
    d->point_count = d->figure == FIGURE_LINE                                      ? 2
                     : d->figure == FIGURE_POLYGON || d->figure == FIGURE_POLYLINE ? 7
                                                                                   : 0;
    for (size_t i = 0; i < d->point_count; i++) {
        FVec2 point = d->figure == FIGURE_LINE ? (FVec2){i, 0.1 + 0.8 * i} : arrow[i];
        d->points[i] = (FVec2){point.x * size, point.y * size};
    }
    d->path = heart;
    d->sprite.x = d->sprite.y = size / 2.0;
    d->sprite.anchor = (FVec2){0.5, 0.5};
    d->sprite.width = d->sprite.height = size;
    d->sprite.source = (FPixelRect){0, 0, art_side, art_side};
    d->borders = (FInsets){art_side / 4, art_side / 4, art_side / 4, art_side / 4};
    if (d->figure == FIGURE_TEXT) /* as wide as the other figures */
        d->rect.height = fmax(8, size * 0.4);
}

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Each frame has new positions, and covers the picture about once at most, so that neither damage
 * tracking nor culling has much to skip. Returns microseconds for one figure, or NaN. */
static double time_frame(const Painter *painter, const Drawing *drawing, int size, bool whole,
                         int round)
{
    static FVec2 positions[MAX_DRAWS];
    FRandom random = {round};
    int count = (int)fmin(MAX_DRAWS, floor((double)WIDTH * HEIGHT / size / size));
    for (int i = 0; i < count; i++) {
        double x = frost_random_range(&random, 0, WIDTH - size);
        double y = frost_random_range(&random, 0, HEIGHT - size);
        positions[i] = whole ? (FVec2){floor(x), floor(y)} : (FVec2){x, y};
    }
    if (!painter->begin(drawing))
        return NAN;
    double start = seconds();
    for (int i = 0; i < count; i++)
        painter->draw(drawing, positions[i]);
    painter->end();
    return (seconds() - start) * 1e6 / count;
}

/* Whether two painters did the same job: their mean difference is small beside the mean change. */
static bool look_alike(const uint32_t *a, const uint32_t *b, const uint32_t *background)
{
    long apart = 0, change = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        apart += abs((int)(a[i] >> 8 & 255) - (int)(b[i] >> 8 & 255));
        change += abs((int)(a[i] >> 8 & 255) - (int)(background[i] >> 8 & 255));
    }
    return apart <= change / 2;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints each painter's median, and gives Frost's leads over the others. */
static void measure(const Operation *operation, int size, double leads[MAX_PAINTERS])
{
    static uint32_t art[ART_COUNT][9 * MAX_SIDE * MAX_SIDE];
    static uint32_t background[WIDTH * HEIGHT], pictures[MAX_PAINTERS][WIDTH * HEIGHT];
    int art_side = (int)lround(size / (operation->zoom > 0 ? operation->zoom : 1));
    make_art(operation->drawing.art, art_side, art[operation->drawing.art]);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        background[i] = 0xc0302010;
    Drawing drawing;
    describe(&drawing, operation, size, art_side);
    frost_path_transform(heart, frost_transform_scaling(size, size));

    double frost = NAN;
    for (int p = 0; p < painter_count; p++) {
        const Painter *painter = painters[p];
        double times[ROUNDS];
        painter->open(&(Easel){WIDTH, HEIGHT, art_side, {art[ART_BLOB], art[ART_TILE]}});
        painter->write(background);
        time_frame(painter, &drawing, size, operation->whole, ROUNDS);
        painter->read(pictures[p]);
        for (int round = 0; round < ROUNDS; round++)
            times[round] = time_frame(painter, &drawing, size, operation->whole, round);
        painter->close();
        qsort(times, ROUNDS, sizeof *times, ascending);
        double time = times[ROUNDS / 2];
        frost = p == 0 ? time : frost;
        leads[p] = time / frost;
        if (isnan(time))
            printf(" %9s ", "-");
        else
            printf(" %9.3f%c", time, look_alike(pictures[0], pictures[p], background) ? ' ' : '!');
    }
    frost_path_transform(heart, frost_transform_scaling(1.0 / size, 1.0 / size));
}

static void load_peer(const char *path)
{
    void *library = dlopen(path, RTLD_NOW);
    painters[painter_count] = library ? dlsym(library, "plugin_painter") : NULL;
    if (!painters[painter_count++]) {
        fprintf(stderr, "canvas_bench: %s\n", dlerror());
        exit(2);
    }
}

int main(int argc, char **argv)
{
    const char *peer = getenv("CANVAS_BENCH_PEER");
    if (peer)
        load_peer(peer);
    heart = frost_path_from_svg("M.5 .3C.5-.1 0-.1 0 .35Q0 .65 .5 1Q1 .65 1 .35C1-.1 .5-.1 .5 .3z",
                                NULL);
    porthole = frost_path_create();
    frost_path_add_ellipse(porthole, (FRect){0, 0, WIDTH, HEIGHT});

    printf("Microseconds for one operation; lead = peer / Frost; ! = another picture\n");
    printf("%-24s %4s", "operation", "size");
    for (int p = 0; p < painter_count; p++)
        printf(" %9s ", painters[p]->name);
    printf("  leads\n");
    struct {
        double logs, worst;
        int count, behind;
    } totals[MAX_PAINTERS] = {0};
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++)
        for (int s = 0; s < SIZE_COUNT && (argc < 2 || strstr(operations[i].name, argv[1])); s++) {
            double leads[MAX_PAINTERS];
            printf("%-24s %4d", operations[i].name, sizes[s]);
            measure(&operations[i], sizes[s], leads);
            for (int p = 1; p < painter_count && !isnan(leads[p]); p++) {
                printf(" %6.2fx", leads[p]);
                totals[p].worst = totals[p].count++ ? fmin(totals[p].worst, leads[p]) : leads[p];
                totals[p].logs += log(leads[p]);
                totals[p].behind += leads[p] < 1;
            }
            putchar('\n');
        }
    for (int p = 1; p < painter_count && totals[p].count; p++)
        printf("Over %s: mean lead %.2f, worst %.2f, behind in %d of %d\n", painters[p]->name,
               exp(totals[p].logs / totals[p].count), totals[p].worst, totals[p].behind,
               totals[p].count);
    frost_path_destroy(heart);
    frost_path_destroy(porthole);
    return 0;
}
