/* The tanks, facing up. One drawing serves for every paint, and for both steps of the tracks. */
#include "sheets.h"

/* A player's four levels, then the four kinds of bot. */
static const char tanks[] = "................ ......||!!...... .....|!..|!..... ....||!..|!!....\n"
                            ".......|!....... .......|!....... .....|!..|!..... .....|!..|!.....\n"
                            ".......|!....... .......|!....... .....|!..|!..... ===..|!..|!..===\n"
                            ".......|!....... .==@...|!...O==. ===@.|!..|!.O=== ---@@|!@@|!@O---\n"
                            ".==@...|!...O==. .--@.@@|!@O.o--. ---@@|!@@|!Oo--- @@O@O|!OO|!Oo@@O\n"
                            ".--@#@@|!@O#o--. .==@@OO|!OOoo==. ===@O|!OO|!oo=== @Oo##|!##|!##@Oo\n"
                            ".==@@OO|!OOoo==. .--@OO#@O#Ooo--. ---@#@@@@@O#o--- @Oo#@@@@@@@O#@Oo\n"
                            ".--@O#@@@O#oo--. .==@O#@@OO#oo==. ===@#@OOOOo#o=== ===#@OOOOOOo#===\n"
                            ".==@#@@OOOo#o==. .--@#@@OOOo#o--. ---@#@O##Oo#o--- ---#@OO||OOo#---\n"
                            ".--@#@O##Oo#o--. .==@#@O##Oo#o==. ===@#@O#@Oo#o=== ===#@O||||Oo#===\n"
                            ".==@#@O#@Oo#o==. .--@#@O#@Oo#o--. ---@#@OOOOo#o--- @@O#@OO||OOo#@@O\n"
                            ".--@#OOOOoo#o--. .==@#@OOOOo#o==. ===@O#Oooo#oo=== @Oo#@OOOOOOo#@Oo\n"
                            ".==@O#oooo#oo==. .--@#Oooooo#o--. ---@OO####Ooo--- ooo##Oooooo##ooo\n"
                            ".--@#o####o#o--. .==@O######oo==. ===@o#o##o#oo=== ---@O######Oo---\n"
                            ".==o........o==. .--@#oooooo#o--. ---o.oooooo.o--- ===Ooo#oo#ooo===\n"
                            "................ .==o........o==. ................ ---..........---\n"
                            "\n"
                            "................ .......|!....... .....|||!!!..... ......||!!......\n"
                            ".......|!....... .......|!....... ......||!!...... ===....|!....===\n"
                            ".......|!....... ......@|!o...... .......|!....... ---@@@@|!@@@O---\n"
                            ".===...|!...===. .==..@O|!Oo..==. .===...|!...===. @@O@OOO|!OOOo@@O\n"
                            ".---...|!...---. .--#@OO|!OOo#--. .---..||!!..---. @Oo@O##|!##Oo@Oo\n"
                            ".===@@@|!@@O===. .==.@O#|!#Oo.==. .===@@||!!@O===. @Oo@#@@@@@O#o@Oo\n"
                            ".---@O#|!#Oo---. ....@#@@@O#o.... .---@#||!!#o---. ooo#@@OOOOOo#ooo\n"
                            ".===@#@@@O#o===. .==.@#@**o#o.==. .===#@@@@@O#===. ===#@O*OO*Oo#===\n"
                            ".---@#@**o#o---. .--#@#@OOo#o#--. .--#@@OOOOOo#--. ---#@O*OO*Oo#---\n"
                            ".===@#@**o#o===. .==.@O#oo#Oo.==. .==#@O****Oo#==. @@O#@OOOOOOo#@@O\n"
                            ".---@#Oooo#o---. ....@OO##OOo.... .--#@OOOOOOo#--. @Oo#@O####Oo#@Oo\n"
                            ".===@O####Oo===. .==.@OOOOOOo.==. .==@#OOOOOo#o==. @Oo#Oooooooo#@Oo\n"
                            ".---Oooooooo---. .--#@o#oo#oo#--. .--@O#Oooo#oo--. ooo@########oooo\n"
                            ".===..#oo#..===. .==.Oo#oo#oo.==. .==@OO####Ooo==. ===@O#O##O#Oo===\n"
                            ".---........---. .....o....o..... .--Oooo..oooo--. ---Oooooooooo---\n"
                            "................ ................ .==..........==. ===..........===\n";

typedef struct {
    uint32_t light, body, shade, outline;
} Coat;

static const Coat coats[PAINT_COUNT] = {
    [PAINT_GOLD] = {0xfff2a8, 0xf8b830, 0xb86a1c, 0x58280c},
    [PAINT_MINT] = {0xc8ffe0, 0x3cdc98, 0x188868, 0x083c38},
    [PAINT_SILVER] = {0xf0f4ff, 0xa4b0cc, 0x606c90, 0x282c48},
    [PAINT_OLIVE] = {0xdcf098, 0x88a840, 0x4c6c2c, 0x203018},
    [PAINT_SAND] = {0xfff0d0, 0xd0ac78, 0x8c6844, 0x402c20},
    [PAINT_RED] = {0xffc4c0, 0xf04858, 0x9c2048, 0x480c28},
    [PAINT_ICE] = {0xf0ffff, 0x90e0ff, 0x4898e0, 0x204890},
};

FSpriteSheet *make_tank_sheet(Paint paint, int step, FError *error)
{
    const Coat *coat = &coats[paint];
    const FArtColor palette[] = {
        {'@', FROST_RGB(coat->light)},
        {'O', FROST_RGB(coat->body)},
        {'o', FROST_RGB(coat->shade)},
        {'#', FROST_RGB(coat->outline)},
        {step ? '=' : '-', frost_color_mix(FROST_RGB(0x9098b0), FROST_RGB(coat->body), 0.3)},
        {step ? '-' : '=', FROST_RGB(0x383c54)},
        {'|', FROST_WHITE},
        {'!', FROST_RGB(0x98a4c0)},
        {'*', FROST_RGB(paint == PAINT_RED ? 0xfff080 : 0xf83848)},
        {0},
    };
    return make_sheet(tanks, palette, 16, error);
}
