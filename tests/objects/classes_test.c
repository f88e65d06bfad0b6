/* Subclasses, and the parts of the canvas that the built-in classes pass on. */
#include "support/board.h"
#include "support/games.h"
#include "support/scratch.h"

#include <unistd.h>

enum { SIDE = 64 };

static Board black_board(void)
{
    Board board = board_create(SIDE, SIDE);
    frost_canvas_clear(board.canvas, FROST_BLACK);
    return board;
}

/* Ends both. */
static void assert_game_shows(FGame *game, Board *expected)
{
    FImage *picture = frost_game_screenshot(game, NULL);
    REQUIRE(picture);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (channel_distance(premultiplied_at(picture, x, y),
                                 premultiplied_at(expected->image, x, y)) > 2)
                FAIL("(%d, %d) differs", x, y);
    frost_image_release(picture);
    board_destroy(expected);
    frost_game_destroy(game);
}

TEST(shapes_take_paints_strokes_arcs_and_paths)
{
    FGame *game = start_game((FGameDesc){.width = SIDE, .height = SIDE});
    FPaint *paint =
        frost_paint_linear((FVec2){0, 0}, (FVec2){20, 20},
                           &(FGradient){FROST_RGB(0xff0000), FROST_RGB(0x0000ff)}, NULL);
    FStroke dashed = {3, FROST_CAP_ROUND, .dashes = {6, 5}, .dash_count = 2};
    FPath *path = frost_path_create();
    frost_path_move_to(path, 2, 3);
    frost_path_quad_to(path, 40, 0, 20, 20);

    FObject world = frost_game_world(game);
    frost_object_set_paint(
        frost_add_arc(world, 12, 0.5, 4, FROST_ARC_PIE, &(FObjectDesc){.position = {16, 18}}),
        paint);
    FObject curve = frost_add_path(
        world, path, &(FObjectDesc){.position = {25, 35}, .color = FROST_TRANSPARENT});
    frost_object_set_stroke(curve, &dashed, FROST_WHITE);
    frost_object_set_stroke_paint(curve, paint);

    Board board = black_board();
    frost_canvas_set_paint(board.canvas, paint);
    frost_canvas_translate(board.canvas, 4, 6);
    frost_canvas_fill_arc(board.canvas, &(FArc){{0, 0, 24, 24}, 0.5, 4, FROST_ARC_PIE});
    frost_canvas_translate(board.canvas, 21, 29);
    frost_canvas_set_stroke(board.canvas, &dashed);
    frost_canvas_stroke_path(board.canvas, path);
    frost_paint_release(paint);
    frost_path_destroy(path);
    assert_game_shows(game, &board);
}

TEST(rectangles_on_whole_coordinates_meet_in_a_window_of_any_size)
{
    for (int tenths = 11; tenths < 30; tenths += 3) {
        FGame *game = start_game((FGameDesc){
            .width = 40, .height = 40, .fit = FROST_FIT_LETTERBOX, .window_zoom = tenths / 10.0});
        for (int y = 0; y < 40; y += 4)
            for (int x = 0; x < 40; x += 4)
                frost_add_rect(
                    frost_game_world(game), 4, 4,
                    &(FObjectDesc){.position = {x, y}, .color = FROST_RGBA(0xffffff, 128)});
        FImage *picture = frost_game_screenshot(game, NULL);
        int side = frost_image_width(picture);
        assert_int_equal(side, 4 * tenths);
        for (int i = 0; i < side * side; i++)
            assert_int_equal(frost_image_pixel(picture, i % side, i / side), FROST_RGB(0x808080));
        frost_image_release(picture);
        frost_game_destroy(game);
    }
}

static const FObjectClass Top;

static void base_update(FObject self, void *data, double dt)
{
    (void)self;
    *(double *)data += dt;
}

static void base_draw(FObject self, void *data, FCanvas *canvas)
{
    (void)self, (void)data;
    frost_canvas_fill_rect(canvas, (FRect){0, 0, 8, 8});
}

static void top_update(FObject self, void *data, double dt)
{
    ++*(int *)data;
    frost_object_super_update(self, &Top, 3 * dt);
}

static void top_draw(FObject self, void *data, FCanvas *canvas)
{
    (void)data;
    frost_canvas_translate(canvas, 10, 0);
    frost_object_super_draw(self, &Top, canvas);
}

static void top_draw_children(FObject self, void *data, FCanvas *canvas)
{
    (void)data;
    frost_canvas_clip_rect(canvas, (FRect){0, 20, 30, 10});
    frost_object_draw_children(self, canvas);
}

static const FObjectClass Base = {
    .name = "Base", .data_size = sizeof(double), .update = base_update, .draw = base_draw};
static const FObjectClass Middle = {.name = "Middle", .parent = &Base};
static const FObjectClass Top = {.name = "Top",
                                 .parent = &Middle,
                                 .data_size = sizeof(int),
                                 .update = top_update,
                                 .draw = top_draw,
                                 .draw_children = top_draw_children};

TEST(a_subclass_calls_the_hooks_that_it_replaced)
{
    FGame *game = start_game((FGameDesc){.width = SIDE, .height = SIDE});
    FObject top =
        frost_add(frost_game_world(game), &(FObjectDesc){.cls = &Top, .position = {2, 3}});
    frost_add_rect(top, 50, 50, NULL);
    run_ticks(game, 20);
    const int *updates = frost_object_data(top, &Top);
    const double *seconds = frost_object_data(top, &Base);
    REQUIRE(updates && seconds);
    assert_int_equal(*updates, 20);
    assert_near(*seconds, 1, 1e-9);
    assert_null(frost_object_data(top, &FShapeObject));

    Board board = black_board();
    frost_canvas_fill_rect(board.canvas, (FRect){12, 3, 8, 8});
    frost_canvas_fill_rect(board.canvas, (FRect){2, 23, 30, 10});
    assert_game_shows(game, &board);
}

TEST(debugging_names_the_call_that_used_a_stale_handle)
{
    setenv("FROST_DEBUG", "1", true);
    FGame *game = start_game((FGameDesc){.width = SIDE, .height = SIDE});
    unsetenv("FROST_DEBUG");
    FObject gone = frost_add(frost_game_world(game), NULL);
    frost_object_destroy(gone);

    Path log = scratch_path("stderr");
    int terminal = dup(STDERR_FILENO);
    FILE *file = fopen(log.text, "w");
    REQUIRE(file && dup2(fileno(file), STDERR_FILENO) >= 0);
    frost_object_set_rotation(gone, 1);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    fclose(file);
    Outcome printed = run_shell("cat '%s'", log.text);
    assert_contains(printed.output, "frost_object_set_rotation");
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_take_paints_strokes_arcs_and_paths),
        cmocka_unit_test(rectangles_on_whole_coordinates_meet_in_a_window_of_any_size),
        cmocka_unit_test(a_subclass_calls_the_hooks_that_it_replaced),
        cmocka_unit_test(debugging_names_the_call_that_used_a_stale_handle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
