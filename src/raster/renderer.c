#include "raster/renderer.h"

enum {
    WORK_PER_THREAD = 600000, /* about what waking a thread costs, twice over */
    LONGEST_REST = 16,
};

/* Culling pays once what may hide others would fill the target this many times. */
static const double CULL_FROM = 3.5;

struct Job {
    Renderer *renderer;
    const CommandList *list;
    const PixelBuffer *target;
    const bool *dirty; /* NULL to paint everything */
    atomic_int next_band;
};

void fr_renderer_init(Renderer *renderer)
{
    *renderer = (Renderer){.kernels = fr_kernels(fr_simd_allowed())};
}

void fr_renderer_free(Renderer *renderer)
{
    fr_workers_destroy(renderer->workers);
    for (size_t i = 0; i < renderer->painters.count; i++)
        fr_painter_free(&renderer->painters.items[i]);
    FR_ARRAY_FREE(&renderer->painters);
    FR_ARRAY_FREE(&renderer->dirty);
}

static bool decide(Policy policy, bool pays)
{
    return policy == ALWAYS || (policy == WHEN_IT_PAYS && pays);
}

static bool culls(const Renderer *renderer, const CommandList *list)
{
    return decide(renderer->culling, list->hiding > CULL_FROM * list->width * list->height);
}

static void paint_bands(Job *job, int thread)
{
    const CommandList *list = job->list;
    Painter *painter = &job->renderer->painters.items[thread];
    bool culling = culls(job->renderer, list);
    int columns = fr_tile_columns(list);
    for (int band; (band = job->next_band++) < list->band_count;) {
        Box window = fr_list_band(list, band);
        if (list->bins.items[band].next == list->bins.items[band].first)
            continue;
        if (!job->dirty) {
            fr_painter_paint(painter, job->target, band, window, culling);
            continue;
        }
        const bool *dirty = job->dirty + band * columns;
        for (int column = 0; column < columns; column++) {
            if (!dirty[column])
                continue;
            window.left = column * TILE_WIDTH;
            while (column < columns && dirty[column])
                column++;
            window.right = fr_min(column * TILE_WIDTH, list->width);
            fr_painter_paint(painter, job->target, band, window, culling);
        }
    }
}

/* Returns the share of the target that must be painted, and sets the job's dirty tiles if it is
 * not all. Hashing is waste while everything scrolls, so it then takes ever longer rests. */
static double find_damage(Renderer *renderer, Job *job, TileHashes *hashes)
{
    size_t tiles = fr_tile_count(job->list);
    bool rested = renderer->rest == 0;
    renderer->rest -= !rested;
    if (!job->list->based || !decide(renderer->tracking, rested) ||
        !FR_ARRAY_EXTEND(hashes, tiles) || !FR_ARRAY_RESERVE(&renderer->dirty, tiles)) {
        hashes->count = 0;
        return 1;
    }

    DamageCount count = fr_damage_find(job->list, hashes->items, renderer->dirty.items);
    size_t most = tiles - tiles / 4;
    if ((size_t)count.changed >= most && tiles > 1) {
        renderer->rest = renderer->next_rest;
        renderer->next_rest = fr_min(2 * renderer->next_rest + 1, LONGEST_REST);
    } else if ((size_t)count.dirty < most) {
        renderer->next_rest = 0;
    }
    if ((size_t)count.dirty >= most && renderer->tracking != ALWAYS)
        return 1;
    job->dirty = renderer->dirty.items;
    return (double)count.dirty / (double)tiles;
}

static int choose_threads(Renderer *renderer, const CommandList *list, double share)
{
    double wanted = (double)list->work * share / WORK_PER_THREAD;
    if (!decide(renderer->sharing, wanted >= 2))
        return 1;
    if (renderer->sharing == ALWAYS)
        return renderer->threads;
    if (renderer->allowed_threads == 0)
        renderer->allowed_threads = fr_threads_allowed();
    int most = fr_min(renderer->allowed_threads, list->band_count);
    return (int)fr_lesser(wanted, renderer->threads > 0 ? fr_min(renderer->threads, most) : most);
}

/* Returns how many of the threads have the memory that they need. */
static int prepare_painters(Renderer *renderer, const CommandList *list, int threads)
{
    if (threads > 1 && !renderer->workers && !(renderer->workers = fr_workers_create()))
        threads = 1;
    for (int i = 0; i < threads; i++)
        if (!FR_ARRAY_EXTEND(&renderer->painters, (size_t)i + 1) ||
            !fr_painter_prepare(&renderer->painters.items[i], list, renderer->kernels,
                                culls(renderer, list)))
            return i;
    return threads;
}

bool fr_render(Renderer *renderer, const CommandList *list, const PixelBuffer *target,
               TileHashes *hashes)
{
    Job job = {renderer, list, target, NULL, 0};
    double share = find_damage(renderer, &job, hashes);
    if (share == 0)
        return true;
    int threads = prepare_painters(renderer, list, choose_threads(renderer, list, share));
    if (threads == 0)
        hashes->count = 0;
    else if (threads == 1)
        paint_bands(&job, 0);
    else
        fr_workers_run(renderer->workers, threads, paint_bands, &job);
    return threads > 0;
}
