#include "ui/player.h"

#define assert_place(object, ...) \
    assert_memory_equal((FRect[]){place_of(object)}, (&(FRect){__VA_ARGS__}), sizeof(FRect))

TEST(a_column_pads_spaces_stretches_and_shares_out_its_room)
{
    FObject column = frost_add_column(
        hud, &(FWidgetDesc){.position = {10, 20}, .size = {200, 300}, .gap = 4, .padding = 8});
    FObject button = frost_add_button(column, "a", NULL);
    FObject disc = frost_add_circle(column, 10, &(FObjectDesc){.scale = {2, 2}});
    FObject one = frost_add_row(column, &(FWidgetDesc){.grow = 1});
    FObject three = frost_add_row(column, &(FWidgetDesc){.grow = 3});
    assert_place(button, 18, 28, 184, 36);
    assert_place(disc, 90, 68, 40, 40);
    assert_place(one, 18, 112, 184, 49);
    assert_place(three, 18, 165, 184, 147);
    frost_object_set_visible(button, false);
    run_ticks(game, 1);
    assert_near(frost_object_bounds(disc).y, 28, 0);
    frost_object_set_size(column, 100, 100);
    assert_near(place_of(one).width, 84, 0);
}

TEST(shares_that_do_not_divide_still_end_at_the_edge)
{
    for (int width = 100; width < 108; width++) {
        FObject row = frost_add_row(hud, &(FWidgetDesc){.size.x = width, .gap = 2}), last = {0};
        for (int i = 0; i < 8; i++)
            last = frost_add_row(row, &(FWidgetDesc){.grow = 1, .size.y = 10});
        FRect box = place_of(last);
        assert_near(box.x + box.width, width, 0);
    }
}

TEST(docked_widgets_keep_their_margins_and_labels_wrap)
{
    FObject corner = frost_add_button(
        hud, "a", &(FWidgetDesc){.size = {50, 40}, .dock = FROST_DOCK_BOTTOM_RIGHT, .margin = 8});
    FObject fill = frost_add_column(hud, &(FWidgetDesc){.dock = FROST_DOCK_FILL, .margin = 8});
    FObject label = frost_add_label(fill, "Some words that fit on one line at first", NULL);
    assert_place(corner, 582, 432, 50, 40);
    assert_near(place_of(label).height, 16, 0);
    act((FEvent){FROST_EVENT_RESIZE, .width = 200, .height = 100});
    assert_place(corner, 142, 52, 50, 40);
    assert_place(label, 8, 8, 184, 32);
}

TEST(a_click_on_a_hud_button_leaves_the_keys_to_the_game)
{
    FObject button = frost_add_button(hud, "pause", NOTED());
    click(button);
    assert_heard("pause");
    tap(FROST_KEY_SPACE);
    tap(FROST_KEY_LEFT);
    assert_heard("");
    assert_int_equal(games_presses, 2);
    tap(FROST_KEY_TAB);
    tap(FROST_KEY_SPACE);
    tap(FROST_KEY_ESCAPE);
    assert_heard("pause");
    assert_focus(NOTHING);
    frost_widget_set_enabled(button, false);
    click(button);
    assert_heard("");
    assert_int_equal(games_presses, 2);
}

TEST(arrows_tab_and_a_pad_walk_a_grid_and_skip_what_is_off)
{
    FObject column = frost_add_column(hud, NULL), cells[3][3];
    for (int y = 0; y < 3; y++) {
        FObject row = frost_add_row(column, NULL);
        for (int x = 0; x < 3; x++)
            cells[y][x] = frost_add_button(row, "x", NOTED(.disabled = x == 1 && y == 0));
    }
    frost_widget_focus(column);
    tap(FROST_KEY_RIGHT);
    assert_focus(cells[0][2]);
    tap_pad(FROST_PAD_UP);
    assert_focus(cells[2][2]);
    chord(FROST_MOD_SHIFT, FROST_KEY_TAB);
    assert_focus(cells[2][1]);
    act((FEvent){FROST_EVENT_PAD_AXIS, .axis = FROST_AXIS_LEFT_Y, .value = -0.9});
    act((FEvent){FROST_EVENT_PAD_AXIS, .axis = FROST_AXIS_LEFT_Y, .value = -1});
    assert_near(frost_pad_axis(frost_game_input(game), 0, FROST_AXIS_LEFT_Y), 0, 0);
    act((FEvent){FROST_EVENT_PAD_AXIS, .axis = FROST_AXIS_LEFT_Y});
    run_ticks(game, 60);
    assert_focus(cells[1][1]);
    tap_pad(FROST_PAD_SOUTH);
    assert_heard("x");
    frost_object_destroy(cells[1][1]);
    run_ticks(game, 1);
    assert_focus(cells[1][0]);
    assert_int_equal(games_presses, 0);
}

static void vanish(FObject button, void *user)
{
    (void)user;
    hear("gone");
    frost_object_destroy(button);
}

TEST(a_held_key_stays_with_whoever_got_its_press)
{
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_SPACE});
    frost_add_button(hud, "a", &(FWidgetDesc){.focused = true, .on_activate = vanish});
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_SPACE, .repeat = true});
    act((FEvent){FROST_EVENT_KEY_UP, FROST_KEY_SPACE});
    assert_heard("");
    assert_false(frost_key_down(frost_game_input(game), FROST_KEY_SPACE));
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_SPACE});
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_SPACE, .repeat = true});
    assert_heard("gone");
    assert_false(frost_key_down(frost_game_input(game), FROST_KEY_SPACE));
}

TEST(checkboxes_and_sliders_tell_only_what_the_player_changes)
{
    FObject column = frost_add_column(hud, NULL);
    FObject slider = frost_add_slider(column, NOTED(.size.x = 220, .user = (char[]){"s"},
                                                    .value = 99, .min = 10, .max = 20, .step = 2));
    FObject box = frost_add_checkbox(column, "c", NOTED(.focused = true));
    assert_near(frost_widget_value(slider), 20, 0);
    tap(FROST_KEY_SPACE);
    assert_near(frost_widget_value(box), 1, 0);
    click(box);
    assert_near(frost_widget_value(box), 0, 0);
    drag(210, 10, 95, 300);
    assert_near(frost_widget_value(slider), 14, 0);
    assert_heard("c c s");
    act((FEvent){FROST_EVENT_PAD_DOWN, .pad_button = FROST_PAD_RIGHT});
    assert_near(frost_widget_value(slider), 16, 0);
    run_ticks(game, 60);
    assert_heard("s s s");
    frost_widget_set_value(slider, NAN);
    assert_near(frost_widget_value(slider), 10, 0);
    assert_heard("");
}

static size_t first_row, rows_asked;

static const char *count_row(FObject list, size_t row, void *user)
{
    (void)list, (void)user;
    first_row = rows_asked++ ? first_row : row;
    return "row";
}

static size_t top_row(void)
{
    run_ticks(game, 30);
    rows_asked = 0;
    game_pixel(game, 0, 0);
    assert_in_range(rows_asked, 10, 11);
    return first_row;
}

TEST(a_long_list_scrolls_selects_and_draws_only_what_is_in_sight)
{
    FObject list = frost_add_list(hud, 100000,
                                  &(FWidgetDesc){.size = {200, 210},
                                                 .user = (char[]){"chosen"},
                                                 .on_activate = note,
                                                 .row_text = count_row,
                                                 .row_height = 20});
    act((FEvent){FROST_EVENT_WHEEL, .position = {50, 50}, .delta.y = 2});
    assert_int_equal(top_row(), 6);
    click_at(50, 50);
    assert_near(frost_widget_value(list), 8, 0);
    drag(50, 150, 50, 50);
    assert_int_equal(top_row(), 11);
    assert_near(frost_widget_value(list), 8, 0);
    tap(FROST_KEY_UP);
    assert_int_equal(top_row(), 7);
    drag(192, 10, 192, 400);
    assert_int_equal(top_row(), 99990);
    tap_pad(FROST_PAD_RIGHT_SHOULDER);
    assert_near(frost_widget_value(list), 16, 0);
    tap(FROST_KEY_END);
    tap(FROST_KEY_ENTER);
    assert_heard("chosen");
    frost_list_set_rows(list, 50);
    assert_int_equal(top_row(), 40);
    assert_near(frost_widget_value(list), 49, 0);
    frost_list_set_rows(list, 0);
    tap(FROST_KEY_ENTER);
    assert_heard("");
}

TEST(a_joystick_follows_the_pointer_or_else_keys)
{
    FObject stick = frost_add_joystick(hud, &(FWidgetDesc){.size = {100, 100}});
    point(FROST_EVENT_BUTTON_DOWN, 50, 50);
    point(FROST_EVENT_POINTER_MOVE, 350, 450);
    assert_near(frost_joystick_direction(stick).x, 0.6, 1e-9);
    assert_near(frost_joystick_direction(stick).y, 0.8, 1e-9);
    point(FROST_EVENT_BUTTON_UP, 350, 450);
    act((FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_W});
    assert_near(frost_joystick_direction(stick).x, 0, 0);
    assert_near(frost_joystick_direction(stick).y, -1, 0);
}

static void note_answer(FGame *from, int button, const char *input, void *user)
{
    (void)from, (void)user;
    char word[64];
    snprintf(word, sizeof word, "%d:%s", button, input);
    hear(word);
}

TEST(a_dialog_takes_all_input_answers_once_and_gives_the_focus_back)
{
    FObject behind = frost_add_button(hud, "behind", NOTED(.focused = true));
    FDialogDesc desc = {FROST_DIALOG_INPUT, "Name", .input = "old", .on_close = note_answer};
    frost_show_dialog(game, &desc);
    click(behind);
    tap(FROST_KEY_W);
    type("new");
    desc.kind = FROST_DIALOG_CONFIRM;
    frost_show_dialog(game, &desc);
    tap_pad(FROST_PAD_RIGHT);
    tap_pad(FROST_PAD_SOUTH);
    tap(FROST_KEY_ENTER);
    assert_heard("-1: 0:new");
    assert_focus(behind);
    desc.buttons[0] = desc.buttons[1] = desc.buttons[2] = "b";
    frost_show_dialog(game, &desc);
    for (int i = 0; i < 5; i++)
        tap(FROST_KEY_TAB);
    click(frost_ui_focused(game));
    frost_show_dialog(game, &desc);
    tap(FROST_KEY_ESCAPE);
    assert_heard("2: -1:");
    assert_int_equal(games_presses, 0);
}

static bool catch_key(FObject self, const FEvent *event, void *user)
{
    (void)user;
    hear(frost_key_name(event->key));
    frost_object_destroy(self);
    return true;
}

TEST(a_key_hook_can_ask_for_a_key_that_the_ui_would_use)
{
    frost_show_dialog(game, &(FDialogDesc){.on_close = note_answer, .on_key = catch_key});
    tap(FROST_KEY_ENTER);
    assert_heard("Enter");
}

TEST(a_dialog_fits_a_small_game_in_the_pixel_theme)
{
    FTheme theme = frost_theme_pixel();
    frost_ui_set_theme(game, &theme);
    act((FEvent){FROST_EVENT_RESIZE, .width = 256, .height = 240});
    FObject dialog = frost_show_dialog(
        game, &(FDialogDesc){FROST_DIALOG_INPUT, "Leave the editor?",
                             "This stage has changes that are not saved yet, and would be lost.",
                             .buttons = {"Save", "Discard", "Cancel", "Help"}});
    FRect panel = place_of(frost_object_first_child(dialog));
    assert_true(panel.x >= 0 && panel.y >= 0 && panel.width <= 256 && panel.height <= 240);
    assert_int_equal(game_pixel(game, (int)panel.x, (int)panel.y), theme.outline);
    assert_int_equal(game_pixel(game, (int)panel.x + 1, (int)panel.y + 1), theme.panel);
}

TEST(a_subclass_must_descend_from_the_widget_that_it_is_made_as)
{
    static const FObjectClass Mine = {"Mine", &FButtonObject, sizeof(int)};
    FError error;
    FObject mine = frost_add_button(hud, "a", NOTED(.cls = &Mine, .data = &(int){7}));
    assert_int_equal(*(int *)frost_object_data(mine, &Mine), 7);
    click(mine);
    assert_heard("a");
    assert_same(frost_add_list(hud, 1, &(FWidgetDesc){&Mine, .error = &error}), NOTHING);
    assert_contains(error.message, "FListObject");
}

static bool is_in_sight(FObject object)
{
    FRect box = place_of(object);
    return box.y >= 0 && box.y + box.height <= 480;
}

TEST(a_column_that_is_too_tall_scrolls_by_focus_wheel_drag_and_keys)
{
    for (int round = 0; round < 2; round++) {
        FObject column = frost_add_column(
            hud, &(FWidgetDesc){.dock = round ? FROST_DOCK_FILL : FROST_DOCK_CENTER,
                                .look = round ? FROST_LOOK_NORMAL : FROST_LOOK_STRONG});
        FObject first = frost_add_button(column, "first", NOTED(.focused = true)), last = first;
        for (int i = 0; i < 40; i++)
            last = frost_add_button(column, "more", NOTED());
        assert_true(is_in_sight(first) && !is_in_sight(last));
        tap(FROST_KEY_UP);
        assert_focus(last);
        assert_true(is_in_sight(last));
        act((FEvent){FROST_EVENT_WHEEL, .position = {320, 240}, .delta.y = -99});
        assert_true(is_in_sight(first));
        double top = place_of(first).y;
        drag(320, top + 20, 320, top + 5);
        assert_near(place_of(first).y, top - 15, 0);
        assert_heard("");
        for (int i = 0; i < 9; i++)
            tap(FROST_KEY_PAGE_DOWN);
        assert_true(is_in_sight(last));
        frost_object_destroy(column);
    }
}

TEST(a_long_dialog_starts_at_its_top_and_scrolls_to_its_buttons)
{
    char text[201] = "";
    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = i % 2 ? '\n' : 'x';
    FObject panel = frost_object_first_child(
        frost_show_dialog(game, &(FDialogDesc){.title = "Terms", .text = text}));
    run_ticks(game, 2);
    assert_true(is_in_sight(frost_object_first_child(panel)));
    assert_false(is_in_sight(frost_ui_focused(game)));
    for (int i = 0; i < 200; i++)
        tap_pad(FROST_PAD_DOWN);
    assert_true(is_in_sight(frost_ui_focused(game)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_column_pads_spaces_stretches_and_shares_out_its_room),
        UI_TEST(shares_that_do_not_divide_still_end_at_the_edge),
        UI_TEST(a_column_that_is_too_tall_scrolls_by_focus_wheel_drag_and_keys),
        UI_TEST(a_long_dialog_starts_at_its_top_and_scrolls_to_its_buttons),
        UI_TEST(docked_widgets_keep_their_margins_and_labels_wrap),
        UI_TEST(a_click_on_a_hud_button_leaves_the_keys_to_the_game),
        UI_TEST(arrows_tab_and_a_pad_walk_a_grid_and_skip_what_is_off),
        UI_TEST(a_held_key_stays_with_whoever_got_its_press),
        UI_TEST(checkboxes_and_sliders_tell_only_what_the_player_changes),
        UI_TEST(a_long_list_scrolls_selects_and_draws_only_what_is_in_sight),
        UI_TEST(a_joystick_follows_the_pointer_or_else_keys),
        UI_TEST(a_dialog_takes_all_input_answers_once_and_gives_the_focus_back),
        UI_TEST(a_key_hook_can_ask_for_a_key_that_the_ui_would_use),
        UI_TEST(a_dialog_fits_a_small_game_in_the_pixel_theme),
        UI_TEST(a_subclass_must_descend_from_the_widget_that_it_is_made_as),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
