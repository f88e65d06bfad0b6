/* Shows a PNG, or writes it out as it was loaded. */
#include "program.h"

#include <math.h>

static const char USAGE[] = " FILE.png [--output OUT.png]\n"
                            "Shows an image; Escape quits. With --output it opens no window and\n"
                            "writes what it loaded, alpha included.";

enum { SQUARE = 16 };

static void draw(FGame *game, void *user, FCanvas *canvas)
{
    FImage *image = user;
    FVec2 room = frost_game_size(game);
    frost_canvas_set_color(canvas, FROST_RGB(0x4a4a50));
    for (int y = 0; y < room.y; y += SQUARE)
        for (int x = y % (2 * SQUARE); x < room.x; x += 2 * SQUARE)
            frost_canvas_fill_rect(canvas, (FRect){x, y, SQUARE, SQUARE});
    double width = frost_image_width(image), height = frost_image_height(image);
    double zoom = fmin(room.x / width, room.y / height);
    zoom = zoom > 1 ? floor(zoom) : zoom;
    frost_canvas_draw_sprite(canvas, image,
                             &(FSprite){.x = floor((room.x - width * zoom) / 2),
                                        .y = floor((room.y - height * zoom) / 2),
                                        .width = width * zoom,
                                        .height = height * zoom});
}

static void on_event(FGame *game, void *user, const FEvent *event)
{
    (void)user;
    if (event->type == FROST_EVENT_KEY_DOWN && event->label == FROST_KEY_ESCAPE)
        frost_game_stop(game);
}

static int show(FImage *image, const char *path)
{
    double width = frost_image_width(image), height = frost_image_height(image);
    double zoom = fmin(1, fmin(1280 / width, 720 / height));
    return frost_run(&(FGameDesc){.title = path,
                                  .width = (int)fmax(width * zoom, 256),
                                  .height = (int)fmax(height * zoom, 256),
                                  .background = FROST_RGB(0x38383e),
                                  .user = image,
                                  .event = on_event,
                                  .draw = draw});
}

int main(int argc, char **argv)
{
    const char *input = NULL, *output = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--output") == 0 && i + 1 < argc)
            output = argv[++i];
        else if (argv[i][0] != '-' && !input)
            input = argv[i];
        else
            return answer_option(argv[i], "frost-view", USAGE);
    }
    if (!input)
        return answer_option(NULL, "frost-view", USAGE);
    FError error;
    FImage *image = frost_image_load(input, &error);
    if (!image)
        return frost_error_report(&error);
    int status = 0;
    if (!output)
        status = show(image, input);
    else if (!frost_image_save(image, output, &error))
        status = frost_error_report(&error);
    frost_image_release(image);
    return status;
}
