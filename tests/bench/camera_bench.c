/* What a large world costs beyond what is on screen, and what a search costs beyond its matches. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 720, ROUNDS = 9, REPEATS = 16, MOVERS = 100, MATCHES = 100 };

/* Still sprites lie at random, as thickly in a large world as in a small one. */
static const double AREA_EACH = 4000;

static const FObjectClass Health = {.name = "Health"}, Brain = {.name = "Brain"};
static const FObjectClass Monster = {.name = "Monster", .parent = &FImageObject};

typedef void Work(FGame *game);

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static double best_of(FGame *game, Work *work)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = now();
        for (int i = 0; i < REPEATS; i++)
            work(game);
        best = fmin(best, (now() - start) / REPEATS);
    }
    return best;
}

static void tick(FGame *game)
{
    frost_game_step(game);
}

static void frame(FGame *game)
{
    static double angle;
    angle += 0.1;
    frost_camera_set_position(frost_game_camera(game), 50 * cos(angle), 50 * sin(angle));
    frost_game_render(game, 1);
}

static void pick(FGame *game)
{
    frost_game_pick(game, (FVec2){frost_game_random(game, 0, WIDTH), HEIGHT / 2.0}, NULL);
}

static void find_name(FGame *game)
{
    frost_find(game, &(FQuery){.name = "500"});
}

static void find_class(FGame *game)
{
    frost_find_all(game, &(FQuery){.cls = &Monster}, NULL, 0);
}

static void find_tag(FGame *game)
{
    frost_find_all(game, &(FQuery){.tag = "foe"}, NULL, 0);
}

static void find_components(FGame *game)
{
    frost_find_all(game, &(FQuery){.with = {&Health, &Brain}}, NULL, 0);
}

static FObjectDesc somewhere(FGame *game, double half)
{
    return (FObjectDesc){
        .position = {frost_game_random(game, -half, half), frost_game_random(game, -half, half)}};
}

static void populate(FGame *game, FImage *image, int count, bool searched)
{
    FObject world = frost_game_world(game);
    for (int i = 0; i < count; i++) {
        FObjectDesc desc = somewhere(game, sqrt(count * AREA_EACH) / 2);
        bool wanted = searched && i % (count / MATCHES) == 0;
        desc.cls = wanted ? &Monster : NULL;
        FObject object = frost_add_image(world, image, &desc);
        if (!searched)
            continue;
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        frost_object_set_name(object, name);
        frost_object_add_tag(object, wanted ? "foe" : "tree");
        if (wanted || i % 2)
            frost_add_component(object, &Health, NULL);
        if (wanted || i % 2 == 0)
            frost_add_component(object, &Brain, NULL);
    }
    for (int i = 0; i < MOVERS; i++) {
        FObjectDesc desc = somewhere(game, HEIGHT / 2.0);
        desc.velocity = (FVec2){frost_game_random(game, -9, 9), frost_game_random(game, -9, 9)};
        frost_add_image(world, image, &desc);
    }
}

static bool measure(FImage *image, int count, bool by_y, bool searched)
{
    FGame *game = frost_game_create(
        &(FGameDesc){.width = WIDTH, .height = HEIGHT, .headless = true, .seed = 1}, NULL);
    if (!game)
        return false;
    frost_object_set_sort_by_y(frost_game_world(game), by_y);
    populate(game, image, count, searched);
    double slowest = 0;
    for (int i = 0; i < 150; i++) {
        double start = now();
        tick(game);
        slowest = i > 0 ? fmax(slowest, now() - start) : 0; /* the first sorts them */
    }
    if (searched)
        printf("| %d | %.2f | %.2f | %.2f | %.2f |\n", count, best_of(game, find_name),
               best_of(game, find_class), best_of(game, find_tag), best_of(game, find_components));
    else
        printf("| %d%s | %.1f | %.0f | %.1f | %.0f |\n", count, by_y ? ", sorted by y" : "",
               best_of(game, tick), best_of(game, frame), best_of(game, pick), slowest);
    bool sound = !frost_game_error(game);
    frost_game_destroy(game);
    return sound;
}

int main(void)
{
    FImage *image = frost_image_create(16, 16, NULL);
    FCanvas *canvas = image ? frost_canvas_create(image, NULL) : NULL;
    if (!canvas)
        return 1;
    frost_canvas_fill_circle(canvas, 8, 8, 8);
    frost_canvas_destroy(canvas);

    bool sound = true;
    puts("| Still objects | Tick, µs | Frame, µs | Pick, µs | Slowest tick while settling, µs "
         "|\n|---|---|---|---|---|");
    for (int count = 1000; count <= 1000000; count *= 10)
        sound = sound && measure(image, count, false, false);
    sound = sound && measure(image, 100000, true, false);
    puts("\n| Objects | Name, µs | Class, µs | Tag, µs | Two components, µs "
         "|\n|---|---|---|---|---|");
    for (int count = 1000; count <= 100000; count *= 10)
        sound = sound && measure(image, count, false, true);
    frost_image_release(image);
    return !sound;
}
