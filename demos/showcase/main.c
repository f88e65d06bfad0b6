/* frost-showcase: a page for each subject, with a menu beside it. */
#include "showcase.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MENU_WIDTH = 300, MENU_TOP = 84, MARGIN = 20, EXIT_USAGE = 2 };
enum { PAGE_X = MENU_WIDTH + MARGIN, PAGE_Y = MENU_TOP };
enum { WIDTH = PAGE_X + PAGE_WIDTH + MARGIN, HEIGHT = PAGE_Y + PAGE_HEIGHT + MARGIN };

static const char usage[] =
    "usage: frost-showcase [--page NAME] [--url URL]\n"
    "Shows what Frost can do, a page for each subject.\n\n"
    "  -p, --page NAME  start on this page\n"
    "  -u, --url URL    a PNG for the page \"web\" to fetch\n"
    "  -l, --list       print the names of the pages\n"
    "      --help, --version\n\n"
    "Click in the menu, or press Up, Down, Page Up or Page Down. Escape quits.\n";

typedef struct {
    Show show;
    size_t index;
    const Page *page; /* NULL while none is open */
} Browser;

static void close_page(Browser *browser)
{
    frost_object_destroy(browser->show.root);
    if (browser->page && browser->page->tear_down)
        browser->page->tear_down(&browser->show);
    free(browser->show.data);
    browser->show.data = NULL;
    browser->page = NULL;
}

static bool open_page(Browser *browser, size_t index, FError *error)
{
    Show *show = &browser->show;
    close_page(browser);
    browser->index = index;
    show->time = 0;
    show->data = calloc(1, pages[index]->data_size + 1);
    if (!show->data)
        return frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
    browser->page = pages[index];
    show->root =
        frost_add(frost_game_world(show->game),
                  &(FObjectDesc){.position = {PAGE_X, PAGE_Y}, .size = {PAGE_WIDTH, PAGE_HEIGHT}});
    return !browser->page->set_up || browser->page->set_up(show, error);
}

static bool load(FGame *game, void *user, FError *error)
{
    Browser *browser = user;
    browser->show.game = game;
    /* Without scalable fonts these are NULL, which stands for the built-in one. */
    browser->show.font = frost_font_find(NULL, FROST_FONT_REGULAR, NULL);
    browser->show.bold = frost_font_find(NULL, FROST_FONT_BOLD, NULL);
    if (open_page(browser, browser->index, error))
        return true;
    close_page(browser);
    return false;
}

static void finish(FGame *game, void *user)
{
    (void)game;
    close_page(user);
}

/* In two columns. */
static FRect menu_row(size_t index)
{
    size_t rows = (page_count + 1) / 2, column = index / rows;
    double height = fmin(40, floor((double)PAGE_HEIGHT / rows)), width = (MENU_WIDTH - 16) / 2.0;
    return (FRect){8 + column * width, MENU_TOP + index % rows * height, width, height};
}

static FVec2 on_page(FVec2 point)
{
    return (FVec2){point.x - PAGE_X, point.y - PAGE_Y};
}

/* The page that an event asks for, which is mostly the open one. */
static size_t chosen_page(const Browser *browser, const FEvent *event)
{
    if (event->type == FROST_EVENT_BUTTON_DOWN && event->button == FROST_BUTTON_LEFT)
        for (size_t i = 0; i < page_count; i++)
            if (frost_rect_contains(menu_row(i), event->position))
                return i;
    int step = 0;
    if (event->type == FROST_EVENT_WHEEL && event->position.x < MENU_WIDTH)
        step = (event->delta.y > 0) - (event->delta.y < 0);
    if (event->type == FROST_EVENT_KEY_DOWN) {
        step = (event->key == FROST_KEY_PAGE_DOWN) - (event->key == FROST_KEY_PAGE_UP);
        if (!browser->page->takes_arrows)
            step += (event->key == FROST_KEY_DOWN) - (event->key == FROST_KEY_UP);
    }
    size_t index = browser->index + step; /* past either end, it wraps round */
    return index < page_count ? index : step > 0 ? 0 : page_count - 1;
}

static void handle(FGame *game, void *user, const FEvent *event)
{
    Browser *browser = user;
    if (!browser->page)
        return;
    size_t index = chosen_page(browser, event);
    FError error;
    if (event->type == FROST_EVENT_KEY_DOWN && event->key == FROST_KEY_ESCAPE) {
        frost_game_stop(game);
    } else if (index == browser->index) {
        FEvent moved = *event;
        moved.position = on_page(event->position);
        if (browser->page->event)
            browser->page->event(&browser->show, &moved);
    } else if (!open_page(browser, index, &error)) {
        close_page(browser);
        frost_game_fail(game, &error);
    }
}

static void refresh(FGame *game, void *user, double dt)
{
    Browser *browser = user;
    browser->show.time += dt;
    browser->show.pointer = on_page(frost_pointer_position(frost_game_input(game)));
    if (browser->page && browser->page->update)
        browser->page->update(&browser->show, dt);
}

static void draw_page(FGame *game, void *user, FCanvas *canvas)
{
    (void)game;
    const Browser *browser = user;
    if (!browser->page)
        return;
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, PAGE_X, PAGE_Y);
    frost_canvas_set_font(canvas, browser->show.font, browser->show.font ? 13 : 0);
    draw_cards(&browser->show, canvas, browser->page);
    if (browser->page->draw)
        browser->page->draw(&browser->show, canvas);
    frost_canvas_restore(canvas);
}

static void draw_snowflake(FCanvas *canvas, double x, double y)
{
    frost_canvas_save(canvas);
    frost_canvas_translate(canvas, x, y);
    frost_canvas_set_color(canvas, ICE);
    frost_canvas_set_stroke(canvas, &(FStroke){2, FROST_CAP_ROUND, FROST_JOIN_ROUND});
    for (int arm = 0; arm < 6; arm++) {
        frost_canvas_stroke_line(canvas, 0, 0, 0, -17);
        frost_canvas_stroke_polyline(canvas, (FVec2[]){{-4.5, -14}, {0, -10}, {4.5, -14}}, 3);
        frost_canvas_rotate(canvas, TURN / 6);
    }
    frost_canvas_restore(canvas);
}

static void write_line(FCanvas *canvas, const char *text, FVec2 at, FFont *font, double size,
                       FColor color)
{
    FTextStyle style = {font, font ? size : 0, color, .anchor = FROST_TEXT_MIDDLE};
    frost_canvas_draw_styled_text(canvas, text, at.x, at.y, &style);
}

/* The frame is drawn last, so that it hides whatever strays off the page. */
static void draw_frame(FGame *game, void *user, FCanvas *canvas)
{
    const Browser *browser = user;
    const Show *show = &browser->show;
    frost_canvas_set_color(canvas, NIGHT);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, WIDTH, PAGE_Y});
    frost_canvas_fill_rect(canvas, (FRect){0, 0, PAGE_X, HEIGHT});
    frost_canvas_fill_rect(canvas, (FRect){0, HEIGHT - MARGIN, WIDTH, MARGIN});
    frost_canvas_fill_rect(canvas, (FRect){WIDTH - MARGIN, 0, MARGIN, HEIGHT});
    write_line(canvas, pages[browser->index]->title, (FVec2){PAGE_X, 32}, show->bold, 24, SNOW);
    write_line(canvas, pages[browser->index]->summary, (FVec2){PAGE_X, 61}, show->font, 14, MIST);

    frost_canvas_set_color(canvas, PANEL);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, MENU_WIDTH, HEIGHT});
    draw_snowflake(canvas, 44, 42);
    write_line(canvas, "Frost", (FVec2){72, 42}, show->bold, 26, SNOW);
    FVec2 pointer = frost_pointer_position(frost_game_input(game));
    for (size_t i = 0; i < page_count; i++) {
        FRect row = menu_row(i);
        bool open = i == browser->index;
        frost_canvas_set_color(canvas, open ? ICE : SLATE);
        if (open || frost_rect_contains(row, pointer))
            frost_canvas_fill_round_rect(canvas, (FRect){row.x, row.y, row.width, row.height - 2},
                                         8);
        write_line(canvas, pages[i]->title, (FVec2){row.x + 10, row.y + row.height / 2 - 1},
                   show->font, 14, open ? NIGHT : SNOW);
    }
}

static bool find_page(const char *name, size_t *index)
{
    for (*index = 0; *index < page_count; ++*index)
        if (strcmp(pages[*index]->name, name) == 0)
            return true;
    fprintf(stderr, "frost-showcase: there is no page \"%s\"; --list names them\n", name);
    return false;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"page", required_argument, NULL, 'p'}, {"url", required_argument, NULL, 'u'},
        {"list", no_argument, NULL, 'l'},       {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},    {0}};
    Browser browser = {0};
    int option;
    while ((option = getopt_long(argc, argv, "p:u:lh", options, NULL)) == 'p' || option == 'u')
        if (option == 'u')
            browser.show.url = optarg;
        else if (!find_page(optarg, &browser.index))
            return EXIT_USAGE;
    for (size_t i = 0; option == 'l' && i < page_count; i++)
        puts(pages[i]->name);
    if (option == 'h' || option == 'v')
        fputs(option == 'h' ? usage : "frost-showcase " FROST_VERSION "\n", stdout);
    if (option == '?' || (option == -1 && optind < argc)) {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    if (option != -1)
        return 0;

    int status = frost_run(&(FGameDesc){.title = "Frost showcase",
                                        .width = WIDTH,
                                        .height = HEIGHT,
                                        .fit = FROST_FIT_LETTERBOX,
                                        .background = NIGHT,
                                        .user = &browser,
                                        .load = load,
                                        .event = handle,
                                        .refresh = refresh,
                                        .draw_background = draw_page,
                                        .draw = draw_frame,
                                        .exit = finish});
    frost_font_release(browser.show.font);
    frost_font_release(browser.show.bold);
    return status;
}
