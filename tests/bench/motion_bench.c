/* Whole ticks of tasks, effects and particles, and frames of particles, on one thread. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 720, SETTLING = 130, TICKS = 101, FRAMES = 11 };

static void sleeper(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    for (;;)
        FROST_WAIT(task, frost_game_random(self.game, 0.5, 1.5));
    FROST_TASK_END;
}

static void poller(FTask task, FObject self, void *data)
{
    (void)self;
    FROST_TASK_BEGIN(task);
    FROST_WAIT_UNTIL(task, *(bool *)data);
    FROST_TASK_END;
}

static void wanderer(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    for (;;)
        FROST_AWAIT(task, frost_object_move_to(self, frost_game_random(self.game, 0, WIDTH), 9,
                                               frost_game_random(self.game, 0.5, 1.5),
                                               FROST_IN_OUT_QUAD));
    FROST_TASK_END;
}

static void waiter(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    FROST_RACE(task, frost_task_listen(self, 1), frost_task_delay(self, 1000));
    FROST_TASK_END;
}

/* Each object gets the task or the effect; or else there is one emitter. */
typedef struct {
    const char *name;
    FTaskFunction task;
    double size;
    FEffectKind effect;
    FEase ease;
    FParticleShape shape;
    bool draws, image;
} Case;

static const Case cases[] = {
    {"tasks waiting", .task = waiter},
    {"tasks waking once a second", .task = sleeper},
    {"tasks testing a condition", .task = poller},
    {"tasks awaiting moves", .task = wanderer},
    {"move, linear", .effect = FROST_MOVE_TO},
    {"move by, cubic", .effect = FROST_MOVE_BY, .ease = FROST_IN_OUT_CUBIC},
    {"move, sine", .effect = FROST_MOVE_TO, .ease = FROST_IN_OUT_SINE},
    {"move, elastic", .effect = FROST_MOVE_TO, .ease = FROST_OUT_ELASTIC},
    {"scale, back", .effect = FROST_SCALE_TO, .ease = FROST_OUT_BACK},
    {"fade", .effect = FROST_FADE_TO},
    {"colour", .effect = FROST_COLOR_TO},
    {"particles, update", .size = 4},
    {"draw dots of 2", .size = 2, .draws = true},
    {"draw circles of 6", .size = 6, .draws = true},
    {"draw squares of 4", .shape = FROST_PARTICLE_SQUARE, .size = 4, .draws = true},
    {"draw glows of 16", .shape = FROST_PARTICLE_GLOW, .size = 16, .draws = true},
    {"draw images of 4", .size = 4, .draws = true, .image = true},
};

static void populate(FGame *game, const Case *test, int count)
{
    FObject world = frost_game_world(game);
    if (test->size > 0) {
        FImage *image = frost_image_from_art(".##.\n####\n####\n.##.",
                                             (FArtColor[]){{'#', FROST_WHITE}, {0}}, NULL);
        frost_add_emitter(world,
                          &(FEmitterDesc){.rate = count,
                                          .life = {0.5, 1.5},
                                          .speed = {10, 60},
                                          .gravity = {0, 40},
                                          .drag = 0.5,
                                          .shape = test->shape,
                                          .image = test->image ? image : NULL,
                                          .additive = test->shape == FROST_PARTICLE_GLOW,
                                          .size = FROST_RAMP(test->size),
                                          .opacity = FROST_RAMP(1, 0),
                                          .colors = {FROST_WHITE, FROST_RGB(0xff4000)}},
                          &(FObjectDesc){.size = {WIDTH, HEIGHT}});
        frost_image_release(image);
        return;
    }
    for (int i = 0; i < count; i++) {
        FVec2 at = {frost_game_random(game, 0, WIDTH), frost_game_random(game, 0, HEIGHT)};
        FObject object = frost_add_rect(world, 4, 4, &(FObjectDesc){.position = at});
        if (test->task)
            frost_task_start(object, test->task, NULL, sizeof(bool));
        else
            frost_object_play(object, &(FEffect){test->effect, test->ease, .to = {at.y, at.x},
                                                 .color = FROST_BLACK, .times = FROST_FOREVER,
                                                 .duration = frost_game_random(game, 0.5, 1.5),
                                                 .alternate = true});
    }
}

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double measure(const Case *test, int count)
{
    FError error;
    FGame *game = frost_game_create(
        &(FGameDesc){.width = WIDTH, .height = HEIGHT, .headless = true, .seed = 1}, &error);
    if (!game)
        exit(frost_error_report(&error));
    populate(game, test, count);
    for (int i = 0; i < SETTLING; i++)
        frost_game_step(game);
    double times[TICKS];
    size_t rounds = test->draws ? FRAMES : TICKS;
    for (size_t i = 0; i < rounds; i++) {
        double start = milliseconds();
        frost_game_step(game);
        if (test->draws) {
            start = milliseconds();
            frost_game_render(game, 0.5);
        }
        times[i] = milliseconds() - start;
    }
    if (frost_game_error(game))
        exit(frost_error_report(frost_game_error(game)));
    frost_game_destroy(game);
    qsort(times, rounds, sizeof *times, compare);
    return times[rounds / 2];
}

/* An argument picks the cases whose names contain it. */
int main(int argc, char **argv)
{
    setenv("FROST_THREADS", "1", 1);
    printf("%-28s%10s%10s%10s\n", "Median ms", "1,000", "10,000", "100,000");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (argc > 1 && !strstr(cases[i].name, argv[1]))
            continue;
        printf("%-28s", cases[i].name);
        for (int count = 1000; count <= 100000; count *= 10)
            printf("%10.4f", measure(&cases[i], count));
        putchar('\n');
    }
    return 0;
}
