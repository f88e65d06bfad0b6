/* All parts of the game layer at once, changed at random from every kind of callback. */
#include "ui/player.h"

enum { COUNT = 96, TICKS = 400, MOST_NESTED = 3 };

static FObject objects[COUNT];
static uint64_t history;
static int nesting, allowance;

static void meddle(FObject self, void *user);

static int dice(int sides)
{
    return frost_game_random_int(game, 0, sides - 1);
}

static FVec2 anywhere(void)
{
    double x = dice(640);
    return (FVec2){x, dice(480)};
}

static void on_hit(FObject self, const FHit *hit, void *user)
{
    history = history * 31 + hit->hit_box.slot;
    meddle(self, user);
}

static void routine(FTask task, FObject self, void *data)
{
    FROST_TASK_BEGIN(task);
    frost_task_defer(task, meddle);
    for (;;) {
        FROST_RACE(task, frost_task_delay(self, 0.1), frost_task_listen(objects[dice(COUNT)], 1));
        meddle(self, data);
    }
    FROST_TASK_END;
}

static void on_leave(FObject self, void *data)
{
    meddle(self, data);
}

static FObject make(FObject parent)
{
    static const FObjectClass Restless = {"Restless", .mount = on_leave, .remove = on_leave,
                                          .destroy = on_leave};
    FObjectDesc desc = {.position = anywhere(), .size = {60, 40}};
    const FWidgetDesc widget = {.position = desc.position, .on_activate = meddle};
    switch (dice(8)) {
    case 0:
        return frost_add_cache(parent, 1, &desc);
    case 1:
        return frost_add_emitter(parent, &(FEmitterDesc){.burst = 5, .destroy_when_done = true},
                                 &desc);
    case 2:
        return frost_add_timer(parent, &(FTimerObjectDesc){0.05, 0, 9, meddle}, &desc);
    case 3:
        return frost_add_button(parent, "button", &widget);
    case 4:
        desc.cls = &Restless;
        return frost_add(parent, &desc);
    default:
        return frost_add_rect(parent, 90, 70, &desc);
    }
}

static void change_stack(void)
{
    static const char *const names[] = {"fade", "slide", "shade"};
    FError error;
    int choice = dice(8);
    if (choice < 3)
        frost_screen_push(game, names[choice], NULL, &error);
    else if (choice == 3)
        frost_screen_replace(game, "fade", NULL, &error);
    else if (choice == 4)
        frost_show_dialog(game, NULL);
    else if (choice == 5)
        frost_object_destroy(frost_screen_top(game));
    else
        frost_screen_pop(game);
}

static void change(FObject object, FObject other)
{
    FVec2 at = anywhere();
    switch (dice(14)) {
    case 0:
        frost_object_destroy(object);
        break;
    case 1:
        frost_object_attach(object, dice(2) ? other : frost_game_world(game));
        break;
    case 2:
        frost_object_set_paused(object, dice(3) == 0);
        break;
    case 3:
    case 4:
    case 5:
        frost_task_then(
            frost_object_play(
                object, &(FEffect){FROST_MOVE_TO + dice(4),
                                   .to = dice(4) ? (FVec2){at.x / 300 + 1, at.y / 300 + 1} : at,
                                   .value = 1, .duration = 0.2}),
            meddle, NULL);
        break;
    case 6:
        frost_task_start(object, routine, NULL, 0);
        break;
    case 7:
        frost_object_signal(object, 1);
        break;
    case 8:
        frost_object_set_velocity(object, at.x - 320, at.y - 240);
        break;
    case 9:
        frost_camera_follow(frost_game_camera(game), object, NULL);
        break;
    case 10:
        frost_object_move_and_slide(object, &(FMover){at}, 0.1);
        break;
    case 11:
        frost_object_play(object, &(FEffect){FROST_CHASE, .target = other, .speed = 99});
        break;
    case 12:
        frost_object_set_time_scale(object, dice(3));
        break;
    default:
        if (dice(6) == 0)
            change_stack();
    }
}

static void meddle(FObject self, void *user)
{
    (void)user;
    history = history * 31 + self.slot;
    if (nesting == MOST_NESTED || allowance == 0)
        return;
    nesting++, allowance--;
    FObject *object = &objects[dice(COUNT)], other = objects[dice(COUNT)];
    FObject world = frost_screen_world(frost_screen_top(game));
    if (frost_object_exists(*object) || !frost_object_is_mounted(hud)) {
        change(dice(3) || !frost_object_exists(self) ? *object : self, other);
    } else {
        FError error;
        FObject made =
            make(frost_object_is_mounted(world) && dice(2) ? world : frost_game_world(game));
        frost_add_hit_box(made, &(FHitBoxDesc){.begin = on_hit, .end = on_hit, .error = &error});
        *object = made;
    }
    nesting--;
}

/* Each object that lies right in the world is found just inside its corner, and not just beyond. */
static void check_hit_boxes(void)
{
    for (int i = 0; i < COUNT; i++) {
        FObject box = frost_object_component(objects[i], &FHitBoxObject);
        if (!box.game ||
            !frost_object_equals(frost_object_parent(objects[i]), frost_game_world(game)))
            continue;
        FRect own = frost_object_box(objects[i]);
        for (int outside = 0; outside < 2; outside++) {
            double share = outside ? 1.02 : 0.98;
            FVec2 point =
                frost_object_to_world(objects[i], (FVec2){own.width * share, own.height * share});
            FHit hits[4 * COUNT];
            bool found = false;
            for (size_t n =
                     frost_game_query_point(game, point, NULL, hits, sizeof hits / sizeof *hits);
                 n-- > 0;)
                found |= frost_object_equals(hits[n].hit_box, box);
            assert_true(found != outside || own.width == 0);
        }
    }
}

static uint64_t play(uint64_t seed)
{
    static const FScreenRoute routes[] = {
        {"fade"},
        {"slide", .transition = FROST_TRANSITION_SLIDE, .menu = true},
        {"shade", .see_through = true}};
    game = start_game((FGameDesc){.width = 640, .height = 480, .seed = seed});
    hud = frost_game_hud(game);
    frost_game_add_routes(game, routes, 3);
    memset(objects, 0, sizeof objects);
    history = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        allowance = 12;
        for (int i = 0; i < 3; i++)
            meddle(NOTHING, NULL);
        FVec2 at = anywhere();
        if (tick % 8 == 7)
            act((FEvent){tick % 16 == 7 ? FROST_EVENT_KEY_DOWN : FROST_EVENT_KEY_UP,
                         FROST_KEY_ENTER, FROST_KEY_ENTER});
        else
            point(tick % 2 ? FROST_EVENT_BUTTON_UP : FROST_EVENT_BUTTON_DOWN, at.x, at.y);
        check_hit_boxes();
        if (tick % 16 == 0)
            history = history * 31 + game_pixel(game, 320, 240);
    }
    allowance = 0;
    frost_game_destroy(game);
    return history;
}

TEST(any_callback_may_change_anything_and_each_run_is_the_same)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        uint64_t first = play(seed);
        assert_true(first == play(seed));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_callback_may_change_anything_and_each_run_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
