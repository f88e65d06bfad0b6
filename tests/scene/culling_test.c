/* Skipping still and unseen objects must change nothing but the cost. */
#include "scene/scene.h"
#include "support/allocations.h"
#include "support/games.h"

enum { COUNT = 3000, GROUPS = 12 };

static int painted[COUNT], paint_count;

static void note_paint(const void *data, FCanvas *canvas, const FRect *box, FColor color)
{
    (void)canvas, (void)box, (void)color;
    REQUIRE(paint_count < COUNT);
    painted[paint_count++] = *(const int *)data;
}

static void note_draw(FObject self, void *data, FCanvas *canvas)
{
    (void)self;
    note_paint(data, canvas, NULL, 0);
}

static const FObjectClass Tile = {.name = "Tile", .data_size = sizeof(int), .paint = note_paint};
static const FObjectClass Drawn = {.name = "Drawn", .data_size = sizeof(int), .draw = note_draw};

static int count_painted(FGame *game)
{
    paint_count = 0;
    frost_game_render(game, 1);
    return paint_count;
}

typedef struct {
    FGame *game;
    FObject objects[COUNT];
    FVec2 positions[COUNT]; /* where each should be */
} Model;

static void make(Model *model, int id)
{
    FGame *game = model->game;
    FObject parent = frost_game_world(game);
    if (id >= GROUPS && id % 2)
        parent = model->objects[id % 3 ? 0 : frost_game_random_int(game, 0, GROUPS - 1)];
    double size = exp(frost_game_random(game, -2, id % 50 ? 4 : 7));
    FVec2 at = {frost_game_random(game, -900, 900), frost_game_random(game, -900, 900)};
    model->positions[id] = at;
    model->objects[id] = frost_add(parent, &(FObjectDesc){&Tile, &id, at, {size, size / 2}});
}

static void change_one(Model *model)
{
    FGame *game = model->game;
    int id =
        frost_game_random_int(game, 0, frost_game_random_int(game, 0, 40) ? COUNT - 1 : GROUPS);
    FObject object = model->objects[id];
    double a = frost_game_random(game, -1, 1), b = frost_game_random(game, -1, 1);
    switch (frost_game_random_int(game, 0, 9)) {
    case 0:
        model->positions[id] = (FVec2){a * 900, b * 900};
        frost_object_set_position(object, a * 900, b * 900);
        break;
    case 1:
        frost_object_set_velocity(object, a > 0.5 ? 99 * a : 0, a > 0.5 ? 99 * b : 0);
        break;
    case 2:
        frost_object_set_size(object, 101 + a * 100, 101 + b * 100);
        break;
    case 3:
        frost_object_set_anchor(object, a * 3, b * 3);
        break;
    case 4:
        frost_object_set_rotation(object, a * 3);
        break;
    case 5:
        frost_object_set_scale(object, a * 3, b * 3);
        break;
    case 6:
        frost_object_set_visible(object, a > -0.5);
        break;
    case 7:
        frost_object_set_priority(object, (int)(a * 3));
        break;
    case 8:
        frost_object_attach(object, a > 0 ? model->objects[id % GROUPS] : frost_game_world(game));
        break;
    default:
        if (id >= GROUPS) {
            frost_object_destroy(object);
            make(model, id);
        }
    }
}

typedef struct {
    FObject probe; /* as large as the view */
    FVec2 spot;
    FObject topmost;
    int matched, seen;
} Check;

/* All that is in view was painted, in the tree's order. */
static void check_children(FObject parent, Check *check)
{
    for (FObject child = frost_object_first_child(parent); child.game;
         child = frost_object_next_sibling(child)) {
        if (!frost_object_is_visible(child))
            continue;
        if (frost_object_overlaps(child, check->probe)) {
            int id = *(int *)frost_object_data(child, &Tile);
            while (check->matched < paint_count && painted[check->matched] != id)
                check->matched++;
            if (check->matched++ >= paint_count)
                FAIL("object %d was left out, or painted out of order", id);
            check->seen++;
        }
        if (frost_object_contains(child, check->spot))
            check->topmost = child;
        check_children(child, check);
    }
}

static int check_view(FGame *game)
{
    FObject camera = frost_game_camera(game);
    frost_camera_set_position(camera, frost_game_random(game, -900, 900),
                              frost_game_random(game, -900, 900));
    frost_camera_set_zoom(camera, exp(frost_game_random(game, -2.5, 1)));
    FRect view = frost_camera_visible_rect(camera);
    Check check = {.spot = frost_camera_to_world(camera, (FVec2){20, 40})};
    check.probe = frost_add(frost_game_hud(game), &(FObjectDesc){.position = {view.x, view.y},
                                                                 .size = {view.width, view.height},
                                                                 .hidden = true});
    count_painted(game);
    FObject picked = frost_game_pick(game, (FVec2){20, 40}, NULL);
    check_children(frost_game_world(game), &check);
    assert_true(frost_object_equals(picked, check.topmost));
    frost_object_destroy(check.probe);
    return check.seen;
}

TEST(a_changing_world_moves_draws_and_picks_as_brute_force_says)
{
    static Model model;
    for (int seed = 1; seed <= 4; seed++) {
        FGame *game = model.game = start_game((FGameDesc){.seed = seed});
        frost_object_set_sort_by_y(frost_game_world(game), seed % 2);
        for (int id = 0; id < COUNT; id++)
            make(&model, id);
        int seen = 0;
        for (int tick = 0; tick < 400; tick++) {
            for (int i = tick % 100 < 60 ? 4 : 0; i > 0; i--)
                change_one(&model);
            run_ticks(game, 1);
            for (int id = 0; id < COUNT; id++) {
                FVec2 velocity = frost_object_velocity(model.objects[id]);
                assert_near(frost_object_position(model.objects[id]).x,
                            model.positions[id].x += velocity.x / 60, 1e-6);
            }
            seen += tick % 4 ? 0 : check_view(game);
        }
        assert_true(seen > 1000);
        frost_game_destroy(game);
    }
}

static FObject add_row(FGame *game, const FObjectClass *cls)
{
    FObject last = {0};
    for (int id = 0; id < 1000; id++)
        last =
            frost_add(frost_game_world(game), &(FObjectDesc){cls, &id, {id * 40.0, 0}, {10, 10}});
    return last;
}

static void promise(FObject object, void *user)
{
    frost_object_set_overhang(object, *(double *)user);
}

TEST(a_draw_hook_is_skipped_only_beyond_its_overhang)
{
    FGame *game = start_game((FGameDesc){0});
    add_row(game, &Drawn);
    run_ticks(game, 20);
    assert_int_equal(count_painted(game), 1000);
    frost_object_each_child(frost_game_world(game), promise, &(double){100});
    assert_int_equal(count_painted(game), 5);
    run_ticks(game, 20);
    assert_int_equal(count_painted(game), 5);
    long allocations = allocation_count();
    run_ticks(game, 20);
    assert_int_equal(count_painted(game), 5);
    assert_int_equal(allocation_count(), allocations);
    frost_game_destroy(game);
}

static void note_painter(FObject self, void *user, FCanvas *canvas)
{
    (void)user;
    note_draw(self, &(int){0}, canvas);
}

static double zero(double x, void *user)
{
    (void)x, (void)user;
    return 0;
}

static bool is_culled(FObject object)
{
    const Node *node = fr_node_find(object);
    return node->flags & NODE_SETTLED && node->detail->reach.left > 64;
}

TEST(built_in_classes_are_skipped_off_screen_but_not_subclasses_that_draw)
{
    static const FObjectClass Marked = {"Marked", &FPlotObject, sizeof(int), .draw = note_draw};
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game);
    FObjectDesc far = {.position = {1000, 0}};
    FImage *image = frost_image_from_art("#", (FArtColor[]){{'#', FROST_WHITE}, {0}}, NULL);
    FSpriteSheet *sheet = frost_sheet_from_grid(image, NULL, NULL);
    FObject batch = frost_add_batch(world, sheet, &far),
            moved = frost_add_batch(world, sheet, &far);
    FObject cache = frost_add_cache(world, 1, &far), dot = frost_add_rect(cache, 2, 2, NULL);
    FObject emitter = frost_add_emitter(world, &(FEmitterDesc){.life = {9}}, &far);
    FObject console = frost_add_console(world, NULL, &far);
    frost_object_batch_add(batch, NULL, 1);
    frost_object_batch_add(moved, NULL, 1);
    FBatchItem *item = frost_object_batch_items(moved, NULL);
    far.size = (FVec2){9, 9};
    frost_add_painter(world, note_painter, NULL, &far);
    run_ticks(game, 40);
    assert_int_equal(count_painted(game), 0);
    assert_true(is_culled(batch) && is_culled(cache) && is_culled(emitter) && is_culled(console));

    far.cls = &Marked;
    frost_add_plot(world, &(FPlot){.function = zero}, &far);
    frost_object_batch_add(batch, &(FBatchItem){.sprite = {-990, 10}}, 1);
    item->sprite = (FSprite){-980, 20};
    frost_object_set_position(dot, -970, 30);
    frost_object_refresh_cache(cache);
    frost_game_render(game, 1);
    frost_object_set_position(dot, 0, 0); /* the picture stays */
    frost_object_set_position(emitter, 40, 40);
    frost_emitter_burst(emitter, 1);
    frost_object_set_position(emitter, 1000, 0);
    run_ticks(game, 40);
    assert_int_equal(count_painted(game), 1);
    for (int at = 10; at <= 40; at += 10)
        assert_int_equal(game_pixel(game, at, at), FROST_WHITE);
    frost_sheet_release(sheet);
    frost_image_release(image);
    frost_game_destroy(game);
}

TEST(strokes_and_shadows_show_from_off_screen)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game);
    FObject box = frost_add_rect(world, 5, 5, &(FObjectDesc){.position = {-20, 0}});
    frost_add_text(world, "#",
                   &(FTextStyle){.shadow_offset = {100, 0}, .shadow_color = FROST_WHITE},
                   &(FObjectDesc){.position = {-100, 40}});
    run_ticks(game, 20);
    frost_object_set_stroke(box, &(FStroke){.width = 40}, 0);
    assert_int_equal(game_pixel(game, 2, 2), FROST_WHITE);
    int lit = 0;
    for (int x = 0; x < 8; x++)
        for (int y = 40; y < 52; y++)
            lit += game_pixel(game, x, y) == FROST_WHITE;
    assert_true(lit > 0);
    frost_game_destroy(game);
}

static void push(FObject self, void *data, double dt)
{
    (void)dt;
    const FObject *others = data;
    for (int i = 0; i < 2 && frost_game_ticks(self.game) == 30; i++)
        frost_object_set_velocity(others[i], 0, 60);
}

TEST(an_object_woken_in_a_tick_moves_in_it_if_its_turn_is_still_to_come)
{
    static const FObjectClass Pusher = {
        .name = "Pusher", .data_size = 2 * sizeof(FObject), .update = push};
    FGame *game = start_game((FGameDesc){0});
    FObject others[2] = {add_row(game, &Tile), add_row(game, &Tile)};
    frost_add(frost_game_world(game), &(FObjectDesc){&Pusher, others});
    frost_object_set_priority(others[1], 1);
    run_ticks(game, 30);
    assert_near(frost_object_position(others[0]).y, 0, 0);
    assert_near(frost_object_position(others[1]).y, 1, 1e-9);
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changing_world_moves_draws_and_picks_as_brute_force_says),
        cmocka_unit_test(a_draw_hook_is_skipped_only_beyond_its_overhang),
        cmocka_unit_test(built_in_classes_are_skipped_off_screen_but_not_subclasses_that_draw),
        cmocka_unit_test(strokes_and_shadows_show_from_off_screen),
        cmocka_unit_test(an_object_woken_in_a_tick_moves_in_it_if_its_turn_is_still_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
