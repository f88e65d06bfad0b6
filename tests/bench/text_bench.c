/* Text beside Cairo, on one thread: frames of 1920 x 1080, cleared and drawn in full. */
#include <frost/frost.h>

#include <cairo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    WARM_UP = 4,
    FRAMES = 15,
    MAX_LABELS = 400,
    STORY_BYTES = 16000
};

typedef struct {
    char text[128];
    double x, y, size, angle, outline;
} Label;

typedef struct {
    const char *name, *family; /* with no family, Frost uses its built-in font */
    int count;                 /* of labels; 0 for the wrapped story */
    void (*make)(Label *label, int index, int frame, FRandom *random);
} Scene;

static void labels(Label *label, int index, int frame, FRandom *random)
{
    *label =
        (Label){.x = index % 8 * 240, .y = (index / 8 * 22 + frame) % 1100, .size = 13 + index % 3};
    snprintf(label->text, sizeof label->text, "Gnome %d hits for %d hp", index,
             (int)frost_random_range(random, 0, 1000));
}

static void new_words(Label *label, int index, int frame, FRandom *random)
{
    labels(label, index, frame, random);
    snprintf(label->text, sizeof label->text, "Gnome at x=%.3f m",
             frost_random_range(random, 0, 1e5));
}

static void outlined(Label *label, int index, int frame, FRandom *random)
{
    labels(label, index, frame, random);
    label->outline = 1.5;
}

static void large(Label *label, int index, int frame, FRandom *random)
{
    *label = (Label){.x = frost_random_range(random, 0, 300), .y = 130 * (index + 1), .size = 140};
    snprintf(label->text, sizeof label->text, "Level %d complete!", frame + index);
}

static void huge(Label *label, int index, int frame, FRandom *random)
{
    *label = (Label){.x = frost_random_range(random, 0, 99), .y = 340 * (index + 1), .size = 400};
    snprintf(label->text, sizeof label->text, "Wave %d", frame + index);
}

static void giant(Label *label, int index, int frame, FRandom *random)
{
    huge(label, index, frame, random);
    label->y = label->size = 900;
}

static void title(Label *label, int index, int frame, FRandom *random)
{
    huge(label, index, frame, random);
    label->size = frost_random_range(random, 100, 600);
}

static void zooming(Label *label, int index, int frame, FRandom *random)
{
    labels(label, index * 7, frame, random);
    label->size = frost_random_range(random, 12, 60);
}

static void turning(Label *label, int index, int frame, FRandom *random)
{
    labels(label, index * 7, frame, random);
    label->size = 24;
    label->angle = frost_random_range(random, 0, 2 * FROST_PI);
}

/* Characters from U+4E00 on: three thousand of them, the first ones most often. */
static void chinese(Label *label, int index, int frame, FRandom *random)
{
    labels(label, index, frame, random);
    label->size = 18;
    FRandom same = {(uint64_t)index};
    char *at = label->text;
    for (int i = 0; i < 12; i++) {
        double share = frost_random_range(i < 11 ? &same : random, 0, 1);
        int code = 0x4e00 + (int)(share * share * share * 3000);
        at += sprintf(at, "%c%c%c", 0xe0 | code >> 12, 0x80 | (code >> 6 & 63), 0x80 | (code & 63));
    }
}

static const Scene scenes[] = {
    {"labels", "DejaVu Sans", 400, labels},           {"built-in font", NULL, 400, labels},
    {"new words", "DejaVu Sans", 400, new_words},     {"outlined", "DejaVu Sans", 100, outlined},
    {"140 pixels", "DejaVu Sans", 8, large},          {"400 pixels", "DejaVu Sans", 3, huge},
    {"900 pixels", "DejaVu Sans", 1, giant},          {"zooming title", "DejaVu Sans", 3, title},
    {"zooming", "DejaVu Sans", 50, zooming},          {"turning", "DejaVu Sans", 50, turning},
    {"Chinese", "Droid Sans Fallback", 400, chinese}, {"wrapped", "DejaVu Sans", 0, NULL},
};

typedef struct {
    FCanvas *canvas;
    FFont *font;
    cairo_t *cairo;
    Label labels[MAX_LABELS];
    int count;
    char story[STORY_BYTES + 16];
    FTextLayout *story_lines; /* Cairo cannot wrap, so it is handed the lines */
} Bench;

static FTextStyle story_style(const Bench *bench)
{
    return (FTextStyle){.font = bench->font, .size = 14, .wrap_width = WIDTH - 20};
}

static void write_story(Bench *bench)
{
    FRandom random = {1};
    char *at = bench->story;
    while (at < bench->story + STORY_BYTES) {
        FRandom word = {(uint64_t)frost_random_range(&random, 0, 1000)};
        for (int left = (int)frost_random_range(&word, 2, 10); left > 0; left--)
            *at++ = (char)('a' + (int)frost_random_range(&word, 0, 26));
        *at++ = ' ';
    }
    *at = 0;
    FTextStyle style = story_style(bench);
    bench->story_lines = frost_text_layout_create(bench->story, &style, NULL);
}

static void draw_with_frost(Bench *bench, int frame)
{
    FCanvas *canvas = bench->canvas;
    frost_canvas_clear(canvas, FROST_RGB(frame));
    for (const Label *label = bench->labels; label < bench->labels + bench->count; label++) {
        FTransform turned = frost_transform_rotation(label->angle);
        turned.tx = label->x;
        turned.ty = label->y;
        frost_canvas_set_transform(canvas, turned);
        frost_canvas_set_font(canvas, bench->font, label->size);
        frost_canvas_draw_styled_text(canvas, label->text, 0, 0,
                                      &(FTextStyle){.outline_width = label->outline});
    }
    frost_canvas_set_transform(canvas, frost_transform_identity());
    FTextStyle style = story_style(bench);
    if (bench->count == 0)
        frost_canvas_draw_styled_text(canvas, bench->story, 10, 20, &style);
    frost_canvas_flush(canvas);
}

static void show_label(cairo_t *cairo, const Label *label)
{
    cairo_identity_matrix(cairo);
    cairo_translate(cairo, label->x, label->y);
    cairo_rotate(cairo, label->angle);
    cairo_set_font_size(cairo, label->size);
    if (label->outline > 0) {
        cairo_move_to(cairo, 0, 0);
        cairo_text_path(cairo, label->text);
        cairo_set_line_width(cairo, 2 * label->outline);
        cairo_set_source_rgb(cairo, 0, 0, 0);
        cairo_stroke(cairo);
        cairo_set_source_rgb(cairo, 1, 1, 1);
    }
    cairo_move_to(cairo, 0, 0);
    cairo_show_text(cairo, label->text);
    cairo_new_path(cairo);
}

static void draw_with_cairo(Bench *bench, int frame)
{
    cairo_t *cairo = bench->cairo;
    cairo_set_source_rgb(cairo, 0, 0, frame / 255.0);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    for (int i = 0; i < bench->count; i++)
        show_label(cairo, &bench->labels[i]);
    for (size_t i = 0; bench->count == 0 && i < frost_text_layout_line_count(bench->story_lines);
         i++) {
        FTextLine line = frost_text_layout_line(bench->story_lines, i);
        bench->story[line.end] = 0;
        cairo_identity_matrix(cairo);
        cairo_set_font_size(cairo, story_style(bench).size);
        cairo_move_to(cairo, 10, 20 + line.baseline);
        cairo_show_text(cairo, bench->story + line.start);
        bench->story[line.end] = frost_text_layout_text(bench->story_lines)[line.end];
    }
}

static double cpu_milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec * 1e-6;
}

static double mean_frame(Bench *bench, const Scene *scene, void (*draw)(Bench *bench, int frame))
{
    FRandom random = {2};
    double total = 0;
    bench->count = scene->count;
    for (int frame = 0; frame < WARM_UP + FRAMES; frame++) {
        for (int i = 0; i < scene->count; i++)
            scene->make(&bench->labels[i], i, frame, &random);
        double start = cpu_milliseconds();
        draw(bench, frame);
        total += frame < WARM_UP ? 0 : cpu_milliseconds() - start;
    }
    return total / FRAMES;
}

static cairo_t *create_cairo(const char *family)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_select_font_face(cairo, family, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    return cairo;
}

static bool run(const Scene *scene, FError *error)
{
    static Bench bench;
    FImage *image = frost_image_create(WIDTH, HEIGHT, error);
    bench.canvas = image ? frost_canvas_create(image, error) : NULL;
    bench.font = scene->family ? frost_font_find(scene->family, FROST_FONT_REGULAR, error)
                               : frost_font_builtin();
    bool ready = bench.canvas && bench.font;
    if (ready) {
        frost_canvas_set_threads(bench.canvas, 1);
        bench.cairo = create_cairo(scene->family ? scene->family : "DejaVu Sans");
        if (scene->count == 0)
            write_story(&bench);
        double theirs = mean_frame(&bench, scene, draw_with_cairo);
        double ours = mean_frame(&bench, scene, draw_with_frost);
        printf("%-14s %8.2f %8.2f %6.1fx\n", scene->name, theirs, ours, theirs / ours);
        cairo_destroy(bench.cairo);
        frost_text_layout_destroy(bench.story_lines);
        bench.story_lines = NULL;
    }
    frost_canvas_destroy(bench.canvas);
    frost_font_release(bench.font);
    frost_image_release(image);
    return ready;
}

/* An argument names the one scene to run. */
int main(int argc, char **argv)
{
    FError error;
    printf("%-14s %8s %8s %7s\n", "ms a frame", "Cairo", "Frost", "lead");
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++)
        if ((argc < 2 || strcmp(argv[1], scenes[i].name) == 0) && !run(&scenes[i], &error))
            return frost_error_report(&error);
    return 0;
}
