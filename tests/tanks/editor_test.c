#include "editor_user.h"

static const Stage *edited(void)
{
    FObject screen = frost_screen_top(game);
    assert_string_equal(frost_screen_name(screen), "editor");
    const Editor *editor = frost_object_data(screen, frost_object_class(screen));
    return document_stage(&editor->document);
}

#define assert_block(column, row, wanted) \
    assert_int_equal(edited()->blocks[row][column].kind, wanted)

static FVec2 spot(int column, int row)
{
    FRect map = place_of(find(NULL, "MapView"));
    return (FVec2){map.x + column * BLOCK_PIXELS + 8, map.y + row * BLOCK_PIXELS + 8};
}

static void stroke(int column, int row, int to_column, int to_row)
{
    FVec2 from = spot(column, row), to = spot(to_column, to_row);
    drag(from.x, from.y, to.x, to.y);
}

static void rename_to(const char *name)
{
    press("Settings");
    click(find(NULL, "FTextFieldObject"));
    chord(FROST_MOD_CONTROL, FROST_KEY_A);
    type(name);
}

static int shelved(void)
{
    return shelf_count(frost_game_prefs(game));
}

TEST(the_mouse_paints_erases_and_undoes_whole_strokes)
{
    launch("editor");
    click(find(NULL, "QuarterSwatch"));
    stroke(1, 2, 9, 2);
    assert_int_equal(edited()->blocks[2][5].quarters, ALL_QUARTERS - QUARTER_BOTTOM_RIGHT);
    press("Full");
    stroke(1, 3, 9, 3);
    assert_int_equal(edited()->blocks[3][5].quarters, ALL_QUARTERS);
    act((FEvent){FROST_EVENT_BUTTON_DOWN, .button = FROST_BUTTON_RIGHT, .position = spot(5, 2)});
    act((FEvent){FROST_EVENT_BUTTON_UP, .button = FROST_BUTTON_RIGHT, .position = spot(5, 2)});
    assert_block(5, 2, BLOCK_EMPTY);
    press("Undo");
    assert_block(5, 2, BLOCK_BRICK);
    chord(FROST_MOD_CONTROL, FROST_KEY_Z);
    assert_block(1, 3, BLOCK_EMPTY);
    press("Redo");
    assert_block(9, 3, BLOCK_BRICK);
    click(find(NULL, "BrushSwatch"));
    stroke(4, 7, 4, 7);
    assert_block(4, 7, BLOCK_EAGLE);
    assert_block(6, 12, BLOCK_EMPTY);
}

TEST(the_hovered_block_is_marked)
{
    launch("editor");
    FVec2 at = spot(3, 3);
    int x = 2 * ((int)at.x - 8), y = 2 * (int)at.y;
    assert_int_not_equal(game_pixel(game, x, y), FROST_WHITE);
    point(FROST_EVENT_POINTER_MOVE, at.x, at.y);
    assert_int_equal(game_pixel(game, x, y), FROST_WHITE);
}

TEST(keys_and_a_pad_paint_too)
{
    launch("editor");
    tap(FROST_KEY_4);
    tap(FROST_KEY_DOWN);
    tap(FROST_KEY_SPACE);
    tap_pad(FROST_PAD_LEFT);
    tap_pad(FROST_PAD_SOUTH);
    assert_block(6, 6, BLOCK_RIVER);
    assert_block(5, 6, BLOCK_RIVER);
}

TEST(settings_change_the_stage_and_follow_undo)
{
    launch("editor");
    rename_to("A name far too long");
    press("3");
    press("armor");
    press("+");
    press("+");
    assert_string_equal(edited()->name, "A name far t");
    assert_int_equal(edited()->difficulty, 3);
    assert_int_equal(edited()->roster[3].kind, BOT_BASIC);
    assert_shows("22 in all");
    for (int step = 0; step < 4; step++)
        chord(FROST_MOD_CONTROL, FROST_KEY_Z);
    Stage blank = stage_blank();
    assert_true(stage_equals(edited(), &blank));
    assert_string_equal(frost_widget_text(find(NULL, "FTextFieldObject")), "");
}

static void assert_refused(const char *reason)
{
    press("Save");
    assert_shows(reason);
    press("OK");
    assert_int_equal(shelved(), 0);
}

TEST(saving_is_refused_with_the_reason)
{
    launch("editor");
    assert_refused("no name");
    type(stage_builtin(1).name);
    type(" ");
    assert_refused("built-in");
    rename_to("Mine");
    press("Map");
    stroke(6, 12, 6, 12);
    assert_refused("no eagle");
    press("Undo");
    press("Settings");
    click(find(NULL, "FSliderObject"));
    for (int group = 0; group < ROSTER_GROUPS; group++) {
        tap(FROST_KEY_HOME);
        chord(FROST_MOD_SHIFT, FROST_KEY_TAB);
        chord(FROST_MOD_SHIFT, FROST_KEY_TAB);
    }
    assert_refused("no bots");
}

TEST(saving_asks_about_an_odd_total_and_a_taken_name)
{
    launch("editor");
    Stage old = shelve("Mine");
    rename_to("MINE");
    press("+");
    press("Save");
    assert_shows("has 21");
    press("Cancel");
    press("Save");
    press("Save");
    assert_shows("a stage named MINE");
    tap(FROST_KEY_ENTER);
    Entry entry = shelf_entry(frost_game_prefs(game), 0);
    assert_true(stage_equals(&entry.stage, &old));
    press("Save");
    press("Save");
    press("Replace");
    Stage saved = *edited();
    launch("editor");
    assert_on("editor");
    entry = shelf_entry(frost_game_prefs(game), 0);
    assert_true(stage_equals(&entry.stage, &saved));
    assert_int_equal(shelved(), 1);
}

TEST(a_save_that_cannot_reach_the_disk_says_so_and_stays_in_the_editor)
{
    launch("editor");
    assert_int_equal(run_shell("rmdir %s", scratch_path("home").text).status, 0);
    assert_int_equal(run_shell("touch %s", scratch_path("home").text).status, 0);
    rename_to("Mine");
    press("Back");
    press("Save");
    assert_shows("settings.xml");
    press("OK");
    assert_on("editor");
    assert_shows("Mine *");
}

TEST(test_play_comes_back_to_the_same_work)
{
    launch("editor");
    stroke(1, 2, 9, 2);
    Stage before = *edited();
    press("Test");
    for (int i = 0; i < 20 && !play_battle(game); i++)
        settle();
    REQUIRE(play_battle(game));
    assert_true(stage_equals(&play_battle(game)->stage, &before));
    tap(FROST_KEY_ESCAPE);
    settle();
    settle();
    press("Back to the editor");
    settle();
    assert_true(stage_equals(edited(), &before));
    press("Undo");
    assert_block(1, 2, BLOCK_EMPTY);
}

TEST(escape_asks_only_when_there_is_work_to_lose)
{
    launch("editor");
    tap(FROST_KEY_ESCAPE);
    assert_on("title");
    launch("editor");
    stroke(1, 2, 9, 2);
    tap(FROST_KEY_ESCAPE);
    tap(FROST_KEY_ESCAPE);
    assert_on("editor");
    tap(FROST_KEY_ESCAPE);
    press("Save");
    press("OK");
    assert_on("editor");
    tap(FROST_KEY_ESCAPE);
    press("Discard");
    assert_on("title");
    launch("editor");
    assert_on("editor");
}

TEST(the_close_button_asks_and_then_saves_and_quits)
{
    launch("editor");
    rename_to("Mine");
    act((FEvent){FROST_EVENT_CLOSE});
    assert_shows("Save first?");
    frost_game_inject_tap(game, FROST_KEY_ENTER);
    assert_false(frost_game_run_ticks(game, 2));
    launch("editor");
    assert_on("editor");
    assert_int_equal(shelved(), 1);
}

TEST(a_draft_outlives_the_game_until_it_is_discarded)
{
    launch("editor");
    stroke(0, 12, 12, 12); /* it has neither a name nor an eagle */
    Stage work = *edited();
    launch("editor");
    tap(FROST_KEY_ESCAPE);
    assert_on("title");
    launch("editor");
    press("Restore");
    assert_true(stage_equals(edited(), &work));
    launch("editor");
    press("Discard");
    assert_block(6, 12, BLOCK_EAGLE);
    launch("editor");
    assert_on("editor");
}

TEST(a_damaged_draft_is_named_and_left)
{
    launch("editor");
    stroke(1, 2, 9, 2);
    frost_prefs_set_string(frost_game_prefs(game), "editor.draft.row03", "##");
    launch("editor");
    assert_shows("Row 3");
    press("Cancel");
    assert_on("title");
    assert_string_equal(frost_prefs_get_string(frost_game_prefs(game), "editor.draft.row03", ""),
                        "##");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_TEST(the_mouse_paints_erases_and_undoes_whole_strokes),
        APP_TEST(the_hovered_block_is_marked),
        APP_TEST(keys_and_a_pad_paint_too),
        APP_TEST(settings_change_the_stage_and_follow_undo),
        APP_TEST(saving_is_refused_with_the_reason),
        APP_TEST(saving_asks_about_an_odd_total_and_a_taken_name),
        APP_TEST(a_save_that_cannot_reach_the_disk_says_so_and_stays_in_the_editor),
        APP_TEST(test_play_comes_back_to_the_same_work),
        APP_TEST(escape_asks_only_when_there_is_work_to_lose),
        APP_TEST(the_close_button_asks_and_then_saves_and_quits),
        APP_TEST(a_draft_outlives_the_game_until_it_is_discarded),
        APP_TEST(a_damaged_draft_is_named_and_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
