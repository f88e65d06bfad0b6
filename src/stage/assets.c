#include "stage/assets.h"

#include "base/error.h"
#include "base/hash.h"
#include "stage/stage.h"

enum { BUCKETS = 1024 };

typedef struct {
    AssetEntry *buckets[BUCKETS];
} Cache;

static AssetEntry **bucket_of(Cache *cache, const char *name)
{
    return &cache->buckets[fr_hash_bytes(0, name, strlen(name)) % BUCKETS];
}

static void drop(AssetEntry **link, const char *name)
{
    for (AssetEntry *entry; (entry = *link);) {
        if (name && strcmp(entry->name, name) != 0) {
            link = &entry->next;
            continue;
        }
        *link = entry->next;
        if (entry->loaded)
            entry->kind->release(entry->asset);
        if (entry->coming)
            *entry->coming = NULL;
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

bool fr_asset_load(const FGame *game, const AssetKind *kind, const char *name, AssetSource *source,
                   Asset *asset, FError *error)
{
    source->path = fr_asset_locate(game, name, error);
    bool loaded = source->path && kind->load(source, asset, error);
    fr_free(source->path);
    return loaded;
}

AssetEntry *fr_asset_entry(FGame *game, const AssetKind *kind, const char *name, FError *error)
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
    AssetEntry **bucket = bucket_of(cache, name);
    for (AssetEntry *entry = *bucket; entry; entry = entry->next)
        if (entry->kind == kind && strcmp(entry->name, name) == 0)
            return entry;
    size_t size = strlen(name) + 1;
    AssetEntry *entry = fr_alloc_zeroed(1, sizeof *entry + size);
    if (!entry) {
        fr_error_memory(error);
        return NULL;
    }
    entry->next = *bucket;
    entry->kind = kind;
    memcpy(entry->name, name, size);
    return *bucket = entry;
}

Asset fr_asset(FGame *game, const AssetKind *kind, const char *name, FError *error)
{
    FError failure;
    AssetEntry *entry = fr_asset_entry(game, kind, name, &failure);
    if (entry && !entry->loaded) {
        AssetSource source = {0};
        if (kind->prepare)
            kind->prepare(game, &source);
        entry->loaded = fr_asset_load(game, kind, name, &source, &entry->asset, &failure);
    }
    if (entry && entry->loaded)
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

static bool copy_path(const AssetSource *source, Asset *asset, FError *error)
{
    asset->path = fr_strdup(source->path);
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

static bool load_image(const AssetSource *source, Asset *asset, FError *error)
{
    asset->image = frost_image_load(source->path, error);
    return asset->image != NULL;
}

static void release_image(Asset asset)
{
    frost_image_release(asset.image);
}

static const AssetKind images = {load_image, release_image};

FImage *frost_game_image(FGame *game, const char *name, FError *error)
{
    return fr_asset(game, &images, name, error).image;
}

void frost_game_preload_image(FGame *game, const char *name)
{
    fr_asset_preload(game, &images, name);
}
