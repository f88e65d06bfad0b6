/* The asset cache, for any kind of counted thing that comes from a file. */
#ifndef STAGE_ASSETS_H
#define STAGE_ASSETS_H

#include <frost/assets.h>
#include <frost/loading.h>

/* A cached thing, as whichever its kind loads. */
typedef union {
    FImage *image;
    FFont *font;
    FSound *sound;
    struct FSpriteSheet *sheet;
    struct FTileMap *tilemap;
    char *path;
} Asset;

/* All that a load may know, since it may run on another thread. */
typedef struct {
    char *path;
    const FDecoder *decoders[FROST_MIXER_MAX_DECODERS + 1];
} AssetSource;

typedef struct {
    bool (*load)(const AssetSource *source, Asset *asset, FError *error);
    void (*release)(Asset asset);
    /* Optional: adds to the source, on the game's thread. */
    void (*prepare)(FGame *game, AssetSource *source);
} AssetKind;

/* From the cache, or else found and loaded. All zero after a failure, which goes where assets.h
 * says. */
Asset fr_asset(FGame *game, const AssetKind *kind, const char *name, FError *error);

/* Starts a job that loads it, unless it is cached or on its way. */
void fr_asset_preload(FGame *game, const AssetKind *kind, const char *name);

/* A place in the cache, whose asset is all zero until it has loaded. */
typedef struct AssetEntry AssetEntry;
struct AssetEntry {
    AssetEntry *next;
    const AssetKind *kind;
    Asset asset;
    bool loaded;
    AssetEntry **coming; /* the pointer to it of a job that loads it, cleared when it goes */
    char name[];
};

/* Finds or makes it. It lasts until the game forgets the name. */
AssetEntry *fr_asset_entry(FGame *game, const AssetKind *kind, const char *name, FError *error);
/* Finds the file and loads it, on any thread. */
bool fr_asset_load(const FGame *game, const AssetKind *kind, const char *name, AssetSource *source,
                   Asset *asset, FError *error);

/* The absolute path of an existing file, which the caller frees. */
char *fr_asset_locate(const FGame *game, const char *name, FError *error);

#endif
