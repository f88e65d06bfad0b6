/* The texts, properties and images that any part of a map may have. */
#include "tiles/tmx.h"

#include "base/number.h"

#include <stdio.h>

void *fr_tmx_keep(Loader *loader, const Element *at, size_t count, size_t size)
{
    void *block = fr_map_keep(loader->map, count * size, &loader->cause);
    return fr_tmx_check(loader, at, block) ? block : NULL;
}

const char *fr_tmx_keep_text(Loader *loader, const Element *at, const char *text)
{
    const char *copy = fr_map_keep_text(loader->map, text, &loader->cause);
    return fr_tmx_check(loader, at, copy) ? copy : "";
}

const char *fr_tmx_type(Loader *loader, const Element *element, const char *otherwise)
{
    const char *type = fr_tmx_text(element, "class", fr_tmx_text(element, "type", ""));
    return *type ? fr_tmx_keep_text(loader, element, type) : otherwise;
}

static void read_value(Loader *loader, const Element *element, FTileProperty *property)
{
    char path[PATH_MAX];
    const char *type = fr_tmx_text(element, "type", "string");
    const char *text = fr_tmx_text(element, "value", (const char *)element->text.items);
    bool truth;
    if (!text || !*text || element->first)
        text = "";
    else if (strcmp(type, "file") == 0)
        text = fr_tmx_path(element, text, path);
    else if (strcmp(type, "color") == 0)
        property->number = fr_tmx_color(loader, element, "value", 0);
    else if (strcmp(type, "string") != 0)
        property->number = fr_tmx_number(loader, element, "value", 0);
    else if (!fr_parse_double(text, &property->number) && fr_parse_bool(text, &truth))
        property->number = truth; /* files from before there were types have only strings */
    property->text = fr_tmx_keep_text(loader, element, text);
}

/* Returns the link that the next property goes in. */
static const FTileProperty **append(Loader *loader, const Element *owner, const char *outer,
                                    const FTileProperty **link)
{
    EACH_CHILD (element, fr_tmx_child(owner, "properties"), "property") {
        if (strcmp(fr_tmx_text(element, "type", ""), "list") == 0)
            fr_tmx_fail(loader, element, FROST_ERROR_UNSUPPORTED,
                        "list properties are not supported");
        const char *own = fr_tmx_text(element, "name", "");
        size_t size = strlen(outer) + strlen(own) + 2;
        FTileProperty *property = fr_tmx_keep(loader, element, 1, sizeof *property + size);
        if (!property)
            break;
        char *name = (char *)(property + 1);
        snprintf(name, size, "%s%s%s", outer, *outer ? "." : "", own);
        property->name = name;
        read_value(loader, element, property);
        *link = property;
        link = append(loader, element, name, &property->next);
    }
    return link;
}

const FTileProperty *fr_tmx_properties(Loader *loader, const Element *element,
                                       const FTileProperty *rest)
{
    const FTileProperty *first = NULL, **link = &first;
    for (; element; element = element->base)
        link = append(loader, element, "", link);
    *link = rest;
    return first;
}

FImage *fr_tmx_image(Loader *loader, const Element *element)
{
    element = fr_tmx_child(element, "image");
    const char *source = fr_tmx_text(element, "source", "");
    if (fr_tmx_child(element, "data"))
        fr_tmx_fail(loader, element, FROST_ERROR_UNSUPPORTED,
                    "embedded images are not supported: save the image as a PNG file");
    if (!*source || loader->failed)
        return NULL;
    char path[PATH_MAX];
    FColor key = fr_tmx_color(loader, element, "trans", 0);
    Known *known = fr_tmx_known(loader, element, fr_tmx_path(element, source, path), key);
    if (!known || known->image)
        return known ? known->image : NULL;
    FImage *image = frost_image_load(known->name, &loader->cause);
    if (image && key) {
        FImage *keyed = frost_image_swap_colors(image, &(FColorSwap){key, FROST_TRANSPARENT}, 1,
                                                &loader->cause);
        frost_image_release(image);
        image = keyed;
    }
    if (fr_tmx_check(loader, element,
                     image && fr_map_hold_image(loader->map, image, &loader->cause)))
        known->image = image;
    frost_image_release(image);
    return known->image;
}
