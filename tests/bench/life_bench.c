/* frost-life beside bgolly's QuickLife on a 2,048 x 2,048 soup: whole runs, loading included.
 * Then the program's frames, with a million cells alive. */
#include "../../demos/life/app.h"
#include "../../demos/life/library.h"
#include "../../demos/life/rle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* -1 on failure. */
static long long frost_population(const char *path, int generations)
{
    Plane *plane = rle_load(path, NULL);
    bool ok = plane && plane_step(plane, generations, NULL);
    long long population = ok ? plane_census(plane).population : -1;
    plane_destroy(plane);
    return population;
}

/* In one step, so that it counts cells only at the start and the end: "1,000: 184,312". */
static long long golly_population(const char *path, int generations)
{
    char line[512];
    snprintf(line, sizeof line, "bgolly -a QuickLife -m %d -i %d %s", generations, generations,
             path);
    FILE *output = popen(line, "r");
    long long population = -1;
    while (output && fgets(line, sizeof line, output)) {
        const char *at = strchr(line, ':');
        for (population = 0; at && *at; at++)
            if (*at >= '0' && *at <= '9')
                population = population * 10 + (*at - '0');
    }
    return output && pclose(output) == 0 ? population : -1;
}

static bool compare(const char *path, int generations)
{
    double start = now();
    long long ours = frost_population(path, generations);
    double middle = now();
    long long theirs = golly_population(path, generations);
    double frost = middle - start, golly = now() - middle;
    printf("| %d | %lld | %.3f | %.3f | %.1fx |\n", generations, ours, golly, frost, golly / frost);
    if (theirs != ours)
        printf("bgolly %s %lld\n", theirs < 0 ? "failed:" : "counts", theirs);
    return ours >= 0 && theirs == ours;
}

/* The soup's first generation has over a million cells, and each frame works it out anew. */
static bool time_frames(double zoom)
{
    enum { FRAMES = 30 };
    static App app;
    app = (App){0};
    FGameDesc desc = app_describe(&app);
    desc.width = 1920;
    desc.height = 1080;
    desc.headless = true;
    FGame *game = frost_game_create(&desc, NULL);
    if (game) {
        FError error;
        adopt_plane(&app, pattern_plant(&(Pattern){.soup_side = 2048}, &(FRandom){1}, &error),
                    &error);
        frost_camera_set_zoom(app.camera, zoom);
        double seconds = 0;
        for (int i = 0; i < FRAMES; i++) {
            run_command(&app, DO_REWIND);
            double start = now();
            run_command(&app, DO_STEP);
            frost_camera_pan(app.camera, 1, 1);
            frost_game_step(game);
            frost_game_render(game, 1);
            seconds += now() - start;
        }
        printf("| %g | %lld | %.1f |\n", zoom, (long long)app.census.population,
               1e3 * seconds / FRAMES);
    }
    frost_game_destroy(game);
    app_free(&app);
    return game;
}

int main(int argc, char **argv)
{
    char path[] = "/tmp/frost-soup-XXXXXX.rle";
    int file = mkstemps(path, 4), most = argc > 1 ? atoi(argv[1]) : 100000;
    FError error = {FROST_ERROR_IO, "cannot make a file in /tmp"};
    Plane *soup = pattern_plant(&(Pattern){.soup_side = 2048}, &(FRandom){1}, &error);
    bool saved = file >= 0 && soup && rle_save(soup, path, &error), agreed = saved;
    plane_destroy(soup);
    puts("| Generations | Population | bgolly, s | Frost, s | Lead |\n|---|---|---|---|---|");
    for (long long generations = 1; agreed && generations <= most; generations *= 10)
        agreed = compare(path, (int)generations);
    puts("\n| Pixels to a cell | Population | A generation and a frame, ms |\n|---|---|---|");
    static const double zooms[] = {8, 1, 0.7, 0.5, 0.25, 0.01};
    for (size_t i = 0; agreed && i < sizeof zooms / sizeof *zooms; i++)
        agreed = time_frames(zooms[i]);
    if (file >= 0) {
        close(file);
        unlink(path);
    }
    return saved ? !agreed : frost_error_report(&error);
}
