/* Filling the asset cache through jobs. */
#include "stage/assets.h"
#include "stage/stage.h"

typedef struct {
    AssetEntry *entry; /* the game's thread's; NULL once the game forgets it */
    const FGame *game;
    const AssetKind *kind;
    AssetSource source;
    Asset asset;
    bool loaded;
    char name[];
} Preload;

static bool work(const FJob *job, void *user, FError *error)
{
    (void)job;
    Preload *load = user;
    load->loaded =
        fr_asset_load(load->game, load->kind, load->name, &load->source, &load->asset, error);
    return load->loaded;
}

static void done(FGame *game, void *user, const FError *error)
{
    (void)game, (void)error;
    Preload *load = user;
    AssetEntry *entry = load->entry;
    if (entry)
        entry->coming = NULL;
    if (entry && !entry->loaded) {
        entry->asset = load->asset;
        entry->loaded = load->loaded;
    } else if (load->loaded) {
        load->kind->release(load->asset);
    }
    fr_free(load);
}

void fr_asset_preload(FGame *game, const AssetKind *kind, const char *name)
{
    FError error;
    AssetEntry *entry = fr_asset_entry(game, kind, name, &error);
    if (!entry)
        frost_game_fail(game, &error);
    if (!entry || entry->loaded || entry->coming)
        return;
    size_t size = strlen(name) + 1;
    Preload *load = fr_alloc(1, sizeof *load + size);
    if (!load) {
        fr_game_out_of_memory(game);
        return;
    }
    *load = (Preload){.entry = entry, .game = game, .kind = kind};
    memcpy(load->name, name, size);
    if (kind->prepare)
        kind->prepare(game, &load->source);
    if (frost_game_start_job(game, &(FJobDesc){work, done, load}))
        entry->coming = &load->entry;
    else
        fr_free(load);
}
