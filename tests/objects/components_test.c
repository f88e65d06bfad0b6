#include "support/allocations.h"
#include "support/games.h"

#define RED FROST_RGB(0xff0000)

static FRandom chance = {3};

static FImage *make_noise(int width, int height)
{
    FImage *image = frost_image_create(width, height, NULL);
    for (int i = 0; i < width * height; i++)
        frost_image_set_pixel(image, i % width, i / width,
                              FROST_RGB(frost_random_int(&chance, 1, 0xffffff)));
    return image;
}

/* Destroys both games. */
static void expect_same_picture(FGame *game, FGame *model)
{
    FImage *a = frost_game_screenshot(game, NULL), *b = frost_game_screenshot(model, NULL);
    int lit = 0;
    for (int i = 0; i < 64 * 64; i++) {
        FColor got = frost_image_pixel(a, i % 64, i / 64),
               wanted = frost_image_pixel(b, i % 64, i / 64);
        if (got != wanted)
            FAIL("pixel %d, %d is %08x, not %08x", i % 64, i / 64, got, wanted);
        lit += got != FROST_BLACK;
    }
    assert_true(lit > 10);
    frost_image_release(a);
    frost_image_release(b);
    frost_game_destroy(game);
    frost_game_destroy(model);
}

static FObject new_world(void)
{
    return frost_game_world(start_game((FGameDesc){.tick_rate = 10}));
}

static void count_call(FObject object, void *user)
{
    (void)object;
    ++*(int *)user;
}

TEST(a_batch_looks_like_an_object_for_each_item)
{
    FObject world = new_world(), model = new_world();
    FImage *image = make_noise(24, 8);
    FSpriteSheet *sheet = frost_sheet_from_grid(image, &(FSheetGrid){8, 8}, NULL);
    FObject batch = frost_add_batch(world, sheet, &(FObjectDesc){.position = {3, 1}, .color = RED});
    for (int i = 0; i < 40; i++) {
        FBatchItem item = {i % 4 - 1, {i * 7 % 60, i, .tint = i % 3 ? 0 : FROST_RGB(0x80ff80)}};
        frost_object_batch_add(batch, &item, 1);
        if (i < 10 || i >= 15)
            frost_add_image(model, frost_sheet_frame(sheet, item.frame),
                            &(FObjectDesc){.position = {item.sprite.x + 3, i + 1},
                                           .color = i % 3 ? RED : item.sprite.tint});
    }
    size_t count;
    frost_object_batch_remove(batch, 10, 5);
    frost_object_batch_add(batch, frost_object_batch_items(batch, NULL), 35);
    frost_object_batch_remove(batch, 0, 35);
    frost_object_batch_add(batch, NULL, 3);
    frost_object_batch_remove(batch, 35, SIZE_MAX);
    assert_non_null(frost_object_batch_items(batch, &count));
    assert_int_equal(count, 35);
    frost_sheet_release(sheet);
    frost_image_release(image);
    expect_same_picture(world.game, model.game);
}

TEST(a_parallax_layer_repeats_and_lags_by_its_depth)
{
    for (int trial = 0; trial < 40; trial++) {
        FObject world = new_world();
        int width = 1 + trial % 13, height = 1 + trial % 7;
        FParallaxLayer layer = {make_noise(width, height), {0.75, 1}, trial % 4};
        int far = trial % 4 == FROST_REPEAT_BOTH ? 100000000 : 5,
            pan = frost_random_int(&chance, -far, far);
        frost_add_parallax(world, &layer,
                           &(FObjectDesc){.position = {20, 30}, .velocity = {-10, 0}});
        frost_camera_teleport(frost_game_camera(world.game), 32 + 4 * pan, 32 + 900);
        run_ticks(world.game, 3);
        FImage *picture = frost_game_screenshot(world.game, NULL);
        for (int i = 0; i < 64 * 64; i++) {
            int x = i % 64 - 17 + pan, y = i / 64 - 30;
            if (layer.repeat == FROST_REPEAT_X || layer.repeat == FROST_REPEAT_BOTH)
                x = (x % width + width) % width;
            if (layer.repeat == FROST_REPEAT_Y || layer.repeat == FROST_REPEAT_BOTH)
                y = (y % height + height) % height;
            assert_int_equal(frost_image_pixel(picture, i % 64, i / 64),
                             FROST_RGB(frost_image_pixel(layer.image, x, y)));
        }
        frost_image_release(picture);
        frost_image_release(layer.image);
        frost_game_destroy(world.game);
    }
}

TEST(a_layer_of_countless_copies_still_fills_the_view)
{
    FObject world = new_world();
    FImage *dot = frost_image_from_art("#", (FArtColor[]){{'#', RED}, {0}}, NULL);
    frost_add_parallax(world, &(FParallaxLayer){dot, .repeat = FROST_REPEAT_BOTH}, NULL);
    frost_image_release(dot);
    frost_camera_set_zoom(frost_game_camera(world.game), 0.001);
    assert_int_equal(game_pixel(world.game, 60, 3), RED);
    frost_game_destroy(world.game);
}

TEST(a_nine_tile_box_keeps_its_corners)
{
    FObject world = new_world();
    FImage *image = make_noise(3, 3);
    frost_add_nine_slice(world, image, (FInsets){0}, &(FObjectDesc){.size = {40, 40}});
    const int places[] = {0, 38, 39};
    for (int i = 0; i < 9; i++)
        assert_int_equal(game_pixel(world.game, places[i % 3], places[i / 3]),
                         frost_image_pixel(image, i % 3, i / 3));
    frost_image_release(image);
    frost_game_destroy(world.game);
}

TEST(text_types_itself_and_rests_after_a_sentence)
{
    FObject world = new_world(), model = new_world();
    int done = 0;
    FObject writer =
        frost_add_typewriter(world, "\xc3\xa9. 1.5\xff", NULL,
                             &(FTyping){10, 0.2, .done = count_call, .user = &done}, NULL);
    const size_t shown[] = {1, 2, 2, 2, 3, 4, 5, 6, 7, 7};
    for (int i = 0; i < 10; i++) {
        run_ticks(world.game, 1);
        assert_int_equal(frost_object_typed(writer), shown[i]);
        assert_int_equal(done, i >= 8);
        assert_int_equal(frost_object_is_typing(writer), i < 8);
    }
    frost_object_set_text(writer, "Skipped");
    assert_int_equal(frost_object_typed(writer), 0);
    for (int i = 0; i < 2; i++) {
        frost_object_set_typed(writer, SIZE_MAX);
        run_ticks(world.game, 1);
    }
    assert_int_equal(done, 2);
    frost_object_set_text(writer, "Hello there");
    run_ticks(world.game, 4);
    frost_add_text(model, "Hell", NULL, NULL);
    expect_same_picture(world.game, model.game);
}

static void count_timer(FGame *game, void *user)
{
    (void)game;
    ++*(int *)user;
}

TEST(a_timer_object_keeps_step_with_the_timers_of_the_game)
{
    for (int trial = 0; trial < 60; trial++) {
        FObject world = new_world();
        int calls = 0, model = 0, times = trial % 5 - 1;
        double period = frost_random_int(&chance, 0, 12) * 0.025, delay = trial % 3 * 0.35;
        FObject timer = frost_add_timer(
            world, &(FTimerObjectDesc){period, delay, times, count_call, &calls}, NULL);
        FTimer twin = frost_game_timer(
            world.game, &(FTimerDesc){period, delay, times, false, count_timer, &model});
        for (int tick = 0; tick < 100; tick++) {
            run_ticks(world.game, 1);
            assert_int_equal(calls, model);
            assert_int_equal(frost_object_exists(timer), frost_timer_exists(twin));
            assert_near(frost_object_timer_remaining(timer), frost_timer_remaining(twin), 1e-6);
        }
        frost_game_destroy(world.game);
    }
}

TEST(a_timer_object_runs_on_its_parents_time)
{
    FObject world = new_world(), parent = frost_add(world, NULL);
    int calls = 0;
    frost_add_timer(parent, &(FTimerObjectDesc){0.1, 0, FROST_FOREVER, count_call, &calls}, NULL);
    frost_object_set_time_scale(parent, 3);
    run_ticks(world.game, 2);
    frost_object_set_paused(parent, true);
    run_ticks(world.game, 2);
    assert_int_equal(calls, 6);
    frost_game_destroy(world.game);
}

static double call_function(double x, void *user)
{
    return (*(double (**)(double))user)(x);
}

static FVec2 on_circle(double t, void *user)
{
    (void)user;
    return (FVec2){5 + cos(t), sin(t)};
}

TEST(a_plot_follows_its_function_and_leaves_out_poles_and_jumps)
{
    FObject world = new_world();
    FGame *game = world.game;
    double (*function)(double) = floor;
    FPlot plot = {call_function, .user = &function, -2, 2, {0, -4, 0, 8}};
    FObject graph = frost_add_plot(world, &plot, &(FObjectDesc){.size = {64, 64}, .color = RED});
    assert_int_equal(game_pixel(game, 56, 24), RED);
    assert_int_equal(game_pixel(game, 8, 48), RED);
    assert_int_equal(game_pixel(game, 48, 28), FROST_BLACK);
    function = tan;
    frost_object_set_plot(graph, NULL);
    assert_int_equal(game_pixel(game, 32, 31), RED);
    assert_int_equal(game_pixel(game, 57, 32), FROST_BLACK);
    function = sqrt;
    frost_object_set_plot(graph, NULL);
    assert_int_equal(game_pixel(game, 32, 23), RED); /* fitted to where it has values */

    frost_object_set_plot(graph, &(FPlot){.curve = on_circle, .to = 2 * FROST_PI});
    assert_int_equal(game_pixel(game, 54, 54), RED);
    assert_int_equal(game_pixel(game, 32, 32), FROST_BLACK);
    FError error;
    assert_null(
        frost_add_plot(world, &(FPlot){.samples = 1}, &(FObjectDesc){.error = &error}).game);
    assert_contains(error.message, "samples");
    frost_game_destroy(game);
}

static void paint_box(FObject self, void *user, FCanvas *canvas)
{
    ++*(int *)user;
    frost_canvas_fill_rect(canvas, frost_object_box(self));
}

static FObject fill_group(FObject group, int *paintings)
{
    FObject inner = frost_add_rect(group, 9, 5, &(FObjectDesc){.position = {-14, 3}, .color = RED});
    return frost_add_painter(inner, paint_box, paintings,
                             &(FObjectDesc){.position = {20, -12}, .size = {7, 7}});
}

TEST(a_cache_paints_its_children_once_and_looks_like_a_plain_group)
{
    FObject world = new_world(), model = new_world();
    FObjectDesc place = {.position = {30, 30}, .scale = {2, 2}};
    FObject cache = frost_add_cache(world, 2, &place);
    int paintings = 0, ignored = 0;
    FObject painter = fill_group(cache, &paintings);
    frost_object_set_color(fill_group(frost_add(model, &place), &ignored), RED);
    for (int i = 0; i < 3; i++)
        assert_int_equal(game_pixel(world.game, 44, 14), FROST_WHITE);
    assert_int_equal(paintings, 1);
    frost_add(cache, NULL);
    assert_int_equal(game_pixel(world.game, 44, 14), FROST_WHITE);
    assert_int_equal(paintings, 2);
    frost_object_set_color(painter, RED);
    frost_object_refresh_cache(cache);
    expect_same_picture(world.game, model.game);
}

TEST(a_cache_too_large_for_an_image_draws_as_usual)
{
    FObject world = new_world(), model = new_world();
    int paintings = 0;
    fill_group(frost_add_cache(world, 0, &(FObjectDesc){.position = {30, 30}, .size = {1e6, 9}}),
               &paintings);
    fill_group(frost_add(model, &(FObjectDesc){.position = {30, 30}}), &paintings);
    expect_same_picture(world.game, model.game);
}

TEST(a_cache_with_no_size_never_cuts_off_a_batch)
{
    FObject world = new_world(), cache = frost_add_cache(world, 0, NULL);
    FImage *image = make_noise(1, 1);
    FSpriteSheet *sheet = frost_sheet_from_grid(image, NULL, NULL);
    frost_add_rect(cache, 2, 2, NULL);
    frost_object_batch_add(frost_add_batch(cache, sheet, NULL), &(FBatchItem){0, {50, 50}}, 1);
    assert_int_equal(game_pixel(world.game, 50, 50), frost_image_pixel(image, 0, 0));
    frost_sheet_release(sheet);
    frost_image_release(image);
    frost_game_destroy(world.game);
}

TEST(an_object_goes_when_it_has_left_its_area)
{
    /* Start, step and the tick that destroys it, for a width of 4 in a game of 64. */
    const int cases[][3] = {{10, 10, 6}, {10, -5, 3}, {-100, 20, 9}, {70, 10, 8}};
    for (int i = 0; i < 4; i++) {
        FObject world = new_world();
        FObject shot = frost_add_rect(
            world, 4, 4,
            &(FObjectDesc){.position = {cases[i][0], 9}, .velocity = {cases[i][1] * 10, 0}});
        frost_add_area_limit(shot, (FRect){0});
        run_ticks(world.game, cases[i][2] - 1);
        assert_true(frost_object_exists(shot));
        run_ticks(world.game, 1);
        assert_false(frost_object_exists(shot));
        frost_game_destroy(world.game);
    }
}

TEST(each_failed_allocation_is_survived_without_a_leak)
{
    FImage *image = make_noise(3, 3);
    for (long allowed = 0;; allowed++) {
        FObject world = new_world();
        int paintings = 0;
        fail_allocation_after(allowed);
        FObject cache = frost_add_cache(world, 0, NULL);
        fill_group(cache, &paintings);
        frost_object_batch_add(frost_add_batch(cache, NULL, NULL), NULL, 9);
        frost_add_plot(cache, &(FPlot){.curve = on_circle, .samples = 9}, NULL);
        frost_add_typewriter(cache, "Hi", NULL, NULL, NULL);
        frost_object_set_state_image(frost_add_animation(cache, NULL, NULL), 0, image);
        frost_image_release(frost_game_screenshot(world.game, NULL));
        bool failed = allocation_failed();
        assert_true(failed || (!frost_game_error(world.game) && paintings == 1));
        frost_game_destroy(world.game);
        if (!failed)
            break;
    }
    frost_image_release(image);
}

TEST(the_default_area_limit_goes_with_the_camera)
{
    FGame *game = start_game((FGameDesc){0});
    FObject shot = frost_add_rect(frost_game_world(game), 2, 2, &(FObjectDesc){.velocity.x = 60});
    frost_add_area_limit(shot, (FRect){0});
    for (int tick = 0; tick < 200; tick++) {
        frost_camera_set_position(frost_game_camera(game), tick, 0);
        run_ticks(game, 1);
    }
    assert_true(frost_object_exists(shot));
    run_ticks(game, 40);
    assert_false(frost_object_exists(shot));
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_area_limit_goes_with_the_camera),
        cmocka_unit_test(a_batch_looks_like_an_object_for_each_item),
        cmocka_unit_test(a_parallax_layer_repeats_and_lags_by_its_depth),
        cmocka_unit_test(a_layer_of_countless_copies_still_fills_the_view),
        cmocka_unit_test(a_nine_tile_box_keeps_its_corners),
        cmocka_unit_test(text_types_itself_and_rests_after_a_sentence),
        cmocka_unit_test(a_timer_object_keeps_step_with_the_timers_of_the_game),
        cmocka_unit_test(a_timer_object_runs_on_its_parents_time),
        cmocka_unit_test(a_plot_follows_its_function_and_leaves_out_poles_and_jumps),
        cmocka_unit_test(a_cache_paints_its_children_once_and_looks_like_a_plain_group),
        cmocka_unit_test(a_cache_too_large_for_an_image_draws_as_usual),
        cmocka_unit_test(a_cache_with_no_size_never_cuts_off_a_batch),
        cmocka_unit_test(an_object_goes_when_it_has_left_its_area),
        cmocka_unit_test(each_failed_allocation_is_survived_without_a_leak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
