#include "ui/player.h"

static FPointerEvent last;

/* Takes everything, unless its name starts with a dash. */
static bool log_pointer(FObject self, const FPointerEvent *event, void *user)
{
    (void)self;
    static const char *const names[] = {"enter", "hover",   "leave", "press",
                                        "drag",  "release", "click", "wheel"};
    char word[32];
    snprintf(word, sizeof word, "%s:%s", (char *)user, names[event->action]);
    hear(word);
    last = *event;
    return *(char *)user != '-';
}

static FObject add_box(FObject parent, double x, double y, const char *name)
{
    FObject box = frost_add_rect(parent, 100, 100, &(FObjectDesc){.position = {x, y}});
    frost_object_on_pointer(box, log_pointer, (void *)name);
    return box;
}

TEST(a_press_goes_down_from_the_top_until_it_is_taken)
{
    add_box(frost_game_world(game), 0, 0, "low");
    add_box(frost_game_world(game), 0, 0, "high");
    frost_object_set_visible(add_box(hud, 0, 0, "hidden"), false);
    add_box(hud, 0, 0, "-hud");
    point(FROST_EVENT_BUTTON_DOWN, 5, 5);
    assert_heard("-hud:enter -hud:press high:press -hud:leave high:enter");
    assert_false(frost_button_down(frost_game_input(game), FROST_BUTTON_LEFT));
    point(FROST_EVENT_BUTTON_UP, 5, 5);
    assert_heard("high:release high:click high:leave -hud:enter");
    assert_int_equal(games_presses, 0);
    point(FROST_EVENT_BUTTON_DOWN, 300, 5);
    assert_true(frost_button_down(frost_game_input(game), FROST_BUTTON_LEFT));
    assert_int_equal(games_presses, 1);
}

TEST(a_drag_or_a_release_elsewhere_is_no_click)
{
    add_box(hud, 0, 0, "a");
    drag(5, 5, 7, 6);
    assert_heard("a:enter a:press a:drag a:release a:click");
    drag(5, 5, 50, 50);
    assert_heard("a:press a:drag a:release");
    frost_object_on_click(add_box(hud, 200, 0, "b"), note, (char[]){"clicked"});
    drag(205, 5, 400, 5);
    assert_heard("a:leave");
    drag(205, 5, 280, 80);
    assert_heard("clicked");
}

TEST(hover_follows_objects_that_move_under_a_still_pointer)
{
    FObject box = add_box(hud, 200, 0, "a");
    point(FROST_EVENT_POINTER_MOVE, 5, 5);
    frost_object_set_position(box, 0, 0);
    run_ticks(game, 4);
    assert_heard("a:enter");
    assert_same(frost_game_hovered(game), box);
    point(FROST_EVENT_POINTER_LEAVE, 5, 5);
    assert_heard("a:leave");
}

TEST(a_dragged_point_stays_under_the_pointer_through_transforms_and_a_camera)
{
    FObject camera = frost_game_camera(game);
    frost_camera_teleport(camera, 1000, 1000);
    frost_camera_set_zoom(camera, 2.5);
    frost_camera_set_rotation(camera, 0.7);
    FObject group =
        frost_add(frost_game_world(game),
                  &(FObjectDesc){.position = {1000, 1000}, .scale = {2, 0.5}, .rotation = 2});
    FObject box = add_box(group, 10, 0, "a");
    FVec2 from = frost_camera_to_screen(camera, frost_object_to_world(box, (FVec2){12, 34}));
    click_at(from.x, from.y);
    assert_near(last.local.x, 12, 1e-6);
    assert_near(last.local.y, 34, 1e-6);
    frost_object_set_draggable(box, true);
    drag(from.x, from.y, 600, 20);
    FVec2 to = frost_camera_to_screen(camera, frost_object_to_world(box, (FVec2){12, 34}));
    assert_near(to.x, 600, 1e-6);
    assert_near(to.y, 20, 1e-6);
}

TEST(the_camera_controller_ignores_what_an_object_took)
{
    FObject camera = frost_game_camera(game);
    frost_camera_set_controls(camera, &(FCameraControls){0});
    double x = frost_camera_position(camera).x;
    add_box(hud, 0, 0, "a");
    drag(5, 5, 300, 300);
    act((FEvent){FROST_EVENT_WHEEL, .position = {5, 5}, .delta.y = -1});
    assert_near(last.delta.y, -1, 0);
    assert_near(frost_camera_position(camera).x, x, 0);
    assert_near(frost_camera_zoom(camera), 1, 0);
    drag(200, 5, 300, 300);
    assert_near(frost_camera_position(camera).x, x - 100, 1e-9);
}

static void note_taken(FGame *from, void *user)
{
    *(uint32_t *)user |= frost_ui_taken(from);
}

TEST(a_game_can_tell_what_was_taken)
{
    static uint32_t taken;
    frost_game_every(game, 1.0 / 60, note_taken, &taken);
    add_box(hud, 0, 0, "a");
    click_at(300, 300);
    tap(FROST_KEY_W);
    assert_int_equal(taken, 0);
    click_at(5, 5);
    assert_int_equal(taken, FROST_TOOK_PRESS);
    taken = 0;
    act((FEvent){FROST_EVENT_WHEEL, .position = {5, 5}, .delta.y = 1});
    assert_int_equal(taken, FROST_TOOK_WHEEL);
    taken = 0;
    frost_add_text_field(hud, "", &(FWidgetDesc){.focused = true});
    tap(FROST_KEY_W);
    assert_int_equal(taken, FROST_TOOK_KEY);
}

TEST(a_new_object_in_an_old_slot_does_not_inherit_the_hook)
{
    FObject old = add_box(hud, 0, 0, "a");
    point(FROST_EVENT_BUTTON_DOWN, 5, 5);
    frost_object_destroy(old);
    run_ticks(game, 1);
    heard[0] = 0;
    assert_int_equal(frost_add_rect(hud, 100, 100, NULL).slot, old.slot);
    point(FROST_EVENT_POINTER_MOVE, 6, 6);
    point(FROST_EVENT_BUTTON_UP, 6, 6);
    click_at(5, 5);
    assert_heard("");
    assert_int_equal(games_presses, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_press_goes_down_from_the_top_until_it_is_taken),
        UI_TEST(a_drag_or_a_release_elsewhere_is_no_click),
        UI_TEST(hover_follows_objects_that_move_under_a_still_pointer),
        UI_TEST(a_dragged_point_stays_under_the_pointer_through_transforms_and_a_camera),
        UI_TEST(the_camera_controller_ignores_what_an_object_took),
        UI_TEST(a_game_can_tell_what_was_taken),
        UI_TEST(a_new_object_in_an_old_slot_does_not_inherit_the_hook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
