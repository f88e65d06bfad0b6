/* The renderer beside a plain model that works out each pixel alone, in doubles. */
#include "support/board.h"

enum { WIDTH = 110, HEIGHT = 90, ALPHA = 3 };

typedef struct {
    double channel[4]; /* premultiplied, from 0 to 1 */
} Pixel;

static Pixel unpack(uint32_t value)
{
    Pixel pixel;
    for (int i = 0; i < 4; i++)
        pixel.channel[i] = (value >> 8 * i & 255) / 255.0;
    return pixel;
}

static void assert_close(uint32_t actual, Pixel expected, double tolerance, int seed, int x, int y)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs((actual >> 8 * i & 255) - expected.channel[i] * 255) <= tolerance))
            FAIL("seed %d: channel %d of (%d, %d) is %u, not %.2f", seed, i, x, y,
                 actual >> 8 * i & 255, expected.channel[i] * 255);
}

static Pixel blended(FBlend blend, Pixel source, Pixel target)
{
    double sa = source.channel[ALPHA], ta = target.channel[ALPHA];
    Pixel result;
    for (int i = 0; i < 4; i++) {
        double s = source.channel[i], t = target.channel[i];
        const double by_rule[] = {
            [FROST_BLEND_SRC_OVER] = s + t * (1 - sa),
            [FROST_BLEND_ADD] = fmin(s + t, 1),
            [FROST_BLEND_MULTIPLY] = s * t + s * (1 - ta) + t * (1 - sa),
            [FROST_BLEND_SCREEN] = s + t - s * t,
            [FROST_BLEND_CLEAR] = 0,
            [FROST_BLEND_SRC] = s,
            [FROST_BLEND_DST] = t,
            [FROST_BLEND_DST_OVER] = t + s * (1 - ta),
            [FROST_BLEND_SRC_IN] = s * ta,
            [FROST_BLEND_DST_IN] = t * sa,
            [FROST_BLEND_SRC_OUT] = s * (1 - ta),
            [FROST_BLEND_DST_OUT] = t * (1 - sa),
            [FROST_BLEND_SRC_ATOP] = s * ta + t * (1 - sa),
            [FROST_BLEND_DST_ATOP] = t * sa + s * (1 - ta),
            [FROST_BLEND_XOR] = s * (1 - ta) + t * (1 - sa),
        };
        result.channel[i] = by_rule[blend];
    }
    return result;
}

TEST(source_over_is_right_for_every_alpha_and_level)
{
    Board board = board_create(256, 256);
    FImage *veil = frost_image_create(256, 256, NULL);
    for (int i = 0; i < 256 * 256; i++) {
        frost_image_set_pixel(board.image, i % 256, i / 256, FROST_RGB(i % 256 * 0x010101));
        frost_image_set_pixel(veil, i % 256, i / 256, FROST_RGBA(0, i / 256));
    }
    frost_canvas_draw_image(board.canvas, veil, 0, 0);
    for (int alpha = 0; alpha < 256; alpha++)
        for (int level = 0; level < 256; level++) {
            double left = level * (255 - alpha) / 255.0 / 255;
            assert_close(premultiplied_at(board.image, level, alpha),
                         (Pixel){{left, left, left, 1}}, 0.51, 0, level, alpha);
        }
    frost_image_release(veil);
    board_destroy(&board);
}

static Pixel texel(FImage *image, FPixelRect part, double u, double v)
{
    return unpack(premultiplied_at(image, part.x + (int)fmin(fmax(floor(u), 0), part.width - 1),
                                   part.y + (int)fmin(fmax(floor(v), 0), part.height - 1)));
}

static Pixel bilinear(FImage *image, FPixelRect part, FVec2 at)
{
    double u = at.x - 0.5, v = at.y - 0.5, fu = u - floor(u), fv = v - floor(v);
    Pixel sum = {{0}};
    for (int corner = 0; corner < 4; corner++) {
        Pixel pixel = texel(image, part, u + (corner & 1), v + (corner >> 1));
        for (int i = 0; i < 4; i++)
            sum.channel[i] +=
                pixel.channel[i] * (corner & 1 ? fu : 1 - fu) * (corner & 2 ? fv : 1 - fv);
    }
    return sum;
}

static FTransform any_transform(FRandom *random, int kind)
{
    double terms[6];
    for (int i = 0; i < 6; i++)
        terms[i] = frost_random_range(random, 0.4, 3) * (frost_random_int(random, 0, 3) ? 1 : -1);
    FVec2 place = {40 + 15 * terms[4], 30 + 15 * terms[5]};
    if (kind == 0)
        return frost_transform_translation(round(place.x), round(place.y));
    if (kind == 1)
        return frost_transform_translation(place.x, place.y);
    return (FTransform){
        terms[0], kind == 3 ? terms[1] / 2 : 0, kind == 3 ? terms[2] / 9 : 0, terms[3], place.x,
        place.y};
}

/* Whether rounding may put the point on either side of a line between texels. */
static bool on_a_line(FVec2 at)
{
    return fabs(at.x - round(at.x)) < 0.01 || fabs(at.y - round(at.y)) < 0.01;
}

static void check_image(int seed)
{
    FRandom random = {(uint64_t)seed};
    FImage *image = random_image(&random, 47, 40, seed % 3 * 4),
           *ground = random_image(&random, WIDTH, HEIGHT, 0);
    FSprite sprite = {.source = {2, 1, 41, 36}, .tint = seed % 5 ? 0 : FROST_RGB(0x40c0ff)};
    FBlend blend =
        seed % 7 < 3 ? FROST_BLEND_SRC_OVER : (FBlend)frost_random_int(&random, 1, FROST_BLEND_XOR);
    bool smooth = seed / 4 % 2;
    double opacity = seed % 11 < 4 ? 0.6 : 1;
    FTransform transform = any_transform(&random, seed % 4), inverse;
    REQUIRE(frost_transform_invert(transform, &inverse));

    Board board = board_create(WIDTH, HEIGHT);
    frost_canvas_draw_image(board.canvas, ground, 0, 0);
    frost_canvas_set_transform(board.canvas, transform);
    frost_canvas_set_antialias(board.canvas, false);
    frost_canvas_set_filter(board.canvas, smooth ? FROST_FILTER_BILINEAR : FROST_FILTER_NEAREST);
    frost_canvas_set_blend(board.canvas, blend);
    frost_canvas_set_opacity(board.canvas, opacity);
    frost_canvas_draw_sprite(board.canvas, image, &sprite);

    Pixel tint = unpack(sprite.tint ? sprite.tint : FROST_WHITE);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            FVec2 at = frost_transform_point(inverse, (FVec2){x + 0.5, y + 0.5});
            if (on_a_line(at))
                continue;
            Pixel expected = unpack(premultiplied_at(ground, x, y));
            bool inside = frost_rect_contains((FRect){0, 0, 41, 36}, at);
            if (inside) {
                Pixel source = smooth ? bilinear(image, sprite.source, at)
                                      : texel(image, sprite.source, at.x, at.y);
                for (int i = 0; i < 4; i++)
                    source.channel[i] *= opacity * tint.channel[i];
                expected = blended(blend, source, expected);
            }
            /* Half a level for each rounding on the way, of the colour and of its alpha. */
            double tolerance = 1.02 + (smooth ? 2 : 0) + (opacity < 1 || sprite.tint ? 1.5 : 0);
            assert_close(premultiplied_at(board.image, x, y), expected, inside ? tolerance : 0.001,
                         seed, x, y);
        }
    board_destroy(&board);
    frost_image_release(image);
    frost_image_release(ground);
}

TEST(images_match_the_model_under_any_transform_filter_and_rule)
{
    for (int seed = 0; seed < 300; seed++)
        check_image(seed);
}

/* The part of a polygon on one side of an upright or level line. */
static int cut(FVec2 *points, int count, bool upright, double at, double side)
{
    FVec2 kept[64];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        FVec2 a = points[i], b = points[(i + 1) % count];
        double da = side * ((upright ? a.x : a.y) - at), db = side * ((upright ? b.x : b.y) - at);
        if (da >= 0)
            kept[kept_count++] = a;
        if ((da >= 0) != (db >= 0))
            kept[kept_count++] =
                (FVec2){a.x + (b.x - a.x) * da / (da - db), a.y + (b.y - a.y) * da / (da - db)};
    }
    memcpy(points, kept, sizeof *kept * (size_t)kept_count);
    return kept_count;
}

static double area_within(const FVec2 *polygon, int count, FRect box)
{
    FVec2 points[64];
    memcpy(points, polygon, sizeof *points * (size_t)count);
    count = cut(points, cut(points, count, true, box.x, 1), true, box.x + box.width, -1);
    count = cut(points, cut(points, count, false, box.y, 1), false, box.y + box.height, -1);
    double area = 0;
    for (int i = 0; i < count; i++) {
        FVec2 a = points[i], b = points[(i + 1) % count];
        area += (a.x - box.x) * (b.y - box.y) - (b.x - box.x) * (a.y - box.y);
    }
    return fabs(area) / 2 / (box.width * box.height);
}

static void assert_covers(Board *board, const FVec2 *polygon, int count, double tolerance, int seed)
{
    uint32_t *pixels = pixels_of(board->image);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            double area = area_within(polygon, count, (FRect){x, y, 1, 1});
            assert_close(pixels[y * WIDTH + x], (Pixel){{area, area, area, area}}, tolerance, seed,
                         x, y);
        }
    free(pixels);
    frost_canvas_clear(board->canvas, 0);
}

/* A star, which never crosses itself. */
static void make_star(FVec2 points[9], int seed)
{
    FRandom random = {(uint64_t)seed};
    FVec2 center = {frost_random_range(&random, 0, WIDTH), 10 + seed % 70};
    for (int i = 0; i < 9; i++) {
        double angle = (i + frost_random_range(&random, 0, 1)) * 2 * FROST_PI / (seed % 2 ? 9 : -9);
        double reach = frost_random_range(&random, 1, seed % 5 ? 50 : 900);
        points[i] = (FVec2){center.x + reach * cos(angle), center.y + reach * sin(angle)};
    }
}

TEST(a_polygon_covers_each_pixel_by_its_area)
{
    Board board = board_create(WIDTH, HEIGHT);
    for (int seed = 0; seed < 60; seed++) {
        FVec2 star[9];
        make_star(star, seed);
        frost_canvas_fill_polygon(board.canvas, star, 9);
        assert_covers(&board, star, 9, 2.5, seed);
    }
    board_destroy(&board);
}

TEST(without_antialiasing_a_pixel_is_in_when_its_centre_is)
{
    Board board = board_create(WIDTH, HEIGHT);
    frost_canvas_set_antialias(board.canvas, false);
    for (int seed = 0; seed < 60; seed++) {
        FVec2 star[9];
        make_star(star, seed);
        frost_canvas_clear(board.canvas, 0);
        frost_canvas_fill_polygon(board.canvas, star, 9);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                double near_centre = area_within(star, 9, (FRect){x + 0.49, y + 0.49, 0.02, 0.02});
                uint32_t pixel = premultiplied_at(board.image, x, y);
                if (!((pixel == 0 && near_centre < 0.9999) ||
                      (pixel == FROST_WHITE && near_centre > 0.0001)))
                    FAIL("seed %d: (%d, %d) is %08x", seed, x, y, pixel);
            }
    }
    board_destroy(&board);
}

TEST(rectangles_cover_each_pixel_by_their_area)
{
    Board board = board_create(WIDTH, HEIGHT);
    for (int seed = 0; seed < 80; seed++) {
        FRandom random = {(uint64_t)seed};
        FRect rect = {-30.3, -9.6, frost_random_range(&random, 3, 150), 0};
        rect.height = frost_random_range(&random, 0.1, seed % 3 ? 4 : 90);
        FTransform turn =
            frost_transform_rotation(seed % 2 ? frost_random_range(&random, 0, 7) : 0);
        turn.tx = 50 + seed / 7.0;
        turn.ty = 55 + seed / 9.0;
        FVec2 corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] =
                frost_transform_point(turn, (FVec2){rect.x + (i == 1 || i == 2 ? rect.width : 0),
                                                    rect.y + (i >= 2 ? rect.height : 0)});
        frost_canvas_set_transform(board.canvas, turn);
        frost_canvas_fill_rect(board.canvas, rect);
        uint32_t *pixels = pixels_of(board.image);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH, y = i / WIDTH;
            double area = area_within(corners, 4, (FRect){x, y, 1, 1}), tolerance = 1.6;
            for (int k = 0; seed % 2 && k < 4;
                 k++) /* where two turned edges meet, it is an estimate */
                if (hypot(x + 0.5 - corners[k].x, y + 0.5 - corners[k].y) < 1.2)
                    tolerance = 24;
            assert_close(pixels[i], (Pixel){{area, area, area, area}}, tolerance, seed, x, y);
        }
        free(pixels);
        frost_canvas_clear(board.canvas, 0);
    }
    board_destroy(&board);
}

TEST(circles_have_the_right_area_and_edge)
{
    Board board = board_create(WIDTH, HEIGHT);
    for (int seed = 0; seed < 100; seed++) {
        double radius = 0.5 + seed * seed / 260.0, hole = seed % 2 && radius > 3 ? radius - 1.5 : 0;
        FVec2 center = {55 + seed / 37.0, 44 + seed / 59.0};
        frost_canvas_clear(board.canvas, 0);
        frost_canvas_set_stroke_width(board.canvas, 1.5);
        if (hole > 0)
            frost_canvas_stroke_circle(board.canvas, center.x, center.y, radius - 0.75);
        else
            frost_canvas_fill_circle(board.canvas, center.x, center.y, radius);
        double total = 0, area = FROST_PI * (radius * radius - hole * hole);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                double distance = hypot(x + 0.5 - center.x, y + 0.5 - center.y);
                double inside = fmin(radius - distance, hole > 0 ? distance - hole : 9);
                double covered = (premultiplied_at(board.image, x, y) >> 24) / 255.0;
                assert_near(covered, fmin(fmax(inside + 0.5, 0), 1),
                            fabs(inside) > 0.75 ? 0
                            : radius > 4        ? 0.07
                                                : 0.25);
                total += covered;
            }
        assert_near(total, area, 0.2 + area / 100);
    }
    board_destroy(&board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(source_over_is_right_for_every_alpha_and_level),
        cmocka_unit_test(images_match_the_model_under_any_transform_filter_and_rule),
        cmocka_unit_test(a_polygon_covers_each_pixel_by_its_area),
        cmocka_unit_test(without_antialiasing_a_pixel_is_in_when_its_centre_is),
        cmocka_unit_test(rectangles_cover_each_pixel_by_their_area),
        cmocka_unit_test(circles_have_the_right_area_and_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
