/* The real program under Xvfb. Places are in the game's pixels. */
#include "../../demos/tanks/editor/kit.h"
#include "support/xserver.h"

#include <signal.h>

enum { ZOOM = 2, MAP_X = 2, MAP_Y = 17, WALL_ROW = 9 };

static XServer server;
static uint32_t window;
static pid_t program;

static FColor pixel(int x, int y)
{
    return window_pixel(&server, window, x * ZOOM, y * ZOOM);
}

static void launch(const char *screen)
{
    program = start_program("env FROST_AUDIO=none FROST_PREFS=%s %s --screen %s 2>%s",
                            scratch_path("settings.xml").text, build_path("frost-tanks").text,
                            screen, scratch_path("errors").text);
    window = find_window("Frost Tanks");
    xdotool("windowfocus --sync %u mousemove --window %u 0 0", window, window);
}

static void click(int x, int y)
{
    xdotool("mousemove --window %u %d %d click 1", window, x * ZOOM, y * ZOOM);
}

static bool settings_hold(const char *text)
{
    return run_shell("grep -qsF '%s' %s", text, scratch_path("settings.xml").text).status == 0;
}

/* In one jump of the pointer. Gives the colour in the middle of a block of it. */
static FColor draw_steel_wall(void)
{
    const int y = MAP_Y + WALL_ROW * BLOCK_PIXELS + 4, x = MAP_X + 6 * BLOCK_PIXELS + 4;
    launch("editor");
    WAIT_UNTIL(pixel(3, 3) == COLOR_GOLD);
    FColor ground = pixel(x, y);
    click(222, 48);
    xdotool("mousemove --window %u %d %d mousedown 1 mousemove --window %u %d %d mouseup 1", window,
            (MAP_X + 4) * ZOOM, y * ZOOM, window, (MAP_X + FIELD_PIXELS - 4) * ZOOM, y * ZOOM);
    WAIT_UNTIL(pixel(x, y) != ground);
    return pixel(x, y);
}

#define WALL "row10\">@@ @@ @@ @@ @@ @@ @@ @@ @@ @@ @@ @@ @@<"

static int start(void **state)
{
    (void)state;
    remove(scratch_path("settings.xml").text);
    return 0;
}

static int stop(void **state)
{
    (void)state;
    stop_xserver(&server);
    return 0;
}

TEST(a_stage_is_drawn_saved_and_played_in_the_next_run)
{
    server = start_xserver((XServerDesc){0});
    FColor steel = draw_steel_wall();
    click(50, 8);
    click(150, 31);
    WAIT_UNTIL(pixel(150, 25) == COLOR_GOLD); /* the field has the focus */
    xdotool("type Fort");
    click(205, 8);
    WAIT_UNTIL(settings_hold("custom.fort." WALL));
    assert_int_equal(finish_program(program, SIGTERM), 0);
    assert_false(settings_hold("editor.draft"));

    launch("stages");
    WAIT_UNTIL(pixel(174, 5) == COLOR_GOLD);
    xdotool("key shift+Tab Return Tab Return Return");
    WAIT_UNTIL(pixel(16 + 4, 16 + WALL_ROW * BLOCK_PIXELS + 4) == steel &&
               pixel(16 + 12 * BLOCK_PIXELS + 4, 16 + WALL_ROW * BLOCK_PIXELS + 4) == steel);
    /* The tank drives up to the wall. */
    const int x = 16 + 4 * BLOCK_PIXELS + 8, y = 16 + (WALL_ROW + 1) * BLOCK_PIXELS + 8;
    FColor ground = pixel(x, y);
    xdotool("keydown w");
    WAIT_UNTIL(pixel(x, y) != ground);
    xdotool("keyup w");
    assert_int_equal(finish_program(program, SIGTERM), 0);
}

TEST(work_outlives_sigterm)
{
    server = start_xserver((XServerDesc){0});
    draw_steel_wall();
    assert_int_equal(finish_program(program, SIGTERM), 0);
    assert_true(settings_hold("editor.draft." WALL));
}

TEST(work_outlives_the_x_server)
{
    server = start_xserver((XServerDesc){0});
    draw_steel_wall();
    stop_xserver(&server);
    assert_int_equal(finish_program(program, 0), 1);
    assert_true(settings_hold("editor.draft." WALL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_stage_is_drawn_saved_and_played_in_the_next_run, start,
                                        stop),
        cmocka_unit_test_setup_teardown(work_outlives_sigterm, start, stop),
        cmocka_unit_test_setup_teardown(work_outlives_the_x_server, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
