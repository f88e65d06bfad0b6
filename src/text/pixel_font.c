#include "text/pixel_font.h"

#include "base/geometry.h"

enum { INK = 1, TOP_TRACED = 2 };

static bool is_ink(const uint8_t *ink, FPixelRect area, int x, int y)
{
    return x >= 0 && y >= 0 && x < area.width && y < area.height && ink[y * area.width + x];
}

/* Walks from a pixel's top left corner until it is back, with the ink on its right hand. */
static void trace_border(uint8_t *ink, FPixelRect area, int start_x, int start_y,
                         const FTransform *transform, FPath *path)
{
    int x = start_x, y = start_y, dx = 1, dy = 0;
    FVec2 start = fr_apply(transform, (FVec2){area.x + x, area.y + y});
    frost_path_move_to(path, start.x, start.y);
    for (;;) {
        if (dx == 1)
            ink[y * area.width + x] |= TOP_TRACED;
        x += dx;
        y += dy;
        bool right = is_ink(ink, area, x - (dx - dy < 0), y - (dy + dx < 0));
        bool left = is_ink(ink, area, x - (dx + dy < 0), y - (dy - dx < 0));
        if (right && !left) {
            if (x == start_x && y == start_y && dx == 1)
                break;
            continue;
        }
        int turned_x = right ? dy : -dy;
        dy = right ? -dx : dx;
        dx = turned_x;
        if (x == start_x && y == start_y && dx == 1)
            break;
        FVec2 corner = fr_apply(transform, (FVec2){area.x + x, area.y + y});
        frost_path_line_to(path, corner.x, corner.y);
    }
    frost_path_close(path);
}

void fr_trace_pixels(uint8_t *ink, FPixelRect area, const FTransform *transform, FPath *path)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (ink[y * area.width + x] == INK && !is_ink(ink, area, x, y - 1))
                trace_border(ink, area, x, y, transform, path);
}
