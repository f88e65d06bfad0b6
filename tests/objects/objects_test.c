#include "support/allocations.h"
#include "support/games.h"

#define RED FROST_RGB(0xff0000)
#define BLUE FROST_RGB(0x0000ff)

static FImage *make_flag(void)
{
    return frost_image_from_art("rrb\nrbb", (FArtColor[]){{'r', RED}, {'b', BLUE}, {0}}, NULL);
}

static void assert_same_picture(FGame *actual, FGame *expected)
{
    static uint32_t pixels[2][64 * 64];
    for (int i = 0; i < 2; i++) {
        FImage *picture = frost_game_screenshot(i ? expected : actual, NULL);
        REQUIRE(
            frost_image_read(picture, (FPixelRect){0, 0, 64, 64}, pixels[i], FROST_PIXELS_COLOR));
        frost_image_release(picture);
    }
    assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
}

static void draw_by_hand(FGame *game, void *user, FCanvas *canvas)
{
    (void)game;
    frost_canvas_translate(canvas, 4, 6);
    frost_canvas_draw_sprite(canvas, user,
                             &(FSprite){.width = 8,
                                        .height = 8,
                                        .source = {1, 0, 2, 2},
                                        .flip_x = true,
                                        .flash = FROST_RGBA(0x00ff00, 99)});
    frost_canvas_draw_styled_text(
        canvas, "7 up", 10, 0,
        &(FTextStyle){.anchor = FROST_TEXT_TOP, .color = BLUE, .outline_width = 1});
    frost_canvas_translate(canvas, 20, 30);
    frost_canvas_scale(canvas, 2, 2);
    frost_canvas_set_opacity(canvas, 0.5);
    frost_canvas_set_blend(canvas, FROST_BLEND_ADD);
    frost_canvas_set_color(canvas, RED);
    frost_canvas_fill_round_rect(canvas, (FRect){-5, -4, 10, 8}, 2);
    frost_canvas_set_color(canvas, BLUE);
    frost_canvas_set_stroke_width(canvas, 2);
    frost_canvas_stroke_round_rect(canvas, (FRect){-5, -4, 10, 8}, 2);
    frost_canvas_set_color(canvas, FROST_WHITE);
    frost_canvas_fill_polygon(canvas, (FVec2[]){{2, 2}, {10, 2}, {2, 10}}, 3);
}

TEST(objects_draw_what_the_canvas_would)
{
    FImage *flag = make_flag();
    FGame *game = start_game((FGameDesc){0});
    FGame *model = start_game((FGameDesc){.draw = draw_by_hand, .user = flag});
    FObject group =
        frost_add(frost_game_world(game), &(FObjectDesc){.position = {4.2, 5.9}, .snap = true});
    FObject image = frost_add_image(group, flag, &(FObjectDesc){.size = {8, 8}});
    frost_object_set_source(image, (FPixelRect){1, 0, 2, 2});
    frost_object_set_flip(image, true, false);
    frost_object_set_flash(image, FROST_RGBA(0x00ff00, 99));
    FObject label = frost_add_text(
        group, "", &(FTextStyle){.color = BLUE, .outline_width = 1, .align = FROST_TEXT_RIGHT},
        &(FObjectDesc){.position.x = 10});
    frost_object_set_text(label, "%300s", "");
    frost_object_set_text(label, "%d %s", 7, "up");
    FTextStyle style = frost_object_text_style(label);
    frost_object_set_text_style(label, &style);
    FObject box = frost_add_round_rect(group, 10, 8, 2,
                                       &(FObjectDesc){.position = {20, 30},
                                                      .anchor = {0.5, 0.5},
                                                      .scale = {2, 2},
                                                      .transparency = 0.5,
                                                      .color = RED});
    frost_object_set_stroke(box, &(FStroke){.width = 2}, BLUE);
    frost_object_set_blend(box, FROST_BLEND_ADD);
    frost_add_polygon(box, (FVec2[]){{2, 2}, {10, 2}, {2, 10}}, 3, NULL);
    frost_add_circle(group, 50, &(FObjectDesc){.hidden = true});
    assert_same_picture(game, model);
    frost_game_destroy(game);
    frost_game_destroy(model);
    frost_image_release(flag);
}

static double seen_x;

static void note_place(FObject self, void *data, FCanvas *canvas)
{
    (void)self, (void)data;
    seen_x = frost_canvas_transform(canvas).tx;
}

static void jump(FGame *game, void *user, double dt)
{
    (void)dt;
    if (frost_game_ticks(game) == 2)
        frost_object_move(*(FObject *)user, 10, 0);
    if (frost_game_ticks(game) == 3)
        frost_object_teleport(*(FObject *)user, 100, 0);
}

TEST(frames_interpolate_moves_but_not_teleports)
{
    static const FObjectClass Probe = {.draw = note_place};
    FObject probe;
    FGame *game = start_game((FGameDesc){.refresh = jump, .user = &probe});
    probe = frost_add(frost_game_world(game), &(FObjectDesc){.cls = &Probe, .velocity.x = 120});
    const double expected[] = {1, 8, 101, 102};
    for (int tick = 0; tick < 4; tick++) {
        frost_object_set_paused(probe, tick == 3);
        run_ticks(game, 1);
        frost_game_render(game, 0.5);
        assert_near(seen_x, expected[tick], 1e-9);
    }
    frost_game_destroy(game);
}

TEST(overlaps_agree_with_the_distance_from_a_circle_to_a_turned_box)
{
    FGame *game = start_game((FGameDesc){.seed = 5});
    FObject world = frost_game_world(game);
    FObject box = frost_add_rect(world, 30, 10, &(FObjectDesc){.anchor = {0.5, 0.5}});
    FObject circle = frost_add_circle(world, 8, NULL);
    for (int i = 0; i < 20000; i++) {
        double angle = frost_game_random(game, -4, 4);
        double x = frost_game_random(game, -30, 30), y = frost_game_random(game, -20, 20);
        frost_object_set_rotation(box, angle);
        frost_object_set_position(circle, x * cos(angle) - y * sin(angle),
                                  x * sin(angle) + y * cos(angle));
        double distance = hypot(fmax(fabs(x) - 15, 0), fmax(fabs(y) - 5, 0));
        assert_int_equal(frost_object_overlaps(box, circle), distance < 8);
        assert_int_equal(frost_object_contains(box, frost_object_position(circle)), distance == 0);
        assert_int_equal(frost_object_contains(circle, (FVec2){0, 0}), hypot(x, y) < 8);
    }
    FObject left = frost_add_rect(world, 5, 5, NULL);
    assert_false(
        frost_object_overlaps(left, frost_add_rect(world, 5, 5, &(FObjectDesc){.position.x = 5})));
    assert_true(
        frost_object_overlaps(left, frost_add_line(world, (FVec2){-9, 2}, (FVec2){9, 2}, 1, NULL)));
    assert_false(frost_object_overlaps(
        left, frost_add_line(world, (FVec2){0, 12}, (FVec2){12, 0}, 1, NULL)));
    frost_game_destroy(game);
}

static void churn(FGame *game, void *user)
{
    FObject world = frost_game_world(game);
    frost_object_destroy(frost_object_first_child(world));
    frost_add_image(world, user, &(FObjectDesc){.position = {9, 9}, .spin = 1});
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_POINTER_MOVE});
    frost_object_set_text(frost_object_first_child(frost_game_hud(game)), "%d",
                          (int)(frost_game_ticks(game) % 10));
    frost_game_after(game, 0, churn, user);
}

static bool load_busy_scene(FGame *game, void *user, FError *error)
{
    (void)error;
    FObject world = frost_game_world(game), hud = frost_game_hud(game);
    frost_object_set_sort_by_y(world, true);
    for (int i = 0; i < 200; i++)
        frost_add_image(world, user, &(FObjectDesc){.position = {9, 9}, .spin = 1});
    frost_add_text(hud, "0", NULL, NULL);
    frost_add_line(hud, (FVec2){0, 0}, (FVec2){9, 9}, 2, NULL);
    churn(game, user);
    return true;
}

static bool play(FGame *game, int frames)
{
    for (int i = 0; i < frames && frost_game_step(game); i++)
        frost_game_render(game, 0.5);
    return !frost_game_error(game);
}

TEST(a_steady_frame_allocates_nothing)
{
    FImage *flag = make_flag();
    FGame *game = start_game((FGameDesc){.load = load_busy_scene, .user = flag});
    assert_true(play(game, 400));
    long before = allocation_count();
    assert_true(play(game, 400));
    assert_int_equal(allocation_count(), before);
    frost_game_destroy(game);
    frost_image_release(flag);
}

TEST(each_failed_allocation_is_survived_and_told)
{
    FImage *flag = make_flag();
    FGameDesc desc = {
        .width = 64, .height = 64, .headless = true, .load = load_busy_scene, .user = flag};
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        FError error = {0};
        fail_allocation_after(successes);
        FGame *game = frost_game_create(&desc, &error);
        failed = allocation_failed();
        assert_int_equal(error.code, failed ? FROST_ERROR_MEMORY : FROST_OK);
        frost_game_destroy(game);
    }
    frost_image_release(flag);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_draw_what_the_canvas_would),
        cmocka_unit_test(frames_interpolate_moves_but_not_teleports),
        cmocka_unit_test(overlaps_agree_with_the_distance_from_a_circle_to_a_turned_box),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(each_failed_allocation_is_survived_and_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
