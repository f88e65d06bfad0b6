/* The six items, then the signs of the HUD, in the order of Icon. */
#include "sheets.h"

static const char icons[] = ".....YY..... ............ ............ ....yYYy....\n"
                            ".....Yy..... ............ ....CCCc.... .....yy...y.\n"
                            "....YYyy.... ....YYYy.... ..CCWWcccc.. ...SSSSSS.o.\n"
                            "....YYyy.... ...YyyyyWWWW .CCWCcccccb. ..SWWWkWWs..\n"
                            "YYYYYYyyyyyo ...Yyyyo.... .CWCccccccb. .SWWWWkWWWs.\n"
                            ".yYYYYyyyyo. .YYYYYYYYyy. .CCccccccbb. .SWWWWkWWWs.\n"
                            "..yyYYyyoo.. Yyyyyyyyyyoo .Cccccccbbb. .SWWWWkrrWs.\n"
                            "...yYyyyo... .kkkkkkkkkk. CCCCCCccccbb .SWWWWWWWWs.\n"
                            "..yYyyoyyo.. SSSSSSSSSSSS bbbbbbbbbbbb .SWWWWWWWCs.\n"
                            "..Yyyooyyo.. SkWkWkkWkWkS ..s......s.. ..SWWWWWCs..\n"
                            ".Yyoo..ooyo. .ssssssssss. ...s....s... ...ssssss...\n"
                            ".yo......oo. ............ ....sSSs.... ............\n"
                            "\n"
                            "....SSSSs... ........yyy. ............ .Y..........\n"
                            "..y.SWs..s.. ........y..y ............ .Srrrr......\n"
                            ".y.ykkkk..s. ........oy.y .....SS..... .Srrrrrrrr..\n"
                            "..yGGGgg..s. .......yo.y. ..s..SS..s.. .SrrWWrrrrrr\n"
                            "..GWGkGgg.s. ......yo.... ..S.SSSS.S.. .SrrWWrrrr..\n"
                            ".GGGGkGggg.. ..W..yo..... ..sSSrrSSs.. .Srrrrrr....\n"
                            ".kkkkkkkkk.. .WWSyo...... ..SSSrrSSS.. .Srrr.......\n"
                            ".GGGGkgggg.. WWSSsS...... ..sSSSSSSs.. .S..........\n"
                            ".kkkkkkkkk.. WSSsSSs..... ..S.ssss.S.. .S..........\n"
                            "..GGgkggg... WSSSSs...... ..s......s.. .S..........\n"
                            "...ggkgg.... WSSss....... ............ .S..........\n"
                            "............ ssss........ ............ sSss........\n";

static const FArtColor palette[] = {{'Y', FROST_RGB(0xfff2a8)}, {'y', FROST_RGB(0xf8b830)},
                                    {'o', FROST_RGB(0xb86a1c)}, {'W', FROST_RGB(0xffffff)},
                                    {'S', FROST_RGB(0xb4c0d8)}, {'s', FROST_RGB(0x7884a4)},
                                    {'k', FROST_RGB(0x101828)}, {'C', FROST_RGB(0xd8f4ff)},
                                    {'c', FROST_RGB(0x60a8f8)}, {'b', FROST_RGB(0x2860c8)},
                                    {'r', FROST_RGB(0xf04858)}, {'G', FROST_RGB(0x70c860)},
                                    {'g', FROST_RGB(0x308848)}, {0}};

FSpriteSheet *make_icon_sheet(FError *error)
{
    return make_sheet(icons, palette, 12, error);
}
