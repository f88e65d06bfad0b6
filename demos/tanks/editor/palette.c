/* The column beside the map: brushes, the quarters of a wall, undo and redo. */
#include "editor.h"

enum { SWATCH_BORDER = 2, SWATCH_PIXELS = BLOCK_PIXELS + 2 * SWATCH_BORDER, QUARTERS = 4 };

/* A square button that shows a brush, or one quarter of it. */
typedef struct {
    Editor *editor;
    int index;
} Swatch;

typedef struct {
    Editor *editor;
    FObject brushes[BLOCK_KINDS], shape, undo, redo;
} Palette;

static const FObjectClass BrushSwatch, QuarterSwatch;

static void draw_brush(FObject self, void *data, FCanvas *canvas)
{
    const Swatch *swatch = data;
    Block block = brush_block(&swatch->editor->brush, (BlockKind)swatch->index);
    frost_object_super_draw(self, &BrushSwatch, canvas);
    draw_block(canvas, art_of(self.game), block, SWATCH_BORDER, SWATCH_BORDER, 0);
    if (block.kind != BLOCK_EMPTY)
        return;
    frost_canvas_set_color(canvas, COLOR_RED);
    for (int i = 6; i < SWATCH_PIXELS - 6; i++) {
        frost_canvas_fill_rect(canvas, (FRect){i - 1, i, 2, 1});
        frost_canvas_fill_rect(canvas, (FRect){SWATCH_PIXELS - i - 1, i, 2, 1});
    }
}

static void choose_brush(FObject self, void *user)
{
    (void)user;
    const Swatch *swatch = frost_object_data(self, &BrushSwatch);
    swatch->editor->brush.kind = (BlockKind)swatch->index;
}

/* The four together show the brush's block at twice its size. */
static void draw_quarter(FObject self, void *data, FCanvas *canvas)
{
    const Swatch *swatch = data;
    const Brush *brush = &swatch->editor->brush;
    int column = swatch->index % 2, row = swatch->index / 2;
    frost_object_super_draw(self, &QuarterSwatch, canvas);
    if (!brush_has_quarters(brush))
        return;
    frost_canvas_translate(canvas, SWATCH_BORDER, SWATCH_BORDER);
    frost_canvas_clip_rect(canvas, (FRect){0, 0, BLOCK_PIXELS, BLOCK_PIXELS});
    frost_canvas_translate(canvas, -column * BLOCK_PIXELS, -row * BLOCK_PIXELS);
    frost_canvas_scale(canvas, 2, 2);
    draw_block(canvas, art_of(self.game), brush_block(brush, brush->kind), 0, 0, 0);
}

static void toggle_quarter(FObject self, void *user)
{
    (void)user;
    const Swatch *swatch = frost_object_data(self, &QuarterSwatch);
    brush_toggle_quarter(&swatch->editor->brush, 1U << swatch->index);
}

static void fill_quarters(FObject self, void *user)
{
    (void)self;
    brush_fill_quarters(user);
}

static void update(FObject self, void *data, double dt)
{
    (void)self, (void)dt;
    const Palette *palette = data;
    const Editor *editor = palette->editor;
    for (int kind = 0; kind < BLOCK_KINDS; kind++)
        show_chosen(palette->brushes[kind], kind == (int)editor->brush.kind);
    frost_widget_set_enabled(palette->shape, brush_has_quarters(&editor->brush));
    frost_widget_set_enabled(palette->undo, document_can_undo(&editor->document));
    frost_widget_set_enabled(palette->redo, document_can_redo(&editor->document));
}

static const FObjectClass BrushSwatch = {.name = "BrushSwatch",
                                         .parent = &FButtonObject,
                                         .data_size = sizeof(Swatch),
                                         .draw = draw_brush};
static const FObjectClass QuarterSwatch = {.name = "QuarterSwatch",
                                           .parent = &FButtonObject,
                                           .data_size = sizeof(Swatch),
                                           .draw = draw_quarter};
static const FObjectClass PaletteObject = {
    .name = "Palette", .parent = &FLayoutObject, .data_size = sizeof(Palette), .update = update};

/* Adds swatches two to a row. */
static void add_swatches(FObject parent, Editor *editor, const FObjectClass *cls,
                         FObjectCallback on_activate, FObject *swatches, int count)
{
    FObject row = {0};
    for (int i = 0; i < count; i++) {
        if (i % 2 == 0)
            row = frost_add_row(parent, &(FWidgetDesc){.gap = TIGHT_GAP});
        swatches[i] = frost_add_button(row, "",
                                       &(FWidgetDesc){.cls = cls,
                                                      .data = &(Swatch){editor, i},
                                                      .size = {SWATCH_PIXELS, SWATCH_PIXELS},
                                                      .on_activate = on_activate});
    }
}

void add_palette(FObject parent, Editor *editor)
{
    FObject self = frost_add_column(
        parent, &(FWidgetDesc){.cls = &PaletteObject, .size.y = FIELD_PIXELS, .gap = TIGHT_GAP});
    Palette *palette = frost_object_data(self, &PaletteObject);
    FObject quarters[QUARTERS];
    if (!palette)
        return;
    palette->editor = editor;
    add_swatches(self, editor, &BrushSwatch, choose_brush, palette->brushes, BLOCK_KINDS);
    add_spacer(self);

    palette->shape = frost_add_column(self, &(FWidgetDesc){.gap = TIGHT_GAP});
    frost_add_label(palette->shape, "Shape",
                    &(FWidgetDesc){.look = FROST_LOOK_QUIET, .align = FROST_ALIGN_CENTER});
    add_swatches(palette->shape, editor, &QuarterSwatch, toggle_quarter, quarters, QUARTERS);
    add_command(palette->shape, "Full", fill_quarters, &editor->brush);
    add_spacer(self);

    palette->undo = add_command(self, "Undo", editor_undo, editor);
    palette->redo = add_command(self, "Redo", editor_redo, editor);
}
