#include "editor_user.h"

static const Entry *focused_entry(void)
{
    FObject card = frost_ui_focused(game);
    assert_string_equal(frost_object_class(card)->name, "StageCard");
    return frost_object_data(card, frost_object_class(card));
}

static void open_last_custom(void)
{
    press("Custom");
    click(find(NULL, "StageCard"));
    settle();
}

static void enter_path(const char *name)
{
    click(find(NULL, "FTextFieldObject"));
    chord(FROST_MOD_CONTROL, FROST_KEY_A);
    type(scratch_path(name).text);
    tap(FROST_KEY_ENTER);
    settle();
}

static Outcome contents(const char *name)
{
    return run_shell("cat %s", scratch_path(name).text);
}

TEST(a_pad_turns_pages_and_starts_a_built_in_stage_for_two)
{
    launch("stages");
    tap_pad(FROST_PAD_LEFT_SHOULDER);
    assert_int_equal(focused_entry()->number, 13);
    tap(FROST_KEY_PAGE_UP);
    tap_pad(FROST_PAD_DOWN);
    tap_pad(FROST_PAD_RIGHT);
    assert_int_equal(focused_entry()->number, 11);
    tap_pad(FROST_PAD_SOUTH);
    tap_pad(FROST_PAD_DOWN);
    tap_pad(FROST_PAD_SOUTH);
    assert_on("curtain");
    assert_int_equal(app.campaign.stage_index, 10);
    assert_int_equal(app.campaign.player_count, 2);
}

TEST(the_focus_stays_on_a_card_when_a_page_has_fewer)
{
    launch("stages");
    tap(FROST_KEY_DOWN);
    tap(FROST_KEY_PAGE_UP);
    assert_int_equal(focused_entry()->number, BUILTIN_STAGES);
}

TEST(a_custom_stage_is_played_and_edited)
{
    launch("stages");
    Stage stage = shelve("Mine");
    open_last_custom();
    press("Edit");
    assert_on("editor");
    assert_shows("Mine");
    press("Back");
    assert_on("stages");
    open_last_custom();
    press("One player");
    assert_int_equal(app.campaign.kind, CAMPAIGN_CUSTOM);
    assert_true(stage_equals(&app.campaign.stage, &stage));
}

TEST(a_new_stage_is_in_sight_on_the_way_back)
{
    launch("stages");
    for (char name[] = "a"; *name < 'h'; ++*name)
        shelve(name);
    press("Built-in");
    press("New");
    press("Save");
    press("OK");
    type("Zoo");
    press("Back");
    press("Save");
    assert_string_equal(focused_entry()->stage.name, "Zoo");
    assert_shows("2 / 2");
}

TEST(deleting_asks_first)
{
    launch("stages");
    shelve("Mine");
    open_last_custom();
    press("Delete");
    tap(FROST_KEY_ENTER);
    assert_int_equal(shelf_count(frost_game_prefs(game)), 1);
    press("Delete");
    press("Delete");
    assert_shows("No stages");
    launch("stages");
    assert_int_equal(shelf_count(frost_game_prefs(game)), 0);
}

TEST(export_and_import_overwrite_only_by_consent)
{
    launch("stages");
    Stage stage = shelve("Mine");
    write_scratch("home/old.xml", "precious", 8);
    open_last_custom();
    press("Export");
    enter_path("home/old");
    press("Cancel");
    assert_string_equal(contents("home/old.xml").output, "precious");
    press("Save");
    press("Replace");
    press("OK");
    press("Back");

    press("Import");
    enter_path("home/old.xml");
    assert_shows("a stage named Mine");
    press("Rename");
    type(stage_builtin(0).name);
    press("OK");
    assert_shows("built-in");
    type("Copy");
    press("OK");
    name_stage(&stage, "Copy");
    assert_true(stage_equals(&focused_entry()->stage, &stage));
    press("Import");
    enter_path("home/old.xml");
    press("Replace");
    assert_string_equal(focused_entry()->stage.name, "Mine");
    assert_int_equal(shelf_count(frost_game_prefs(game)), 2);
}

TEST(files_that_cannot_be_read_or_written_are_named_and_left)
{
    static const char broken[] = "<map>\n<string name='name'>Cut";
    launch("stages");
    write_scratch("home/broken.xml", broken, strlen(broken));
    press("Import");
    enter_path("home/broken.xml");
    assert_shows("broken.xml");
    assert_shows("line 2");
    press("OK");
    assert_string_equal(contents("home/broken.xml").output, broken);
    assert_int_equal(shelf_count(frost_game_prefs(game)), 0);
    click(find(NULL, "StageCard"));
    settle();
    press("Export");
    enter_path("home/nowhere/stage.xml");
    assert_shows("Not exported");
}

TEST(a_damaged_stored_stage_shows_its_cause_and_stays)
{
    launch("stages");
    shelve("Mine");
    frost_prefs_set_string(frost_game_prefs(game), "custom.mine.row05", "## ??");
    launch("stages");
    Outcome before = contents("home/settings.xml");
    open_last_custom();
    assert_shows("Row 5, block 2");
    assert_null(search(frost_screen_top(game), "One player", NULL).game);
    frost_image_release(frost_game_screenshot(game, NULL));
    launch("stages");
    assert_string_equal(contents("home/settings.xml").output, before.output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(a_pad_turns_pages_and_starts_a_built_in_stage_for_two),
        APP_TEST(the_focus_stays_on_a_card_when_a_page_has_fewer),
        APP_TEST(a_custom_stage_is_played_and_edited),
        APP_TEST(a_new_stage_is_in_sight_on_the_way_back),
        APP_TEST(deleting_asks_first),
        APP_TEST(export_and_import_overwrite_only_by_consent),
        APP_TEST(files_that_cannot_be_read_or_written_are_named_and_left),
        APP_TEST(a_damaged_stored_stage_shows_its_cause_and_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
