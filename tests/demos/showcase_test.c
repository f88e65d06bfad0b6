#include "support/scratch.h"
#include "support/test.h"

enum { MAX_PAGES = 64 };

/* Inside the page, clear of the menu and the heading. */
static const FPixelRect page_area = {320, 84, 864, 564};

static Outcome showcase(const char *arguments)
{
    return run_shell(
        "FROST_HEADLESS=1 FROST_TICKS=20 FROST_SEED=1 FROST_SCREENSHOT='%s' '%s' %s 2>&1",
        scratch_path("page.png").text, build_path("frost-showcase").text, arguments);
}

/* Panels are dark and captions small, so many bright pixels mean that the page drew something. */
static int count_bright_pixels(uint64_t *fingerprint)
{
    FImage *image = frost_image_load(scratch_path("page.png").text, NULL);
    REQUIRE(image);
    int bright = 0;
    for (int y = page_area.y; y < page_area.y + page_area.height; y++)
        for (int x = page_area.x; x < page_area.x + page_area.width; x++) {
            FColor color = frost_image_pixel(image, x, y);
            bright += (color >> 16 & 255) > 200 || (color >> 8 & 255) > 200 || (color & 255) > 200;
            *fingerprint = *fingerprint * 31 + color;
        }
    frost_image_release(image);
    return bright;
}

TEST(every_page_draws_a_picture_of_its_own_without_error)
{
    Outcome list = showcase("--list");
    uint64_t fingerprints[MAX_PAGES] = {0};
    int count = 0;
    for (char *name = strtok(list.output, "\n"); name; name = strtok(NULL, "\n"), count++) {
        char arguments[80];
        REQUIRE(count < MAX_PAGES);
        snprintf(arguments, sizeof arguments, "--page %.64s", name);
        Outcome outcome = showcase(arguments);
        if (outcome.status != 0 || outcome.output[0])
            FAIL("%s ended with %d: %s", name, outcome.status, outcome.output);
        if (count_bright_pixels(&fingerprints[count]) < 1000)
            FAIL("%s is all but blank", name);
        for (int i = 0; i < count; i++)
            assert_true(fingerprints[i] != fingerprints[count]);
    }
    assert_true(count >= 10);
}

TEST(the_command_line_explains_itself)
{
    assert_contains(showcase("--help").output, "--page NAME");
    assert_contains(showcase("--version").output, FROST_VERSION);
    Outcome outcome = showcase("--page nowhere");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.output, "no page \"nowhere\"");
    assert_int_equal(showcase("stray").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_draws_a_picture_of_its_own_without_error),
        cmocka_unit_test(the_command_line_explains_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
