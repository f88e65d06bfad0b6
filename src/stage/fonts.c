/* Fonts in the asset cache. Apart, so that only a game that loads one links FreeType. */
#include "stage/assets.h"

static bool load(const AssetSource *source, Asset *asset, FError *error)
{
    asset->font = frost_font_load(source->path, error);
    return asset->font != NULL;
}

static void release(Asset asset)
{
    frost_font_release(asset.font);
}

static const AssetKind fonts = {load, release};

FFont *frost_game_font(FGame *game, const char *name, FError *error)
{
    return fr_asset(game, &fonts, name, error).font;
}

void frost_game_preload_font(FGame *game, const char *name)
{
    fr_asset_preload(game, &fonts, name);
}
