#include "support/allocations.h"
#include "support/scratch.h"
#include "ui/player.h"

static Path root;

/* Logs the path from the root of the test's files. */
static void note_path(FGame *from, const char *path, void *user)
{
    (void)from, (void)user;
    hear(path ? path + strlen(root.text) : "cancelled");
}

static FObject show(bool save, const char *name)
{
    FObject dialog = frost_show_file_dialog(
        game, &(FFileDialogDesc){save, .folder = root.text, .name = name, .extension = ".map",
                                 .on_close = note_path});
    run_ticks(game, 1);
    return dialog;
}

static int make_files(void **state)
{
    (void)state;
    root = scratch_path("files");
    return run_shell("mkdir -p %s/zoo && cd %s && touch b.map A.MAP c.txt .hidden.map zoo/d.map "
                     "\"$(printf 'zoo/\\377.map')\"",
                     root.text, root.text)
        .status;
}

static void choose_row(int row)
{
    for (int i = 0; i < row; i++)
        tap_pad(FROST_PAD_DOWN);
    tap_pad(FROST_PAD_SOUTH);
}

TEST(it_lists_folders_and_then_the_files_of_its_kind)
{
    show(false, NULL);
    choose_row(2);
    show(false, NULL);
    tap(FROST_KEY_END);
    assert_near(frost_widget_value(frost_ui_focused(game)), 3, 0);
    tap(FROST_KEY_ENTER);
    assert_heard("/A.MAP /b.map");
    assert_int_equal(frost_object_child_count(hud), 0);
}

TEST(a_pad_goes_into_folders_and_out_and_names_keep_their_bytes)
{
    show(false, NULL);
    choose_row(1);
    choose_row(0);
    choose_row(1);
    choose_row(2);
    assert_heard("/zoo/\377.map");
}

TEST(a_typed_path_must_exist_to_be_opened)
{
    FObject dialog = show(false, NULL);
    tap(FROST_KEY_TAB);
    type("zoo/e.map");
    tap(FROST_KEY_ENTER);
    assert_int_equal(frost_object_child_count(hud), 2);
    tap(FROST_KEY_ENTER);
    assert_same(frost_ui_dialog(game), dialog);
    setenv("HOME", root.text, 1);
    type("~/c.txt");
    tap(FROST_KEY_ENTER);
    assert_heard("/c.txt");
    assert_same(frost_ui_dialog(game), NOTHING);
}

TEST(a_name_to_save_gets_the_extension_and_replaces_only_by_consent)
{
    show(true, "new");
    tap(FROST_KEY_ENTER);
    assert_heard("/new.map");
    show(true, "b");
    tap(FROST_KEY_ENTER);
    tap(FROST_KEY_ENTER);
    assert_heard("");
    tap(FROST_KEY_ENTER);
    tap(FROST_KEY_LEFT);
    tap(FROST_KEY_ENTER);
    assert_heard("/b.map");
}

TEST(escape_cancels_and_destroying_it_takes_its_question_along)
{
    show(true, "b");
    tap(FROST_KEY_ESCAPE);
    assert_heard("cancelled");
    FObject dialog = show(true, "b");
    tap(FROST_KEY_ENTER);
    frost_object_destroy(dialog);
    assert_int_equal(frost_object_child_count(hud), 0);
    assert_heard("");
}

TEST(each_failed_allocation_fails_the_game_cleanly)
{
    FTheme theme = frost_theme_light();
    for (long successes = 0;; successes++) {
        close_game(NULL);
        open_game(NULL);
        fail_allocation_after(successes);
        frost_show_file_dialog(
            game, &(FFileDialogDesc){true, .folder = root.text, .name = "b.map", .theme = &theme});
        for (int i = 0; i < 3; i++) {
            frost_game_inject_tap(game, FROST_KEY_ENTER);
            frost_game_step(game);
        }
        if (!allocation_failed())
            break;
        assert_non_null(frost_game_error(game));
    }
    assert_null(frost_game_error(game));
}

TEST(a_button_can_change_its_look)
{
    FObject button = frost_add_button(hud, "Tab", NULL);
    frost_widget_set_look(button, FROST_LOOK_STRONG);
    assert_int_equal(game_pixel(game, 8, 8), frost_theme_dark().accent);
    frost_widget_set_look(button, FROST_LOOK_NORMAL);
    assert_int_equal(game_pixel(game, 8, 8), frost_theme_dark().control);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(it_lists_folders_and_then_the_files_of_its_kind),
        UI_TEST(a_pad_goes_into_folders_and_out_and_names_keep_their_bytes),
        UI_TEST(a_typed_path_must_exist_to_be_opened),
        UI_TEST(a_name_to_save_gets_the_extension_and_replaces_only_by_consent),
        UI_TEST(escape_cancels_and_destroying_it_takes_its_question_along),
        UI_TEST(each_failed_allocation_fails_the_game_cleanly),
        UI_TEST(a_button_can_change_its_look),
    };
    return cmocka_run_group_tests(tests, make_files, NULL);
}
