/* The table of pages, in the order of the menu. */
#include "showcase.h"

#ifdef WITH_FROST_WEB
#define WEB_PAGE(PAGE) PAGE(web)
#else
#define WEB_PAGE(PAGE)
#endif

/* clang-format off */
#define EACH_PAGE(PAGE) \
    PAGE(shapes) \
    PAGE(strokes) \
    PAGE(paths) \
    PAGE(paints) \
    PAGE(composite) \
    PAGE(clips) \
    PAGE(transforms) \
    PAGE(images) \
    PAGE(text) \
    PAGE(scripts) \
    PAGE(sprites) \
    PAGE(components) \
    PAGE(collisions) \
    PAGE(platformer) \
    PAGE(tasks) \
    PAGE(effects) \
    PAGE(easing) \
    PAGE(particles) \
    PAGE(console) \
    PAGE(camera) \
    PAGE(finding) \
    PAGE(widgets) \
    PAGE(screens) \
    PAGE(tiles) \
    WEB_PAGE(PAGE) \
    /* the end */
/* clang-format on */

#define DECLARATION(name) extern const Page name##_page;
#define ADDRESS(name) &name##_page,

EACH_PAGE(DECLARATION)

const Page *const pages[] = {EACH_PAGE(ADDRESS)};
const size_t page_count = sizeof pages / sizeof(const Page *);
