/* Sprite atlases, and the animations that their names make. */
#include "fuzz/fuzz.h"

static void sow(void)
{
    add_text_seed("<TextureAtlas imagePath='" PICTURE
                  "'><sprite n='a1.png' x='0' y='0' w='8' h='9'/>"
                  "<sprite n='a_10' x='8' y='1' w='8' h='4' oX='1' oY='2' oW='12' oH='12' r='y'/>"
                  "</TextureAtlas>");
    add_text_seed("<TextureAtlas imagePath='art\\gone.png'><SubTexture name='a2' x='3' y='4' "
                  "width='9' height='7' frameX='-1' frameY='2' frameWidth='11' frameHeight='9' "
                  "rotated='false'/><SubTexture name='a02' x='0' y='0' width='1' height='1'/>"
                  "</TextureAtlas>");
}

static void run(const uint8_t *data, size_t size)
{
    (void)data, (void)size;
    FError error = {0};
    FSpriteSheet *sheet = frost_sheet_load(INPUT, &error);
    if (!succeeded(sheet, &error))
        return;
    for (int i = 0; i < frost_sheet_count(sheet); i++)
        EXPECT(frost_sheet_frame(sheet, i) && frost_sheet_find(sheet, frost_sheet_name(sheet, i)));
    FAnimation *animation =
        frost_animation_create(&(FAnimationDesc){.sheet = sheet, .name = "a"}, &error);
    if (succeeded(animation, &error))
        EXPECT(frost_animation_image_at(animation, 0.15));
    frost_animation_release(animation);
    frost_sheet_release(sheet);
}

const Target atlas_target = {"atlas", 10000, sow, run};
