#include "support/games.h"

static char story[512];

static void tell(const char *what, const void *data)
{
    size_t length = strlen(story);
    snprintf(story + length, sizeof story - length, "%s%c ", what, *(const char *)data);
}

#define assert_story(expected) (assert_string_equal(story, expected), story[0] = '\0')

static bool on_load(FObject self, void *data, FError *error)
{
    assert_false(frost_object_is_loaded(self));
    tell("load:", data);
    return *(char *)data != '!' || frost_error_set(error, FROST_ERROR_IO, "no luck");
}

static void on_resize(FObject self, void *data, FVec2 size)
{
    assert_near(size.x, frost_game_size(self.game).x, 0);
    tell("resize:", data);
}

static void on_mount(FObject self, void *data)
{
    assert_true(frost_object_is_mounted(self));
    tell("mount:", data);
}

static void on_remove(FObject self, void *data)
{
    assert_true(frost_object_exists(frost_object_parent(self)));
    tell("remove:", data);
}

static void on_destroy(FObject self, void *data)
{
    assert_true(frost_object_exists(self));
    tell("destroy:", data);
}

static void on_children(FObject self, void *data, FObject child, bool added)
{
    assert_int_equal(frost_object_equals(frost_object_parent(child), self), added);
    tell(added ? "gain:" : "lose:", data);
}

static void on_update(FObject self, void *data, double dt)
{
    (void)self, (void)dt;
    tell("", data);
}

static const FObjectClass Teller = {.name = "Teller",
                                    .data_size = 1,
                                    .load = on_load,
                                    .resize = on_resize,
                                    .mount = on_mount,
                                    .children_changed = on_children,
                                    .remove = on_remove,
                                    .destroy = on_destroy,
                                    .update = on_update};
static const FObjectClass Heir = {
    .name = "Heir", .parent = &Teller, .data_size = 1, .load = on_load, .destroy = on_destroy};

static FObject add(FObject parent, const char *letter)
{
    return frost_add(parent, &(FObjectDesc){.cls = &Teller, .data = letter});
}

TEST(the_lifecycle_runs_in_order)
{
    FGame *game = start_game((FGameDesc){0});
    FObject a = add(frost_game_world(game), "a"), b = add(a, "b");
    assert_story("load:a resize:a mount:a load:b resize:b mount:b gain:a ");
    assert_false(frost_object_attach(a, b));
    frost_object_detach(a);
    run_ticks(game, 1);
    assert_story("remove:b remove:a ");
    assert_true(frost_object_is_removed(b) && frost_object_is_loaded(b));
    assert_true(frost_object_attach(a, frost_game_hud(game)));
    assert_story("resize:a mount:a resize:b mount:b ");
    frost_game_inject(game, &(FEvent){.type = FROST_EVENT_RESIZE, .width = 90, .height = 9});
    run_ticks(game, 1);
    assert_story("resize:a resize:b a b ");
    frost_object_destroy(b);
    assert_story("remove:b lose:a destroy:b ");
    run_ticks(game, 1);
    FObject reused = frost_add(frost_game_world(game), &(FObjectDesc){.position.x = 5});
    frost_object_move(b, 1, 1);
    assert_near(frost_object_position(b).x, 0, 0);
    assert_near(frost_object_position(reused).x, 5, 0);
    frost_game_destroy(game);
    assert_story("a remove:a destroy:a ");
}

TEST(a_failed_load_undoes_only_the_classes_that_loaded)
{
    FGame *game = start_game((FGameDesc){0});
    FError error;
    FObjectDesc desc = {.cls = &Heir, .data = "!", .error = &error};
    assert_false(
        frost_object_exists(frost_add_derived(frost_game_world(game), &Teller, "a", &desc)));
    assert_story("load:a load:! destroy:a ");
    assert_string_equal(error.message, "no luck");
    assert_null(frost_game_error(game));
    add(frost_game_world(game), "!");
    assert_story("load:! ");
    assert_false(frost_game_step(game));
    frost_game_destroy(game);
}

TEST(siblings_go_by_priority_then_y_then_age)
{
    FGame *game = start_game((FGameDesc){0});
    FObject world = frost_game_world(game), a = add(world, "a"), b = add(world, "b");
    add(world, "c");
    story[0] = '\0';
    frost_object_set_priority(a, 1);
    frost_object_move(b, 0, 5);
    run_ticks(game, 1);
    frost_object_set_priority(a, 0);
    run_ticks(game, 1);
    frost_object_set_sort_by_y(world, true);
    run_ticks(game, 1);
    assert_story("b c a a b c a c b ");
    frost_game_destroy(game);
}

TEST(subtrees_pause_and_scale_time_and_the_hud_ignores_the_game)
{
    FGame *game = start_game((FGameDesc){0});
    FObjectDesc moving = {.velocity.x = 60};
    FObject group = frost_add(frost_game_world(game), NULL), leaf = frost_add(group, &moving);
    FObject menu = frost_add(frost_game_hud(game), &moving);
    frost_object_set_time_scale(group, 0.5);
    frost_game_set_time_scale(game, 4);
    run_ticks(game, 1);
    frost_object_set_paused(group, true);
    run_ticks(game, 1);
    frost_object_set_paused(group, false);
    frost_game_single_step(game);
    run_ticks(game, 3);
    assert_near(frost_object_position(leaf).x, 4, 1e-9);
    assert_near(frost_object_position(menu).x, 5, 1e-9);
    frost_game_destroy(game);
}

enum { CROWD = 60 };

typedef struct {
    int mounts;
    uint64_t updated; /* the last tick that updated or made it */
} Record;

static FObject crowd[CROWD];
static int alive, depth;
static const FObjectClass Meddler;

static void meddle(FGame *game, int one_in)
{
    if (depth > 4 || frost_game_random_int(game, 1, one_in) > 1)
        return;
    FObject *one = &crowd[frost_game_random_int(game, 0, CROWD - 1)];
    FObject other = crowd[frost_game_random_int(game, 0, CROWD - 1)];
    other = frost_object_is_mounted(other) ? other : frost_game_world(game);
    int choice = frost_game_random_int(game, 0, 9);
    depth++;
    if (!frost_object_exists(*one))
        *one = frost_add(other, &(FObjectDesc){.cls = &Meddler});
    else if (choice == 0)
        frost_object_destroy(*one);
    else if (choice == 1)
        frost_object_detach(*one);
    else if (choice == 2)
        frost_object_set_priority(*one, frost_game_random_int(game, 0, 3));
    else
        frost_object_attach(*one, choice < 6 ? other : frost_game_world(game));
    depth--;
}

static bool meddler_load(FObject self, void *data, FError *error)
{
    (void)error;
    ((Record *)data)->updated = frost_game_ticks(self.game);
    alive++;
    meddle(self.game, 5);
    return true;
}

static void meddler_mount(FObject self, void *data)
{
    assert_int_equal(++((Record *)data)->mounts, 1);
    meddle(self.game, 5);
}

static void meddler_remove(FObject self, void *data)
{
    assert_int_equal(--((Record *)data)->mounts, 0);
    meddle(self.game, 5);
}

static void meddler_destroy(FObject self, void *data)
{
    assert_int_equal(((Record *)data)->mounts, 0);
    alive--;
    meddle(self.game, 5);
}

static void meddler_update(FObject self, void *data, double dt)
{
    (void)dt;
    Record *record = data;
    assert_true(record->updated < frost_game_ticks(self.game));
    record->updated = frost_game_ticks(self.game);
    meddle(self.game, 5);
}

static const FObjectClass Meddler = {.data_size = sizeof(Record),
                                     .load = meddler_load,
                                     .mount = meddler_mount,
                                     .remove = meddler_remove,
                                     .destroy = meddler_destroy,
                                     .update = meddler_update};

TEST(whatever_hooks_do_each_survivor_updates_once_and_hooks_pair_up)
{
    FGame *game = start_game((FGameDesc){.seed = 3});
    int checked = 0;
    for (int tick = 1; tick <= 3000; tick++) {
        meddle(game, 1);
        run_ticks(game, 1);
        for (int i = 0; i < CROWD; i++) {
            const Record *record = frost_object_data(crowd[i], &Meddler);
            if (record && frost_object_is_mounted(crowd[i])) {
                assert_int_equal(record->updated, tick);
                checked++;
            }
        }
    }
    assert_true(checked > 10000);
    frost_game_destroy(game);
    assert_int_equal(alive, 0);
}

TEST(nesting_stops_at_its_limit)
{
    FGame *game = start_game((FGameDesc){0});
    FError error = {0};
    int levels = 0;
    for (FObject at = frost_game_world(game); frost_object_exists(at); levels++)
        at = frost_add(at, &(FObjectDesc){.rotation = 1, .error = &error});
    assert_int_equal(levels, FROST_OBJECT_MAX_DEPTH);
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    frost_game_render(game, 1);
    run_ticks(game, 1);
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lifecycle_runs_in_order),
        cmocka_unit_test(a_failed_load_undoes_only_the_classes_that_loaded),
        cmocka_unit_test(siblings_go_by_priority_then_y_then_age),
        cmocka_unit_test(subtrees_pause_and_scale_time_and_the_hud_ignores_the_game),
        cmocka_unit_test(whatever_hooks_do_each_survivor_updates_once_and_hooks_pair_up),
        cmocka_unit_test(nesting_stops_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
