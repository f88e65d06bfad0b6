/* Stages: the built-in ones, their checks, and their files. */
#include "../../demos/tanks/rules/survey.h"
#include "arena.h"
#include "support/allocations.h"
#include "support/scratch.h"

/* As version 1 wrote it. This must open for ever. */
static const char saved_stage[] =
    "<map>\n"
    "<int name='difficulty' value='2' />\n"
    "<string name='name'>Fort &amp; Sea</string>\n"
    "<string name='roster'>7 armor, 0 basic, 99 fast, 1 power</string>\n"
    "<string name='row01'>.. ## @@ ~~ -- %% .. #^ #_ @[ @] #9 ..</string>\n"
    "<string name='row02'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row03'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row04'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row05'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row06'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row07'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row08'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row09'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row10'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row11'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row12'>.. .. .. .. .. .. .. .. .. .. .. .. ..</string>\n"
    "<string name='row13'>.. .. .. .. .. .. EE .. .. .. .. .. ..</string>\n"
    "<int name='stage-version' value='1' />\n"
    "</map>\n";

static Stage stage_that_was_saved(void)
{
    return (Stage){.name = "Fort & Sea",
                   .difficulty = 2,
                   .roster = {{BOT_ARMOR, 7}, {BOT_BASIC, 0}, {BOT_FAST, 99}, {BOT_POWER, 1}},
                   .blocks = {[0] = {{0},
                                     {BLOCK_BRICK, 15},
                                     {BLOCK_STEEL, 15},
                                     {BLOCK_RIVER},
                                     {BLOCK_SNOW},
                                     {BLOCK_FOREST},
                                     {0},
                                     {BLOCK_BRICK, 3},
                                     {BLOCK_BRICK, 12},
                                     {BLOCK_STEEL, 5},
                                     {BLOCK_STEEL, 10},
                                     {BLOCK_BRICK, 9}},
                              [12][6] = {BLOCK_EAGLE}}};
}

static bool load_edited(const char *old, const char *new, Stage *stage, FError *error)
{
    char text[2048];
    const char *at = strstr(saved_stage, old);
    REQUIRE(at);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - saved_stage), saved_stage, new,
             at + strlen(old));
    return stage_load(stage, write_scratch("edited.xml", text, strlen(text)).text, error);
}

static void assert_refused(const Stage *stage, const char *cause)
{
    FError error;
    REQUIRE(!stage_check_custom(stage, &error));
    assert_contains(error.message, cause);
}

TEST(every_builtin_stage_is_valid_and_none_is_easier_than_the_last)
{
    int difficulty = 1;
    for (int i = 0; i < BUILTIN_STAGES; i++) {
        Stage stage = stage_builtin(i);
        REQUIRE(stage_check(&stage, NULL) && stage_check_name(stage.name, NULL));
        assert_int_equal(stage_find_builtin(stage.name), i);
        assert_int_equal(stage_bot_count(&stage), USUAL_BOT_COUNT);
        assert_in_range(stage.difficulty, difficulty, difficulty + 1);
        difficulty = stage.difficulty;
    }
    assert_int_equal(difficulty, DIFFICULTIES);
}

TEST(on_every_builtin_stage_bots_can_reach_the_players_and_the_eagle_is_walled)
{
    for (int i = 0; i < BUILTIN_STAGES; i++) {
        Stage stage = stage_builtin(i);
        start_battle(stage, 2);
        REQUIRE(stage_equals(&battle->stage, &stage)); /* no entrance had to be cleared */
        for (int way = 0; way < BOT_ENTRANCES * MAX_PLAYERS; way++) {
            FCell from = crossing_at(tuning.bot_entrance[way / MAX_PLAYERS]);
            FCell to = crossing_at(tuning.player_entrance[way % MAX_PLAYERS]);
            if (!frost_grid_route(battle->roads, from, to, NULL).found)
                FAIL("%s: no way from column %d to column %d", stage.name, from.x, to.x);
        }
        Post posts[MAX_POSTS];
        assert_int_equal(find_posts(&battle->field, 0, posts), 0);
        REQUIRE(find_posts(&battle->field, tuning.mind.max_layers, posts) > 0);
    }
}

TEST(painting_keeps_one_eagle_and_tidy_masks)
{
    Stage stage = bare_stage(), expected = bare_stage();
    stage_put(&stage, 2, 3, (Block){BLOCK_EAGLE, ALL_QUARTERS});
    stage_put(&stage, 5, 5, (Block){BLOCK_BRICK, 0});
    stage_put(&stage, 13, 0, BRICK);
    stage_put(&stage, 0, -1, BRICK);
    expected.blocks[12][6].kind = BLOCK_EMPTY;
    expected.blocks[3][2].kind = BLOCK_EAGLE;
    REQUIRE(stage_equals(&stage, &expected));
}

TEST(a_custom_stage_needs_its_own_name_bots_and_an_eagle)
{
    Stage stage = stage_blank();
    assert_refused(&stage, "no name");
    snprintf(stage.name, sizeof stage.name, "ORCHARD");
    assert_refused(&stage, "built-in");
    snprintf(stage.name, sizeof stage.name, "Überfällé 123");
    assert_refused(&stage, "more than 12");
    snprintf(stage.name, sizeof stage.name, "Überfällé 12");
    REQUIRE(stage_check_custom(&stage, NULL));
    stage_put(&stage, 4, 12, (Block){BLOCK_EAGLE});
    assert_refused(&stage, "where tanks enter");
    stage_put(&stage, 4, 12, BRICK);
    assert_refused(&stage, "no eagle");
    memset(stage.roster, 0, sizeof stage.roster);
    assert_refused(&stage, "no bots");
}

TEST(a_file_of_version_one_opens_however_it_was_retyped)
{
    static const char *const edits[][2] = {
        {"", ""},
        {"<map>\n", "\xef\xbb\xbf\r\n<map>\r\n"},
        {"EE", "ee"},
        {".. ## @@ ~~ -- %% .. #^", "\n\t..#f@F  ~~--%%..#3"},
        {"7 armor, 0 basic,", " 7 ARMOR 0basic ,"},
        {"<int name='difficulty' value='2' />", "<string name='difficulty'>2</string>"},
    };
    Stage expected = stage_that_was_saved();
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        Stage stage;
        FError error;
        if (!load_edited(edits[i][0], edits[i][1], &stage, &error))
            FAIL("%s", error.message);
        REQUIRE(stage_equals(&stage, &expected));
    }
}

TEST(a_damaged_file_gets_a_message_that_names_the_cause)
{
    static const char *const edits[][3] = {
        {"</map>", "", "line"},
        {"&amp;", "&", "line 3"},
        {"stage-version", "volume", "not a stage"},
        {"value='1'", "value='2'", "newer game"},
        {"value='2'", "value='5'", "\"difficulty\" must be"},
        {"Fort &amp; Sea", " ", "no name"},
        {"Fort &amp; Sea", "Fort\nSea", "one plain line"},
        {"Sea", "Sea, and then a name far too long to be kept anywhere at all", "more than 12"},
        {"99 fast", "100 fast", "Group 3"},
        {"7 armor", "7 armour", "Group 1"},
        {"1 power", "1 power, 2 fast", "more than 4 groups"},
        {"7 armor, 0 basic, 99 fast, 1 power", "", "no bots"},
        {"7 armor", "7\u00a0armor", "no-break space"},
        {"## @@", "##\u00a0@@", "Row 1 has a character"},
        {"row05", "row5", "\"row05\""},
        {"</map>", "<string name='row14'></string></map>", "more than 13 rows"},
        {"~~", "~#", "Row 1, block 4"},
        {"#9", "#0", "Row 1, block 12"},
        {"#9 ..", "#9 .", "Row 1, block 13"},
        {"#9 ..", "#9", "Row 1 has 12 blocks"},
        {"EE", "EE ..", "Row 13 has 14 blocks"},
        {"EE", "..", "no eagle"},
        {"~~", "EE", "2 eagles"},
    };
    Stage stage = stage_blank(), untouched = stage;
    FError error;
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        REQUIRE(!load_edited(edits[i][0], edits[i][1], &stage, &error));
        assert_contains(error.message, edits[i][2]);
        assert_contains(error.message, "edited.xml");
        REQUIRE(stage_equals(&stage, &untouched));
    }
    REQUIRE(!stage_load(&stage, scratch_path("absent.xml").text, &error));
    assert_int_equal(error.code, FROST_ERROR_NOT_FOUND);
}

TEST(every_block_comes_back_from_a_file_even_if_memory_runs_out_first)
{
    Stage stage = stage_that_was_saved(), loaded;
    for (int i = 0; i < 2 * 16; i++)
        stage_put(&stage, i % 8, 2 + i / 8, (Block){i < 16 ? BLOCK_BRICK : BLOCK_STEEL, i % 16U});
    Path path = scratch_path("saved.xml");
    for (long successes = 0;; successes++) {
        FError error = {0};
        fail_allocation_after(successes);
        bool done = stage_save(&stage, path.text, &error) && stage_load(&loaded, path.text, &error);
        bool failed = allocation_failed();
        REQUIRE(done ? stage_equals(&loaded, &stage) : error.code == FROST_ERROR_MEMORY);
        if (!failed)
            break;
    }
    assert_contains(run_shell("cat '%s'", path.text).output, ".. ## @@ ~~ -- %% .. #^ #_ @[ @] #9");
}

TEST(stages_and_drafts_share_a_store_by_prefix)
{
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){0}, NULL);
    Stage stage = stage_that_was_saved(), draft = {.difficulty = 1}, read;
    frost_prefs_set_int(prefs, "volume", 3);
    REQUIRE(stage_write(&stage, prefs, "stage.1.", NULL));
    REQUIRE(!stage_write(&draft, prefs, "stage.10.", NULL));
    REQUIRE(!stage_is_stored(prefs, "stage.10."));
    REQUIRE(stage_write_draft(&draft, prefs, "stage.10.", NULL));
    REQUIRE(stage_read(&read, prefs, "stage.1.", NULL) && stage_equals(&read, &stage));

    stage_erase(prefs, "stage.1.");
    REQUIRE(!stage_is_stored(prefs, "stage.1.") && !stage_read(&read, prefs, "stage.10.", NULL));
    REQUIRE(stage_read_draft(&read, prefs, "stage.10.", NULL) && stage_equals(&read, &draft));
    stage_erase(prefs, "stage.10.");
    assert_int_equal(frost_prefs_count(prefs), 1);
    frost_prefs_close(prefs, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_builtin_stage_is_valid_and_none_is_easier_than_the_last),
        ARENA_TEST(on_every_builtin_stage_bots_can_reach_the_players_and_the_eagle_is_walled),
        ARENA_TEST(painting_keeps_one_eagle_and_tidy_masks),
        ARENA_TEST(a_custom_stage_needs_its_own_name_bots_and_an_eagle),
        ARENA_TEST(a_file_of_version_one_opens_however_it_was_retyped),
        ARENA_TEST(a_damaged_file_gets_a_message_that_names_the_cause),
        ARENA_TEST(every_block_comes_back_from_a_file_even_if_memory_runs_out_first),
        ARENA_TEST(stages_and_drafts_share_a_store_by_prefix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
