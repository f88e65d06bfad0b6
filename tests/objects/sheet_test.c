#include "support/allocations.h"
#include "support/games.h"
#include "support/scratch.h"

/* Each pixel tells where it is. */
static FImage *make_picture(int width, int height)
{
    FImage *image = frost_image_create(width, height, NULL);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            frost_image_set_pixel(image, x, y, FROST_RGB(x << 8 | y));
    return image;
}

static void expect_cut(FImage *frame, int x, int y, int width, int height)
{
    assert_int_equal(frost_image_width(frame), width);
    assert_int_equal(frost_image_height(frame), height);
    assert_int_equal(frost_image_pixel(frame, 0, 0), FROST_RGB(x << 8 | y));
}

static FSpriteSheet *load_atlas(const char *text, FError *error)
{
    return frost_sheet_load(write_scratch("atlas.xml", text, strlen(text)).text, error);
}

static int save_picture(void **state)
{
    (void)state;
    FImage *picture = make_picture(32, 16);
    bool saved = frost_image_save(picture, scratch_path("atlas.png").text, NULL);
    frost_image_release(picture);
    return !saved;
}

TEST(a_grid_is_cut_by_frame_size_or_by_count)
{
    FImage *picture = make_picture(32, 16);
    FSpriteSheet *sheet = frost_sheet_from_grid(picture, &(FSheetGrid){10, 8}, NULL);
    assert_int_equal(frost_sheet_count(sheet), 6);
    expect_cut(frost_sheet_frame(sheet, 4), 10, 8, 10, 8);
    assert_null(frost_sheet_frame(sheet, 6));
    assert_null(frost_sheet_frame(sheet, -1));
    assert_null(frost_sheet_find(sheet, ""));
    assert_string_equal(frost_sheet_name(sheet, 0), "");
    frost_sheet_release(sheet);

    FSheetGrid spaced = {.columns = 4, .rows = 2, .margin = 1, .spacing = 2};
    sheet = frost_sheet_from_grid(picture, &spaced, NULL);
    assert_int_equal(frost_sheet_count(sheet), 8);
    expect_cut(frost_sheet_frame(sheet, 7), 25, 9, 6, 6);
    frost_sheet_release(sheet);

    const FSheetGrid bad[] = {
        {33, 8},       {.columns = 5},  {8, 8, 5},       {-1, 8},
        {.margin = 8}, {.spacing = -1}, {.columns = 64}, {INT32_MAX, 1, INT32_MAX}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        FError error;
        assert_null(frost_sheet_from_grid(picture, &bad[i], &error));
        assert_contains(error.message, "32 x 16");
    }
    assert_null(frost_sheet_from_grid(NULL, NULL, NULL));
    frost_image_release(picture);
}

static const char *const packed[] = {
    "<TextureAtlas imagePath='atlas.png'><sprite n='plain.png' x='1' y='2' w='3' h='4'/>"
    "<sprite n='trimmed' x='8' y='1' w='3' h='5' oX='2' oY='1' oW='9' oH='7'/>"
    "<sprite n='turned' x='8' y='1' w='3' h='5' oX='2' oY='1' oW='9' oH='7' r='y'><vertices>1 2"
    "</vertices></sprite><sprite n='only turned' x='8' y='1' w='3' h='5' r='y'/></TextureAtlas>",
    /* As in Kenney's packs, it names a picture that is not there. */
    "<TextureAtlas imagePath='sheet.png'>"
    "<SubTexture name='plain.png' x='1' y='2' width='3.0' height='4'/>"
    "<SubTexture name='trimmed' x='8' y='1' width='3' height='5' frameX='-2' frameY='-1' "
    "frameWidth='9' frameHeight='7' rotated='false'/>"
    "<SubTexture name='turned' x='8' y='1' width='3' height='5' frameX='-2' frameY='-1' "
    "frameWidth='9' frameHeight='7' rotated='true'/>"
    "<SubTexture name='only turned' x='8' y='1' width='3' height='5' rotated='true'/>"
    "</TextureAtlas>"};

/* The canvas turns the packed part back, as an engine that keeps it packed would. */
static void expect_restored(FImage *frame, FSprite place, int width, int height)
{
    FImage *picture = make_picture(32, 16), *model = frost_image_create(width, height, NULL);
    FCanvas *canvas = frost_canvas_create(model, NULL);
    place.source = (FPixelRect){8, 1, 3, 5};
    frost_canvas_set_filter(canvas, FROST_FILTER_NEAREST);
    frost_canvas_set_antialias(canvas, false);
    frost_canvas_draw_sprite(canvas, picture, &place);
    frost_canvas_destroy(canvas);
    assert_int_equal(frost_image_width(frame), width);
    assert_int_equal(frost_image_height(frame), height);
    for (int i = 0; i < width * height; i++)
        assert_int_equal(frost_image_pixel(frame, i % width, i / width),
                         frost_image_pixel(model, i % width, i / width));
    frost_image_release(picture);
    frost_image_release(model);
}

TEST(both_atlas_formats_give_upright_frames_at_full_size)
{
    for (int i = 0; i < 2; i++) {
        FSpriteSheet *sheet = load_atlas(packed[i], NULL);
        assert_int_equal(frost_sheet_count(sheet), 4);
        expect_cut(frost_sheet_find(sheet, "plain"), 1, 2, 3, 4);
        assert_ptr_equal(frost_sheet_find(sheet, "plain.png"), frost_sheet_frame(sheet, 0));
        assert_null(frost_sheet_find(sheet, "plai"));
        assert_string_equal(frost_sheet_name(sheet, 2), "turned");
        expect_restored(frost_sheet_find(sheet, "trimmed"), (FSprite){2, 1}, 9, 7);
        expect_restored(frost_sheet_find(sheet, "turned"),
                        (FSprite){2, 4, .rotation = -FROST_PI / 2}, 9, 7);
        expect_restored(frost_sheet_find(sheet, "only turned"),
                        (FSprite){0, 3, .rotation = -FROST_PI / 2}, 5, 3);
        frost_sheet_release(sheet);
    }
}

TEST(pixels_that_stick_out_of_the_full_frame_are_cut_off)
{
    FSpriteSheet *sheet = load_atlas("<TextureAtlas><sprite n='a' x='8' y='1' w='3' h='5' oX='-1' "
                                     "oY='-1' oW='1' oH='2'/><sprite n='blank' x='0' y='0' w='0' "
                                     "h='0' oW='4' oH='4'/></TextureAtlas>",
                                     NULL);
    expect_restored(frost_sheet_frame(sheet, 0), (FSprite){-1, -1}, 1, 2);
    expect_restored(frost_sheet_frame(sheet, 1), (FSprite){99, 99}, 4, 4);
    frost_sheet_release(sheet);
}

TEST(a_bad_atlas_names_its_line_and_cause)
{
    const char *const cases[][2] = {
        {"<sprite n='a' x='30' y='0' w='3' h='1'/>", "line 2: frame \"a\" lies outside"},
        {"<sprite n='a' x='0' y='0' w='3'/>", "no \"h\""},
        {"<sprite x='0' y='0' w='3' h='1'/>", "no \"n\""},
        {"<sprite n='a' x='1,5' y='0' w='3' h='1'/>", "x is \"1,5\""},
        {"<sprite n='a' x='-1' y='0' w='3' h='1'/>", "x is \"-1\""},
        {"<sprite n='a' x='NaN' y='0' w='3' h='1'/>", "x is \"NaN\""},
        {"<sprite n='a' x='0' y='0' w='3' h='1' r='90'/>", "r is \"90\""},
        {"<sprite n='a' x='0' y='0' w='3' h='1' r='y'/>"
         "<sprite n='b' x='0' y='0' w='3' h='1' oW='16384' oH='16384'/>",
         "an atlas may have"},
        {"", "has no <sprite>"}};
    FError error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[256];
        snprintf(text, sizeof text, "<TextureAtlas>\n%s</TextureAtlas>", cases[i][0]);
        assert_null(load_atlas(text, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_null(load_atlas("<plist/>", &error));
    assert_contains(error.message, "not <TextureAtlas>");
    assert_null(
        frost_sheet_load(write_scratch("lone.xml", packed[1], strlen(packed[1])).text, &error));
    assert_contains(error.message, "cannot find the picture \"sheet.png\"");
}

TEST(named_frames_run_by_their_numbers)
{
    const char *const names[] = {"walk10.png", "walk_left1", "walk_02", "walk", "walk (1).png"};
    char text[512] = "<TextureAtlas>";
    for (int i = 0; i < 5; i++)
        snprintf(text + strlen(text), 80, "<sprite n='%s' x='%d' y='0' w='1' h='1'/>%s", names[i],
                 i, i == 4 ? "</TextureAtlas>" : "");
    FSpriteSheet *sheet = load_atlas(text, NULL);
    FAnimation *walk = frost_animation_create(&(FAnimationDesc){sheet, "walk"}, NULL);
    assert_near(frost_animation_duration(walk), 0.3, 1e-12);
    for (int i = 0; i < 3; i++)
        assert_ptr_equal(frost_animation_image_at(walk, 0.1 * i),
                         frost_sheet_frame(sheet, 4 - 2 * i));
    const FAnimationDesc bad[] = {{sheet, "run"},
                                  {sheet, "walk", 1, 3},
                                  {sheet, .first = 5},
                                  {sheet, .first = INT32_MIN},
                                  {sheet, .frame_time = -1},
                                  {sheet, .frame_time = NAN},
                                  {sheet, .count = 1, .indices = (int[]){5}},
                                  {sheet, .indices = (int[]){0}},
                                  {0}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        FError error = {0};
        assert_null(frost_animation_create(&bad[i], &error));
        assert_int_equal(error.code, i == 0 ? FROST_ERROR_NOT_FOUND : FROST_ERROR_ARGUMENT);
    }
    frost_animation_release(walk);
    frost_sheet_release(sheet);
}

TEST(each_failed_allocation_is_an_error)
{
    for (long allowed = 0;; allowed++) {
        FError error = {0};
        fail_allocation_after(allowed);
        FSpriteSheet *atlas = load_atlas(packed[0], &error), *grid = NULL;
        if (atlas)
            grid = frost_sheet_from_grid(frost_sheet_frame(atlas, 0), &(FSheetGrid){3, 2}, &error);
        FAnimation *animation =
            grid ? frost_animation_create(&(FAnimationDesc){grid}, &error) : NULL;
        bool failed = allocation_failed();
        assert_int_equal(error.code, animation ? FROST_OK : FROST_ERROR_MEMORY);
        frost_animation_release(animation);
        frost_sheet_release(grid);
        frost_sheet_release(atlas);
        if (!failed)
            break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_is_cut_by_frame_size_or_by_count),
        cmocka_unit_test(both_atlas_formats_give_upright_frames_at_full_size),
        cmocka_unit_test(pixels_that_stick_out_of_the_full_frame_are_cut_off),
        cmocka_unit_test(a_bad_atlas_names_its_line_and_cause),
        cmocka_unit_test(named_frames_run_by_their_numbers),
        cmocka_unit_test(each_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, save_picture, NULL);
}
