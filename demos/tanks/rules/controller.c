#include "controller.h"

Controller controller_from_keys(KeyOrder *order, const bool held[DIRECTIONS], bool fire)
{
    KeyOrder now = {0};
    bool listed[DIRECTIONS] = {false};
    for (int i = 0; i < order->count; i++) {
        listed[order->held[i]] = true;
        if (held[order->held[i]])
            now.held[now.count++] = order->held[i];
    }
    for (Direction direction = UP; direction <= LEFT; direction++)
        if (held[direction] && !listed[direction])
            now.held[now.count++] = direction;
    *order = now;

    if (now.count == 0)
        return (Controller){.fire = fire};
    return (Controller){
        .forward = true, .turn = true, .direction = now.held[now.count - 1], .fire = fire};
}
