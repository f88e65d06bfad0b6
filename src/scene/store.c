/* Memory for nodes and their data. */
#include "base/error.h"
#include "scene/crowd.h"

enum { SLAB_BYTES = 16384 };

void *fr_pool_take(Pool *pool)
{
    char *block = pool->unused;
    if (block) {
        memcpy(&pool->unused, block, sizeof pool->unused);
        return memset(block, 0, pool->size);
    }
    if (pool->fresh == pool->end) {
        size_t count = SLAB_BYTES / pool->size + 1;
        char *slab = fr_alloc(count, pool->size);
        if (!slab || !FR_ARRAY_PUSH(&pool->slabs, slab)) {
            fr_free(slab);
            return NULL;
        }
        pool->fresh = slab;
        pool->end = slab + count * pool->size;
    }
    block = pool->fresh;
    pool->fresh += pool->size;
    return memset(block, 0, pool->size);
}

void fr_pool_give(Pool *pool, void *block)
{
    memcpy(block, &pool->unused, sizeof pool->unused);
    pool->unused = block;
}

void fr_pool_free(Pool *pool)
{
    for (size_t i = 0; i < pool->slabs.count; i++)
        fr_free(pool->slabs.items[i]);
    FR_ARRAY_FREE(&pool->slabs);
}

static void free_family(Family *family)
{
    FR_ARRAY_FREE(&family->children);
    fr_crowd_destroy(family->crowd);
    family->crowd = NULL;
}

/* Sees to it that there is an unused node. */
static bool stock(Scene *scene)
{
    if (scene->unused)
        return true;
    if (scene->slots == scene->chunks.count * NODES_PER_CHUNK) {
        Chunk *chunk = fr_alloc_aligned(1, sizeof *chunk);
        if (!chunk || !FR_ARRAY_PUSH(&scene->chunks, chunk)) {
            fr_free(chunk);
            return false;
        }
    }
    Chunk *chunk = scene->chunks.items[scene->chunks.count - 1];
    uint32_t index = scene->slots % NODES_PER_CHUNK;
    chunk->details[index] = (Detail){0};
    chunk->nodes[index] =
        (Node){.flags = NODE_DYING, .slot = scene->slots++, .detail = &chunk->details[index]};
    scene->unused = &chunk->nodes[index];
    return true;
}

Node *fr_node_create(Scene *scene, const FObjectClass *cls, FError *error)
{
    Kind *kind = fr_kind(scene, cls, error);
    if (!kind)
        return NULL;
    char *data = stock(scene) ? fr_pool_take(&kind->pool) : NULL;
    if (!data) {
        fr_error_memory(error);
        return NULL;
    }
    Node *node = scene->unused;
    scene->unused = node->detail->next_unused;
    *node = (Node){.flags = NODE_FRESH,
                   .generation = node->generation,
                   .updated = (uint32_t)scene->game->ticks,
                   .kind = kind,
                   .data = data,
                   .detail = node->detail,
                   .slot = node->slot};
    fr_node_flag(node, NODE_UPDATES, kind->updater.cls);
    fr_node_flag(node, NODE_HOOKED, kind->drawer.cls || kind->arranger.cls);
    Pose upright = {.scale = {1, 1}};
    *fr_node_posing(node) = (Posing){upright, upright};
    *node->detail = (Detail){.opacity = 1, .time_scale = 1};
    return node;
}

void fr_node_bury(Scene *scene, Node *node)
{
    if (scene->refile)
        scene->refile(scene, node, FILE_BURIED);
    node->generation++;
    node->detail->next_unused = scene->buried;
    scene->buried = node;
}

void fr_scene_recycle(Scene *scene)
{
    for (Node *node; (node = scene->buried);) {
        fr_pool_give(&node->kind->pool, node->data);
        free_family(&node->detail->family);
        scene->buried = node->detail->next_unused;
        node->detail->next_unused = scene->unused;
        scene->unused = node;
    }
}

void fr_scene_free(Scene *scene)
{
    for (uint32_t slot = 0; slot < scene->slots; slot++)
        free_family(&fr_scene_node(scene, slot)->detail->family);
    for (size_t i = 0; i < scene->chunks.count; i++)
        fr_free(scene->chunks.items[i]);
    for (Kind *kind; (kind = scene->kinds);) {
        scene->kinds = kind->next;
        fr_pool_free(&kind->pool);
        fr_free(kind);
    }
    FR_ARRAY_FREE(&scene->chunks);
    FR_ARRAY_FREE(&scene->reattached);
    FR_ARRAY_FREE(&scene->sort_keys);
    FR_ARRAY_FREE(&scene->chosen);
}

Node *fr_node_use(FObject object, const char *caller)
{
    Node *node = fr_node_find(object);
    if (!node && object.game)
        fr_game_warn(object.game, "%s: the object was destroyed", caller);
    return node;
}
