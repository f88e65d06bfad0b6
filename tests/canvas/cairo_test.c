/* Thousands of seeded drawings, each painted by Frost and by Cairo on the same background.
 *
 * The error between two pictures adds up each pixel's largest difference in a channel, less
 * ROUNDING, and is counted in pixels that are wholly wrong. Each drawing's error must be within a
 * fifth of what moving it by one pixel gives, plus one. The mean must be within MAX_MEAN_ERROR. */
#include "canvas/painters/random_drawing.h"
#include "support/scratch.h"
#include "support/test.h"

enum { SIDE = DRAWING_SIDE, AREA = SIDE * SIDE, DRAWINGS = 5000, ROUNDING = 3 };

static const double SHARE_OF_SHIFT = 0.2, MAX_MEAN_ERROR = 0.4;

static const FVec2 unmoved = {0, 0};
static uint32_t art[ART_COUNT][DRAWING_ART_SIDE * DRAWING_ART_SIDE], background[AREA];

static int set_up(void **state __attribute__((unused)))
{
    for (Art i = 0; i < ART_COUNT; i++)
        make_art(i, DRAWING_ART_SIDE, art[i]);
    /* From clear to opaque, so that every composite rule shows. */
    for (int i = 0; i < AREA; i++) {
        int alpha = (int)fmin(fmax(i % SIDE * 5 - 60, 0), 255), y = i / SIDE;
        background[i] = (uint32_t)alpha << 24 | alpha * y / SIDE << 16 | alpha / 4 << 8 | alpha / 2;
    }
    Easel easel = {SIDE, SIDE, DRAWING_ART_SIDE, {art[ART_BLOB], art[ART_TILE]}, .precise = true};
    frost_painter.open(&easel);
    cairo_painter.open(&easel);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    frost_painter.close();
    cairo_painter.close();
    return 0;
}

static void paint(const Painter *painter, Drawing drawing, FVec2 shift, uint32_t *pixels)
{
    drawing.transform.tx += shift.x;
    drawing.transform.ty += shift.y;
    painter->write(background);
    REQUIRE(painter->begin(&drawing));
    painter->draw(&drawing, (FVec2){0, 0});
    painter->end();
    painter->read(pixels);
}

/* The most in any channel. */
static int difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int here = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        most = here > most ? here : most;
    }
    return most;
}

/* Saves Frost's picture, Cairo's and their difference, side by side. */
static void report(const Drawing *drawing, const uint32_t *frost, int seed, double error)
{
    char name[64];
    snprintf(name, sizeof name, "tests/canvas/cairo_test-%d.png", seed);
    print_error("drawing %d has an error of %.1f: see %s\n", seed, error, build_path(name).text);
    uint32_t cairo[AREA], apart[AREA];
    paint(&cairo_painter, *drawing, unmoved, cairo);
    for (int i = 0; i < AREA; i++)
        apart[i] = FROST_RGB(0x010101 * difference(frost[i], cairo[i]));
    const uint32_t *pictures[] = {frost, cairo, apart};
    FImage *image = frost_image_create(3 * SIDE, SIDE, NULL);
    for (int i = 0; i < 3; i++)
        frost_image_write(image, (FPixelRect){i * SIDE, 0, SIDE, SIDE}, pictures[i],
                          FROST_PIXELS_PREMULTIPLIED);
    REQUIRE(frost_image_save(image, build_path(name).text, NULL));
    frost_image_release(image);
}

static double error_between(const uint32_t *a, const uint32_t *b)
{
    int sum = 0;
    for (int i = 0; i < AREA; i++) {
        int excess = a[i] == b[i] ? 0 : difference(a[i], b[i]) - ROUNDING;
        sum += excess > 0 ? excess : 0;
    }
    return sum / 255.0;
}

static double error_from_cairo(const Drawing *drawing, FVec2 shift, const uint32_t *picture)
{
    uint32_t cairo[AREA];
    paint(&cairo_painter, *drawing, shift, cairo);
    return error_between(picture, cairo);
}

/* Gives the one-pixel step that changes Cairo's picture more, and returns that change. */
static double plainer_step(const Drawing *drawing, FVec2 *step)
{
    uint32_t cairo[AREA];
    paint(&cairo_painter, *drawing, unmoved, cairo);
    double across = error_from_cairo(drawing, (FVec2){1, 0}, cairo);
    double down = error_from_cairo(drawing, (FVec2){0, 1}, cairo);
    *step = (FVec2){across >= down, across < down};
    return fmax(across, down);
}

static bool agrees_with_cairo(const Drawing *drawing, const uint32_t *picture, double *error)
{
    *error = error_from_cairo(drawing, unmoved, picture);
    if (*error <= 1)
        return true;
    /* Cairo rounds to 1/256 pixel, which can tip a hard edge or a nearest sample the other way. */
    for (int i = 0; i < 4; i++) {
        FVec2 nudge = {(i & 1 ? 1 : -1) / 256.0, (i & 2 ? 1 : -1) / 256.0};
        *error = fmin(*error, error_from_cairo(drawing, nudge, picture));
    }
    FVec2 step;
    return *error <= 1 + SHARE_OF_SHIFT * plainer_step(drawing, &step);
}

TEST(random_drawings_agree_with_cairo)
{
    double total = 0;
    int visible = 0, failures = 0;
    for (int seed = 0; seed < DRAWINGS; seed++) {
        RandomDrawing made;
        uint32_t frost[AREA];
        double error;
        make_random_drawing(&made, seed);
        paint(&frost_painter, made.drawing, unmoved, frost);
        if (!agrees_with_cairo(&made.drawing, frost, &error) && failures++ < 10)
            report(&made.drawing, frost, seed, error);
        total += error;
        visible += error_between(frost, background) > 10;
        free_random_drawing(&made);
    }
    print_message("mean error %.3f; %d drawings are plain to see\n", total / DRAWINGS, visible);
    assert_int_equal(failures, 0);
    assert_true(total / DRAWINGS <= MAX_MEAN_ERROR);
    assert_true(visible > DRAWINGS * 3 / 4);
}

TEST(a_shift_of_one_pixel_would_fail)
{
    int shifted = 0;
    for (int seed = 0; seed < 300; seed++) {
        RandomDrawing made;
        uint32_t frost[AREA];
        double error;
        FVec2 step;
        make_random_drawing(&made, seed);
        if (plainer_step(&made.drawing, &step) > 2) {
            paint(&frost_painter, made.drawing, step, frost);
            assert_false(agrees_with_cairo(&made.drawing, frost, &error));
            shifted++;
        }
        free_random_drawing(&made);
    }
    assert_true(shifted > 240);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_drawings_agree_with_cairo),
        cmocka_unit_test(a_shift_of_one_pixel_would_fail),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
