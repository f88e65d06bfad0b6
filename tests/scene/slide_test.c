/* Move-and-slide, over objects and over supplied tiles. */
#include "support/games.h"

enum { TILE = 16, GRAVITY = 900 };
static const double DT = 1.0 / 60, CLOSE = 1e-4;

typedef struct {
    FGame *game;
    FObject level, hero;
    FMover mover;
    const char *const *rows;
    int width, height;
    long tiles_asked;
} Play;

/* '#' is a block, '/' and '`' are slopes, and '-' is a one-way platform. */
static bool solid_at(const Play *play, int column, int row, FSolid *solid, FVec2 points[3])
{
    char tile = play->rows[row][column];
    double x = column * TILE, y = row * TILE;
    points[0] = (FVec2){x, y + TILE};
    points[1] = (FVec2){x + TILE, y + TILE};
    points[2] = (FVec2){tile == '/' ? x + TILE : x, y};
    FHitKind kind = tile == '/' || tile == '`' ? FROST_HIT_POLYGON : FROST_HIT_BOX;
    *solid = (FSolid){{kind, {x, y, TILE, TILE}, points, 3}, tile == '-', row * 100 + column};
    return tile != ' ';
}

static void supply(FObject owner, void *user, FRect area, FSolids *solids)
{
    (void)owner;
    Play *play = user;
    FSolid solid;
    FVec2 points[3];
    for (int y = (int)(area.y / TILE); y < play->height && y * TILE <= area.y + area.height; y++)
        for (int x = (int)(area.x / TILE); x < play->width && x * TILE <= area.x + area.width;
             x++) {
            play->tiles_asked++;
            if (solid_at(play, x, y, &solid, points))
                frost_solids_add(solids, &solid);
        }
}

/* The bits of `variant`: supplied tiles, a round hero, a billion units out, a turned level. */
enum { SUPPLIED = 1, ROUND = 2, FAR = 4, TURNED = 8, VARIANTS = 16 };

static void open_level(Play *play, const char *const *rows, int variant, FVec2 feet)
{
    *play = (Play){start_game((FGameDesc){.seed = 1 + variant}), .rows = rows,
                   .width = (int)strlen(rows[0])};
    while (rows[play->height])
        play->height++;
    double distance = variant & FAR ? 1e9 + 0.1 : 0, angle = variant & TURNED ? 0.7 : 0;
    play->level = frost_add(frost_game_world(play->game),
                            &(FObjectDesc){.position = {distance, distance},
                                           .size = {play->width * TILE, play->height * TILE},
                                           .rotation = angle});
    play->mover.up = (FVec2){sin(angle), -cos(angle)};
    FSolid solid;
    FVec2 points[3];
    if (variant & SUPPLIED)
        frost_add_hit_box(play->level, &(FHitBoxDesc){.supply = supply, .user = play});
    for (int i = 0; i < play->width * play->height && !(variant & SUPPLIED); i++)
        if (solid_at(play, i % play->width, i / play->width, &solid, points))
            frost_add_hit_box(play->level, &(FHitBoxDesc){solid.shape, .one_way = solid.one_way});
    play->hero = frost_add(
        play->level, &(FObjectDesc){.position = feet, .size = {TILE, TILE}, .anchor = {0.5, 1}});
    frost_add_hit_box(play->hero,
                      &(FHitBoxDesc){{variant & ROUND ? FROST_HIT_CIRCLE : FROST_HIT_BOX}});
}

static double rising_speed(const Play *play)
{
    return play->mover.velocity.x * play->mover.up.x + play->mover.velocity.y * play->mover.up.y;
}

/* One tick of running at `pace`, having jumped if `jump` is not 0. */
static FVec2 run(Play *play, double pace, double jump)
{
    FVec2 up = play->mover.up;
    double rise = (jump != 0 ? jump : rising_speed(play)) - GRAVITY * DT;
    play->mover.velocity = (FVec2){up.x * rise - up.y * pace, up.y * rise + up.x * pace};
    frost_object_move_and_slide(play->hero, &play->mover, DT);
    run_ticks(play->game, 1);
    return frost_object_position(play->hero);
}

static FVec2 run_for(Play *play, int ticks, double pace)
{
    while (--ticks)
        run(play, pace, 0);
    return run(play, pace, 0);
}

TEST(it_keeps_its_pace_and_its_footing_over_seams_and_slopes)
{
    const char *const rows[] = {"        /#`      ", "       /###` /`  ", "##--#############",
                                NULL};
    for (int variant = 0; variant < VARIANTS; variant++) {
        Play play;
        open_level(&play, rows, variant, (FVec2){8, 20});
        FVec2 at = run_for(&play, 20, 0);
        for (int lap = 0; lap < 4; lap++) {
            double pace = (const double[]){60, -333, 480, -97}[lap];
            while (pace > 0 ? at.x < 255 : at.x > 16) {
                FVec2 next = run(&play, pace, 0);
                assert_near(next.x - at.x, pace * DT, CLOSE);
                assert_true(play.mover.on_floor && !play.mover.on_wall);
                at = next;
            }
            assert_near(at.y, 32, CLOSE);
        }
        frost_object_teleport(play.hero, 116, 0);
        at = run_for(&play, 30, 0);
        assert_near(at.x, 116, CLOSE); /* it does not creep downhill */
        assert_true(play.mover.on_floor && at.y < 30);
        frost_game_destroy(play.game);
    }
}

TEST(it_falls_freely_along_a_wall_and_down_a_shaft_of_its_own_width)
{
    const char *const rows[] = {"#  ", "#  ", "#  ", "# #", "# #", "# #", "###", NULL};
    for (int variant = 0; variant < VARIANTS; variant++) {
        Play play;
        open_level(&play, rows, variant, (FVec2){24, 16});
        for (int tick = 1; tick < 25; tick++) {
            FVec2 at = run(&play, -200, 0);
            assert_near(at.x, 24, CLOSE);
            assert_near(at.y, 16 + GRAVITY * DT * DT * tick * (tick + 1) / 2, 1e-3);
            assert_true(play.mover.on_wall && !play.mover.on_floor);
        }
        assert_near(run_for(&play, 9, 200).y, 96, CLOSE);
        assert_true(play.mover.on_floor);
        frost_game_destroy(play.game);
    }
}

TEST(one_way_platforms_hold_from_above_until_it_drops_through)
{
    const char *const rows[] = {"###", "   ", "   ", "---", "   ", "###", NULL};
    for (int variant = 0; variant < VARIANTS; variant++) {
        Play play;
        open_level(&play, rows, variant, (FVec2){16, 80});
        run(&play, 0, 400);
        for (int i = 0; i < 20 && !play.mover.on_ceiling; i++)
            run(&play, 0, 0);
        assert_near(frost_object_position(play.hero).y, 32, CLOSE);
        assert_near(rising_speed(&play), 0, CLOSE);
        assert_near(run_for(&play, 40, 0).y, 48, CLOSE);
        play.mover.drop_through = true;
        run(&play, 0, 0);
        play.mover.drop_through = false;
        assert_near(run_for(&play, 40, 0).y, 80, CLOSE);
        frost_game_destroy(play.game);
    }
}

TEST(a_slope_that_is_too_steep_is_a_wall_and_a_crease_of_two_is_a_floor)
{
    const char *const rows[] = {"    /#`/", "########", NULL};
    for (int variant = 0; variant < VARIANTS; variant++) {
        Play play;
        open_level(&play, rows, variant, (FVec2){16, 16});
        play.mover.max_slope = 0.5;
        assert_near(run_for(&play, 60, 120).y, 16, CLOSE);
        assert_true(play.mover.on_wall && play.mover.on_floor);
        frost_object_teleport(play.hero, 108, -9);
        assert_near(run_for(&play, 60, 0).x, 112, 1e-3);
        assert_true(play.mover.on_floor);
        assert_near(rising_speed(&play), 0, CLOSE);
        frost_game_destroy(play.game);
    }
}

TEST(no_speed_takes_it_into_a_solid_or_out_of_a_room)
{
    const char *const rows[] = {"#########", "#       #", "#  #  --#", "#       #",
                                "#`  /` /#", "#########", NULL};
    for (int variant = 0; variant < VARIANTS; variant++) {
        Play play;
        open_level(&play, rows, variant, (FVec2){24, 32});
        for (int tick = 0; tick < 400; tick++) {
            double top = tick % 5 ? 400 : 1e6;
            play.mover.top_down = tick >= 300;
            play.mover.drop_through = true;
            FVec2 at = run(&play, frost_game_random(play.game, -top, top),
                           tick % 7 ? 0 : frost_game_random(play.game, -top, top));
            assert_true(frost_rect_contains((FRect){23.99, 31.99, 96.02, 48.02}, at));
            /* Were it inside something, a move of nothing would step out. */
            frost_object_move_and_slide(play.hero,
                                        &(FMover){.top_down = true, .drop_through = true}, 0);
            assert_near(frost_object_position(play.hero).x, at.x, CLOSE);
            assert_near(frost_object_position(play.hero).y, at.y, CLOSE);
            assert_false(play.mover.top_down && play.mover.on_floor);
        }
        frost_game_destroy(play.game);
    }
}

TEST(it_steps_straight_out_of_a_floor_that_it_starts_in)
{
    const char *const rows[] = {"   ", "###", NULL};
    for (int variant = 0; variant < VARIANTS; variant += variant & 1 ? 3 : 1) {
        Play play;
        open_level(&play, rows, variant, (FVec2){25, 20});
        FVec2 at = run(&play, 0, 0);
        assert_near(at.x, 25, CLOSE);
        assert_near(at.y, 16, CLOSE);
        frost_game_destroy(play.game);
    }
}

TEST(it_lands_on_moving_platforms_and_rides_them)
{
    const char *const rows[] = {" ", NULL};
    for (int kind = 0; kind < 8; kind++) {
        Play play;
        open_level(&play, rows, 0, (FVec2){0, -kind});
        FVec2 velocity = {50, kind & 1 ? 70 : -170};
        FObject lift = frost_add_rect(play.level, 200, 4,
                                      &(FObjectDesc){.position = {-100, 20}, .velocity = velocity});
        frost_add_hit_box(lift, &(FHitBoxDesc){.one_way = kind & 2});
        FVec2 before = run_for(&play, 40, 0), after = run_for(&play, 60, 0);
        assert_near(after.x - before.x, velocity.x, CLOSE);
        assert_near(after.y - before.y, velocity.y, CLOSE);
        assert_true(frost_object_equals(play.mover.floor.object, lift));
        frost_game_destroy(play.game);
    }
}

TEST(sensors_and_other_layers_stop_nothing)
{
    const char *const rows[] = {"      ", "######", NULL};
    Play play;
    open_level(&play, rows, 0, (FVec2){8, 16});
    frost_object_set_layers(play.hero, 1, 1);
    frost_add_hit_box(play.level, &(FHitBoxDesc){{.box = {20, 0, 9, 16}}, .sensor = true});
    frost_add_hit_box(play.level, &(FHitBoxDesc){{.box = {40, 0, 9, 16}}, .layers = 2});
    frost_add_hit_box(play.level, &(FHitBoxDesc){{.box = {80, 0, 9, 16}}});
    FHit hit;
    assert_true(frost_object_sweep(play.hero, (FVec2){128, 0}, &hit));
    assert_near(hit.fraction, 0.5, 1e-9);
    assert_near(run_for(&play, 60, 200).x, 72, CLOSE);
    frost_game_destroy(play.game);
}

static void note(FObject self, const FHit *hit, void *user)
{
    (void)self;
    *(FHit *)user = *hit;
}

TEST(rays_and_bullets_find_supplied_tiles_and_ask_for_few)
{
    static char text[90][91];
    const char *rows[91] = {0};
    for (int i = 0; i < 90; i++)
        rows[i] = memset(text[i], ' ', 90);
    text[80][80] = '#';
    Play play;
    open_level(&play, rows, SUPPLIED, (FVec2){0, -99});
    FHit hit, shot = {0};
    assert_true(
        frost_game_cast_ray(play.game, (FVec2){-1e6, 4 - 1e6}, (FVec2){1e6, 4 + 1e6}, NULL, &hit));
    assert_int_equal(hit.id, 8080);
    assert_near(hit.point.x, 80 * TILE, 1e-6);
    assert_true(play.tiles_asked < 90 * 90 / 10);
    FObject bullet =
        frost_add_circle(frost_game_world(play.game), 1,
                         &(FObjectDesc){.position = {1288, 0}, .velocity = {0, 30000}});
    frost_add_hit_box(bullet, &(FHitBoxDesc){.begin = note, .user = &shot});
    run_ticks(play.game, 5);
    assert_int_equal(shot.id, 8080);
    assert_near(shot.normal.y, -1, 0);
    frost_game_destroy(play.game);
}

static void bounce(FObject self, const FHit *hit, void *user)
{
    FVec2 velocity = frost_object_velocity(self);
    frost_object_move(self, hit->normal.x * hit->depth, hit->normal.y * hit->depth);
    frost_object_set_velocity(self, -velocity.x, velocity.y);
    ++*(int *)user;
}

TEST(a_ball_that_hits_a_wall_in_every_tick_stays_between_them)
{
    const char *const rows[] = {"#  #", NULL};
    for (int variant = 0; variant <= SUPPLIED; variant++) {
        Play play;
        int bounces = 0;
        open_level(&play, rows, variant, (FVec2){0, -99});
        FObject ball = frost_add_circle(frost_game_world(play.game), 2,
                                        &(FObjectDesc){.position = {30, 8}, .velocity = {9000, 0}});
        frost_add_hit_box(ball, &(FHitBoxDesc){.begin = bounce, .stay = bounce, .user = &bounces});
        run_ticks(play.game, 20);
        assert_int_equal(bounces, 20);
        assert_near(frost_object_position(ball).x, 18, CLOSE);
        frost_game_destroy(play.game);
    }
}

TEST(boxes_at_one_angle_stop_each_other_all_along_their_faces)
{
    FGame *game = start_game((FGameDesc){.seed = 9});
    FObject level = frost_add(frost_game_world(game), NULL),
            crate = frost_add_rect(level, 7, 3, NULL);
    frost_add_hit_box(level, &(FHitBoxDesc){.shape.box = {0, 0, 131, 9}});
    frost_add_hit_box(crate, NULL);
    for (int i = 0; i < 2000; i++) {
        double angle = frost_game_random(game, 0, 7);
        frost_object_set_rotation(level, angle);
        frost_object_set_position(crate, frost_game_random(game, -6, 130), -3.5);
        FHit hit;
        assert_true(frost_object_sweep(crate, (FVec2){-sin(angle), cos(angle)}, &hit));
        assert_near(hit.fraction, 0.5, 1e-9);
    }
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_its_pace_and_its_footing_over_seams_and_slopes),
        cmocka_unit_test(it_falls_freely_along_a_wall_and_down_a_shaft_of_its_own_width),
        cmocka_unit_test(one_way_platforms_hold_from_above_until_it_drops_through),
        cmocka_unit_test(a_slope_that_is_too_steep_is_a_wall_and_a_crease_of_two_is_a_floor),
        cmocka_unit_test(no_speed_takes_it_into_a_solid_or_out_of_a_room),
        cmocka_unit_test(it_steps_straight_out_of_a_floor_that_it_starts_in),
        cmocka_unit_test(it_lands_on_moving_platforms_and_rides_them),
        cmocka_unit_test(sensors_and_other_layers_stop_nothing),
        cmocka_unit_test(rays_and_bullets_find_supplied_tiles_and_ask_for_few),
        cmocka_unit_test(a_ball_that_hits_a_wall_in_every_tick_stays_between_them),
        cmocka_unit_test(boxes_at_one_angle_stop_each_other_all_along_their_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
