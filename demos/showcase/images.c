#include "showcase.h"

typedef enum { PENGUIN, SWAPPED, FRAME, RINGS, IMAGE_COUNT } ImageName;
typedef enum { FLIPPED, TINTED, FLASHED, FADED } Treatment;

static FImage *image_of(const Show *show, ImageName name)
{
    return ((FImage **)show->data)[name];
}

static void draw_frame(FCanvas *canvas)
{
    frost_canvas_set_color(canvas, GOLD);
    frost_canvas_fill_round_rect(canvas, (FRect){0, 0, 48, 48}, 14);
    frost_canvas_set_color(canvas, FROST_RGB(0x5a3d8c));
    frost_canvas_fill_round_rect(canvas, (FRect){4, 4, 40, 40}, 10);
    frost_canvas_set_color(canvas, SNOW);
    for (int i = 0; i < 4; i++)
        frost_canvas_fill_circle(canvas, i % 2 ? 13 : 35, i < 2 ? 13 : 35, 2.5);
}

static void draw_rings(FCanvas *canvas)
{
    frost_canvas_set_stroke_width(canvas, 2);
    for (int radius = 3; radius < 256; radius += 5) {
        frost_canvas_set_color(canvas, frost_color_hsv(radius / 50.0, 0.5, 1));
        frost_canvas_stroke_circle(canvas, 256, 256, radius);
    }
}

/* An image that is drawn once and then used as a sprite. */
static FImage *paint_image(int side, void (*draw)(FCanvas *canvas), FError *error)
{
    FImage *image = frost_image_create(side, side, error);
    FCanvas *canvas = image ? frost_canvas_create(image, error) : NULL;
    if (!canvas) {
        frost_image_release(image);
        return NULL;
    }
    draw(canvas);
    frost_canvas_destroy(canvas);
    return image;
}

static bool set_up(Show *show, FError *error)
{
    static const FColorSwap swaps[] = {{FROST_RGB(0x4a6fd0), FROST_RGB(0xd05fa8)},
                                       {FROST_RGB(0x31499a), FROST_RGB(0x92397a)},
                                       {CORAL, MINT}};
    FImage **images = show->data;
    images[PENGUIN] = make_penguin(error);
    if (!images[PENGUIN])
        return false;
    images[SWAPPED] = frost_image_swap_colors(images[PENGUIN], swaps, COUNT(swaps), error);
    images[FRAME] = paint_image(48, draw_frame, error);
    images[RINGS] = paint_image(512, draw_rings, error);
    return images[SWAPPED] && images[FRAME] && images[RINGS];
}

static void tear_down(Show *show)
{
    for (ImageName name = 0; name < IMAGE_COUNT; name++)
        frost_image_release(image_of(show, name));
}

static FSprite square(double x, double side)
{
    return (FSprite){.x = x, .width = side, .height = side, .anchor = {0.5, 0.5}};
}

static void magnified(const Show *show, FCanvas *canvas, int filter)
{
    FSprite sprite = square(0, 112);
    frost_canvas_set_filter(canvas, filter);
    frost_canvas_draw_sprite(canvas, image_of(show, PENGUIN), &sprite);
}

static void reduced(const Show *show, FCanvas *canvas, int filter)
{
    FSprite sprite = square(0, swing(show, 80, 126, 12));
    frost_canvas_set_filter(canvas, filter);
    frost_canvas_draw_sprite(canvas, image_of(show, RINGS), &sprite);
}

static void treated(const Show *show, FCanvas *canvas, int treatment)
{
    FSprite plain = square(-44, 80), other = square(44, 80);
    other.flip_x = treatment == FLIPPED;
    other.tint = treatment == TINTED ? frost_color_hsv(show->time + 1, 0.7, 1) : 0;
    other.flash = treatment == FLASHED ? frost_color_fade(SNOW, swing(show, 0.2, 1, 1.6)) : 0;
    other.transparency = treatment == FADED ? swing(show, 0.2, 0.9, 3) : 0;
    frost_canvas_draw_sprite(canvas, image_of(show, PENGUIN), &plain);
    frost_canvas_draw_sprite(canvas, image_of(show, PENGUIN), &other);
}

static void turned(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FSprite sprite = square(0, 96);
    sprite.rotation = 0.5 * cos(2 * show->time);
    frost_canvas_draw_sprite(canvas, image_of(show, PENGUIN), &sprite);
}

static void quarters(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    double gap = round(swing(show, 0, 12, 4));
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++)
            frost_canvas_draw_sprite(canvas, image_of(show, PENGUIN),
                                     &(FSprite){column ? gap : -48 - gap, row ? gap : -48 - gap, 48,
                                                48, .source = {8 * column, 8 * row, 8, 8}});
}

static void swapped(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FSprite left = square(-44, 80), right = square(44, 80);
    frost_canvas_draw_sprite(canvas, image_of(show, PENGUIN), &left);
    frost_canvas_draw_sprite(canvas, image_of(show, SWAPPED), &right);
}

static void nine_slice(const Show *show, FCanvas *canvas, int variant)
{
    (void)variant;
    FRect area = centered(2 * round(swing(show, 40, 90, 5)), 2 * round(swing(show, 26, 58, 7)));
    frost_canvas_draw_nine_slice(canvas, image_of(show, FRAME), (FInsets){18, 18, 18, 18}, area);
}

static const Card cards[] = {
    {"Magnified, nearest", magnified, FROST_FILTER_NEAREST},
    {"Magnified, bilinear", magnified, FROST_FILTER_BILINEAR},
    {"Reduced, nearest", reduced, FROST_FILTER_NEAREST},
    {"Reduced, smooth", reduced, FROST_FILTER_SMOOTH},
    {"Flipped", treated, FLIPPED},
    {"Tinted", treated, TINTED},
    {"Flashed", treated, FLASHED},
    {"Faded", treated, FADED},
    {"Rotated", turned},
    {"Source rectangles", quarters},
    {"Palette swap", swapped},
    {"Nine-slice", nine_slice},
};

const Page images_page = {
    "images",
    "Images",
    "The penguin is pixel art. The rings and the frame are drawn into images.",
    cards,
    COUNT(cards),
    .data_size = IMAGE_COUNT * sizeof(FImage *),
    .set_up = set_up,
    .tear_down = tear_down};
