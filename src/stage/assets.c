#include "stage/assets.h"

#include "base/error.h"
#include "base/hash.h"
#include "stage/stage.h"

enum { BUCKETS = 1024 };

typedef struct Entry Entry;
struct Entry {
    Entry *next;
    const AssetKind *kind;
    Asset asset;
    char name[];
};

typedef struct {
    Entry *buckets[BUCKETS];
} Cache;

static Entry **bucket_of(Cache *cache, const char *name)
{
    return &cache->buckets[fr_hash_bytes(0, name, strlen(name)) % BUCKETS];
}

static void drop(Entry **link, const char *name)
{
    for (Entry *entry; (entry = *link);) {
        if (name && strcmp(entry->name, name) != 0) {
            link = &entry->next;
            continue;
        }
        *link = entry->next;
        entry->kind->release(entry->asset);
        fr_free(entry);
    }
}

static void drop_all(FGame *game, void *state)
{
    (void)game;
    Cache *cache = state;
    for (int i = 0; i < BUCKETS; i++)
        drop(&cache->buckets[i], NULL);
}

static const PartClass CachePart = {.size = sizeof(Cache), .destroy = drop_all};

static Entry *load(FGame *game, const AssetKind *kind, const char *name, FError *error)
{
    size_t size = strlen(name) + 1;
    Entry *entry = fr_alloc_zeroed(1, sizeof *entry + size);
    if (!entry) {
        fr_error_memory(error);
        return NULL;
    }
    entry->kind = kind;
    memcpy(entry->name, name, size);
    char *path = fr_asset_locate(game, name, error);
    bool loaded = path && kind->load(game, path, &entry->asset, error);
    fr_free(path);
    if (loaded)
        return entry;
    fr_free(entry);
    return NULL;
}

static Entry *fetch(FGame *game, const AssetKind *kind, const char *name, FError *error)
{
    if (!name || !*name) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "an asset needs a name");
        return NULL;
    }
    Cache *cache = fr_part(game, &CachePart);
    if (!cache) {
        fr_error_memory(error);
        return NULL;
    }
    Entry **bucket = bucket_of(cache, name);
    for (Entry *entry = *bucket; entry; entry = entry->next)
        if (entry->kind == kind && strcmp(entry->name, name) == 0)
            return entry;
    Entry *entry = load(game, kind, name, error);
    if (entry) {
        entry->next = *bucket;
        *bucket = entry;
    }
    return entry;
}

Asset fr_asset(FGame *game, const AssetKind *kind, const char *name, FError *error)
{
    FError failure;
    const Entry *entry = fetch(game, kind, name, &failure);
    if (entry)
        return entry->asset;
    fr_game_report(game, &failure, error);
    return (Asset){0};
}

void frost_game_forget(FGame *game, const char *name)
{
    Cache *cache = fr_part_find(game, &CachePart);
    if (cache && name)
        drop(bucket_of(cache, name), name);
    else if (cache)
        drop_all(game, cache);
}

static bool copy_path(FGame *game, const char *path, Asset *asset, FError *error)
{
    (void)game;
    asset->path = fr_strdup(path);
    return asset->path || fr_error_memory(error);
}

static void free_path(Asset asset)
{
    fr_free(asset.path);
}

const char *frost_game_asset_path(FGame *game, const char *name, FError *error)
{
    static const AssetKind paths = {copy_path, free_path};
    return fr_asset(game, &paths, name, error).path;
}

static bool load_image(FGame *game, const char *path, Asset *asset, FError *error)
{
    (void)game;
    asset->image = frost_image_load(path, error);
    return asset->image != NULL;
}

static void release_image(Asset asset)
{
    frost_image_release(asset.image);
}

FImage *frost_game_image(FGame *game, const char *name, FError *error)
{
    static const AssetKind images = {load_image, release_image};
    return fr_asset(game, &images, name, error).image;
}
