#include "showcase.h"

#include <frost/web.h>

typedef struct {
    FObject images[3];
} Web;

extern const Page web_page;

/* Only http and https are fetched, so this one fails with no network. */
static const char refused_url[] = "file:penguin.png";

static bool set_up(Show *show, FError *error)
{
    Web *web = show->data;
    FImage *penguin = make_penguin(error);
    if (!penguin)
        return false;
    const FObjectDesc look = {.position = {0, -40}, .size = {192, 192}, .anchor = {0.5, 0.5}};
    const FWebImageDesc with_placeholder = {.placeholder = penguin};
    web->images[0] =
        frost_add_web_image(add_card_group(show, &web_page, 0), refused_url, NULL, &look);
    web->images[1] = frost_add_web_image(add_card_group(show, &web_page, 1), refused_url,
                                         &with_placeholder, &look);
    if (show->url)
        web->images[2] =
            frost_add_web_image(add_card_group(show, &web_page, 2), show->url, NULL, &look);
    frost_image_release(penguin);
    return true;
}

static void status(const Show *show, FCanvas *canvas, int index)
{
    FObject image = ((const Web *)show->data)->images[index];
    const FError *error = image.game ? frost_web_image_error(image) : NULL;
    const char *text = !image.game                         ? "Start with --url URL to fetch a PNG."
                       : error                             ? error->message
                       : frost_web_image_is_loading(image) ? "Loading"
                                                           : "Loaded";
    frost_canvas_draw_styled_text(canvas, text, 0, image.game ? 80 : -40,
                                  &(FTextStyle){.color = error ? CORAL : SNOW,
                                                .align = FROST_TEXT_CENTER,
                                                .anchor = FROST_TEXT_TOP,
                                                .wrap_width = 240});
}

static const Card cards[] = {{"A failure, and its cause", status, 0},
                             {"The same, with a placeholder", status, 1},
                             {"Your own URL", status, 2}};

const Page web_page = {
    "web",
    "Web images",
    "The add-on frost-web loads them in the background, and a failure never stops the game.",
    cards,
    COUNT(cards),
    .columns = 3,
    .data_size = sizeof(Web),
    .set_up = set_up};
