/* Sequences of canvas calls. An input is a row of Calls, whose own bytes also serve as text. */
#include "fuzz/fuzz.h"

enum { STATE_CALLS = 18, SHAPE_CALLS = 16, PATH_CALLS = 8, PICTURE_CALLS = 10 };
enum { CALLS = STATE_CALLS + SHAPE_CALLS + PATH_CALLS + PICTURE_CALLS, MAX_CALLS = 40 };

typedef struct {
    uint8_t which, a, b, c, numbers[6][2];
} Call;

typedef struct {
    FCanvas *canvas;
    FImage *images[2]; /* the canvas's own, and another */
    FPath *path;
    FFont *fonts[2];
    /* The present call's arguments, in each form. */
    int a, b, c;
    double n[6];
    FVec2 points[3];
    FRect rect;
    FColor color;
    char text[64];
} Easel;

static void set_paint(const Easel *e)
{
    FColorStop stops[] = {{0, e->color}, {e->c / 255.0, FROST_WHITE}, {1, 0}};
    FGradient gradient = {
        .stops = stops, .stop_count = 3, .extend = e->b % 3, .focus = e->points[2]};
    FPaint *paint = e->a % 3 == 0 ? frost_paint_linear(e->points[0], e->points[1], &gradient, NULL)
                    : e->a % 3 == 1 ? frost_paint_radial(e->points[0], e->n[2], &gradient, NULL)
                                    : frost_paint_texture(e->images[e->b % 2], e->rect, NULL);
    frost_canvas_set_paint(e->canvas, paint);
    frost_paint_release(paint);
}

// clang-format off
static void change_state(const Easel *e, int which)
{
    FCanvas *canvas = e->canvas;
    const double *n = e->n;
    FStroke stroke = {n[0], e->a % 3, e->b % 3, n[1], {n[2], n[3], n[4]}, e->c % 4, n[5]};
    switch (which) {
    case 0: frost_canvas_save(canvas); break;
    case 1: frost_canvas_restore(canvas); break;
    case 2: frost_canvas_save_layer(canvas, n[0] / 64); break;
    case 3: frost_canvas_set_color(canvas, e->color); break;
    case 4: set_paint(e); break;
    case 5: frost_canvas_set_stroke(canvas, &stroke); break;
    case 6: frost_canvas_set_opacity(canvas, n[0] / 64); break;
    case 7: frost_canvas_set_blend(canvas, e->a % (FROST_BLEND_XOR + 1)); break;
    case 8: frost_canvas_set_filter(canvas, e->a % 4); break;
    case 9: frost_canvas_set_antialias(canvas, e->a % 2); break;
    case 10: frost_canvas_translate(canvas, n[0], n[1]); break;
    case 11: frost_canvas_rotate(canvas, n[0] / 64); break;
    case 12: frost_canvas_scale(canvas, n[0] / 16, n[e->a % 2] / 16); break;
    case 13: frost_canvas_shear(canvas, n[0] / 64, n[1] / 64); break;
    case 14: frost_canvas_clip_rect(canvas, e->rect); break;
    case 15: frost_canvas_clip_path(canvas, e->path); break;
    case 16: frost_canvas_set_font(canvas, e->fonts[e->a % 2], n[0]); break;
    default: frost_canvas_clip_bounds(canvas); frost_canvas_flush(canvas);
    }
}

static void draw_shape(const Easel *e, int which)
{
    FCanvas *canvas = e->canvas;
    const double *n = e->n;
    FArc arc = {e->rect, n[4] / 8, n[5] / 8, e->a % 3};
    switch (which) {
    case 0: frost_canvas_clear(canvas, e->color); break;
    case 1: frost_canvas_fill_rect(canvas, e->rect); break;
    case 2: frost_canvas_stroke_rect(canvas, e->rect); break;
    case 3: frost_canvas_fill_round_rect(canvas, e->rect, n[4]); break;
    case 4: frost_canvas_stroke_round_rect(canvas, e->rect, n[4]); break;
    case 5: frost_canvas_fill_circle(canvas, n[0], n[1], n[2]); break;
    case 6: frost_canvas_stroke_circle(canvas, n[0], n[1], n[2]); break;
    case 7: frost_canvas_fill_ellipse(canvas, e->rect); break;
    case 8: frost_canvas_stroke_ellipse(canvas, e->rect); break;
    case 9: frost_canvas_fill_arc(canvas, &arc); break;
    case 10: frost_canvas_stroke_arc(canvas, &arc); break;
    case 11: frost_canvas_fill_polygon(canvas, e->points, 3); break;
    case 12: frost_canvas_stroke_polygon(canvas, e->points, e->a % 4); break;
    case 13: frost_canvas_stroke_line(canvas, n[0], n[1], n[2], n[3]); break;
    case 14: frost_canvas_fill_path(canvas, e->path); break;
    default: frost_canvas_stroke_path(canvas, e->path);
    }
}

static void build_path(const Easel *e, int which)
{
    FPath *path = e->path;
    const double *n = e->n;
    switch (which) {
    case 0: frost_path_move_to(path, n[0], n[1]); break;
    case 1: frost_path_line_to(path, n[0], n[1]); break;
    case 2: frost_path_quad_to(path, n[0], n[1], n[2], n[3]); break;
    case 3: frost_path_cubic_to(path, n[0], n[1], n[2], n[3], n[4], n[5]); break;
    case 4: frost_path_arc_to(path, &(FArcTo){n[0], n[1], n[2], n[3], n[4], e->a % 2, e->b % 2}); break;
    case 5: frost_path_close(path); frost_path_set_winding(path, e->a % 2); break;
    case 6: frost_path_add_round_rect(path, e->rect, n[4]); break;
    default: frost_path_add_text(path, "a8", n[0], n[1], &(FTextStyle){e->fonts[e->a % 2], n[2]});
    }
}
// clang-format on

static void draw_layout(const Easel *e, const FTextStyle *style)
{
    FTextLayout *layout = frost_text_layout_create(e->text, style, NULL);
    frost_canvas_draw_layout_part(e->canvas, layout, e->n[0], e->n[1], (size_t)e->b % 16);
    size_t offset = frost_text_layout_offset_at(layout, e->points[0]);
    EXPECT(offset <= strlen(e->text));
    frost_text_layout_caret(layout, frost_text_layout_next(layout, offset));
    frost_text_layout_caret(layout, frost_text_layout_previous(layout, (size_t)e->c % 32));
    frost_text_layout_destroy(layout);
}

static int whole(double number)
{
    return number > INT_MIN && number < INT_MAX ? (int)number : number < 0 ? INT_MIN : INT_MAX;
}

// clang-format off
static void draw_picture(const Easel *e, int which)
{
    FCanvas *canvas = e->canvas;
    FImage *image = e->images[e->c % 4 != 0];
    const double *n = e->n;
    FPixelRect part = {whole(n[2]), whole(n[3]), whole(n[4]), whole(n[5])};
    FInsets borders = {e->a % 16, e->b % 16, part.width, part.height};
    FSprite sprite = {n[0], n[1], n[2], n[3], .flip_x = e->a & 1, .flip_y = e->a & 2,
                      .tint = e->a & 4 ? e->color : 0, .flash = e->a & 8 ? e->color : 0};
    FTextStyle style = {e->fonts[e->a % 2], n[2], .align = e->b % 3, .anchor = e->c % 4,
                        .wrap_width = n[3], .line_spacing = e->a & 2 ? n[4] : 0,
                        .outline_width = e->a & 4 ? n[5] / 16 : 0,
                        .shadow_offset = {e->a & 8 ? n[4] : 0}};
    switch (which) {
    case 0: frost_canvas_draw_image(canvas, image, n[0], n[1]); break;
    case 1: sprite.rotation = n[4]; sprite.anchor.x = n[5] / 64; break;
    case 2: sprite.source = part; sprite.width = sprite.height = e->b; break;
    case 3: sprite.transparency = n[4] / 64; break;
    case 4: frost_canvas_draw_nine_slice(canvas, image, borders, e->rect); break;
    case 5: frost_image_set_pixel(image, part.x, part.y, e->color); break;
    case 6: frost_image_release(frost_canvas_screenshot(canvas, NULL)); break;
    case 7: frost_canvas_draw_text(canvas, e->text, n[0], n[1]); break;
    case 8: frost_canvas_draw_styled_text(canvas, e->text, n[0], n[1], &style); break;
    default: draw_layout(e, &style);
    }
    if (which >= 1 && which <= 3)
        frost_canvas_draw_sprite(canvas, image, &sprite);
}
// clang-format on

static void perform(Easel *e, const Call *call)
{
    static const char *const words[] = {"fi A\tV\r\n", "\u05d0\u05d1 1", "e\u0301\u4e2d",
                                        "\u0644\u0627\u200d"};
    e->a = call->a, e->b = call->b, e->c = call->c;
    for (size_t i = 0; i < FR_COUNT(e->n); i++)
        e->n[i] = number_at(call->numbers[i]);
    memcpy(e->points, e->n, sizeof e->points);
    memcpy(&e->rect, e->n, sizeof e->rect);
    e->color = (e->c % 2 ? 0xff000000 : 0) | (FColor)e->b << 24 | (FColor)e->a * 0x10305;
    snprintf(e->text, sizeof e->text, "%s%.6s", words[e->b % FR_COUNT(words)],
             (const char *)call->numbers[3]);
    int which = call->which % CALLS;
    if (which < STATE_CALLS)
        change_state(e, which);
    else if (which < STATE_CALLS + SHAPE_CALLS)
        draw_shape(e, which - STATE_CALLS);
    else if (which < CALLS - PICTURE_CALLS)
        build_path(e, which - STATE_CALLS - SHAPE_CALLS);
    else
        draw_picture(e, which - (CALLS - PICTURE_CALLS));
}

/* Each call comes last in one seed, after a few at random. */
static void sow(void)
{
    FRandom random = {1};
    for (int last = 0; last < CALLS; last++) {
        Call calls[5];
        for (size_t i = 0; i < sizeof calls; i++)
            ((uint8_t *)calls)[i] = (uint8_t)frost_random_bits(&random);
        calls[FR_COUNT(calls) - 1].which = (uint8_t)last;
        add_seed(calls, sizeof calls);
    }
}

static void run(const uint8_t *data, size_t size)
{
    Easel e = {.images = {frost_image_create(67, 45, NULL), frost_image_create(21, 18, NULL)},
               .path = frost_path_create(),
               .fonts = {frost_font_builtin(), frost_font_find("", 0, NULL)}};
    if (e.images[0] && e.images[1] && e.path)
        e.canvas = frost_canvas_create(e.images[0], NULL);
    for (int i = 0; e.canvas && i < 18; i++)
        frost_image_set_pixel(e.images[1], i, i, FROST_WHITE);
    for (size_t i = 0; e.canvas && i < size / sizeof(Call) && i < MAX_CALLS; i++)
        perform(&e, (const Call *)data + i);
    frost_canvas_destroy(e.canvas);
    frost_image_release(e.images[0]);
    frost_image_release(e.images[1]);
    frost_font_release(e.fonts[1]);
    frost_path_destroy(e.path);
}

const Target canvas_target = {"canvas", 3000, sow, run};
