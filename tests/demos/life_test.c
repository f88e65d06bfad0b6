/* frost-life as a user meets it: by pointer and keys, and on the command line. */
#include "../../demos/life/app.h"
#include "../../demos/life/rle.h"
#include "support/games.h"
#include "support/scratch.h"

static App app;

static FGame *start(const char *settings, const char *rle)
{
    setenv("FROST_PREFS", scratch_path(settings).text, 1);
    app = (App){.opened = rle ? rle_parse(rle, "test", NULL) : NULL};
    FGame *game = start_game(app_describe(&app));
    run_ticks(game, 1);
    return game;
}

static void stop(void)
{
    frost_game_destroy(app.game);
    app_free(&app);
}

static void send(FEvent event)
{
    REQUIRE(frost_game_inject(app.game, &event));
    run_ticks(app.game, 1);
}

static void tap(FKey key, uint32_t modifiers)
{
    send((FEvent){FROST_EVENT_KEY_DOWN, key, key, modifiers});
    send((FEvent){FROST_EVENT_KEY_UP, key, key, modifiers});
}

static void drag(FVec2 from, FVec2 to)
{
    send((FEvent){FROST_EVENT_POINTER_MOVE, .position = from});
    send((FEvent){FROST_EVENT_BUTTON_DOWN, .clicks = 1, .position = from});
    send((FEvent){FROST_EVENT_POINTER_MOVE, .position = to});
    send((FEvent){FROST_EVENT_BUTTON_UP, .position = to});
}

static void press(Command command)
{
    FRect box = frost_object_bounds(app.bars.buttons[command]);
    FVec2 middle = {box.x + box.width / 2, box.y + box.height / 2};
    drag(middle, middle);
}

static void answer(const char *text)
{
    tap(FROST_KEY_A, FROST_MOD_CONTROL);
    REQUIRE(frost_game_inject_text(app.game, text));
    tap(FROST_KEY_ENTER, 0);
}

static FVec2 on_screen(double x, double y)
{
    return frost_camera_to_screen(app.camera, (FVec2){x + 0.5, y + 0.5});
}

static void expect_cells(const char *rle)
{
    char *text = rle_format(app.document.plane, NULL);
    assert_string_equal(text, rle);
    free(text);
}

TEST(a_glider_is_drawn_played_undone_and_kept)
{
    static const char glider[] = "#CXRLE Pos=-5,-4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    FGame *game = start("drawn.xml", NULL);
    assert_contains(frost_widget_text(app.bars.status), "Population 36");
    press(DO_CLEAR);
    drag(on_screen(-4, -4), on_screen(-4, -4));
    press(DO_DRAW);
    drag(on_screen(-5, -2), on_screen(6, -2));
    drag(on_screen(-3, -3), on_screen(-3, -3));
    tap(FROST_KEY_E, 0);
    drag(on_screen(9, -2), on_screen(-2, -2));
    expect_cells(glider);
    drag(on_screen(-5, -2), on_screen(-4, -2));
    tap(FROST_KEY_Z, FROST_MOD_CONTROL);
    expect_cells(glider);

    for (int i = 0; i < 4; i++)
        press(DO_STEP);
    expect_cells("#CXRLE Pos=-4,-3 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    tap(FROST_KEY_PERIOD, 0);
    tap(FROST_KEY_SPACE, 0);
    run_ticks(game, 118);
    tap(FROST_KEY_SPACE, 0);
    run_ticks(game, 10);
    assert_contains(frost_widget_text(app.bars.status), "Generation 124 ");
    press(DO_REWIND);
    expect_cells(glider);

    press(DO_PATTERNS);
    FRect list = frost_object_bounds(app.popup);
    drag((FVec2){list.x + 40, list.y + 100}, (FVec2){list.x + 40, list.y + 100});
    assert_contains(frost_widget_text(app.bars.status), "Population 48");
    stop();
    start("drawn.xml", NULL);
    expect_cells(glider);
    stop();
}

TEST(the_view_follows_the_pointer_and_shows_far_cells)
{
    FGame *game = start("view.xml", "#CXRLE Pos=-1000000001,-65\n2o$2o!");
    FVec2 block = on_screen(-1000000001, -65);
    drag(block, (FVec2){block.x - 200, block.y + 100});
    block = (FVec2){block.x - 200, block.y + 100};
    for (int notch = 0; notch < 44; notch++) {
        assert_near(on_screen(-1000000001, -65).x, block.x, 0.01);
        assert_near(on_screen(-1000000001, -65).y, block.y, 0.01);
        send((FEvent){FROST_EVENT_POINTER_LEAVE, .position = block});
        FImage *picture = frost_game_screenshot(game, NULL);
        int lit = 0;
        for (int i = 0; i < 25; i++)
            lit += (frost_image_pixel(picture, (int)block.x + i % 5 - 2, (int)block.y + i / 5 - 2) &
                    0xff) > 0xb0;
        REQUIRE(lit > 0 && (frost_image_pixel(picture, 700, 200) & 0xff) < 0xb0);
        frost_image_release(picture);
        send((FEvent){FROST_EVENT_WHEEL, .position = block, .delta = {0, 1}});
    }
    assert_int_equal(app.census.population, 4);
    stop();
}

static int count_pixels(FColor color)
{
    FImage *picture = frost_game_screenshot(app.game, NULL);
    int count = 0;
    for (int i = 0; i < 200 * 200; i++)
        count += frost_image_pixel(picture, 400 + i % 200, 250 + i / 200) == color;
    frost_image_release(picture);
    return count;
}

TEST(the_toggles_show_counts_and_bounds)
{
    const FColor birth = FROST_RGB(0x5fe0b0);
    start("toggles.xml", "3o!");
    REQUIRE(count_pixels(birth) == 0 && count_pixels(GOLD) == 0);
    press(DO_COUNTS);
    tap(FROST_KEY_B, 0);
    REQUIRE(count_pixels(birth) > 0 && count_pixels(GOLD) > 2 * (48 + 16));
    stop();
}

TEST(files_are_saved_and_opened_and_never_replaced_unasked)
{
    Path path = scratch_path("saved.rle");
    start("files.xml", "#CXRLE Pos=-7,3\n3o!");
    press(DO_RULE);
    answer("b36/s23");
    press(DO_SAVE);
    answer(path.text);
    tap(FROST_KEY_DELETE, 0);
    assert_int_equal(app.census.population, 0);
    tap(FROST_KEY_S, FROST_MOD_CONTROL);
    tap(FROST_KEY_ENTER, 0);
    tap(FROST_KEY_ENTER, 0); /* Cancel has the focus */
    tap(FROST_KEY_ESCAPE, 0);
    press(DO_OPEN);
    answer(path.text);
    tap(FROST_KEY_O, FROST_MOD_CONTROL);
    answer(scratch_path("missing.rle").text);
    REQUIRE(frost_object_exists(frost_ui_focused(app.game)));
    expect_cells("#CXRLE Pos=-7,3\nx = 3, y = 1, rule = B36/S23\n3o!\n");
    stop();
}

TEST(the_command_line_prints_only_the_population)
{
    Path program = build_path("frost-life"), acorn = write_scratch("a.rle", "bo$3bo$2o2b3o!", 14);
    Outcome outcome = run_shell("%s %s --generations 5206 2>&1", program.text, acorn.text);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.output, "633\n");
    outcome = run_shell("%s %s --generations 1e3 2>&1", program.text, acorn.text);
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.output, "\"1e3\"");
    outcome = run_shell("%s missing.rle -g 1 2>&1", program.text);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.output, "missing.rle");
    assert_contains(run_shell("%s --version", program.text).output, FROST_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glider_is_drawn_played_undone_and_kept),
        cmocka_unit_test(the_view_follows_the_pointer_and_shows_far_cells),
        cmocka_unit_test(the_toggles_show_counts_and_bounds),
        cmocka_unit_test(files_are_saved_and_opened_and_never_replaced_unasked),
        cmocka_unit_test(the_command_line_prints_only_the_population),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
