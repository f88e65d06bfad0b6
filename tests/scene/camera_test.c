#include "support/allocations.h"
#include "support/games.h"

#define RED FROST_RGB(0xff0000)
#define BLUE FROST_RGB(0x0000ff)

#define assert_point(actual, want_x, want_y) \
    do {                                     \
        FVec2 point_ = (actual);             \
        assert_near(point_.x, want_x, 1e-4); \
        assert_near(point_.y, want_y, 1e-4); \
    } while (0)

static FObject dot(FObject parent, double x, double y, FColor color)
{
    return frost_add_rect(parent, 4, 4,
                          &(FObjectDesc){.position = {x, y}, .anchor = {0.5, 0.5}, .color = color});
}

static void send(FGame *game, FEventType type, double x, double y)
{
    REQUIRE(frost_game_inject(game, &(FEvent){type, .position = {x, y},
                                              .delta = {0, type == FROST_EVENT_WHEEL ? -1 : 0}}));
    run_ticks(game, 1);
}

static void resize(FGame *game, int width, int height)
{
    frost_game_inject(game, &(FEvent){FROST_EVENT_RESIZE, .width = width, .height = height});
    run_ticks(game, 1);
}

TEST(the_world_moves_with_the_camera_and_the_hud_does_not)
{
    FGame *game = start_game((FGameDesc){0});
    dot(frost_game_world(game), 10, 10, RED);
    dot(frost_game_hud(game), 50, 50, BLUE);
    FObject camera = frost_game_camera(game);
    assert_int_equal(game_pixel(game, 10, 10), RED);
    frost_camera_set_position(camera, 10, 20);
    frost_camera_set_zoom(camera, 2);
    assert_int_equal(game_pixel(game, 28, 8), RED);
    assert_int_equal(game_pixel(game, 27, 8), FROST_BLACK);
    frost_camera_set_rotation(camera, FROST_PI / 2);
    assert_point(frost_camera_to_screen(camera, (FVec2){10, 10}), 12, 32);
    assert_int_equal(game_pixel(game, 12, 32), RED);
    assert_int_equal(game_pixel(game, 50, 50), BLUE);
    frost_object_destroy(camera);
    assert_true(frost_object_exists(camera));
    frost_game_destroy(game);
}

TEST(conversions_zooms_and_pans_agree_anywhere)
{
    FGame *game = start_game((FGameDesc){.seed = 1});
    FObject panel = frost_add(frost_game_hud(game),
                              &(FObjectDesc){.position = {9, 3}, .rotation = 0.3, .scale = {2, 1}});
    FObject camera = frost_add_camera(panel, &(FObjectDesc){.size = {30, 20}, .anchor = {0.5, 1}});
    frost_camera_set_zoom_limits(camera, 0.1, 10);
    for (int i = 0; i < 500; i++) {
        frost_camera_set_position(camera, frost_game_random(game, -1e9, 1e9), 1e9);
        frost_camera_set_rotation(camera, frost_game_random(game, -7, 7));
        FVec2 spot = {frost_game_random(game, 0, 64), frost_game_random(game, 0, 64)};
        FVec2 seen = frost_camera_to_world(camera, spot);
        assert_point(frost_camera_to_screen(camera, seen), spot.x, spot.y);
        frost_camera_zoom_at(camera, exp(frost_game_random(game, -3, 3)), spot);
        assert_near(frost_camera_zoom(camera), 5.05, 4.95 + 1e-12);
        frost_camera_pan(camera, 3, -5);
        assert_point(frost_camera_to_screen(camera, seen), spot.x - 3, spot.y + 5);
    }
    frost_game_destroy(game);
}

static FImage *picture_around(double far)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game), camera = frost_game_camera(game);
    FImage *art = frost_image_from_art("r.\nrr", (FArtColor[]){{'r', RED}, {0}}, NULL);
    frost_add_image(world, art, &(FObjectDesc){.position = {far - 6.25, far}});
    frost_add_circle(world, 2, &(FObjectDesc){.position = {far + 4.5, far}});
    frost_add_line(world, (FVec2){far, far + 3}, (FVec2){far + 5, far + 6}, 1, NULL);
    frost_add_round_rect(world, 3, 4, 1, &(FObjectDesc){.position = {far - 5, far + 3}});
    frost_add_text(world, "A", NULL, &(FObjectDesc){.position = {far - 3, far - 12}});
    frost_camera_set_position(camera, far + 0.125, far);
    frost_camera_set_zoom(camera, 4);
    frost_camera_set_rotation(camera, 0.4);
    run_ticks(game, 20);
    FImage *picture = frost_game_screenshot(game, NULL);
    frost_image_release(art);
    frost_game_destroy(game);
    return picture;
}

TEST(the_picture_is_the_same_a_billion_units_out)
{
    FImage *near = picture_around(0), *far = picture_around(1e9);
    int lit = 0;
    for (int i = 0; i < 64 * 64; i++) {
        int red = (int)(frost_image_pixel(near, i % 64, i / 64) >> 16 & 255);
        assert_near(frost_image_pixel(far, i % 64, i / 64) >> 16 & 255, red, 2);
        lit += red > 128;
    }
    assert_true(lit > 500);
    frost_image_release(near);
    frost_image_release(far);
}

TEST(bounds_hold_the_whole_view_or_centre_it)
{
    FGame *game = start_game((FGameDesc){0});
    FObject camera = frost_game_camera(game);
    frost_camera_set_bounds(camera, (FRect){0, 0, 1000, 40});
    frost_camera_set_position(camera, -500, 300);
    assert_point(frost_camera_position(camera), 32, 20);
    frost_camera_set_rotation(camera, FROST_PI / 4);
    assert_near(frost_camera_visible_rect(camera).x, 0, 1e-9);
    assert_near(frost_camera_visible_rect(camera).width, 64 * sqrt(2), 1e-9);
    frost_camera_set_bounds(camera, (FRect){0});
    frost_camera_set_rotation(camera, 0);
    frost_camera_show(camera, (FRect){100, 100, 16, 8});
    frost_camera_set_position(camera, NAN, 0);
    frost_camera_set_zoom(camera, INFINITY);
    frost_camera_zoom_at(camera, 2, (FVec2){NAN, 0});
    frost_camera_set_zoom(frost_game_world(game), 2);
    assert_point(frost_camera_position(camera), 108, 104);
    assert_near(frost_camera_zoom(camera), 4, 0);
    frost_game_destroy(game);
}

TEST(following_lags_by_the_clock_at_any_tick_rate)
{
    for (int rate = 30; rate <= 240; rate *= 2) {
        FGame *game = start_game((FGameDesc){.tick_rate = rate});
        FObject camera = frost_game_camera(game), hero = dot(frost_game_world(game), 132, 32, RED);
        frost_camera_follow(camera, hero, &(FFollow){.lag = 0.5});
        run_ticks(game, rate / 2);
        assert_point(frost_camera_position(camera), 132 - 100 * exp(-1), 32);
        run_ticks(game, rate * 5);
        assert_near(frost_camera_position(camera).x, 132, 0);

        frost_camera_follow(camera, hero,
                            &(FFollow){.max_speed = 10, .offset = {50, 9}, .lock_y = true});
        run_ticks(game, rate);
        assert_point(frost_camera_position(camera), 142, 32);
        frost_camera_follow(camera, hero, &(FFollow){.dead_zone = {20, 20}, .jump = true});
        frost_object_move(hero, 8, -25);
        run_ticks(game, 1);
        assert_point(frost_camera_position(camera), 132, 17);
        frost_object_destroy(hero);
        run_ticks(game, 1);
        assert_null(frost_camera_target(camera).game);
        frost_game_destroy(game);
    }
}

static FTransform drawn_at;
static FObject drawn_by;

static void note_draw(FObject self, void *data, FCanvas *canvas)
{
    (void)data;
    drawn_at = frost_canvas_transform(canvas);
    drawn_by = frost_game_drawing_camera(self.game);
}

static const FObjectClass Witness = {.name = "Witness", .draw = note_draw};

static void leap(FGame *game, void *user, double dt)
{
    (void)dt;
    if (frost_game_ticks(game) == 3)
        frost_object_teleport(*(FObject *)user, 5000, 0);
}

TEST(every_frame_keeps_a_followed_object_in_the_middle)
{
    FObject hero;
    FGame *game = start_game((FGameDesc){.refresh = leap, .user = &hero});
    hero = frost_add(frost_game_world(game), &(FObjectDesc){&Witness, .velocity = {600, 77}});
    frost_camera_follow(frost_game_camera(game), hero, NULL);
    for (int i = 0; i < 5; i++) {
        run_ticks(game, 1);
        frost_game_render(game, 0.25);
        assert_point(((FVec2){drawn_at.tx, drawn_at.ty}), 32, 32);
    }
    assert_true(frost_object_equals(drawn_by, frost_game_camera(game)));
    assert_null(frost_game_drawing_camera(game).game);
    frost_game_destroy(game);
}

TEST(the_controller_drags_and_zooms_about_the_pointer_in_every_frame)
{
    FGame *game = start_game((FGameDesc){0});
    FObject camera = frost_game_camera(game);
    frost_add(frost_game_world(game), &(FObjectDesc){&Witness, .position = {10, 10}});
    frost_camera_set_controls(camera, &(FCameraControls){.wheel_zoom = 2});
    frost_game_pause(game);
    send(game, FROST_EVENT_WHEEL, 10, 10);
    frost_game_render(game, 0.5);
    assert_point(((FVec2){drawn_at.tx, drawn_at.ty}), 10, 10);
    assert_near(drawn_at.xx, 4.0 / 3, 1e-9);

    send(game, FROST_EVENT_BUTTON_DOWN, 10, 10);
    send(game, FROST_EVENT_POINTER_MOVE, 12, 10);
    assert_false(frost_camera_is_dragged(camera));
    send(game, FROST_EVENT_POINTER_MOVE, 30, 20);
    assert_true(frost_camera_is_dragged(camera));
    frost_game_render(game, 0.5);
    assert_point(((FVec2){drawn_at.tx, drawn_at.ty}), 20, 15);
    send(game, FROST_EVENT_BUTTON_UP, 30, 20);
    send(game, FROST_EVENT_POINTER_MOVE, 60, 60);
    assert_false(frost_camera_is_dragged(camera));
    assert_point(frost_camera_to_screen(camera, (FVec2){10, 10}), 30, 20);

    frost_add_camera(frost_game_hud(game), &(FObjectDesc){.size = {20, 20}});
    send(game, FROST_EVENT_WHEEL, 10, 10);
    frost_camera_set_controls(camera, NULL);
    send(game, FROST_EVENT_WHEEL, 40, 40);
    assert_near(frost_camera_zoom(camera), 2, 0);
    frost_game_destroy(game);
}

static void count_call(FObject camera, void *user)
{
    (void)camera;
    ++*(int *)user;
}

TEST(a_shake_dies_away_and_only_real_changes_are_told)
{
    FGame *game = start_game((FGameDesc){0});
    FObject camera = frost_game_camera(game);
    int calls = 0;
    frost_camera_on_change(camera, count_call, &calls);
    frost_camera_shake(camera, 8, 0.5);
    frost_camera_shake(camera, 1, 9);
    double furthest = 0;
    for (int i = 0; i < 31; i++) {
        run_ticks(game, 1);
        furthest = fmax(furthest, fabs(frost_camera_to_screen(camera, (FVec2){0, 0}).x));
    }
    assert_near(furthest, 6, 2);
    assert_point(frost_camera_to_screen(camera, (FVec2){0, 0}), 0, 0);
    assert_int_equal(calls, 1);
    frost_camera_pan(camera, 1, 0);
    frost_camera_set_zoom(camera, 3);
    run_ticks(game, 3);
    assert_int_equal(calls, 2);
    resize(game, 100, 64);
    assert_int_equal(calls, 3);
    frost_game_destroy(game);
}

TEST(a_split_screen_draws_and_picks_each_half_at_any_size)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game), left = frost_game_camera(game);
    FObject right = frost_add_camera(frost_game_hud(game), NULL);
    FObject red = dot(world, 0, 0, RED), blue = dot(world, 900, 0, BLUE);
    FObject badge = dot(right, 0, 0, FROST_WHITE);
    frost_camera_set_area(left, (FRect){0, 0, 0.5, 1});
    frost_camera_set_area(right, (FRect){0.5, 0, 0.5, 1});
    frost_camera_follow(left, red, NULL);
    frost_camera_follow(right, blue, NULL);
    resize(game, 120, 40);
    assert_int_equal(game_pixel(game, 30, 20), RED);
    assert_int_equal(game_pixel(game, 90, 20), BLUE);
    assert_int_equal(game_pixel(game, 60, 0), FROST_WHITE);
    assert_int_equal(game_pixel(game, 59, 0), FROST_BLACK);
    assert_true(frost_object_equals(frost_game_pick(game, (FVec2){30, 20}, NULL), red));
    assert_true(frost_object_equals(frost_game_pick(game, (FVec2){90, 20}, NULL), blue));
    assert_true(frost_object_equals(frost_game_pick(game, (FVec2){61, 1}, NULL), badge));
    assert_null(frost_game_pick(game, (FVec2){59, 1}, NULL).game);
    assert_null(frost_game_pick(game, (FVec2){30, 20}, &FImageObject).game);
    frost_game_destroy(game);
}

TEST(a_camera_in_the_world_shows_a_hidden_subject_or_stops_at_itself)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game);
    FObject room = frost_add(world, &(FObjectDesc){.position = {30, 30}, .hidden = true});
    FObject monitor = frost_add_camera(world, &(FObjectDesc){.size = {20, 20}});
    FObject red = dot(room, 2, 2, RED);
    frost_camera_set_subject(monitor, room);
    assert_int_equal(game_pixel(game, 10, 10), RED);
    assert_int_equal(game_pixel(game, 32, 32), FROST_BLACK);
    assert_true(frost_object_equals(frost_game_pick(game, (FVec2){10, 10}, NULL), red));
    frost_camera_set_subject(monitor, (FObject){0});
    frost_camera_set_position(monitor, 10, 10);
    assert_int_equal(game_pixel(game, 10, 10), FROST_BLACK);
    assert_null(frost_game_pick(game, (FVec2){10, 10}, NULL).game);
    frost_game_destroy(game);
}

static void draw_by_hand(FGame *game, void *user, FCanvas *canvas)
{
    (void)user;
    frost_camera_apply(frost_game_camera(game), canvas);
    frost_canvas_set_color(canvas, BLUE);
    frost_canvas_fill_rect(canvas, (FRect){510, -1000, 1000, 2000});
}

TEST(each_logical_resolution_frames_the_camera)
{
    static const struct {
        double width, zoom;
        FFit fit;
        bool bars;
    } cases[] = {{320, 1, FROST_FIT_NONE, false},
                 {64, 2.5, FROST_FIT_LETTERBOX, true},
                 {64, 2, FROST_FIT_PIXELS, true},
                 {128, 2.5, FROST_FIT_EXPAND, false}};
    for (int i = 0; i < 4; i++) {
        FGame *game = start_game((FGameDesc){.fit = cases[i].fit, .draw = draw_by_hand});
        FObject camera = frost_game_camera(game);
        dot(frost_game_world(game), 500, 500, RED);
        frost_camera_set_position(camera, 500, 500);
        frost_camera_set_zoom(camera, 2);
        resize(game, 320, 160);
        int edge = 160 + (int)(4 * cases[i].zoom), by_hand = 160 + (int)(20 * cases[i].zoom);
        assert_near(frost_camera_visible_rect(camera).width, cases[i].width / 2, 1e-9);
        assert_int_equal(game_pixel(game, edge - 1, 80), RED);
        assert_int_equal(game_pixel(game, edge, 80), FROST_BLACK);
        assert_int_equal(game_pixel(game, by_hand - 1, 80), FROST_BLACK);
        assert_int_equal(game_pixel(game, by_hand, 80), BLUE);
        assert_int_equal(game_pixel(game, 319, 80), cases[i].bars ? FROST_BLACK : BLUE);
        frost_game_destroy(game);
    }
}

TEST(each_failed_allocation_fails_the_game_and_leaks_nothing)
{
    for (long successes = 0;; successes++) {
        FGame *game = start_game((FGameDesc){0});
        fail_allocation_after(successes);
        frost_camera_set_controls(frost_game_camera(game), &(FCameraControls){0});
        frost_add_camera(frost_game_hud(game), NULL);
        for (int i = 0; i < 100; i++)
            frost_object_add_tag(dot(frost_game_world(game), i * 50, 0, RED),
                                 i % 2 ? "odd" : "even");
        frost_find_each(game, &(FQuery){&FShapeObject, .tag = "odd"}, count_call, &(int){0});
        for (int i = 0; i < 20; i++)
            frost_game_step(game);
        frost_game_pick(game, (FVec2){1, 1}, NULL);
        bool failed = allocation_failed();
        assert_int_equal(frost_game_error(game) != NULL, failed);
        frost_game_destroy(game);
        if (!failed)
            break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_moves_with_the_camera_and_the_hud_does_not),
        cmocka_unit_test(conversions_zooms_and_pans_agree_anywhere),
        cmocka_unit_test(the_picture_is_the_same_a_billion_units_out),
        cmocka_unit_test(bounds_hold_the_whole_view_or_centre_it),
        cmocka_unit_test(following_lags_by_the_clock_at_any_tick_rate),
        cmocka_unit_test(every_frame_keeps_a_followed_object_in_the_middle),
        cmocka_unit_test(the_controller_drags_and_zooms_about_the_pointer_in_every_frame),
        cmocka_unit_test(a_shake_dies_away_and_only_real_changes_are_told),
        cmocka_unit_test(a_split_screen_draws_and_picks_each_half_at_any_size),
        cmocka_unit_test(a_camera_in_the_world_shows_a_hidden_subject_or_stops_at_itself),
        cmocka_unit_test(each_logical_resolution_frames_the_camera),
        cmocka_unit_test(each_failed_allocation_fails_the_game_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
