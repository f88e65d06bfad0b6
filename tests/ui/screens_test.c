#include "support/allocations.h"
#include "ui/player.h"

#define RED FROST_RGB(0xff0000)
#define BLUE FROST_RGB(0x0000ff)
#define assert_top(name) assert_string_equal(frost_screen_name(frost_screen_top(game)), name)

enum { SETTLE = 20 };

static FObject mover, second;

/* The argument is a colour for its right half. */
static bool build(FObject screen, const void *argument, FError *error)
{
    (void)error;
    FObject column = frost_add_column(screen, &(FWidgetDesc){.look = FROST_LOOK_STRONG});
    frost_add_button(column, "first", NOTED());
    second = frost_add_button(column, frost_screen_name(column), NOTED());
    mover = frost_add(frost_screen_world(screen), &(FObjectDesc){.velocity.x = 60});
    if (argument)
        frost_add_rect(screen, 320, 480,
                       &(FObjectDesc){.position.x = 320, .color = *(const FColor *)argument});
    return true;
}

static bool refuse(FObject screen, const void *argument, FError *error)
{
    build(screen, argument, error);
    return frost_error_set(error, FROST_ERROR_FORMAT, "a damaged stage");
}

static void note_name(FObject screen)
{
    hear(frost_screen_name(screen));
}

static void draw_blue(FObject self, void *data, FCanvas *canvas)
{
    (void)self, (void)data;
    frost_canvas_clear(canvas, BLUE);
}

static const FObjectClass BlueScreen = {"BlueScreen", &FScreenObject, .draw = draw_blue};

static const FScreenRoute routes[] = {
    {"menu", build, .menu = true, .resume = note_name},
    {"play", build, .back = note_name},
    {"pause", build, .see_through = true, .menu = true},
    {"slide", build, .transition = FROST_TRANSITION_SLIDE, .menu = true},
    {"curtain", build, .transition = FROST_TRANSITION_CURTAIN},
    {"cut", build, .transition = FROST_TRANSITION_NONE},
    {"broken", refuse}};
enum { ROUTE_COUNT = sizeof routes / sizeof *routes };

static FObject push(const char *name, FColor color)
{
    frost_game_add_routes(game, routes, ROUTE_COUNT);
    return frost_screen_push(game, name, color ? &color : NULL, NULL);
}

static void note_begin(FObject self, const FHit *hit, void *user)
{
    (void)self, (void)hit;
    hear(user);
}

static void note_end(FObject self, const FHit *hit, void *user)
{
    (void)user;
    note_begin(self, hit, (void *)"end");
}

static FObject add_block(FObject screen, const char *name)
{
    FObject block = frost_add_rect(frost_screen_world(screen), 10, 10, NULL);
    frost_add_hit_box(block,
                      &(FHitBoxDesc){.begin = note_begin, .end = note_end, .user = (void *)name});
    return block;
}

static size_t count_blocks(void)
{
    return frost_game_query_point(game, (FVec2){5, 5}, NULL, NULL, 0);
}

static bool build_on_empty_ground(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    frost_screen_world(screen);
    return count_blocks() == 0;
}

TEST(a_covered_world_is_out_of_play_and_its_contacts_wait)
{
    static const FScreenRoute more[] = {{"shade", .see_through = true},
                                        {"battle", build_on_empty_ground},
                                        {"puzzle", build_on_empty_ground, .see_through = true}};
    frost_game_add_routes(game, more, 3);
    FObject map = push("play", 0);
    add_block(map, "a");
    add_block(map, "b");
    run_ticks(game, 1);
    assert_heard("a b");
    push("shade", 0);
    assert_int_equal(count_blocks(), 2);
    for (int i = 1; i < 3; i++) {
        FObject hero = add_block(push(more[i].name, 0), "hero");
        run_ticks(game, SETTLE);
        assert_int_equal(count_blocks(), 1);
        assert_false(frost_object_sweep(hero, (FVec2){0, 1}, NULL));
        assert_false(frost_game_cast_ray(game, (FVec2){-5, 5}, (FVec2){5, 5},
                                         &(FHitFilter){.ignore = hero}, NULL));
        frost_screen_pop(game);
        assert_int_equal(count_blocks(), 2);
    }
    FError error;
    frost_screen_push(game, "broken", NULL, &error);
    frost_screen_pop(game);
    run_ticks(game, SETTLE);
    assert_int_equal(count_blocks(), 2);
    assert_heard("");
}

TEST(what_is_held_when_it_gets_covered_neither_clicks_nor_drags)
{
    for (int round = 0; round < 4; round++) {
        FObject screen = push("cut", 0);
        FWidgetDesc *desc = NOTED(.position = {20, 400}, .size = {100, 30});
        FObject held =
            round % 2 ? frost_add_slider(screen, desc) : frost_add_button(screen, "held", desc);
        point(FROST_EVENT_BUTTON_DOWN, 50, 415);
        double value = frost_widget_value(held);
        heard[0] = 0;
        if (round < 2)
            frost_show_dialog(game, NULL);
        else
            push("pause", 0);
        point(FROST_EVENT_POINTER_MOVE, 100, 415);
        point(FROST_EVENT_BUTTON_UP, 100, 415);
        assert_near(frost_widget_value(held), value, 0);
        assert_heard("");
        assert_int_equal(games_presses, 0);
        tap(FROST_KEY_ESCAPE);
        run_ticks(game, SETTLE);
    }
}

TEST(escape_pops_a_menu_and_the_one_beneath_resumes_with_its_focus)
{
    push("menu", 0);
    FObject remembered = second;
    tap(FROST_KEY_DOWN);
    FObject slide = push("slide", 0);
    tap(FROST_KEY_ENTER);
    tap(FROST_KEY_ESCAPE);
    assert_heard("first menu");
    assert_focus(remembered);
    assert_true(frost_object_exists(slide));
    run_ticks(game, SETTLE);
    assert_false(frost_object_exists(slide) || frost_object_exists(mover));
    assert_int_equal(games_presses, 0);
    tap(FROST_KEY_ESCAPE);
    assert_top("menu");
    assert_int_equal(games_presses, 1);
}

TEST(a_see_through_screen_dims_pauses_and_shields_the_one_beneath)
{
    push("play", RED);
    FObject tank = mover, button = second;
    tap(FROST_KEY_SPACE);
    tap_pad(FROST_PAD_EAST);
    assert_heard("play");
    assert_int_equal(games_presses, 1);
    frost_object_destroy_children(push("pause", 0));
    run_ticks(game, SETTLE);
    click(button);
    assert_heard("");
    assert_near(frost_object_position(tank).x, 4, 1e-9);
    assert_in_range(game_pixel(game, 600, 9) >> 16 & 255, 60, 160);
    frost_screen_pop(game);
    run_ticks(game, SETTLE);
    assert_int_equal(game_pixel(game, 600, 9), RED);
    assert_near(frost_object_position(tank).x, 4 + SETTLE, 1e-9);
}

TEST(a_fade_passes_through_the_background_and_a_slide_shows_both)
{
    push("menu", RED);
    push("play", BLUE);
    assert_int_equal(game_pixel(game, 600, 9), RED);
    run_ticks(game, 9);
    assert_int_equal(game_pixel(game, 600, 9), FROST_BLACK);
    run_ticks(game, 10);
    assert_int_equal(game_pixel(game, 600, 9), BLUE);
    push("slide", RED);
    run_ticks(game, 12);
    assert_int_equal(game_pixel(game, 20, 400), BLUE);
    assert_int_equal(game_pixel(game, 630, 400), RED);
}

TEST(a_screens_own_draw_hook_waits_for_the_transition_too)
{
    static const FScreenRoute blue = {"blue", .cls = &BlueScreen};
    frost_game_add_routes(game, &blue, 1);
    push("menu", RED);
    push("blue", 0);
    assert_int_equal(game_pixel(game, 600, 9), RED);
    run_ticks(game, SETTLE);
    assert_int_equal(game_pixel(game, 600, 9), BLUE);
    frost_screen_replace(game, "menu", &(FColor){RED}, NULL);
    assert_int_equal(game_pixel(game, 600, 9), BLUE);
}

TEST(a_failure_names_its_cause_and_leaves_the_stack_as_it_was)
{
    FError error;
    push("menu", 0);
    FObject focus = frost_ui_focused(game);
    assert_same(frost_screen_replace(game, "broken", NULL, &error), NOTHING);
    assert_string_equal(error.message, "a damaged stage");
    assert_same(frost_screen_push(game, "nowhere", NULL, &error), NOTHING);
    assert_contains(error.message, "\"nowhere\"");
    assert_false(frost_screen_pop_to(game, "play"));
    assert_top("menu");
    assert_focus(focus);
    while (frost_screen_push(game, "cut", NULL, &error).game)
        continue;
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    assert_int_equal(frost_screen_count(game), FROST_MAX_SCREENS);
}

TEST(an_overlay_stays_above_screens_until_it_is_destroyed)
{
    push("menu", RED);
    FObject overlay = frost_overlay_show(game, "play", &(FColor){BLUE}, NULL);
    assert_same(frost_overlay_show(game, "play", NULL, NULL), overlay);
    push("cut", RED);
    assert_int_equal(game_pixel(game, 600, 9), BLUE);
    frost_object_destroy(frost_overlay_find(game, "play"));
    assert_int_equal(game_pixel(game, 600, 9), RED);
}

TEST(a_menu_in_an_overlay_gives_the_focus_back)
{
    push("menu", 0);
    tap(FROST_KEY_DOWN);
    FObject before = frost_ui_focused(game),
            overlay = frost_overlay_show(game, "slide", NULL, NULL);
    tap(FROST_KEY_DOWN);
    assert_focus(second);
    tap(FROST_KEY_ESCAPE);
    assert_false(frost_object_exists(overlay));
    assert_focus(before);
}

static bool work(const FJob *job, void *user, FError *error)
{
    (void)job, (void)user, (void)error;
    return true;
}

TEST(the_loading_screen_leads_to_the_next_or_to_the_error_screen)
{
    static const FColor color = BLUE;
    push("menu", 0);
    for (int i = 0; i < 30; i++)
        frost_game_start_job(game, &(FJobDesc){.work = work});
    frost_screen_push_loading(game, "play", &color);
    run_ticks(game, 25);
    assert_top("loading");
    run_ticks(game, 10 + SETTLE);
    assert_top("play");
    assert_int_equal(game_pixel(game, 600, 9), BLUE);
    frost_screen_push_loading(game, "broken", NULL);
    run_ticks(game, SETTLE);
    assert_top("error");
    tap(FROST_KEY_ENTER);
    assert_top("play");
}

TEST(an_error_screen_with_nothing_beneath_fails_the_game)
{
    frost_game_add_routes(game, routes, ROUTE_COUNT);
    frost_game_preload_image(game, "missing.png");
    frost_screen_push_loading(game, "play", NULL);
    run_ticks(game, SETTLE);
    assert_top("error");
    frost_game_inject(game, &(FEvent){FROST_EVENT_KEY_DOWN, FROST_KEY_ENTER});
    assert_false(frost_game_step(game));
    assert_contains(frost_game_error(game)->message, "missing.png");
}

TEST(any_changes_at_any_pace_settle_to_the_plain_stack)
{
    FRandom random = {2};
    int stack[100], count = 0;
    frost_game_add_routes(game, routes, ROUTE_COUNT);
    for (int i = 1; i <= 1500; i++) {
        int choice = frost_random_int(&random, 0, count < 6 ? 5 : 2);
        int route = frost_random_int(&random, 0, ROUTE_COUNT - 2);
        count -= count > 0 && choice < 3;
        if (choice == 0)
            frost_screen_pop(game);
        else if (choice == 1)
            frost_object_destroy(frost_screen_top(game));
        else
            (choice == 2 ? frost_screen_replace : frost_screen_push)(
                game, routes[stack[count++] = route].name, &(FColor){RED}, NULL);
        assert_top(count ? routes[stack[count - 1]].name : "");
        run_ticks(game, frost_random_int(&random, 0, 12));
        if (i % 10)
            continue;
        run_ticks(game, SETTLE);
        assert_int_equal(frost_object_child_count(hud), count);
        assert_int_equal(frost_object_child_count(frost_game_world(game)), count);
        assert_int_equal(game_pixel(game, 320, 400), count ? RED : FROST_BLACK);
        FObject screen = frost_object_first_child(hud);
        for (int k = 0; k < count; k++, screen = frost_object_next_sibling(screen)) {
            bool in_sight = true;
            for (int above = k + 1; above < count; above++)
                in_sight &= routes[stack[above]].see_through;
            assert_int_equal(frost_object_is_visible(screen), in_sight);
            assert_int_equal(frost_object_is_visible(frost_screen_world(screen)), in_sight);
            assert_int_equal(frost_object_is_paused(frost_screen_world(screen)), k < count - 1);
        }
    }
}

TEST(each_failed_allocation_fails_the_game_cleanly)
{
    static const FEvent events[] = {{FROST_EVENT_TEXT, .character = 'a'},
                                    {FROST_EVENT_KEY_DOWN, FROST_KEY_TAB},
                                    {FROST_EVENT_BUTTON_DOWN, .position = {9, 9}},
                                    {FROST_EVENT_KEY_DOWN, FROST_KEY_ESCAPE}};
    FTheme theme = frost_theme_light();
    for (long successes = 0;; successes++) {
        close_game(NULL);
        open_game(NULL);
        fail_allocation_after(successes);
        FObject screen = push("menu", RED);
        frost_widget_set_text(frost_add_text_field(screen, "a", &(FWidgetDesc){.placeholder = "b"}),
                              "%300d", 1);
        frost_add_list(screen, 9, NULL);
        frost_screen_push_loading(game, "slide", NULL);
        frost_show_dialog(game, &(FDialogDesc){FROST_DIALOG_INPUT, "a", "b", .theme = &theme});
        for (size_t i = 0; i < sizeof events / sizeof *events; i++) {
            frost_game_inject(game, &events[i]);
            frost_game_step(game);
        }
        if (!allocation_failed())
            break;
        if (!frost_game_error(game))
            assert_top("error");
    }
    assert_null(frost_game_error(game));
    assert_top("slide");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_covered_world_is_out_of_play_and_its_contacts_wait),
        UI_TEST(what_is_held_when_it_gets_covered_neither_clicks_nor_drags),
        UI_TEST(escape_pops_a_menu_and_the_one_beneath_resumes_with_its_focus),
        UI_TEST(a_see_through_screen_dims_pauses_and_shields_the_one_beneath),
        UI_TEST(a_fade_passes_through_the_background_and_a_slide_shows_both),
        UI_TEST(a_screens_own_draw_hook_waits_for_the_transition_too),
        UI_TEST(a_failure_names_its_cause_and_leaves_the_stack_as_it_was),
        UI_TEST(an_overlay_stays_above_screens_until_it_is_destroyed),
        UI_TEST(a_menu_in_an_overlay_gives_the_focus_back),
        UI_TEST(the_loading_screen_leads_to_the_next_or_to_the_error_screen),
        UI_TEST(an_error_screen_with_nothing_beneath_fails_the_game),
        UI_TEST(any_changes_at_any_pace_settle_to_the_plain_stack),
        UI_TEST(each_failed_allocation_fails_the_game_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
