/* Atlases in the asset cache. */
#include "stage/assets.h"

#include <frost/sheet.h>

static bool load(const AssetSource *source, Asset *asset, FError *error)
{
    asset->sheet = frost_sheet_load(source->path, error);
    return asset->sheet != NULL;
}

static void release(Asset asset)
{
    frost_sheet_release(asset.sheet);
}

static const AssetKind sheets = {load, release};

FSpriteSheet *frost_game_sheet(FGame *game, const char *name, FError *error)
{
    return fr_asset(game, &sheets, name, error).sheet;
}

void frost_game_preload_sheet(FGame *game, const char *name)
{
    fr_asset_preload(game, &sheets, name);
}
