/* Frost Tanks as a player meets it: from the command line, by keys and by pads. */
#include "session.h"

#include "../../demos/tanks/records.h"
#include "../../demos/tanks/settings.h"
#include "../../demos/tanks/sounds.h"

static const Battle *await_tanks(void)
{
    RUN_UNTIL(play_battle(game) && play_battle(game)->tanks[0].state == TANK_ALIVE);
    return play_battle(game);
}

static void choose(const char *text)
{
    for (int tries = 0; strcmp(frost_widget_text(frost_ui_focused(game)), text) != 0; tries++) {
        REQUIRE(tries < 200);
        tap(FROST_KEY_TAB);
    }
    tap(FROST_KEY_ENTER);
}

static void hold(FKey key, int ticks)
{
    frost_game_inject_key(game, key, true);
    run_ticks(game, ticks);
    frost_game_inject_key(game, key, false);
    run_ticks(game, 1);
}

static void set_pad(int pad, FPadButton button, bool down)
{
    frost_game_inject(game, &(FEvent){down ? FROST_EVENT_PAD_DOWN : FROST_EVENT_PAD_UP, .pad = pad,
                                      .pad_button = button});
    run_ticks(game, 1);
}

/* In the picture as the window shows it. */
static int count_unequal_neighbours(int step, int offset)
{
    FImage *picture = frost_game_screenshot(game, NULL);
    int count = 0;
    for (int y = offset; y + 1 < frost_image_height(picture); y += step)
        for (int x = offset; x + 1 < frost_image_width(picture); x += step)
            count += frost_image_pixel(picture, x, y) != frost_image_pixel(picture, x + 1, y + 1);
    frost_image_release(picture);
    return count;
}

TEST(each_screen_opens_directly_and_draws)
{
    for (size_t i = 0; app_screen_name(i); i++) {
        launch("each.xml", (Launch){app_screen_name(i), .players = 2});
        run_ticks(game, 35);
        assert_on(app_screen_name(i));
        run_ticks(game, 30);
        assert_true(count_unequal_neighbours(2, 1) > 100);
        quit();
    }
}

TEST(the_field_is_drawn_in_square_pixels)
{
    launch("crisp.xml", (Launch){"play", .stage = 6});
    run_ticks(game, 61);
    assert_int_equal(count_unequal_neighbours(2, 0), 0);
    quit();
}

TEST(the_command_line_lists_screens_and_refuses_bad_values)
{
    Path program = build_path("frost-tanks");
    Outcome help = run_shell("%s --help", program.text);
    assert_int_equal(help.status, 0);
    for (size_t i = 0; app_screen_name(i); i++)
        assert_contains(help.output, app_screen_name(i));
    assert_contains(run_shell("%s --version", program.text).output, FROST_VERSION);
    static const char *const wrong[][2] = {{"--stage 0", "from 1 to"},
                                           {"--stage 3x", "\"3x\""},
                                           {"--players 3", "from 1 to 2"},
                                           {"--screen shop", "no screen named \"shop\""},
                                           {"extra", "\"extra\""}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        Outcome outcome = run_shell("%s %s 2>&1", program.text, wrong[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.output, wrong[i][1]);
    }
    assert_int_equal(run_shell("FROST_HEADLESS=1 FROST_TICKS=5 %s --stage 3", program.text).status,
                     0);
}

TEST(each_player_has_keys_and_a_pad)
{
    launch("two.xml", (Launch){0});
    choose("2 players");
    const Tank *tanks = await_tanks()->tanks;
    hold(FROST_KEY_A, 5);
    assert_true(tanks[0].facing == LEFT && tanks[1].facing == UP);
    hold(FROST_KEY_RIGHT, 5);
    assert_true(tanks[0].facing == LEFT && tanks[1].facing == RIGHT);
    for (int pad = 0; pad < 2; pad++)
        frost_game_inject(game, &(FEvent){FROST_EVENT_PAD_ADDED, .pad = pad});
    set_pad(1, FROST_PAD_DOWN, true);
    assert_true(tanks[0].facing == LEFT && tanks[1].facing == DOWN);
    set_pad(0, FROST_PAD_SOUTH, true);
    assert_true(tanks[0].cooldown > 0 && tanks[1].cooldown == 0);
    for (int press = 0; press < 2; press++) {
        set_pad(1, FROST_PAD_START, true);
        set_pad(1, FROST_PAD_START, false);
        assert_on(press == 0 ? "pause" : "play");
    }
    quit();
}

TEST(a_pause_stops_the_battle_as_does_losing_the_focus)
{
    launch("pause.xml", (Launch){.stage = 3});
    const Battle *battle = await_tanks();
    assert_string_equal(battle->stage.name, stage_builtin(2).name);
    tap(FROST_KEY_ESCAPE);
    int tick = battle->tick;
    run_ticks(game, 30);
    assert_int_equal(battle->tick, tick);
    tap(FROST_KEY_ESCAPE);
    run_ticks(game, 30);
    assert_true(battle->tick >= tick + 30);
    frost_game_inject(game, &(FEvent){FROST_EVENT_FOCUS_LOST});
    run_ticks(game, 1);
    choose("End the game");
    assert_on("title");
    quit();
}

TEST(options_take_effect_and_outlast_the_program)
{
    launch("options.xml", (Launch){"options"});
    tap(FROST_KEY_HOME);
    tap(FROST_KEY_F11);
    choose("A");
    tap(FROST_KEY_Q);
    quit();

    launch("options.xml", (Launch){.players = 2});
    assert_near(frost_mixer_volume(frost_game_mixer(game), FROST_GROUP_EFFECTS), 0, 0);
    assert_true(frost_mixer_volume(frost_game_mixer(game), FROST_GROUP_MUSIC) > 0);
    const Tank *tank = await_tanks()->tanks;
    assert_true(frost_window_is_fullscreen(frost_game_window(game)));
    hold(FROST_KEY_A, 2);
    assert_int_equal(tank->facing, UP);
    hold(FROST_KEY_Q, 2);
    assert_int_equal(tank->facing, LEFT);
    quit();
}

TEST(shooting_the_eagle_ends_the_game_and_a_high_score_gets_its_name)
{
    launch("scores.xml", (Launch){.stage = 1});
    await_tanks();
    ((Battle *)play_battle(game))->players[0].record.score = 1200;
    tap(FROST_KEY_D);
    frost_game_inject_key(game, FROST_KEY_J, true);
    RUN_UNTIL(!is_on("play"));
    assert_on("game-over");
    frost_game_inject_key(game, FROST_KEY_J, false);
    choose("Enter a name");
    run_ticks(game, 30);
    frost_game_inject_text(game, "Zoé <&%s");
    tap(FROST_KEY_ENTER);
    choose("Back");
    assert_on("title");
    quit();

    launch("scores.xml", (Launch){0});
    assert_string_equal(records_score(game, 0).name, "Zoé <&%s");
    assert_int_equal(records_score(game, 0).points, 1200);
    assert_int_equal(records_score(game, 1).points, 0);
    quit();
}

static int falling(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

TEST(the_table_keeps_the_best_scores_in_order)
{
    launch("table.xml", (Launch){0});
    int all[40] = {0};
    for (int count = 1; count <= 40; count++) {
        int points = all[count - 1] = 100 * frost_game_random_int(game, 0, 30);
        int rank = records_add_score(game, 0, points, count);
        assert_true(rank == UNRANKED || records_score(game, rank).stage == count);
        qsort(all, (size_t)count, sizeof *all, falling);
        for (int place = 0; place < HIGH_SCORES; place++)
            assert_int_equal(records_score(game, place).points, all[place]);
    }
    quit();
}

TEST(damaged_settings_get_a_message_and_wild_values_are_tamed)
{
    const char text[] = "<map><int name='progress.reached' value='900'/>"
                        "<int name='options.music' value='-4'/><int na";
    write_scratch("damaged.xml", text, sizeof text - 1);
    launch("damaged.xml", (Launch){0});
    run_ticks(game, 1);
    assert_string_equal(frost_widget_text(frost_ui_focused(game)), "OK");
    assert_int_equal(records_stages_reached(game), BUILTIN_STAGES);
    assert_int_equal(settings_volume(game, FROST_GROUP_MUSIC), 0);
    quit();
}

TEST(the_arrows_turn_the_pages_of_the_gallery)
{
    launch("gallery.xml", (Launch){"gallery"});
    for (int page = 0; page < 5; page++) {
        run_ticks(game, 40);
        bool shows_river = game_pixel(game, 376, 86) == FROST_RGB(0x2058c8);
        assert_int_equal(shows_river, page == 2);
        tap(FROST_KEY_RIGHT);
    }
    quit();
}

TEST(every_sound_plays)
{
    launch("sounds.xml", (Launch){0});
    FMixer *mixer = frost_game_mixer(game);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        RUN_UNTIL(frost_mixer_voice_count(mixer) == 0);
        play_sound(game, (Sound)sound);
        assert_true(frost_mixer_voice_count(mixer) > 0);
    }
    assert_true(frost_mixer_check(mixer, NULL));
    quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_screen_opens_directly_and_draws),
        cmocka_unit_test(the_field_is_drawn_in_square_pixels),
        cmocka_unit_test(the_command_line_lists_screens_and_refuses_bad_values),
        cmocka_unit_test(each_player_has_keys_and_a_pad),
        cmocka_unit_test(a_pause_stops_the_battle_as_does_losing_the_focus),
        cmocka_unit_test(options_take_effect_and_outlast_the_program),
        cmocka_unit_test(shooting_the_eagle_ends_the_game_and_a_high_score_gets_its_name),
        cmocka_unit_test(the_table_keeps_the_best_scores_in_order),
        cmocka_unit_test(damaged_settings_get_a_message_and_wild_values_are_tamed),
        cmocka_unit_test(the_arrows_turn_the_pages_of_the_gallery),
        cmocka_unit_test(every_sound_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
