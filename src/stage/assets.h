/* The asset cache, for any kind of counted thing that comes from a file. */
#ifndef STAGE_ASSETS_H
#define STAGE_ASSETS_H

#include <frost/assets.h>

/* A cached thing, as whichever its kind loads. */
typedef union {
    FImage *image;
    FFont *font;
    FSound *sound;
    char *path;
} Asset;

typedef struct {
    bool (*load)(FGame *game, const char *path, Asset *asset, FError *error);
    void (*release)(Asset asset);
} AssetKind;

/* From the cache, or else found and loaded. All zero after a failure, which goes where assets.h
 * says. */
Asset fr_asset(FGame *game, const AssetKind *kind, const char *name, FError *error);

/* The absolute path of an existing file, which the caller frees. */
char *fr_asset_locate(const FGame *game, const char *name, FError *error);

#endif
