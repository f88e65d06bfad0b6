#include "support/games.h"

enum { FRAMES = 6 };

/* Frame n is one pixel, whose blue is n + 1. */
static FAnimation *make(FAnimationDesc desc)
{
    FImage *strip = frost_image_create(FRAMES, 1, NULL);
    for (int i = 0; i < FRAMES; i++)
        frost_image_set_pixel(strip, i, 0, FROST_RGB(i + 1));
    FSpriteSheet *sheet = frost_sheet_from_grid(strip, &(FSheetGrid){.columns = FRAMES}, NULL);
    desc.sheet = sheet;
    FAnimation *animation = frost_animation_create(&desc, NULL);
    frost_sheet_release(sheet);
    frost_image_release(strip);
    REQUIRE(animation);
    return animation;
}

static FObject add(FGame *game, FAnimationDesc desc)
{
    FAnimation *animation = make(desc);
    FObject object = frost_add_animation(frost_game_world(game), animation, NULL);
    frost_animation_release(animation);
    return object;
}

/* -1 when nothing shows. */
static int shown(FGame *game)
{
    return (int)(game_pixel(game, 0, 0) & 255) - 1;
}

static void count_call(FObject object, void *user)
{
    (void)object;
    ++*(int *)user;
}

TEST(every_mode_keeps_step_with_a_model_that_counts_ticks)
{
    FRandom random = {7};
    for (int trial = 0; trial < 60; trial++) {
        int count = frost_random_int(&random, 1, FRAMES), ticks[FRAMES] = {0}, ends = 0;
        double times[FRAMES];
        for (int i = 0; i < count; i++) {
            ticks[i] = frost_random_int(&random, 1, 9);
            times[i] = ticks[i] / 60.0;
        }
        FAnimationMode mode = trial % 3;
        FGame *game = start_game((FGameDesc){0});
        FObject object = add(game, (FAnimationDesc){.count = count, .times = times, .mode = mode});
        frost_object_on_animation_end(object, count_call, &ends);
        int frame = 0, way = 1, left = ticks[0], rounds = 0;
        for (int tick = 0; tick < 1000; tick++) {
            run_ticks(game, 1);
            if (--left == 0) {
                if (mode == FROST_ANIMATION_PING_PONG && count > 1)
                    way = frame == 0 ? 1 : frame == count - 1 ? -1 : way;
                int next = (frame + way) % count;
                rounds += next == 0;
                if (next != 0 || mode != FROST_ANIMATION_ONCE)
                    left = ticks[frame = next];
            }
            assert_int_equal(frost_object_animation_frame(object), frame);
            assert_int_equal(ends, rounds);
            assert_int_equal(frost_object_is_animation_finished(object), left <= 0);
        }
        assert_int_equal(shown(game), frame);
        frost_game_destroy(game);
    }
}

TEST(speed_and_seeking_move_through_the_frames)
{
    FGame *game = start_game((FGameDesc){.tick_rate = 10});
    FObject object = add(game, (FAnimationDesc){.count = 4, .indices = (int[]){5, 3, 1, 0}});
    assert_int_equal(shown(game), 5);
    frost_object_set_animation_speed(object, 6);
    run_ticks(game, 1);
    assert_int_equal(shown(game), 1);
    frost_object_set_animation_speed(object, 0);
    run_ticks(game, 5);
    assert_int_equal(shown(game), 1);
    frost_object_seek_animation(object, 400.15);
    assert_int_equal(shown(game), 3);
    frost_object_seek_animation(object, NAN);
    assert_int_equal(shown(game), 5);
    frost_game_destroy(game);
}

TEST(an_explosion_destroys_itself_after_its_last_frame)
{
    FGame *game = start_game((FGameDesc){.tick_rate = 10});
    FObject blast = add(game, (FAnimationDesc){.first = 3, .mode = FROST_ANIMATION_ONCE});
    frost_object_on_animation_end(blast, frost_object_destroy_callback, NULL);
    run_ticks(game, 2);
    assert_int_equal(shown(game), 5);
    run_ticks(game, 1);
    assert_false(frost_object_exists(blast));
    frost_game_destroy(game);
}

TEST(a_state_chooses_the_look_and_restarts_only_on_a_change)
{
    enum { IDLE, RUN, GONE };
    FGame *game = start_game((FGameDesc){.tick_rate = 10});
    FObject hero = frost_add_animation(frost_game_world(game), NULL, NULL);
    FAnimation *run = make((FAnimationDesc){.first = 1});
    int ends = 0;
    frost_object_on_animation_end(hero, count_call, &ends);
    frost_object_set_state_image(hero, IDLE, frost_animation_image_at(run, 0.4));
    frost_object_set_state_animation(hero, RUN, run);
    frost_animation_release(run);
    run_ticks(game, 20);
    assert_int_equal(shown(game), 5);
    assert_int_equal(ends, 0);
    for (int i = 1; i < 4; i++) {
        frost_object_set_state(hero, RUN);
        assert_int_equal(shown(game), i);
        run_ticks(game, 1);
    }
    frost_object_set_state(hero, GONE);
    run_ticks(game, 1);
    assert_int_equal(shown(game), -1);
    frost_object_set_state(hero, RUN);
    assert_int_equal(shown(game), 1);
    assert_int_equal(frost_object_state(hero), RUN);
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_keeps_step_with_a_model_that_counts_ticks),
        cmocka_unit_test(speed_and_seeking_move_through_the_frames),
        cmocka_unit_test(an_explosion_destroys_itself_after_its_last_frame),
        cmocka_unit_test(a_state_chooses_the_look_and_restarts_only_on_a_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
