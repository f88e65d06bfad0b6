/* Life's plane, against a plain array and against bgolly. */
#include "../../demos/life/chunk.h"
#include "../../demos/life/library.h"
#include "../../demos/life/rle.h"
#include "support/scratch.h"
#include "support/test.h"

enum { SIDE = 200, HALF = SIDE / 2, ROUNDS = 44 };

static void step_model(bool cells[SIDE][SIDE], Rule rule)
{
    static bool next[SIDE][SIDE];
    for (int y = 1; y < SIDE - 1; y++) {
        for (int x = 1; x < SIDE - 1; x++) {
            int count = -cells[y][x];
            for (int i = -1; i <= 1; i++)
                count += cells[y + i][x - 1] + cells[y + i][x] + cells[y + i][x + 1];
            next[y][x] = (cells[y][x] ? rule.survival : rule.birth) >> count & 1;
        }
    }
    memcpy(cells, next, sizeof next);
}

static void compare(Plane *plane, bool cells[SIDE][SIDE], int64_t origin)
{
    Census wanted = {0, {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN}}, got = plane_census(plane);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int64_t x = origin + i % SIDE - HALF, y = origin + i / SIDE - HALF;
        if (!cells[i / SIDE][i % SIDE])
            continue;
        REQUIRE(plane_get(plane, x, y));
        Area *box = &wanted.bounds;
        *box = (Area){x < box->left ? x : box->left, y < box->top ? y : box->top,
                      x >= box->right ? x + 1 : box->right, y + 1};
        wanted.population++;
    }
    wanted = wanted.population ? wanted : (Census){0};
    assert_memory_equal(&got, &wanted, sizeof got);
}

/* Small patches about the corner of four chunks, so that much sleeps and is woken again. */
static void follow_model(uint64_t seed)
{
    static bool cells[SIDE][SIDE];
    memset(cells, 0, sizeof cells);
    FRandom random = {seed};
    int64_t origin = (int64_t[]){0, -64, -(1LL << 45), 1LL << 45}[seed / 2 % 4];
    Plane *plane = plane_create(NULL);
    for (int round = 0; round < ROUNDS; round++) {
        if (seed % 3 == 0 && round % 15 == 7)
            plane_set_rule(plane, (Rule){frost_random_bits(&random) & 0x1fe,
                                         frost_random_bits(&random) & 0x1ff});
        int left = frost_random_int(&random, -9, 4), top = frost_random_int(&random, -9, 4);
        int side = round % 11 == 0 ? 6 : frost_random_chance(&random, 0.2);
        for (int y = top; y < top + side; y++) {
            uint64_t bits = frost_random_bits(&random) % (1U << side);
            bool alive = frost_random_chance(&random, 0.8);
            REQUIRE(plane_set(plane, origin + left, origin + y, bits, alive, NULL));
            for (; bits; bits &= bits - 1)
                cells[HALF + y][HALF + left + __builtin_ctzll(bits)] = alive;
        }
        plane->sweep_at = 0;
        int steps = frost_random_int(&random, 1, 2);
        REQUIRE(plane_step(plane, steps, NULL));
        while (steps--)
            step_model(cells, plane_rule(plane));
        compare(plane, cells, origin);
    }
    plane_destroy(plane);
}

TEST(edits_rules_and_far_places_follow_the_plain_model)
{
    for (uint64_t seed = 0; seed < 32; seed++) {
        setenv("FROST_SIMD", seed % 2 ? "baseline" : "avx2", 1);
        follow_model(seed);
    }
    unsetenv("FROST_SIMD");
}

static Plane *plant(const char *name)
{
    for (size_t i = 0; i < library_count; i++)
        if (strcmp(library[i].name, name) == 0)
            return pattern_plant(&library[i], &(FRandom){5}, NULL);
    FAIL("no pattern %s", name);
}

TEST(the_library_does_what_it_says)
{
    static const struct {
        const char *name;
        int generation, population;
    } facts[] = {{"Glider gun", 300, 86}, {"Glider", 999, 5},          {"Spaceship", 400, 9},
                 {"Pulsar", 300, 48},     {"Pentadecathlon", 150, 12}, {"R-pentomino", 1103, 116},
                 {"Acorn", 5206, 633},    {"Diehard", 129, 2},         {"Diehard", 130, 0},
                 {"Replicator", 12, 24}};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        Plane *plane = plant(facts[i].name);
        REQUIRE(plane_step(plane, facts[i].generation, NULL));
        assert_int_equal(plane_census(plane).population, facts[i].population);
        plane_destroy(plane);
    }
}

TEST(gliders_leave_nothing_behind_and_ash_sleeps)
{
    Plane *plane = rle_parse("3o20bo$o23bo$bo20b3o!", "two gliders", NULL);
    REQUIRE(plane_step(plane, 400000, NULL));
    Census wanted = {10, {-100000, -100000, 100025, 100003}}, got = plane_census(plane);
    assert_memory_equal(&got, &wanted, sizeof got);
    REQUIRE(plane_busy_chunks(plane) <= 8 && plane->chunk_count < 300);
    plane_destroy(plane);

    plane = rle_parse("#CXRLE Pos=-1,0\n3o!", "a blinker", NULL);
    REQUIRE(plane_step(plane, 1000000000000001, NULL));
    REQUIRE(plane_get(plane, 0, -1) && !plane_get(plane, -1, 0) && !plane_busy_chunks(plane));
    plane_destroy(plane);
}

TEST(soups_end_as_in_bgolly_and_are_written_as_it_writes_them)
{
    need_program("bgolly");
    static const char *const rules[] = {"B3/S23", "B36/S23", "B3678/S34678", "B1/S08"};
    for (int i = 0; i < 4; i++) {
        Plane *plane = plant("Small soup");
        Rule rule;
        REQUIRE(rule_parse(rules[i], &rule, NULL));
        plane_set_rule(plane, rule);
        Path in = scratch_path("in.rle"), out = scratch_path("out.rle");
        int generations = i < 3 ? 3001 : 101;
        REQUIRE(rle_save(plane, in.text, NULL) && plane_step(plane, generations, NULL));
        REQUIRE(run_shell("bgolly -m %d -i %d -o '%s' '%s' 2>&1", generations, generations,
                          out.text, in.text)
                    .status == 0);
        char *ours = rle_format(plane, NULL),
             *theirs = frost_file_read(out.text, 1 << 20, NULL, NULL);
        assert_string_equal(strchr(ours, '\n') + 1, theirs);
        free(ours);
        free(theirs);
        plane_destroy(plane);
    }
}

TEST(a_file_reads_the_same_however_it_was_typed)
{
    static const char *const forms[] = {
        "bo$2bo$3o!",
        "\xef\xbb\xbf#N Glider\r\n\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2b\r\no$3o!\r\n",
        "#C old Mac\rx=3,y=3,rule=23/3\rbob$2bo$ooo$!and a note",
        "  X = 0, Y = 0, RULE = s23 / b3 \nBO$ 2BO$\n#C 2 notes\n3O!",
        "x = 3, y = 3, rule = Life\n.A$2.A$3A!",
        "#r b3s23\nx = 3, y = 3\nbo$2bo$3o!"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        Plane *plane = rle_parse(forms[i], "form", NULL);
        REQUIRE(plane);
        char *text = rle_format(plane, NULL);
        assert_string_equal(text, "#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        free(text);
        plane_destroy(plane);
    }
    const char far[] = "#CXRLE Pos=-70,-9000000000 Gen=12\nx = 200, y = 9000000002, rule = B36/S\n"
                       "200o9000000001$69b2o!\n";
    Plane *plane = rle_load(write_scratch("far.rle", far, strlen(far)).text, NULL);
    REQUIRE(plane && plane_get(plane, -1, 1) && plane_get(plane, 129, -9000000000));
    char *text = rle_format(plane, NULL);
    assert_string_equal(text, far);
    free(text);
    plane_destroy(plane);
    plane = rle_load(write_scratch("wide.rle", u"\xfeff#C é\n7o!", 18).text, NULL);
    REQUIRE(plane && plane_census(plane).population == 7);
    plane_destroy(plane);
}

TEST(what_cannot_be_read_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"x = 1, y = 1, rule = WireWorld\no!", "bad.rle:1: the rule \"WireWorld\""},
        {"x = 1, y = 1, rule = B2-a/S12\no!", "\"B2-a/S12\" is not supported"},
        {"x = 1, y = 1, rule = B2/S34H\no!", "\"B2/S34H\""},
        {"x = 1, y = 1, rule = 345/2/4\no!", "\"345/2/4\""},
        {"x = 1, y = 1, rule = B3/S23:T9,9\no!", "bounded grid"},
        {"x = 1, y = 1, rule = B03/S23\no!", "B0 would fill"},
        {"#C\nx = 3, y = 3\nbo$2bo$\n", "bad.rle:3: the pattern has no closing"},
        {"", "there is no pattern"},
        {"x = 3, y = 1\r\n\r\n.AB!", "bad.rle:3: \"B\" has no place"},
        {"[M2] (golly 3.3)\n", "Macrocell"},
        {"#CXRLE Pos=5\no!", "a number is missing"},
        {"#CXRLE Pos=99999999999999999999,0\no!", "past the limit"},
        {"99999999999999999999999bo!", "reaches past"},
        {"9999999999o!", "more than the plane holds"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FError error;
        assert_null(rle_parse(cases[i][0], "bad.rle", &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_full_plane_stops_with_its_cells_whole)
{
    Plane *plane = plant("Glider");
    size_t real_count = plane->chunk_count;
    plane->chunk_count = PLANE_MAX_CHUNKS;
    plane->sweep_at = SIZE_MAX;
    FError error;
    assert_false(plane_step(plane, 1000, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    plane->chunk_count = real_count;
    REQUIRE(plane_generation(plane) < 1000 && plane_census(plane).population == 5);
    plane_destroy(plane);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_rules_and_far_places_follow_the_plain_model),
        cmocka_unit_test(the_library_does_what_it_says),
        cmocka_unit_test(gliders_leave_nothing_behind_and_ash_sleeps),
        cmocka_unit_test(soups_end_as_in_bgolly_and_are_written_as_it_writes_them),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_typed),
        cmocka_unit_test(what_cannot_be_read_is_refused_by_name),
        cmocka_unit_test(a_full_plane_stops_with_its_cells_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
