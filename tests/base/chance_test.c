#include "support/test.h"

TEST(dice_are_read_as_players_write_them)
{
    static const struct {
        const char *text;
        FDice dice;
    } good[] = {{"3d6+2", {3, 6, 2}}, {"d20", {1, 20}}, {" 2D4 - 1 ", {2, 4, -1}},
                {"d%", {1, 100}},     {"7", {0, 0, 7}}, {"-3", {0, 0, -3}}};
    static const char *const bad[] = {"",    "d",       "3d",  "3d0",    "3d6+",        "-3d6",
                                      "3+2", "1d6+1d4", "d+1", "1001d6", "d99999999999"};
    FDice dice;
    for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
        assert_true(frost_dice_parse(good[i].text, &dice, NULL));
        assert_memory_equal(&dice, &good[i].dice, sizeof dice);
    }
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        if (frost_dice_parse(bad[i], &dice, NULL))
            FAIL("\"%s\" was read", bad[i]);
}

TEST(rolls_weights_and_shuffles_have_their_odds)
{
    enum { DRAWS = 72000 };
    FRandom random = {1};
    int sums[14] = {0}, picks[5] = {0}, orders[9] = {0}, hits = 0;
    for (int i = 0; i < DRAWS; i++) {
        sums[frost_dice_roll(&random, (FDice){2, 6, 1})]++;
        picks[frost_random_weighted(&random, (double[]){1, -2, 3, 0}, 4)]++;
        hits += frost_random_chance(&random, 0.1);
        int items[] = {0, 1, 2};
        frost_random_shuffle(&random, items, 3, sizeof *items);
        orders[items[0] * 3 + items[1]]++;
    }
    for (int sum = 3; sum <= 13; sum++)
        assert_near(sums[sum], DRAWS / 36.0 * (6 - abs(sum - 8)), 400);
    assert_near(picks[0], DRAWS * 0.25, 500);
    assert_int_equal(picks[0] + picks[2], DRAWS);
    assert_near(hits, DRAWS * 0.1, 400);
    for (int order = 0; order < 9; order++)
        assert_near(orders[order], order % 4 ? DRAWS / 6.0 : 0, 400);
    assert_int_equal(frost_random_weighted(&random, (double[]){0, NAN}, 2), 2);
}

TEST(noise_is_bounded_smooth_and_depends_on_its_seed)
{
    enum { SAMPLES = 50000 };
    FRandom random = {2};
    for (int solid = 0; solid < 2; solid++) {
        double sum = 0, squares = 0, products = 0;
        for (int i = 0; i < SAMPLES; i++) {
            FNoise noise = {.size = 1, .octaves = i % 4}, other = noise;
            other.seed = 1;
            double x = frost_random_int(&random, -9999, 9999) / 8.0, y = i * 0.37 - 5000;
            double value = solid ? frost_noise_3d(noise, y, 3, x) : frost_noise_2d(noise, x, y);
            double beside = solid ? frost_noise_3d(noise, y - 1e-3, 3, x - 1e-3)
                                  : frost_noise_2d(noise, x - 1e-3, y - 1e-3);
            REQUIRE(fabs(value) <= 1 && fabs(value - beside) < 0.01);
            sum += value;
            squares += value * value;
            products +=
                value * (solid ? frost_noise_3d(other, y, 3, x) : frost_noise_2d(other, x, y));
        }
        assert_near(sum / SAMPLES, 0, 0.01);
        assert_near(sqrt(squares / SAMPLES), 0.2, 0.12);
        assert_near(products / squares, 0, 0.05);
    }
    assert_true(frost_noise_2d((FNoise){0}, NAN, 1e300) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_are_read_as_players_write_them),
        cmocka_unit_test(rolls_weights_and_shuffles_have_their_odds),
        cmocka_unit_test(noise_is_bounded_smooth_and_depends_on_its_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
