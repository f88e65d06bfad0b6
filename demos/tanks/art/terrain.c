/* The blocks of a field, in the order of Tile. */
#include "sheets.h"

static const char tiles[] =
    "bbbbbbbbbbbbbbbb RRRRRRr:RRRRRRr: WWWWWWWsWWWWWWWs ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~\n"
    "bbbbbbbbbbbbbbbb Rrrrrrd:Rrrrrrd: WSSSSSszWSSSSSsz ~~~cC~~~~~~~~~~~ ~cC~~~~~~~~~~~~~\n"
    "bbbBbbbbbbbbbbbb rrrrddd:rrrrddd: WSWWWSszWSWWWSsz ~cc~~cc~~~~~__~~ c~~cc~~~~~__~~~c\n"
    "bbbbbbbbbbbbbbbb :::::::::::::::: WSWSSsszWSWSSssz ~~~__~~~~~~~~~~~ ~__~~~~~~~~~~~~~\n"
    "bbbbbbbbbbbbBBbb RRr:RRRRRRr:RRRR WSWSSsszWSWSSssz ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~\n"
    "bbbbbbbbbbbbbbbb rrd:Rrrrrrd:Rrrr WSSsssszWSSssssz ~~~~~~~~~~~cC~~~ ~~~~~~~~~~~~~cC~\n"
    "bbbbbbbbbbbbbbbb ddd:rrrrddd:rrrr WsssssszWssssssz ~~~~~~~~~cc~~cc~ c~~~~~~~~~~cc~~c\n"
    "bbbbbbbBbbbbbbbb :::::::::::::::: szzzzzzzszzzzzzz ~__~~~~~~~~__~~~ ~~~__~~~~~~~~__~\n"
    "bbbbbbbbbbbbbbbb RRRRRRr:RRRRRRr: WWWWWWWsWWWWWWWs ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~\n"
    "bbbbbbbbbbbbbbbb Rrrrrrd:Rrrrrrd: WSSSSSszWSSSSSsz ~~~~~cC~~~~~~~~~ ~~~cC~~~~~~~~~~~\n"
    "bbbbbbbbbbbbbbbb rrrrddd:rrrrddd: WSWWWSszWSWWWSsz ~~~cc~~cc~~~~~~~ ~cc~~cc~~~~~~~~~\n"
    "bBBbbbbbbbbbbbbb :::::::::::::::: WSWSSsszWSWSSssz ~~~~~__~~~~~~~~~ ~~~__~~~~~~~~~~~\n"
    "bbbbbbbbbbbbbbbb RRr:RRRRRRr:RRRR WSWSSsszWSWSSssz ~~~~~~~~~~~~~c~~ ~~~~~~~~~~~~~~~c\n"
    "bbbbbbbbbbBbbbbb rrd:Rrrrrrd:Rrrr WSSsssszWSSssssz ~~~~~~~~~~~cc~c~ c~~~~~~~~~~~~cc~\n"
    "bbbbbbbbbbbbbbbb ddd:rrrrddd:rrrr WsssssszWssssssz ~c~~~~~__~~~~_~~ ~~~c~~~~~__~~~~_\n"
    "bbbbbbbbbbbbbbbb :::::::::::::::: szzzzzzzszzzzzzz ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~\n"
    "\n"
    ".ff.WW.fff.fffff iiiiiiiiiiiiiiii ......WWW....... ................\n"
    "ff.WWwf.fffgWfff iiiiiiiiiiiWiiii .W...WWkWyy...W. ....n...........\n"
    ".fgWGwgf.ffWWwf. iiWWWiiiiiWWWiii WW....WWWy....WW ....nWWW........\n"
    "ffGGGggff.gGGggf iWiiijjiiiiWiiii WwW...WWw....WwW ....nWWWWWw.....\n"
    ".gWWGgwgffWWGgwf iiiiiiijiiiiiiii WwWW..WWww..WWwW ....nWWWWwwww...\n"
    "gWWGGggwgGGGGggg iiiiiiiiiiiiiiji WwwWWWWWwwWWWwwW ....nWWWwww.....\n"
    "GGGGgggggfGGgggf iiiiiiiiiiiiiiii wWwwWWWyywwWwwWw ....nww..ww.....\n"
    "fGGggggfffgfnff. jiiiiiiiiWWWiiii .wWwwWyYYywwwWw. ....n...........\n"
    ".fffnnf.fWWffff. ijiiiiiiWiiijjii c.wWwWyYYywwWw.c ....n...........\n"
    "ff.fffffWWWwf.ff iiiiiiiiiiiiiiji .c.wwWWyywwww.c. ....n.....s.....\n"
    "fgWff.fgWGGwgff. iiiWiiiiiiiiiiii ..c.c.WWww.c.c.. .s..n....sS.....\n"
    "fWWwfffGGGgggfff iiWWWiiiiiiiiiii ......WWww...... .Ss.n.z.sSSs..s.\n"
    "gGGggfgWWGggwgf. iiiWiiiijiiiiiii .....WwWwww..... .sSsnzszzsSzzsS.\n"
    "WWGgwgWWGGgggwgf iiiiiiiiiiiiWWii ....y.w..w.y.... ..zszsSszzszszz.\n"
    "GGgggfGGGGgggggf iiiiijiiiiiWiijj ..SSyySSSSyySS.. ..Sz.zSSzz.zSS..\n"
    ".fnff.ffffnnfff. iiiiiiiiiiiiiiii .ssssssssssssss. .sszzssszzssszs.\n";

static const FArtColor palette[] = {{'b', FROST_RGB(0x0c1020)},
                                    {'B', FROST_RGB(0x182038)},
                                    {'R', FROST_RGB(0xe88c58)},
                                    {'r', FROST_RGB(0xb8502c)},
                                    {'d', FROST_RGB(0x8c3424)},
                                    {':', FROST_RGB(0x40242c)},
                                    {'W', FROST_RGB(0xffffff)},
                                    {'w', FROST_RGB(0xb8d4f0)},
                                    {'S', FROST_RGB(0xb4c0d8)},
                                    {'s', FROST_RGB(0x7884a4)},
                                    {'z', FROST_RGB(0x404868)},
                                    {'~', FROST_RGB(0x2058c8)},
                                    {'_', FROST_RGB(0x1844a4)},
                                    {'c', FROST_RGB(0x60a8f8)},
                                    {'C', FROST_RGB(0xd8f4ff)},
                                    {'G', FROST_RGB(0x40a858)},
                                    {'g', FROST_RGB(0x20744c)},
                                    {'f', FROST_RGB(0x0c3c34)},
                                    {'n', FROST_RGB(0x785030)},
                                    {'i', FROST_RGB(0xa8c4e8)},
                                    {'j', FROST_RGB(0x84a4d8)},
                                    {'y', FROST_RGB(0xf8b830)},
                                    {'Y', FROST_RGB(0xfff2a8)},
                                    {'k', FROST_RGB(0x101828)},
                                    {0}};

FSpriteSheet *make_tile_sheet(FError *error)
{
    return make_sheet(tiles, palette, 16, error);
}
