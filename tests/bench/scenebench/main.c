/* Draws the same frames with every renderer given, checks their pictures against the first one,
 * and prints the time a frame takes. The last renderer is the one under test. */
#include "scene.h"

#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WARM_UP = 4, MAX_FRAMES = 60, MAX_ROUNDS = 15, MAX_BACKENDS = 12, CHECKED_FRAME = 1000 };
enum { TEXT_BLOCK = 6, WRONG_BLOCK = 40 };   /* side in pixels; error out of 255 */
static const double BUDGET_MS = 150;         /* timed work in one run */
static const double MAX_MEAN_ERROR = 1.5;    /* out of 255 */
static const double MAX_WRONG_SHARE = 0.003; /* of all blocks */

typedef struct {
    enum { CRASHED, UNSUPPORTED, DONE } state;
    double ms;
    bool has_text;
    bool late; /* read() had painting left to do */
    uint32_t pixels[];
} Result;

static struct {
    int rounds;
    uint64_t seed;
    const char *only, *pictures, *font;
} options = {3, 1, NULL, NULL, "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"};

static double now_ms(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec * 1e3 + (double)t.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count)
{
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

static void build(const Scene *scene, Frame *frame, int number)
{
    frame->count = 0;
    frame->number = number;
    frame->random = options.seed << 32;
    scene->build(frame);
}

static double time_read(const Backend *backend, Result *result)
{
    double start = now_ms();
    backend->read(result->pixels);
    return now_ms() - start;
}

/* Runs in a child process. Building a frame's list is not timed; all that draw() does is. */
static void measure(const char *path, const Scene *scene, int threads, Result *result)
{
    void *library = dlopen(path, RTLD_NOW);
    const Backend *backend = library ? dlsym(library, "scenebench_backend") : NULL;
    if (!backend) {
        fprintf(stderr, "scenebench: %s\n", dlerror());
        return;
    }
    Frame frame = {.width = scene->width, .height = scene->height};
    build(scene, &frame, 0);
    unsigned kinds = 0;
    for (size_t i = 0; i < frame.count; i++)
        kinds |= 1u << frame.ops[i].kind;
    if (kinds & ~backend->kinds || (threads > 1 && !backend->threaded)) {
        result->state = UNSUPPORTED;
        return;
    }
    backend->open(&(Setup){scene->width, scene->height, art, ART_COUNT, options.font, threads});
    double spent = 0;
    int timed = 0;
    for (int n = 0; timed < MAX_FRAMES && (spent < BUDGET_MS || timed < 3); n++) {
        build(scene, &frame, n);
        double start = now_ms();
        backend->draw(frame.ops, frame.count);
        spent += n < WARM_UP ? 0 : now_ms() - start;
        timed += n >= WARM_UP;
    }
    backend->read(result->pixels); /* warms up read() and its target */
    for (int n = CHECKED_FRAME - 2; n <= CHECKED_FRAME; n++) {
        build(scene, &frame, n);
        backend->draw(frame.ops, frame.count);
    }
    double first_read = time_read(backend, result), second_read = time_read(backend, result);
    result->late = first_read > 2 * second_read + 0.5;
    result->has_text = kinds & 1u << OP_TEXT;
    result->ms = spent / timed;
    result->state = DONE;
}

static void run(const char *path, const Scene *scene, int threads, Result *result)
{
    result->state = CRASHED;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        measure(path, scene, threads, result);
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

/* The largest difference in any channel between the means of two square blocks. */
static double block_error(const uint32_t *a, const uint32_t *b, int stride, int side)
{
    int worst = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int sum = 0;
        for (int y = 0; y < side; y++)
            for (int at = y * stride; at < y * stride + side; at++)
                sum += (int)(a[at] >> shift & 255) - (int)(b[at] >> shift & 255);
        worst = abs(sum) > worst ? abs(sum) : worst;
    }
    return (double)worst / (side * side);
}

/* Pixel by pixel, so that a cheaper filter or a hard edge shows. Frames with text are compared in
 * blocks, because rasterisers place glyphs a fraction of a pixel apart. */
static bool same_picture(const Scene *scene, const uint32_t *reference, const Result *result)
{
    int side = result->has_text ? TEXT_BLOCK : 1;
    double error = 0, wrong = 0, blocks = 0;
    for (int top = 0; top + side <= scene->height; top += side)
        for (int left = 0; left + side <= scene->width; left += side, blocks++) {
            size_t at = (size_t)top * scene->width + left;
            double here = block_error(reference + at, result->pixels + at, scene->width, side);
            error += here;
            wrong += here > WRONG_BLOCK;
        }
    if (getenv("SCENEBENCH_ERRORS"))
        fprintf(stderr, "mean error %.2f, wrong %.3f%%\n", error / blocks, 100 * wrong / blocks);
    return error <= MAX_MEAN_ERROR * blocks && wrong <= MAX_WRONG_SHARE * blocks;
}

static const char *name_of(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static void save_picture(const char *path, const Scene *scene, const uint32_t *pixels)
{
    char name[4096];
    snprintf(name, sizeof name, "%s/%s-%s.ppm", options.pictures, scene->name, name_of(path));
    FILE *file = fopen(name, "wb");
    if (!file) {
        perror(name);
        exit(2);
    }
    fprintf(file, "P6 %d %d 255\n", scene->width, scene->height);
    for (int i = 0; i < scene->width * scene->height; i++)
        for (int shift = 16; shift >= 0; shift -= 8)
            putc((int)(pixels[i] >> shift & 255), file);
    fclose(file);
}

/* Prints one row and returns the fastest peer's time over the last renderer's, or 0 if that one
 * failed or any crashed. A peer with a different picture is marked, and still counts. A peer
 * without threads competes with its one-thread time. */
static double compare(const Scene *scene, char **paths, int count, int threads, double *best_alone)
{
    size_t area = (size_t)scene->width * scene->height, size = sizeof(Result) + 4 * area;
    Result *result = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    uint32_t *reference = malloc(4 * area);
    if (result == MAP_FAILED || !reference)
        abort();
    run(paths[0], scene, 1, result);
    memcpy(reference, result->pixels, 4 * area);

    double times[MAX_BACKENDS][MAX_ROUNDS];
    bool done[MAX_BACKENDS] = {0}, differs[MAX_BACKENDS] = {0}, crashed[MAX_BACKENDS] = {0};
    int late_rounds = 0;
    for (int round = 0; round < options.rounds; round++)
        for (int b = 0; b < count; b++) {
            run(paths[b], scene, threads, result);
            times[b][round] = result->ms;
            done[b] = result->state == DONE;
            crashed[b] |= result->state == CRASHED;
            differs[b] |= done[b] && !same_picture(scene, reference, result);
            late_rounds += b == count - 1 && done[b] && result->late;
            if (done[b] && options.pictures && round == 0)
                save_picture(paths[b], scene, result->pixels);
        }

    printf("%-12s %7d", scene->name, threads);
    double best = *best_alone, ratio = 0;
    bool valid = late_rounds < options.rounds;
    for (int b = 0; b < count; b++) {
        valid &= !crashed[b];
        if (crashed[b] || !done[b]) {
            printf(" %12s ", crashed[b] ? "crashed" : "-");
            continue;
        }
        double ms = median(times[b], options.rounds);
        printf(" %12.3f%c", ms, differs[b] ? '!' : ' ');
        if (b < count - 1)
            best = fmin(best, ms);
        else if (valid && !differs[b])
            ratio = best / ms;
    }
    printf(" %7.2fx%s\n", ratio, late_rounds == options.rounds ? " (paints in read)" : "");
    *best_alone = best;
    munmap(result, size);
    free(reference);
    return ratio;
}

static int usage(void)
{
    fputs("usage: scenebench [-r ROUNDS] [-s SEED] [-o SCENE] [-p PICTURE_DIR] [-f FONT]\n"
          "                  REFERENCE.so [PEER.so...] UNDER_TEST.so\n",
          stderr);
    return 2;
}

int main(int argc, char **argv)
{
    for (int flag; (flag = getopt(argc, argv, "r:s:o:p:f:")) != -1;)
        switch (flag) {
        case 'r':
            options.rounds = atoi(optarg);
            break;
        case 's':
            options.seed = strtoull(optarg, NULL, 10);
            break;
        case 'o':
            options.only = optarg;
            break;
        case 'p':
            options.pictures = optarg;
            break;
        case 'f':
            options.font = optarg;
            break;
        default:
            return usage();
        }
    char **paths = argv + optind;
    int count = argc - optind;
    if (count < 2 || count > MAX_BACKENDS || options.rounds < 1 || options.rounds > MAX_ROUNDS)
        return usage();
    art_make(options.seed);
    bool has_blend2d = false;
    for (int b = 0; b < count; b++)
        has_blend2d |= strstr(name_of(paths[b]), "blend2d") != NULL;
    if (!has_blend2d)
        puts("NOTE: Blend2D, the fastest peer, is not in this run");

    printf("ms a frame; ! = not the reference's picture; lead = fastest peer / last renderer\n");
    printf("%-12s %7s", "scene", "threads");
    for (int b = 0; b < count; b++)
        printf(" %12.*s ", (int)strcspn(name_of(paths[b]), "."), name_of(paths[b]));
    printf(" %8s\n", "lead");

    const int threads[2] = {1, (int)sysconf(_SC_NPROCESSORS_ONLN)};
    double logs[2] = {0}, worst[2] = {INFINITY, INFINITY};
    int moving = 0;
    for (const Scene *scene = scenes; scene < scenes + scene_count; scene++) {
        if (options.only && strcmp(options.only, scene->name) != 0)
            continue;
        double best = INFINITY;
        for (int t = 0; t < 2; t++) {
            double ratio = compare(scene, paths, count, threads[t], &best);
            worst[t] = fmin(worst[t], ratio);
            logs[t] += scene->mostly_still ? 0 : log(ratio);
        }
        moving += !scene->mostly_still;
    }
    if (moving)
        printf("lead: one thread mean %.2f worst %.2f, all threads mean %.2f worst %.2f\n",
               exp(logs[0] / moving), worst[0], exp(logs[1] / moving), worst[1]);
    return worst[0] > 0 && worst[1] > 0 ? 0 : 1;
}
