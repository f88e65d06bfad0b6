/* Explosions, sparkles and shields. Each is a top left quarter, which is drawn turned four ways. */
#include "sheets.h"

/* Three blasts, four sparkles and two shields. */
static const char small[] =
    "........ ........ .....r.. ........ ........ ........ .......C ....cCWW ....c..c\n"
    "........ ......r. .r..ror. ........ ........ .......c .......C ..cC.... ..Wc....\n"
    "........ ...r..o. ..royyor ........ ........ .......C ..c....W .C...... .W......\n"
    "........ ..royoy. ..oyYYyy ........ .......c .......C ...C..cW .c...... .c......\n"
    ".......o ...yyYyo .ryYWYYy ........ .......C ....c.cW ....CcCW c....... C.......\n"
    ".....o.y ..royYWY royYYyor .......c ......cW .....CWW ....cWWW ........ C.......\n"
    "......yW ...oyWWW .oyYyr.. .......C .....cWW ....cWWW ...cCWWW ........ W.......\n"
    "....oyWW .royYWWW .royo... .....cCW ...cCWWW .cCCWWWW CCWWWWWW c....... ........\n";

static const char large[] = "................ ..........rr.... .o.......sss....\n"
                            "................ ...y....rroorr.. .......sskkss.s.\n"
                            "................ .......rooyyoorr ..o...skkrrkkss.\n"
                            "...........r.... .y..rr.royYYyyoo ....s.skroorkk..\n"
                            "..........rorr.. ...rooroyYYYYyyy ...sksskrorkk...\n"
                            ".....r...royyor. ..royyooyYYYyyYY ..skrkkkkrks....\n"
                            "......rr.oyYYyor ..royYyyyyYYYYYY ..skorks.ks...o.\n"
                            ".....royroyYYYyy ...oyYYyYYYWWWYY ...krkks........\n"
                            ".....oyYyyYYWYYY .r.royyYYYWWWWWY .s..kks...o.....\n"
                            "......oYYYYWWWYY rorroyyYYWWWWYYY sks.ss..........\n"
                            "....r.ryYWWWWWWW oyooyYYYWWWYYyyy krks....r.......\n"
                            "...royyYYWWWWWWW oyyyYYYYWWYYyooo rorks...........\n"
                            "...oyYYYWWWWWWWW royYYYYYWWYyorrr krkk..o.........\n"
                            "...royYYYWWWWWWW .oyYYyYYWYYyorkk skks............\n"
                            "....royyYYWWWWWW .royyyyYYYyorkkk .ss.............\n"
                            ".....royYYWWWWWW ..rooyyYYYyorkkk ................\n";

static const FArtColor palette[] = {{'W', FROST_RGB(0xffffff)}, {'Y', FROST_RGB(0xfff2a8)},
                                    {'y', FROST_RGB(0xf8b830)}, {'o', FROST_RGB(0xf07020)},
                                    {'r', FROST_RGB(0xb82838)}, {'k', FROST_RGB(0x402838)},
                                    {'s', FROST_RGB(0x605c74)}, {'C', FROST_RGB(0xb8ecff)},
                                    {'c', FROST_RGB(0x50a0f8)}, {0}};

FSpriteSheet *make_small_effect_sheet(FError *error)
{
    return make_sheet(small, palette, 8, error);
}

FSpriteSheet *make_large_effect_sheet(FError *error)
{
    return make_sheet(large, palette, 16, error);
}
