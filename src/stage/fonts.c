/* Fonts in the asset cache. Apart, so that only a game that loads one links FreeType. */
#include "stage/assets.h"

static bool load(FGame *game, const char *path, Asset *asset, FError *error)
{
    (void)game;
    asset->font = frost_font_load(path, error);
    return asset->font != NULL;
}

static void release(Asset asset)
{
    frost_font_release(asset.font);
}

FFont *frost_game_font(FGame *game, const char *name, FError *error)
{
    static const AssetKind fonts = {load, release};
    return fr_asset(game, &fonts, name, error).font;
}
