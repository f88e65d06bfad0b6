#include "support/board.h"

Board board_create(int width, int height)
{
    FImage *image = frost_image_create(width, height, NULL);
    FCanvas *canvas = frost_canvas_create(image, NULL);
    REQUIRE(canvas);
    return (Board){image, canvas, width, height};
}

void board_destroy(Board *board)
{
    frost_canvas_flush(board->canvas);
    if (frost_canvas_error(board->canvas))
        FAIL("%s", frost_canvas_error(board->canvas)->message);
    frost_canvas_destroy(board->canvas);
    frost_image_release(board->image);
}

uint32_t *pixels_of(FImage *image)
{
    FPixelRect all = {0, 0, frost_image_width(image), frost_image_height(image)};
    uint32_t *pixels = calloc((size_t)all.width * (size_t)all.height, sizeof *pixels);
    REQUIRE(pixels && frost_image_read(image, all, pixels, FROST_PIXELS_PREMULTIPLIED));
    return pixels;
}

uint32_t premultiplied_at(FImage *image, int x, int y)
{
    uint32_t pixel;
    REQUIRE(frost_image_read(image, (FPixelRect){x, y, 1, 1}, &pixel, FROST_PIXELS_PREMULTIPLIED));
    return pixel;
}

void assert_same_pixels(FImage *actual, FImage *expected, const char *what, int seed)
{
    uint32_t *got = pixels_of(actual), *wanted = pixels_of(expected);
    int width = frost_image_width(expected);
    for (int i = 0; i < width * frost_image_height(expected); i++)
        if (got[i] != wanted[i])
            FAIL("%s, seed %d: (%d, %d) is %08x, not %08x", what, seed, i % width, i / width,
                 got[i], wanted[i]);
    free(got);
    free(wanted);
}

int channel_distance(uint32_t a, uint32_t b)
{
    int worst = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int distance = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        worst = distance > worst ? distance : worst;
    }
    return worst;
}

FImage *random_image(FRandom *random, int width, int height, int margin)
{
    FImage *image = frost_image_create(width, height, NULL);
    uint64_t patches = frost_random_bits(random);
    for (int y = margin; y < height - margin; y++)
        for (int x = margin; x < width - margin; x++) {
            FColor color = (FColor)frost_random_bits(random);
            uint64_t kind = patches >> (x / 19 + y / 7 * 5) % 32 * 2 & 3;
            frost_image_set_pixel(image, x, y,
                                  kind == 0   ? 0
                                  : kind == 1 ? color
                                              : FROST_RGB(color));
        }
    return image;
}

Props props_create(void)
{
    FRandom random = {7};
    Props props = {{random_image(&random, 32, 32, 4), random_image(&random, 150, 90, 0),
                    random_image(&random, 5, 3, 0), random_image(&random, 40, 70, 0)}};
    FCanvas *backing = frost_canvas_create(props.images[3], NULL);
    frost_canvas_set_blend(backing, FROST_BLEND_DST_OVER);
    frost_canvas_fill_rect(backing, (FRect){0, 0, 40, 70});
    frost_canvas_destroy(backing);
    return props;
}

void props_destroy(Props *props)
{
    for (int i = 0; i < SCENE_IMAGES; i++)
        frost_image_release(props->images[i]);
}

typedef struct {
    FCanvas *canvas;
    const Props *props;
    FRandom random;
} Dice;

static bool one_in(Dice *dice, int count)
{
    return frost_random_int(&dice->random, 1, count) == 1;
}

static int pick(Dice *dice, int count)
{
    return frost_random_int(&dice->random, 0, count - 1);
}

/* Often a whole number or a half, where rounding rules show. */
static double between(Dice *dice, double low, double high)
{
    double value = frost_random_range(&dice->random, low, high);
    return one_in(dice, 2) ? round(value * 2) / 2 : value;
}

static FColor any_color(Dice *dice)
{
    FColor color = (FColor)frost_random_bits(&dice->random);
    return one_in(dice, 3) ? color : FROST_RGB(color);
}

static FRect any_rect(Dice *dice)
{
    double reach = one_in(dice, 4) ? 260 : 50, sides[4];
    for (int i = 0; i < 4; i++)
        sides[i] = i < 2 ? between(dice, -reach / 2, 0) : between(dice, 1, reach);
    return (FRect){sides[0], sides[1], sides[2], sides[3]};
}

static void choose_paint(Dice *dice)
{
    FRect rect = any_rect(dice);
    FGradient gradient = {.from = any_color(dice), .focus.x = rect.x / 2};
    gradient.to = any_color(dice);
    gradient.extend = (FExtend)pick(dice, 3);
    FVec2 start = {rect.x, rect.y}, end = {rect.width, rect.height};
    if (one_in(dice, 2))
        end = one_in(dice, 2) ? (FVec2){start.x, end.y} : (FVec2){end.x, start.y};
    int kind = pick(dice, 3);
    FPaint *paint = kind == 0   ? frost_paint_linear(start, end, &gradient, NULL)
                    : kind == 1 ? frost_paint_radial(start, rect.width, &gradient, NULL)
                                : frost_paint_texture(dice->props->images[pick(dice, SCENE_IMAGES)],
                                                      rect, NULL);
    frost_canvas_set_paint(dice->canvas, paint);
    frost_paint_release(paint);
}

static void choose_state(Dice *dice)
{
    FCanvas *canvas = dice->canvas;
    frost_canvas_set_color(canvas, any_color(dice));
    frost_canvas_set_antialias(canvas, !one_in(dice, 6));
    frost_canvas_set_filter(canvas, (FFilter)pick(dice, 4));
    frost_canvas_set_stroke_width(canvas, between(dice, 0.5, 9));
    if (one_in(dice, 5))
        choose_paint(dice);
    if (one_in(dice, 6))
        frost_canvas_set_blend(canvas, (FBlend)pick(dice, FROST_BLEND_XOR + 1));
    if (one_in(dice, 6))
        frost_canvas_set_opacity(canvas, between(dice, 0, 1));
    if (one_in(dice, 4))
        frost_canvas_rotate(canvas, one_in(dice, 4) ? FROST_PI / 2 : between(dice, 0, 7));
    if (one_in(dice, 4)) {
        double scale = between(dice, -2, 4);
        frost_canvas_scale(canvas, scale, one_in(dice, 2) ? scale : between(dice, 0.1, 3));
    }
    if (one_in(dice, 10))
        frost_canvas_clip_rect(canvas, any_rect(dice));
    while (one_in(dice, 10)) {
        FPath *path = frost_path_create();
        if (path)
            frost_path_add_ellipse(path, any_rect(dice));
        frost_canvas_clip_path(canvas, path);
        frost_path_destroy(path);
    }
}

static void draw_any_image(Dice *dice)
{
    FImage *image = dice->props->images[pick(dice, SCENE_IMAGES)];
    FSprite sprite = {.anchor = {0.5, 0.5}, .flip_x = one_in(dice, 3)};
    sprite.flip_y = one_in(dice, 5);
    if (one_in(dice, 3)) {
        FRect rect = any_rect(dice);
        sprite.source = (FPixelRect){(int)-rect.x, (int)-rect.y, (int)rect.width, (int)rect.height};
    }
    sprite.tint = one_in(dice, 8) ? any_color(dice) : 0;
    sprite.flash = one_in(dice, 12) ? any_color(dice) : 0;
    frost_canvas_draw_sprite(dice->canvas, image, &sprite);
}

static void draw_any_polygon(Dice *dice)
{
    FVec2 points[7];
    double reach = one_in(dice, 4) ? 300 : 40;
    for (int i = 0; i < 7; i++) {
        points[i].x = between(dice, -reach, reach);
        points[i].y = between(dice, -reach, reach);
    }
    FPath *path = frost_path_create();
    if (!path)
        return;
    frost_path_add_polygon(path, points, 3 + (size_t)pick(dice, 5));
    frost_path_set_winding(path, (FWinding)pick(dice, 2));
    (one_in(dice, 4) ? frost_canvas_stroke_path : frost_canvas_fill_path)(dice->canvas, path);
    frost_path_destroy(path);
}

static void draw_any(Dice *dice, int depth)
{
    FCanvas *canvas = dice->canvas;
    frost_canvas_save(canvas);
    choose_state(dice);
    FRect rect = any_rect(dice);
    switch (pick(dice, depth < 3 ? 12 : 11)) {
    case 0:
    case 1:
        frost_canvas_fill_rect(canvas, rect);
        break;
    case 2:
        frost_canvas_fill_circle(canvas, rect.x, rect.y, rect.width / 2);
        break;
    case 3:
        frost_canvas_stroke_circle(canvas, rect.x, rect.y, rect.width / 2);
        break;
    case 4:
        frost_canvas_stroke_line(canvas, rect.x, rect.y, rect.width, rect.height);
        break;
    case 5:
        draw_any_polygon(dice);
        break;
    case 6:
        frost_canvas_draw_textf(canvas, rect.x, rect.y, "Score %d", pick(dice, 999));
        break;
    case 11:
        frost_canvas_save_layer(canvas, between(dice, 0, 1.3));
        for (int count = pick(dice, 4); count > 0; count--)
            draw_any(dice, depth + 1);
        frost_canvas_restore(canvas);
        break;
    default:
        draw_any_image(dice);
    }
    frost_canvas_restore(canvas);
}

void draw_anything(FCanvas *canvas, const Props *props, uint64_t seed)
{
    Dice dice = {canvas, props, {seed}};
    double x = between(&dice, -20, frost_canvas_width(canvas) + 20);
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, x, between(&dice, -20, frost_canvas_height(canvas) + 20));
    draw_any(&dice, 0);
    frost_canvas_restore(canvas);
}
