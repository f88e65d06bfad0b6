#include "base/geometry.h"
#include "base/utf8.h"
#include "stage/stage.h"

#include <frost/testing.h>

bool frost_game_inject_key(FGame *game, FKey key, bool down)
{
    FEventType type = down ? FROST_EVENT_KEY_DOWN : FROST_EVENT_KEY_UP;
    return frost_game_inject(game, &(FEvent){type, .key = key, .label = key});
}

bool frost_game_inject_tap(FGame *game, FKey key)
{
    return frost_game_inject_key(game, key, true) && frost_game_inject_key(game, key, false);
}

bool frost_game_inject_click(FGame *game, FButton button, double x, double y)
{
    FEvent event = {FROST_EVENT_BUTTON_DOWN, .button = button, .clicks = 1, .position = {x, y}};
    FEvent approach = {FROST_EVENT_POINTER_ENTER, .position = event.position};
    if (!fr_event_is_valid(&event) || (!game->input.inside && !frost_game_inject(game, &approach)))
        return false;
    approach.type = FROST_EVENT_POINTER_MOVE;
    if (!frost_game_inject(game, &approach) || !frost_game_inject(game, &event))
        return false;
    event.type = FROST_EVENT_BUTTON_UP;
    event.clicks = 0;
    return frost_game_inject(game, &event);
}

bool frost_game_inject_text(FGame *game, const char *text)
{
    for (const char *end = text ? text + strlen(text) : NULL; text != end;)
        if (!frost_game_inject(game,
                               &(FEvent){FROST_EVENT_TEXT, .character = fr_utf8_next(&text, end)}))
            return false;
    return true;
}

bool frost_game_run_ticks(FGame *game, uint64_t count)
{
    for (; count > 0; count--)
        if (!frost_game_step(game))
            return false;
    return true;
}

static int difference(FColor a, FColor b)
{
    int most = 0;
    for (; a != b; a >>= 8, b >>= 8)
        most = fr_max(most, abs((int)(a & 255) - (int)(b & 255)));
    return most;
}

static bool compare(FImage *frame, FImage *wanted, const char *path, int tolerance, FError *error)
{
    int width = frost_image_width(frame), height = frost_image_height(frame);
    if (width != frost_image_width(wanted) || height != frost_image_height(wanted))
        return frost_error_set(error, FROST_ERROR_FORMAT, "the frame is %d x %d, but %s is %d x %d",
                               width, height, path, frost_image_width(wanted),
                               frost_image_height(wanted));
    int count = 0, worst = 0, worst_x = 0, worst_y = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int by = difference(frost_image_pixel(frame, x, y), frost_image_pixel(wanted, x, y));
            count += by > fr_max(tolerance, 0);
            if (by > worst)
                worst = by, worst_x = x, worst_y = y;
        }
    }
    return count == 0 ||
           frost_error_set(error, FROST_ERROR_FORMAT,
                           "the frame differs from %s in %d pixel%s, by up to %d at (%d, %d)", path,
                           count, count == 1 ? "" : "s", worst, worst_x, worst_y);
}

bool frost_game_matches(FGame *game, const char *path, int tolerance, FError *error)
{
    FImage *wanted = frost_image_load(path, error);
    FImage *frame = wanted ? frost_game_screenshot(game, error) : NULL;
    bool same = frame && compare(frame, wanted, path, tolerance, error);
    frost_image_release(frame);
    frost_image_release(wanted);
    return same;
}
