/* Whatever the renderer skips or shares, and whichever kernels it runs, the bytes are the same. */
#include "canvas/canvas.h"
#include "canvas/screen.h"
#include "support/board.h"

enum { OPERATIONS = 120 };

static Board plain_board(int width, int height)
{
    Board board = board_create(width, height);
    Renderer *renderer = &board.canvas->renderer;
    renderer->kernels = fr_kernels(SIMD_BASELINE);
    renderer->tracking = renderer->culling = renderer->sharing = NEVER;
    return board;
}

static void draw_scene(FCanvas *canvas, const Props *props, int seed)
{
    if (seed % 4)
        frost_canvas_clear(canvas, FROST_RGB(0x203040));
    for (int i = 0; i < OPERATIONS; i++)
        draw_anything(canvas, props, (uint64_t)seed << 16 | (uint64_t)i);
}

static void compare_scenes(const char *what, int first_seed, int scenes, Renderer choices)
{
    Props props = props_create();
    for (int seed = first_seed; seed < first_seed + scenes; seed++) {
        int width = seed % 16 == 0 ? 2100 : 1 + seed * 37 % 400, height = 1 + seed * 53 % 230;
        Board expected = plain_board(width, height), actual = board_create(width, height);
        actual.canvas->renderer = choices;
        draw_scene(expected.canvas, &props, seed);
        draw_scene(actual.canvas, &props, seed);
        assert_same_pixels(actual.image, expected.image, what, seed);
        board_destroy(&expected);
        board_destroy(&actual);
    }
    props_destroy(&props);
}

TEST(every_instruction_set_paints_the_same)
{
    if (fr_kernels(SIMD_AVX2) == fr_kernels(SIMD_BASELINE))
        skip();
    compare_scenes("AVX2", 1, 60, (Renderer){fr_kernels(SIMD_AVX2), .culling = NEVER});
    compare_scenes("AVX-512", 100, 60, (Renderer){fr_kernels(SIMD_AVX512), .culling = NEVER});
}

TEST(culling_changes_nothing)
{
    for (int simd = SIMD_BASELINE; simd <= SIMD_AVX512; simd++)
        compare_scenes("culled", 200 + 40 * simd, 40,
                       (Renderer){fr_kernels((Simd)simd), .culling = ALWAYS});
}

TEST(threads_change_nothing)
{
    for (int threads = 2; threads <= 5; threads += 3)
        compare_scenes("shared", 400 + 10 * threads, 15,
                       (Renderer){fr_kernels(SIMD_AVX512), threads, .sharing = ALWAYS});
}

TEST(studies_and_mirrored_copies_change_nothing)
{
    Props studied = props_create(), unstudied = props_create();
    for (int i = 0; i < SCENE_IMAGES; i++) {

        studied.images[i]->sheet->pixmap->study_debt = 0;
        unstudied.images[i]->sheet->pixmap->study_debt = INT64_MAX;
        unstudied.images[i]->sheet->pixmap->drawn_mirrored = INT64_MIN;
    }
    for (int seed = 500; seed < 560; seed++) {
        Board expected = board_create(300, 200), actual = board_create(300, 200);
        draw_scene(expected.canvas, &unstudied, seed);
        draw_scene(actual.canvas, &studied, seed);
        assert_same_pixels(actual.image, expected.image, "studied", seed);
        board_destroy(&expected);
        board_destroy(&actual);
    }
    assert_non_null(studied.images[0]->sheet->pixmap->study);
    assert_non_null(studied.images[0]->sheet->pixmap->mirrors[0]);
    assert_null(unstudied.images[0]->sheet->pixmap->study);
    props_destroy(&studied);
    props_destroy(&unstudied);
}

/* A few operations change from one frame to the next, and now and then none or all. */
static void draw_frame(FCanvas *canvas, const Props *props, int frame)
{
    int era = frame >= 20 && frame < 28 ? frame : 0, step = frame - frame % 5 / 3;
    for (int i = 0; i < 30; i++)
        draw_anything(canvas, props, (uint64_t)(era << 20 | (step + i * 7) / 16 << 8 | i));
}

TEST(repainting_only_damage_changes_nothing)
{
    for (Policy policy = WHEN_IT_PAYS; policy <= ALWAYS; policy++) {
        Props props = props_create();
        Board expected = plain_board(900, 500), actual = board_create(900, 500);
        actual.canvas->renderer.tracking = actual.canvas->renderer.culling = policy;
        for (int frame = 0; frame < 50; frame++) {
            if (frame % 9 == 8)
                frost_image_set_pixel(props.images[3], 20, 35, FROST_RGB(frame));
            if (frame % 11 == 10)
                frost_image_set_pixel(actual.image, 3, 3, FROST_WHITE);
            for (int i = 0; i < 2; i++) {
                FCanvas *canvas = i ? actual.canvas : expected.canvas;
                frost_canvas_clear(canvas, FROST_RGB(0x203040));
                draw_frame(canvas, &props, frame);
            }
            assert_same_pixels(actual.image, expected.image, "damage", frame);
        }
        board_destroy(&expected);
        board_destroy(&actual);
        props_destroy(&props);
    }
}

TEST(an_unchanged_tile_is_really_left_alone)
{
    Board board = board_create(300, 200);
    for (int frame = 0; frame < 2; frame++) {
        frost_canvas_clear(board.canvas, FROST_BLACK);
        frost_canvas_fill_circle(board.canvas, 20 + frame, 20, 9);
        frost_canvas_flush(board.canvas);
        if (frame == 0) /* behind the canvas's back */
            *fr_pixel_at(&board.canvas->buffer, 250, 150) = FROST_RGB(0x123456);
    }
    assert_int_equal(frost_image_pixel(board.image, 250, 150), FROST_RGB(0x123456));
    assert_int_equal(frost_image_pixel(board.image, 28, 20), FROST_WHITE);
    board_destroy(&board);
}

TEST(a_window_that_is_sent_only_the_changes_shows_every_frame)
{
    enum { WIDTH = 900, HEIGHT = 500 };
    Props props = props_create();
    Board expected = plain_board(WIDTH, HEIGHT), window = board_create(WIDTH, HEIGHT);
    Pixmap *buffers[2] = {fr_pixmap_create(WIDTH, HEIGHT), fr_pixmap_create(WIDTH, HEIGHT)};
    FCanvas *screen = fr_canvas_create_screen(NULL);
    FRandom random = {3};
    int still_frames = 0, partial_frames = 0;
    for (int frame = 0; frame < 60; frame++) {
        const PixelBuffer *buffer = &buffers[frost_random_int(&random, 0, 1)]->buffer;
        fr_canvas_begin_frame(screen, buffer, FROST_RGB(0x203040));
        if (frame == 13)
            frost_image_release(frost_canvas_screenshot(screen, NULL));
        draw_frame(screen, &props, frame);
        Changes changes = fr_canvas_end_frame(screen);
        still_frames += changes.count == 0;
        partial_frames += changes.count > 1;
        for (const FPixelRect *rect = changes.rects; rect < changes.rects + changes.count; rect++)
            for (int y = rect->y; y < rect->y + rect->height; y++)
                frost_image_write(window.image, (FPixelRect){rect->x, y, rect->width, 1},
                                  fr_pixel_at(buffer, rect->x, y), FROST_PIXELS_PREMULTIPLIED);
        frost_canvas_clear(expected.canvas, FROST_RGB(0x203040));
        draw_frame(expected.canvas, &props, frame);
        assert_same_pixels(window.image, expected.image, "window", frame);
    }
    assert_true(still_frames > 5 && partial_frames > 15);
    frost_canvas_destroy(screen);
    fr_resource_release(&buffers[0]->resource);
    fr_resource_release(&buffers[1]->resource);
    board_destroy(&expected);
    board_destroy(&window);
    props_destroy(&props);
}

TEST(painting_early_changes_nothing)
{
    Props props = props_create();
    FPath *oval = frost_path_create();
    frost_path_add_ellipse(oval, (FRect){5, 5, 190, 140});
    Board boards[2] = {plain_board(200, 150), board_create(200, 150)};
    for (int b = 0; b < 2; b++) {
        frost_canvas_clip_path(boards[b].canvas, oval);
        for (int i = 0; i < 200; i++) {
            if (i % 20 == 5)
                frost_canvas_save_layer(boards[b].canvas, 0.7);
            draw_anything(boards[b].canvas, &props, (uint64_t)i);
            if (b == 1)
                frost_canvas_flush(boards[b].canvas);
            if (i % 20 == 15)
                frost_canvas_restore(boards[b].canvas);
        }
    }
    assert_same_pixels(boards[1].image, boards[0].image, "flushed", 0);
    board_destroy(&boards[0]);
    board_destroy(&boards[1]);
    frost_path_destroy(oval);
    props_destroy(&props);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_paints_the_same),
        cmocka_unit_test(culling_changes_nothing),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(studies_and_mirrored_copies_change_nothing),
        cmocka_unit_test(repainting_only_damage_changes_nothing),
        cmocka_unit_test(an_unchanged_tile_is_really_left_alone),
        cmocka_unit_test(a_window_that_is_sent_only_the_changes_shows_every_frame),
        cmocka_unit_test(painting_early_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
