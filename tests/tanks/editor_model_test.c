#include "../../demos/tanks/editor/brush.h"
#include "../../demos/tanks/editor/shelf.h"
#include "support/scratch.h"
#include "support/test.h"

static Document document;
static const Block steel = {BLOCK_STEEL, ALL_QUARTERS};

static void open_empty(void)
{
    document_open(&document, &(Stage){0});
}

static BlockKind kind_at(int column, int row)
{
    bool inside = cell_is_in_field((Cell){column, row});
    return inside ? document_stage(&document)->blocks[row][column].kind : BLOCK_EMPTY;
}

/* Counts and clears the blocks that share edges with this one. */
static int flood(Stage *stage, int column, int row)
{
    if (!cell_is_in_field((Cell){column, row}) || stage->blocks[row][column].kind == BLOCK_EMPTY)
        return 0;
    stage->blocks[row][column] = (Block){BLOCK_EMPTY};
    return 1 + flood(stage, column - 1, row) + flood(stage, column + 1, row) +
           flood(stage, column, row - 1) + flood(stage, column, row + 1);
}

static void check_line(Cell from, Cell to)
{
    int width = to.column - from.column, height = to.row - from.row;
    open_empty();
    paint_line(&document, steel, from, to);
    assert_int_equal(kind_at(to.column, to.row), BLOCK_STEEL);
    for (int y = 0; y < FIELD_BLOCKS; y++)
        for (int x = 0; x < FIELD_BLOCKS; x++)
            if (kind_at(x, y) == BLOCK_STEEL) /* the line touches the block's square */
                assert_true(2 * abs((x - from.column) * height - (y - from.row) * width) <=
                            abs(width) + abs(height));
    Stage stage = *document_stage(&document);
    assert_int_equal(flood(&stage, from.column, from.row), abs(width) + abs(height) + 1);
    assert_true(stage_equals(&stage, &(Stage){0}));
}

TEST(every_line_is_straight_thin_and_has_no_gaps)
{
    const int cells = FIELD_BLOCKS * FIELD_BLOCKS;
    for (int a = 0; a < cells; a++)
        for (int b = 0; b < cells; b++)
            check_line((Cell){a % FIELD_BLOCKS, a / FIELD_BLOCKS},
                       (Cell){b % FIELD_BLOCKS, b / FIELD_BLOCKS});
}

TEST(a_line_may_start_and_end_outside_the_field)
{
    open_empty();
    paint_line(&document, steel, (Cell){-40, 3}, (Cell){90, 3});
    Stage stage = *document_stage(&document);
    assert_int_equal(flood(&stage, 0, 3), FIELD_BLOCKS);
}

TEST(a_dragged_eagle_leaves_no_trail)
{
    open_empty();
    paint_line(&document, steel, (Cell){0, 5}, (Cell){12, 5});
    document_begin_step(&document);
    for (int column = 2; column < 6; column++)
        paint_line(&document, (Block){BLOCK_EAGLE}, (Cell){column - 1, 5}, (Cell){column, 5});
    paint_line(&document, (Block){BLOCK_EAGLE}, (Cell){5, 5}, (Cell){5, -1});
    for (int column = 0; column < FIELD_BLOCKS; column++)
        assert_int_equal(kind_at(column, 5), column == 5 ? BLOCK_EAGLE : BLOCK_STEEL);
}

TEST(brick_and_steel_keep_their_own_masks_and_never_an_empty_one)
{
    Brush brush = brush_default();
    for (unsigned quarter = 1; quarter <= QUARTER_BOTTOM_RIGHT; quarter *= 2)
        brush_toggle_quarter(&brush, quarter);
    brush.kind = BLOCK_STEEL;
    brush_toggle_quarter(&brush, QUARTER_TOP_LEFT);
    brush.kind = BLOCK_RIVER;
    brush_toggle_quarter(&brush, QUARTER_TOP_LEFT);
    brush_fill_quarters(&brush);
    assert_int_equal(brush_block(&brush, BLOCK_BRICK).quarters, QUARTER_BOTTOM_RIGHT);
    assert_int_equal(brush_block(&brush, BLOCK_STEEL).quarters, 14);
    assert_int_equal(brush_block(&brush, BLOCK_RIVER).quarters, 0);
}

static void set_difficulty(int difficulty)
{
    document_change(&document, &(Stage){.difficulty = difficulty});
}

TEST(undo_keeps_the_latest_steps_and_a_change_ends_redo)
{
    open_empty();
    for (int step = 1; step <= MAX_UNDO_STEPS + 20; step++) {
        document_begin_step(&document);
        set_difficulty(-step);
        set_difficulty(step);
    }
    for (int step = MAX_UNDO_STEPS + 20; step > 20; step--) {
        assert_int_equal(document_stage(&document)->difficulty, step);
        document_undo(&document);
    }
    assert_false(document_can_undo(&document));
    document_undo(&document);
    document_redo(&document);
    assert_int_equal(document_stage(&document)->difficulty, 21);
    set_difficulty(21);
    assert_true(document_can_redo(&document));
    set_difficulty(7);
    assert_false(document_can_redo(&document));
}

TEST(a_document_is_modified_only_while_it_differs_from_the_saved_one)
{
    open_empty();
    set_difficulty(1);
    set_difficulty(0);
    assert_false(document_is_modified(&document) || document_can_undo(&document));
    set_difficulty(2);
    document_mark_saved(&document);
    set_difficulty(3);
    document_undo(&document);
    assert_false(document_is_modified(&document));
    document_undo(&document);
    assert_true(document_is_modified(&document));
}

static void put(FPrefs *prefs, const char *name)
{
    Stage stage = stage_blank();
    name_stage(&stage, name);
    REQUIRE(shelf_put(prefs, &stage, NULL));
}

TEST(the_shelf_keeps_awkward_names_apart)
{
    static const char *const names[] = {"............", "A%2eB",       "A.B", "a",
                                        "A/<&>",        "ёёёёёёёёёёёё"};
    FPrefs *prefs = frost_prefs_open(&(FPrefsDesc){0}, NULL);
    for (size_t i = 0; i < 6; i++) {
        assert_false(shelf_has(prefs, names[i]));
        put(prefs, names[i]);
        assert_string_equal(shelf_entry(prefs, shelf_latest(prefs)).stage.name, names[i]);
    }
    put(prefs, "  A ");
    assert_int_equal(shelf_count(prefs), 6);
    Entry entry = shelf_entry(prefs, shelf_latest(prefs));
    assert_string_equal(entry.stage.name, "A");
    assert_true(shelf_remove(prefs, &entry, NULL));
    assert_int_equal(shelf_count(prefs), 5);
    assert_true(shelf_has(prefs, "a.b") && !shelf_has(prefs, "a"));
    frost_prefs_close(prefs, NULL);
}

TEST(two_running_games_keep_each_others_stages)
{
    Path path = scratch_path("two.xml");
    FPrefsDesc desc = {.path = path.text};
    FPrefs *one = frost_prefs_open(&desc, NULL), *two = frost_prefs_open(&desc, NULL);
    put(one, "One");
    put(two, "Two");
    FPrefs *later = frost_prefs_open(&desc, NULL);
    assert_int_equal(shelf_count(later), 2);
    frost_prefs_close(one, NULL);
    frost_prefs_close(two, NULL);
    frost_prefs_close(later, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_is_straight_thin_and_has_no_gaps),
        cmocka_unit_test(a_line_may_start_and_end_outside_the_field),
        cmocka_unit_test(a_dragged_eagle_leaves_no_trail),
        cmocka_unit_test(brick_and_steel_keep_their_own_masks_and_never_an_empty_one),
        cmocka_unit_test(undo_keeps_the_latest_steps_and_a_change_ends_redo),
        cmocka_unit_test(a_document_is_modified_only_while_it_differs_from_the_saved_one),
        cmocka_unit_test(the_shelf_keeps_awkward_names_apart),
        cmocka_unit_test(two_running_games_keep_each_others_stages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
