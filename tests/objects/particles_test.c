#include "support/allocations.h"
#include "support/games.h"

static FGame *game;

static int set_up(void **state)
{
    (void)state;
    game = start_game((FGameDesc){.tick_rate = 10, .seed = 5});
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    frost_game_destroy(game);
    return 0;
}

static FObject add(FEmitterDesc desc)
{
    return frost_add_emitter(frost_game_world(game), &desc, &(FObjectDesc){.position = {32, 32}});
}

TEST(a_stream_keeps_its_rate_and_ends_on_time)
{
    FObject emitter = add((FEmitterDesc){
        .burst = 5, .rate = 37, .duration = 100, .life = {200}, .destroy_when_done = true});
    run_ticks(game, 10);
    assert_int_equal(frost_emitter_count(emitter), 42);
    run_ticks(game, 1989);
    assert_int_equal(frost_emitter_count(emitter), 3705);
    run_ticks(game, 999);
    REQUIRE(frost_object_exists(emitter));
    run_ticks(game, 4);
    REQUIRE(!frost_object_exists(emitter));
}

TEST(flight_matches_a_finely_stepped_model)
{
    for (int drag = 0; drag < 3; drag++) {
        FObject emitter = add((FEmitterDesc){.burst = 1,
                                             .life = {4},
                                             .speed = {50},
                                             .spread = -1,
                                             .gravity = {0, 90},
                                             .drag = drag});
        run_ticks(game, 20);
        FVec2 at = {32, 32}, velocity = {50, 0};
        const double dt = 1e-6;
        for (int i = 0; i < 2000000; i++) {
            at = (FVec2){at.x + velocity.x * dt, at.y + velocity.y * dt};
            velocity.x -= drag * velocity.x * dt;
            velocity.y += (90 - drag * velocity.y) * dt;
        }
        FParticle particle = frost_emitter_particle(emitter, 0);
        assert_near(particle.position.x, at.x, 1e-3);
        assert_near(particle.position.y, at.y, 1e-3);
        assert_near(particle.velocity.y, velocity.y, 1e-3);
    }
}

TEST(births_fill_their_ranges_and_keep_their_order)
{
    FObject emitter = add((FEmitterDesc){
        .radius = 10, .speed = {20, 30}, .direction = 1, .spread = 0.5, .life = {0.05, 1}});
    frost_emitter_burst(emitter, 4000);
    int inner = 0;
    static double speeds[4000];
    for (size_t i = 0; i < 4000; i++) {
        FParticle particle = frost_emitter_particle(emitter, i);
        double distance = hypot(particle.position.x - 32, particle.position.y - 32);
        assert_near(distance, 5, 5);
        assert_near(hypot(particle.velocity.x, particle.velocity.y), 25, 5.001);
        assert_near(atan2(particle.velocity.y, particle.velocity.x), 1, 0.2501);
        inner += distance < 5;
        speeds[i] = particle.velocity.x;
    }
    assert_near(inner, 1000, 100);
    run_ticks(game, 5);
    assert_near(frost_emitter_count(emitter), 4000 * 0.5 / 0.95, 120);
    size_t found = 0;
    for (size_t i = 0; i < 4000; i++)
        found += speeds[i] == frost_emitter_particle(emitter, found).velocity.x;
    assert_int_equal(found, frost_emitter_count(emitter));
}

TEST(ramps_run_over_a_life)
{
    FObject emitter = add((FEmitterDesc){.burst = 1,
                                         .spin = {2},
                                         .scale = {2},
                                         .size = FROST_RAMP(0, 10, 0),
                                         .opacity = FROST_RAMP(1, 0),
                                         .colors = {FROST_RGB(0xff0000), FROST_RGB(0x0000ff)}});
    run_ticks(game, 8);
    FParticle particle = frost_emitter_particle(emitter, 0);
    assert_near(particle.size, 8, 0.2);
    assert_near(particle.rotation, 1.6, 1e-5);
    assert_near(particle.color >> 24, 51, 2);
    assert_near(particle.color & 255, 204, 2);
    frost_object_set_paused(emitter, true);
    run_ticks(game, 8);
    frost_object_set_paused(emitter, false);
    assert_int_equal(frost_emitter_count(emitter), 1);
    run_ticks(game, 2);
    assert_int_equal(frost_emitter_count(emitter), 0);
}

TEST(world_particles_stay_and_local_ones_go_along)
{
    FObject trail = add((FEmitterDesc){.burst = 1, .colors = {FROST_RGB(0xff0000)}});
    FObject aura = add((FEmitterDesc){.burst = 1, .local = true, .colors = {FROST_RGB(0x00ff00)}});
    run_ticks(game, 1);
    frost_object_set_position(trail, 5, 5);
    frost_object_set_rotation(trail, 1);
    frost_object_set_position(aura, 50, 10);
    assert_int_equal(game_pixel(game, 32, 32), FROST_RGB(0xff0000));
    assert_int_equal(game_pixel(game, 50, 10), FROST_RGB(0x00ff00));
    assert_int_equal(game_pixel(game, 5, 5), FROST_BLACK);
}

TEST(a_moving_stream_leaves_an_even_trail)
{
    FObject emitter = add((FEmitterDesc){.rate = 50, .life = {9}});
    frost_object_set_velocity(emitter, 100, 0);
    run_ticks(game, 4);
    for (size_t i = 5; i < 20; i++)
        assert_near(frost_emitter_particle(emitter, i).position.x, 34 + 2.0 * i, 1e-6);
}

TEST(every_look_adds_its_colour)
{
    FImage *image =
        frost_image_from_art("####\n####", (FArtColor[]){{'#', FROST_WHITE}, {0}}, NULL);
    FEmitterDesc looks[] = {{.shape = FROST_PARTICLE_CIRCLE},
                            {.shape = FROST_PARTICLE_SQUARE, .rotation = {1}},
                            {.shape = FROST_PARTICLE_GLOW},
                            {.image = image, .rotation = {0.1}}};
    for (int i = 0; i < 4; i++) {
        looks[i].burst = 2;
        looks[i].additive = true;
        looks[i].size = (FRamp)FROST_RAMP(30);
        looks[i].colors[0] = FROST_RGBA(0x80ff00, 64);
        FObject emitter = add(looks[i]);
        run_ticks(game, 1);
        assert_near(game_pixel(game, 32, 32) >> 16 & 255, 64, 2);
        assert_near(game_pixel(game, 32, 32) >> 8 & 255, 128, 3);
        REQUIRE(game_pixel(game, 42, 32) != FROST_BLACK && game_pixel(game, 54, 32) == FROST_BLACK);
        frost_object_destroy(emitter);
    }
    frost_image_release(image);
}

static double spray(uint64_t seed)
{
    frost_game_destroy(game);
    game = start_game((FGameDesc){.seed = seed});
    FObject emitter = add((FEmitterDesc){.rate = 900, .speed = {5, 50}, .life = {0.2, 0.6}});
    run_ticks(game, 200);
    long allocations = allocation_count();
    run_ticks(game, 200);
    assert_int_equal(allocation_count(), allocations);
    double sum = 0;
    for (size_t i = 0; i < frost_emitter_count(emitter); i++)
        sum += frost_emitter_particle(emitter, i).position.x;
    return sum;
}

TEST(the_seed_decides_all_and_a_steady_stream_allocates_nothing)
{
    double first = spray(1);
    REQUIRE(spray(1) == first && spray(2) != first);
}

TEST(numbers_that_make_no_sense_do_no_harm)
{
    const double bad[] = {NAN, -1, -INFINITY, 1e30, INFINITY};
    for (int i = 0; i < 15; i++) {
        double x = bad[i % 5];
        add((FEmitterDesc){.burst = 3,
                           .rate = x > 0 ? 1 : x,
                           .duration = x,
                           .radius = x,
                           .life = {i < 5 ? x : 1},
                           .speed = {i < 10 ? x : 1},
                           .spread = x,
                           .drag = x,
                           .size = {i - 2, {x}},
                           .opacity = {1, {x}},
                           .shape = i % 3});
    }
    run_ticks(game, 3);
    game_pixel(game, 0, 0);
    REQUIRE(!frost_game_error(game));
}

TEST(running_out_of_memory_fails_the_game)
{
    for (long successes = 0;; successes++) {
        tear_down(NULL);
        set_up(NULL);
        fail_allocation_after(successes);
        add((FEmitterDesc){.burst = 9, .rate = 500});
        frost_game_step(game);
        if (!allocation_failed())
            break;
        assert_int_equal(frost_game_error(game)->code, FROST_ERROR_MEMORY);
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_stream_keeps_its_rate_and_ends_on_time),
        CASE(flight_matches_a_finely_stepped_model),
        CASE(births_fill_their_ranges_and_keep_their_order),
        CASE(ramps_run_over_a_life),
        CASE(world_particles_stay_and_local_ones_go_along),
        CASE(a_moving_stream_leaves_an_even_trail),
        CASE(every_look_adds_its_colour),
        CASE(the_seed_decides_all_and_a_steady_stream_allocates_nothing),
        CASE(numbers_that_make_no_sense_do_no_harm),
        CASE(running_out_of_memory_fails_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
