/* What a user of the canvas may rely on, beyond the pixels of single operations. */
#include "support/allocations.h"
#include "support/board.h"

static const FColor RED = FROST_RGB(0xff0000), GREEN = FROST_RGB(0x00ff00),
                    MAGENTA = FROST_RGB(0xff00ff);

static FImage *flat_image(int width, int height, FColor color)
{
    Board board = board_create(width, height);
    frost_canvas_clear(board.canvas, color);
    frost_canvas_destroy(board.canvas);
    return board.image;
}

TEST(an_image_is_drawn_as_it_was_at_the_call)
{
    Board board = board_create(8, 4), stamp = board_create(2, 2);
    frost_canvas_clear(stamp.canvas, RED);
    frost_canvas_draw_image(board.canvas, stamp.image, 0, 0);
    frost_canvas_clear(stamp.canvas, GREEN);
    frost_canvas_draw_image(board.canvas, stamp.image, 2, 0);
    frost_image_set_pixel(stamp.image, 0, 0, MAGENTA);
    frost_canvas_draw_image(board.canvas, stamp.image, 4, 0);
    board_destroy(&stamp);
    frost_canvas_draw_image(board.canvas, board.image, 2, 1);
    const FColor expected[3][4] = {
        {RED, GREEN, MAGENTA, 0}, {RED, RED, GREEN, MAGENTA}, {0, RED, GREEN, GREEN}};
    for (int i = 0; i < 12; i++)
        assert_int_equal(frost_image_pixel(board.image, i % 4 * 2, i / 4), expected[i / 4][i % 4]);
    board_destroy(&board);
}

TEST(canvases_on_one_sheet_draw_in_the_order_of_their_calls)
{
    Board board = board_create(40, 40);
    FImage *part = frost_image_sub(board.image, (FPixelRect){3, 5, 7, 9}, NULL);
    FCanvas *inner = frost_canvas_create(part, NULL);
    frost_canvas_clear(board.canvas, RED);
    frost_canvas_clear(inner, GREEN);
    frost_canvas_fill_rect(board.canvas, (FRect){3, 5, 1, 1});
    frost_canvas_destroy(inner);
    for (int i = 0; i < 40 * 40; i++) {
        int x = i % 40, y = i / 40;
        FColor inside = x == 3 && y == 5 ? FROST_WHITE : GREEN;
        assert_int_equal(frost_image_pixel(board.image, x, y),
                         x >= 3 && x < 10 && y >= 5 && y < 14 ? inside : RED);
    }
    assert_int_equal(frost_image_pixel(part, 0, 0), FROST_WHITE);
    frost_image_release(part);
    board_destroy(&board);
}

TEST(a_layer_fades_as_one_picture_and_shows_only_when_closed)
{
    Board board = board_create(30, 100);
    frost_canvas_clear(board.canvas, FROST_BLACK);
    frost_canvas_save_layer(board.canvas, 0.4);
    frost_canvas_set_color(board.canvas, RED);
    frost_canvas_fill_rect(board.canvas, (FRect){0, 0, 20, 90});
    assert_int_equal(frost_image_pixel(board.image, 5, 5), FROST_BLACK);
    frost_canvas_set_color(board.canvas, GREEN);
    frost_canvas_fill_rect(board.canvas, (FRect){10, 0, 20, 90});
    frost_canvas_restore(board.canvas);
    assert_int_equal(frost_canvas_color(board.canvas), FROST_WHITE);
    assert_int_equal(frost_image_pixel(board.image, 5, 80), FROST_RGB(0x660000));
    assert_int_equal(frost_image_pixel(board.image, 15, 80), FROST_RGB(0x006600));
    board_destroy(&board);
}

TEST(limits_and_unmatched_restores_are_reported)
{
    for (int kind = 0; kind < 3; kind++) {
        Board board = board_create(4, 4);
        int count = kind == 0 ? FROST_CANVAS_MAX_SAVES : kind == 1 ? FROST_CANVAS_MAX_LAYERS : 0;
        for (int i = 0; i <= count; i++) {
            assert_null(frost_canvas_error(board.canvas));
            if (kind == 1)
                frost_canvas_save_layer(board.canvas, 1);
            else
                (kind == 0 ? frost_canvas_save : frost_canvas_restore)(board.canvas);
        }
        REQUIRE(frost_canvas_error(board.canvas));
        assert_int_equal(frost_canvas_error(board.canvas)->code,
                         count ? FROST_ERROR_LIMIT : FROST_ERROR_ARGUMENT);
        frost_canvas_fill_rect(board.canvas, (FRect){0, 0, 4, 4});
        frost_canvas_destroy(board.canvas);
        assert_int_equal(frost_image_pixel(board.image, 1, 1), FROST_WHITE);
        frost_image_release(board.image);
    }
}

TEST(neighbours_in_an_atlas_never_bleed_in)
{
    Board atlas = board_create(64, 64), board = board_create(70, 70);
    frost_canvas_clear(atlas.canvas, MAGENTA);
    frost_canvas_set_color(atlas.canvas, GREEN);
    frost_canvas_fill_rect(atlas.canvas, (FRect){13, 9, 21, 23});
    FImage *cell = frost_image_sub(atlas.image, (FPixelRect){13, 9, 21, 23}, NULL);
    FPaint *texture = frost_paint_texture(cell, (FRect){0.3, 0.7, 21, 23}, NULL);
    for (int i = 0; i < 400; i++) {
        frost_canvas_save(board.canvas);
        frost_canvas_set_filter(board.canvas, (FFilter)(i % 4));
        frost_canvas_translate(board.canvas, 30 + i / 41.0, 30 + i / 53.0);
        frost_canvas_scale(board.canvas, 0.05 + i * i / 50000.0, 0.05 + i / 150.0);
        frost_canvas_rotate(board.canvas, i % 3 ? 0 : i);
        frost_canvas_set_paint(board.canvas, texture);
        frost_canvas_fill_circle(board.canvas, 0, 0, i % 7 ? 0 : 40);
        frost_canvas_draw_sprite(board.canvas, atlas.image,
                                 &(FSprite){.source = {13, 9, 21, 23},
                                            .anchor = {0.5, 0.5},
                                            .flip_x = i % 5 == 1,
                                            .flip_y = i % 5 == 2});
        frost_canvas_restore(board.canvas);
        uint32_t *pixels = pixels_of(board.image), any = 0;
        for (int k = 0; k < 70 * 70; k++) {
            assert_int_equal(pixels[k],
                             (pixels[k] >> 24) * 0x01000100U); /* no dark fringe either */
            any |= pixels[k];
        }
        assert_true(any);
        free(pixels);
        frost_canvas_clear(board.canvas, 0);
    }
    frost_paint_release(texture);
    frost_image_release(cell);
    board_destroy(&atlas);
    board_destroy(&board);
}

TEST(tiles_meet_with_no_gap_or_overlap_at_any_zoom)
{
    Board board = board_create(101, 67);
    FImage *tile = flat_image(16, 16, FROST_RGBA(0xffffff, 128));
    for (int i = 0; i < 200; i++) {
        frost_canvas_clear(board.canvas, 0);
        double zoom = i % 10 ? 0.45 + i / 61.0 : 1;
        frost_canvas_set_transform(board.canvas,
                                   (FTransform){zoom, 0, 0, zoom, -i / 8.0, -i / 7.3});
        frost_canvas_set_filter(board.canvas, (FFilter)(i % 4));
        frost_canvas_set_antialias(board.canvas, i % 4 < FROST_FILTER_BILINEAR);
        for (int row = 0; row < 12; row++)
            for (int column = 0; column < 18; column++)
                frost_canvas_draw_sprite(board.canvas, tile,
                                         &(FSprite){column * 16, row * 16, .flip_x = row % 2});
        uint32_t *pixels = pixels_of(board.image);
        for (int k = 0; k < 101 * 67; k++)
            assert_int_equal(pixels[k], 0x80808080);
        free(pixels);
    }
    frost_image_release(tile);
    board_destroy(&board);
}

TEST(a_fine_pattern_turns_evenly_grey_when_much_reduced)
{
    FImage *checks = frost_image_create(255, 255, NULL);
    for (int i = 0; i < 255 * 255; i++)
        frost_image_set_pixel(checks, i % 255, i / 255, i % 2 ? FROST_WHITE : FROST_BLACK);
    Board board = board_create(16, 16);
    for (int i = 0; i < 60; i++) {
        double size = 26 + 2 * i;
        frost_canvas_draw_sprite(
            board.canvas, checks,
            &(FSprite){8 + i / 60.0, 8, size, i % 3 ? size : 255, {0.5, 0.5}, i % 2 ? i : 0});
        for (int k = 0; k < 16 * 16; k++)
            assert_in_range(frost_image_pixel(board.image, k % 16, k / 16) & 255, 126, 129);
    }
    frost_image_release(checks);
    board_destroy(&board);
}

TEST(a_flash_keeps_the_outline_and_a_tint_keeps_the_shading)
{
    FImage *image =
        frost_image_from_pixels(2, 1, (FColor[]){0xff804020, 0x80804020}, FROST_PIXELS_COLOR, NULL);
    Board board = board_create(2, 3);
    frost_canvas_draw_sprite(board.canvas, image, &(FSprite){.flash = FROST_WHITE});
    frost_canvas_draw_sprite(board.canvas, image, &(FSprite){.y = 1, .tint = FROST_RGB(0x00ff80)});
    frost_canvas_draw_sprite(board.canvas, image, &(FSprite){.y = 2, .tint = FROST_RGBA(0, 128)});
    assert_int_equal(frost_image_pixel(board.image, 0, 0), FROST_WHITE);
    assert_int_equal(frost_image_pixel(board.image, 1, 0), 0x80ffffff);
    assert_int_equal(frost_image_pixel(board.image, 0, 1), 0xff004010);
    assert_int_equal(frost_image_pixel(board.image, 0, 2), 0xff402010);
    frost_image_release(image);
    board_destroy(&board);
}

TEST(a_nine_slice_keeps_its_borders)
{
    FImage *frame = frost_image_from_art(
        "rggr\ngmmg\nrggr", (FArtColor[]){{'r', RED}, {'g', GREEN}, {'m', MAGENTA}, {0}}, NULL);
    Board board = board_create(20, 10);
    frost_canvas_draw_nine_slice(board.canvas, frame, (FInsets){1, 1, 1, 1}, (FRect){0, 0, 20, 10});
    for (int i = 0; i < 200; i++) {
        int borders = (i % 20 % 19 == 0) + (i / 20 % 9 == 0);
        assert_int_equal(frost_image_pixel(board.image, i % 20, i / 20), borders == 2 ? RED
                                                                         : borders    ? GREEN
                                                                                      : MAGENTA);
    }
    frost_image_release(frame);
    board_destroy(&board);
}

static void draw_with(FCanvas *canvas, FImage *image, int kind, const double v[4])
{
    FRect rect = {v[0], v[1], v[2], v[3]};
    if (kind == 0)
        frost_canvas_fill_rect(canvas, rect);
    else if (kind == 1)
        frost_canvas_fill_circle(canvas, v[0], v[1], v[2] + 0 * v[3]);
    else if (kind == 2)
        frost_canvas_stroke_ellipse(canvas, rect);
    else if (kind == 3)
        frost_canvas_stroke_line(canvas, v[0], v[1], v[2], v[3]);
    else if (kind == 4)
        frost_canvas_fill_polygon(canvas, (FVec2[]){{v[0], v[1]}, {v[2], v[3]}, {5, 30}}, 3);
    else if (kind == 5)
        frost_canvas_draw_nine_slice(canvas, image, (FInsets){2, 2, 2, 2}, rect);
    else
        frost_canvas_draw_sprite(canvas, image,
                                 &(FSprite){v[0], v[1], v[2], v[3], .rotation = kind - 6});
}

TEST(wild_numbers_draw_nothing_or_stay_in_the_clip)
{
    static const double wild[] = {NAN,    INFINITY, -INFINITY, 1e308, -1e308, 1e18, -3e9, 70000,
                                  1e-310, 1e-9,     0,         -7,    9,      20,   31.5};
    FRandom random = {5};
    FImage *image = random_image(&random, 12, 12, 0);
    Board board = board_create(40, 40);
    frost_canvas_clip_rect(board.canvas, (FRect){4, 4, 32, 32});
    for (int i = 0; i < 20000; i++) {
        double v[10];
        for (int k = 0; k < 10; k++)
            v[k] = wild[frost_random_int(&random, frost_random_int(&random, 0, 1) ? 0 : 10, 14)];
        frost_canvas_save(board.canvas);
        frost_canvas_set_filter(board.canvas, (FFilter)(i / 8 % 4));
        frost_canvas_set_antialias(board.canvas, i % 5);
        if (i % 3 == 0)
            frost_canvas_concat(board.canvas, (FTransform){v[4], v[5], v[6], v[7], v[8], v[9]});
        FPaint *paint =
            i % 7 == 0   ? frost_paint_radial((FVec2){v[4], v[5]}, v[6],
                                              &(FGradient){RED, GREEN, .extend = (FExtend)(i % 3),
                                                           .focus = {v[7], v[8]}},
                                              NULL)
            : i % 7 == 1 ? frost_paint_texture(image, (FRect){v[4], v[5], v[6], v[7]}, NULL)
                         : NULL;
        frost_canvas_set_paint(board.canvas, paint);
        frost_paint_release(paint);
        draw_with(board.canvas, image, i % 8, v);
        frost_canvas_restore(board.canvas);
        bool finite = isfinite(v[0]) && isfinite(v[1]) && isfinite(v[2]) && isfinite(v[3]);
        uint32_t *pixels = pixels_of(board.image);
        for (int k = 0; k < 40 * 40; k++)
            if (pixels[k] && !(finite && (k % 40 - 4U) < 32 && (k / 40 - 4U) < 32))
                FAIL("case %d drew at (%d, %d)", i, k % 40, k / 40);
        free(pixels);
        frost_canvas_clear(board.canvas, 0);
    }
    frost_image_release(image);
    board_destroy(&board);
}

TEST(huge_shapes_fill_their_side_of_the_target)
{
    Board board = board_create(40, 40);
    for (int i = 0; i < 9; i++) {
        double far = (double[]){1e5, 1e9, 1e13}[i / 3];
        frost_canvas_clear(board.canvas, 0);
        if (i % 3 == 0)
            frost_canvas_fill_rect(board.canvas, (FRect){-far, -far, far + 20, 2 * far});
        else if (i % 3 == 1)
            frost_canvas_fill_circle(board.canvas, 20 - far, 20, far);
        else
            frost_canvas_fill_polygon(board.canvas, (FVec2[]){{20, -far}, {20, far}, {-far, 0}}, 3);
        for (int k = 0; k < 40 * 40; k++)
            assert_near(frost_image_pixel(board.image, k % 40, k / 40) >> 24, k % 40 < 20 ? 255 : 0,
                        20);
    }
    board_destroy(&board);
}

TEST(a_steady_frame_allocates_nothing)
{
    Props props = props_create();
    FPath *oval = frost_path_create();
    frost_path_add_ellipse(oval, (FRect){5, 5, 190, 140});
    Board board = board_create(200, 150);
    long before = 0;
    for (int frame = 0; frame < 6; frame++) {
        before = frame == 3 ? allocation_count() : before;
        frost_canvas_clear(board.canvas, FROST_RGB(frame));
        frost_canvas_save_layer(board.canvas, 0.5);
        frost_canvas_clip_path(board.canvas, oval);
        for (int i = 0; i < 80; i++)
            draw_with(board.canvas, props.images[i % 3], i % 8, (double[]){i, i, 9, 40});
        frost_canvas_restore(board.canvas);
        frost_canvas_flush(board.canvas);
    }
    assert_int_equal(allocation_count(), before);
    frost_path_destroy(oval);
    board_destroy(&board);
    props_destroy(&props);
}

TEST(each_failed_allocation_is_survived)
{
    Props props = props_create();
    int reported = 0;
    for (long successes = 0;; successes++) {
        fail_allocation_after(successes);
        FImage *image = frost_image_create(150, 140, NULL);
        FCanvas *canvas = frost_canvas_create(image, NULL);
        for (uint64_t i = 0; canvas && i < 60; i++) {
            draw_anything(canvas, &props, i);
            if (i % 25 == 0)
                frost_canvas_draw_image(canvas, image, 1, 1);
        }
        if (canvas && frost_canvas_error(canvas)) {
            assert_int_equal(frost_canvas_error(canvas)->code, FROST_ERROR_MEMORY);
            reported++;
        }
        frost_canvas_destroy(canvas);
        frost_image_release(image);
        if (!allocation_failed())
            break;
    }
    assert_true(reported > 20);
    props_destroy(&props);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_is_drawn_as_it_was_at_the_call),
        cmocka_unit_test(canvases_on_one_sheet_draw_in_the_order_of_their_calls),
        cmocka_unit_test(a_layer_fades_as_one_picture_and_shows_only_when_closed),
        cmocka_unit_test(limits_and_unmatched_restores_are_reported),
        cmocka_unit_test(neighbours_in_an_atlas_never_bleed_in),
        cmocka_unit_test(tiles_meet_with_no_gap_or_overlap_at_any_zoom),
        cmocka_unit_test(a_fine_pattern_turns_evenly_grey_when_much_reduced),
        cmocka_unit_test(a_flash_keeps_the_outline_and_a_tint_keeps_the_shading),
        cmocka_unit_test(a_nine_slice_keeps_its_borders),
        cmocka_unit_test(wild_numbers_draw_nothing_or_stay_in_the_clip),
        cmocka_unit_test(huge_shapes_fill_their_side_of_the_target),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(each_failed_allocation_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
