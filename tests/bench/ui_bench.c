/* The cost of a tick and a frame with a scrolling list, with many buttons, and of hovering. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 720, ROUNDS = 9, TICKS = 40 };

static const char *row_text(FObject list, size_t row, void *user)
{
    (void)list, (void)user;
    static char text[32];
    snprintf(text, sizeof text, "Stage %zu", row);
    return text;
}

static void add_list(FGame *game, int count)
{
    frost_add_list(frost_game_hud(game), (size_t)count,
                   &(FWidgetDesc){.size = {400, HEIGHT}, .row_text = row_text});
}

static void add_buttons(FGame *game, int count)
{
    FObject column = frost_add_column(frost_game_hud(game), NULL), row = {0};
    for (int i = 0; i < count; i++) {
        row = i % 10 ? row : frost_add_row(column, NULL);
        frost_add_button(row, "Button", NULL);
    }
}

static void add_draggables(FGame *game, int count)
{
    double side = 30 * sqrt(count);
    for (int i = 0; i < count; i++) {
        FVec2 at = {frost_game_random(game, 0, side), frost_game_random(game, 0, side)};
        frost_object_set_draggable(
            frost_add_rect(frost_game_world(game), 16, 16, &(FObjectDesc){.position = at}), true);
    }
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

/* Each tick has a move of the pointer and a turn of the wheel. */
static void run(const char *name, void (*fill)(FGame *game, int count), int count)
{
    FGame *game = frost_game_create(
        &(FGameDesc){.width = WIDTH, .height = HEIGHT, .seed = 1, .headless = true}, NULL);
    if (!game)
        return;
    fill(game, count);
    double tick = INFINITY, frame = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double ticks = 0, frames = 0;
        for (int i = 0; i < TICKS; i++) {
            FEvent event = {FROST_EVENT_POINTER_MOVE, .position = {9.0 * i, 15.0 * i}};
            frost_game_inject(game, &event);
            event.type = FROST_EVENT_WHEEL;
            event.delta.y = round % 2 ? -0.5 : 0.5;
            frost_game_inject(game, &event);
            double start = now();
            frost_game_step(game);
            double middle = now();
            frost_game_render(game, 1);
            ticks += middle - start;
            frames += now() - middle;
        }
        tick = fmin(tick, ticks / TICKS);
        frame = fmin(frame, frames / TICKS);
    }
    printf("%-12s %9d   tick %7.4f ms   frame %7.4f ms\n", name, count, tick, frame);
    frost_game_destroy(game);
}

int main(void)
{
    for (int count = 100; count <= 100000000; count *= 1000)
        run("list rows", add_list, count);
    for (int count = 100; count <= 10000; count *= 10)
        run("buttons", add_buttons, count);
    for (int count = 1000; count <= 100000; count *= 10)
        run("draggables", add_draggables, count);
    return 0;
}
