/* Users store these names in their settings, so they never change. */
#include <frost/input.h>

#include <string.h>
#include <strings.h>

/* In FKey's order. One string needs no relocations, as a table of pointers would. */
static const char names[] =
    "Space\0'\0,\0-\0.\0/\0"
    "0\0001\0002\0003\0004\0005\0006\0007\0008\0009\0;\0<\0=\0"
    "A\0B\0C\0D\0E\0F\0G\0H\0I\0J\0K\0L\0M\0N\0O\0P\0Q\0R\0S\0T\0U\0V\0W\0X\0Y\0Z\0[\0\\\0]\0`\0"
    "Escape\0Enter\0Tab\0Backspace\0Insert\0Delete\0Home\0End\0Page Up\0Page Down\0"
    "Left\0Right\0Up\0Down\0Left Shift\0Right Shift\0Left Control\0Right Control\0"
    "Left Alt\0Right Alt\0Left Super\0Right Super\0Caps Lock\0Num Lock\0Scroll Lock\0"
    "Print Screen\0Pause\0Menu\0F1\0F2\0F3\0F4\0F5\0F6\0F7\0F8\0F9\0F10\0F11\0F12\0"
    "Keypad 0\0Keypad 1\0Keypad 2\0Keypad 3\0Keypad 4\0Keypad 5\0Keypad 6\0Keypad 7\0Keypad 8\0"
    "Keypad 9\0Keypad .\0Keypad /\0Keypad *\0Keypad -\0Keypad +\0Keypad Enter\0";

static const char *after(const char *name)
{
    return name + strlen(name) + 1;
}

static FKey key_of(const char *name, FKey previous)
{
    if (name == names)
        return FROST_KEY_SPACE;
    if (!name[1])
        return (FKey)name[0];
    return previous < FROST_KEY_ESCAPE ? FROST_KEY_ESCAPE : previous + 1;
}

const char *frost_key_name(FKey key)
{
    FKey named = FROST_KEY_NONE;
    for (const char *name = names; *name; name = after(name)) {
        named = key_of(name, named);
        if (named == key)
            return name;
    }
    return "";
}

FKey frost_key_from_name(const char *name)
{
    FKey named = FROST_KEY_NONE;
    for (const char *known = names; name && *known; known = after(known)) {
        named = key_of(known, named);
        if (strcasecmp(known, name) == 0)
            return named;
    }
    return FROST_KEY_NONE;
}
