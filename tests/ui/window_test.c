/* A form in a real window, worked with xdotool. */
#include "game/probe.h"

enum { NAME_IS_RIGHT, CLICKS, STEERED, TEXT_EVENTS };

static void check_name(FObject field, void *user)
{
    (void)user;
    probe->marks[NAME_IS_RIGHT] = strcmp(frost_widget_text(field), "wé a.wé a") == 0 ? 1 : -1;
}

static void count_click(FObject button, void *user)
{
    (void)button, (void)user;
    probe->marks[CLICKS]++;
}

static void hear(FGame *game, void *user, const FEvent *event)
{
    (void)game, (void)user;
    probe->marks[STEERED] += event->type == FROST_EVENT_KEY_DOWN && event->key == FROST_KEY_W;
    probe->marks[TEXT_EVENTS] += event->type == FROST_EVENT_TEXT;
}

static bool load(FGame *game, void *user, FError *error)
{
    (void)user, (void)error;
    FObject column = frost_add_column(frost_game_hud(game), &(FWidgetDesc){.size.x = 200});
    frost_add_text_field(column, "", &(FWidgetDesc){.on_activate = check_name});
    frost_add_button(column, "Go", &(FWidgetDesc){.on_activate = count_click});
    return true;
}

TEST(a_player_types_pastes_and_clicks_and_then_the_game_sleeps)
{
    /* A layout with its own é, so that xdotool need not borrow a key while the game reads it. */
    need_program("setxkbmap");
    REQUIRE(run_shell("setxkbmap ch").status == 0);
    uint32_t window = launch((FGameDesc){.on_demand = true, .load = load, .event = hear});
    xdotool("mousemove --window %u 100 18 click 1", window);
    WAIT_UNTIL(window_pixel(&server, window, 100, 0) == frost_theme_dark().accent);
    xdotool("key w eacute space a ctrl+a ctrl+c End period ctrl+v Return");
    WAIT_UNTIL(probe->marks[NAME_IS_RIGHT] != 0);
    assert_int_equal(probe->marks[NAME_IS_RIGHT], 1);
    assert_int_equal(probe->marks[STEERED], 0);

    xdotool("mousemove --window %u 100 64 click 1 key w", window);
    WAIT_UNTIL(probe->marks[CLICKS] == 1 && probe->marks[STEERED] == 1);
    await_sleep();
    assert_int_equal(probe->marks[TEXT_EVENTS], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_player_types_pastes_and_clicks_and_then_the_game_sleeps)};
    return cmocka_run_group_tests(tests, start_bare_server, stop_server);
}
