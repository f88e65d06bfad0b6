#include "support/games.h"

enum { COUNT = 120 };

static const FObjectClass Health = {.name = "Health", .data_size = sizeof(int)};
static const FObjectClass Armour = {.name = "Armour", .parent = &Health};
static const FObjectClass Brain = {.name = "Brain"};
static const FObjectClass *const classes[] = {NULL, &Health, &Armour, &Brain};
static const char *const labels[] = {NULL, "a", "b", "A"};

typedef struct {
    FGame *game;
    FObject objects[COUNT];
    int names[COUNT], tags[COUNT], attached[COUNT], clock;
} Model;

static int roll(Model *model, int sides)
{
    return frost_game_random_int(model->game, 0, sides - 1);
}

static void change_one(Model *model)
{
    int id = roll(model, COUNT), label = roll(model, 4);
    FObject object = model->objects[id], parent = model->objects[roll(model, COUNT / 4)];
    if (id < COUNT / 4 || !frost_object_exists(parent))
        parent = frost_game_world(model->game);
    int choice = frost_object_exists(object) ? roll(model, 12) : -1;
    if (choice < 0) {
        model->objects[id] = frost_add_component(parent, classes[label], NULL);
        model->names[id] = model->tags[id] = 0;
        model->attached[id] = model->clock++;
    } else if (choice == 0) {
        frost_object_destroy(object);
    } else if (choice == 1) {
        frost_object_detach(object);
    } else if (choice < 5) {
        REQUIRE(frost_object_attach(object, parent));
        model->attached[id] = model->clock++;
    } else if (choice < 8) {
        frost_object_set_name(object, labels[model->names[id] = label]);
    } else if (choice < 11) {
        frost_object_add_tag(object, labels[label]);
        model->tags[id] |= 1 << label;
    } else {
        frost_object_remove_tag(object, labels[label]);
        model->tags[id] &= ~(1 << label);
    }
}

static bool has_child(const Model *model, FObject object, const FObjectClass *cls)
{
    for (int id = 0; id < COUNT; id++)
        if (frost_object_is(model->objects[id], cls) &&
            frost_object_equals(frost_object_parent(model->objects[id]), object))
            return true;
    return false;
}

static size_t check_query(Model *model)
{
    int name = roll(model, 3) ? 0 : roll(model, 4), tag = roll(model, 2) ? 0 : roll(model, 4);
    FQuery query = {classes[roll(model, 4)], labels[name], labels[tag]};
    for (int i = 0; i < 4; i++)
        query.with[i] = roll(model, 3) ? NULL : classes[roll(model, 4)];
    query.under = roll(model, 6) ? (FObject){0} : model->objects[roll(model, COUNT / 4)];
    FObject found[COUNT];
    size_t count = frost_find_all(model->game, &query, found, COUNT), expected = 0;
    int order[COUNT] = {0};
    for (int id = 0; id < COUNT; id++) {
        FObject object = model->objects[id];
        bool fits =
            frost_object_is_mounted(object) && (!query.cls || frost_object_is(object, query.cls)) &&
            (!name || model->names[id] == name) && (!tag || model->tags[id] >> tag & 1) &&
            (!query.under.game || frost_object_equals(frost_object_parent(object), query.under));
        for (int i = 0; i < 4; i++)
            fits = fits && (!query.with[i] || has_child(model, object, query.with[i]));
        size_t place = 0;
        while (place < count && !frost_object_equals(found[place], object))
            place++;
        assert_int_equal(place < count, fits);
        if (fits)
            order[place] = model->attached[id];
        expected += fits;
    }
    assert_int_equal(count, expected);
    for (size_t i = 1; i < count; i++)
        assert_true(order[i - 1] < order[i]);
    return count;
}

TEST(queries_agree_with_brute_force_as_the_tree_changes)
{
    Model model = {start_game((FGameDesc){.seed = 3})};
    size_t found = 0;
    for (int i = 0; i < 6000; i++) {
        change_one(&model);
        if (i > 300 && i % 3 == 0)
            found += check_query(&model);
        if (i % 20 == 0)
            run_ticks(model.game, 1);
    }
    assert_true(found > 5000);
    frost_game_destroy(model.game);
}

static void wreak_havoc(FObject object, void *user)
{
    FObject rest[2];
    ++*(int *)user;
    frost_object_destroy(object);
    if (frost_find_all(object.game, &(FQuery){.tag = "foe"}, rest, 2) >= 2) {
        frost_object_destroy(rest[0]);
        frost_object_remove_tag(rest[1], "foe");
    }
    FObject newcomer = frost_add(frost_game_world(object.game), NULL);
    frost_object_add_tag(newcomer, "foe");
}

static void untag(FObject object, void *user)
{
    (void)user;
    frost_object_remove_tag(object, "foe");
    frost_find_each(object.game, &(FQuery){.tag = "foe"}, untag, NULL);
}

TEST(a_callback_may_destroy_untag_add_and_search)
{
    FGame *game = start_game((FGameDesc){0});
    assert_null(frost_find(game, NULL).game);
    for (int i = 0; i < 30; i++)
        frost_object_add_tag(frost_add(frost_game_world(game), NULL), "foe");
    int visits = 0;
    frost_find_each(game, &(FQuery){.tag = "foe"}, wreak_havoc, &visits);
    assert_int_equal(visits, 10);
    assert_int_equal(frost_find_all(game, &(FQuery){.tag = "foe"}, NULL, 0), 10);
    frost_find_each(game, &(FQuery){.tag = "foe"}, untag, NULL);
    assert_int_equal(frost_find_all(game, &(FQuery){.tag = "foe"}, NULL, 0), 0);
    frost_game_destroy(game);
}

TEST(names_are_copied_and_components_carry_data)
{
    FGame *game = start_game((FGameDesc){0});
    char name[32];
    for (int i = 0; i < 2000; i++) {
        FObject entity = frost_add(frost_game_world(game), NULL);
        snprintf(name, sizeof name, "old goblin %d", i);
        frost_object_set_name(entity, name);
        frost_object_set_name(entity, frost_object_name(entity) + 4);
        frost_object_set_name(entity, frost_object_name(entity));
        frost_add_component(entity, &Brain, NULL);
        frost_add_component(entity, &Health, &i);
    }
    FObject goblin = frost_find(game, &(FQuery){.name = "goblin 1234"});
    const int *health = frost_object_component_data(goblin, &Health);
    REQUIRE(health);
    assert_int_equal(*health, 1234);
    assert_null(frost_object_component_data(goblin, &Armour));
    assert_false(frost_object_has_tag(goblin, "goblin 1234"));
    assert_null(frost_find(game, &(FQuery){.name = "old goblin 1234"}).game);
    frost_object_destroy(goblin);
    assert_string_equal(frost_object_name(goblin), "");
    frost_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_agree_with_brute_force_as_the_tree_changes),
        cmocka_unit_test(a_callback_may_destroy_untag_add_and_search),
        cmocka_unit_test(names_are_copied_and_components_carry_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
