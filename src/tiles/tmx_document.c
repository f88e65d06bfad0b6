/* Tiled's files as trees of elements, and their attributes as values. */
#include "tiles/tmx.h"

#include "base/number.h"
#include "base/xml.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>

enum { MAX_FILE_BYTES = 512 << 20, MAX_DEPTH = 128, MAX_ELEMENTS = 1 << 22, MAX_FILES = 1 << 14 };

typedef struct {
    XmlReader xml;
    Loader *loader;
    Element *root, *open;
    size_t size;
    int skipped; /* open elements that are not in the tree */
} Builder;

bool fr_tmx_fail(Loader *loader, const Element *at, FErrorCode code, const char *format, ...)
{
    if (loader->failed)
        return false;
    loader->failed = true;
    char cause[sizeof loader->cause.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return at ? frost_error_set(loader->error, code, "%s, line %u: %s", at->file, at->line, cause)
              : frost_error_set(loader->error, code, "%s", cause);
}

bool fr_tmx_check(Loader *loader, const Element *at, bool done)
{
    FErrorCode code = loader->cause.code;
    if (!done)
        fr_tmx_fail(loader, at, code == FROST_ERROR_ARGUMENT ? FROST_ERROR_FORMAT : code, "%s",
                    loader->cause.message);
    return done && !loader->failed;
}

static bool add_text(XmlReader *xml, const char *text, size_t length)
{
    Element *open = ((Builder *)xml)->open;
    if (!open || open->first) /* only the indentation of its children */
        return true;
    if (!fr_bytes_append(&open->text, text, length) || !FR_ARRAY_PUSH(&open->text, 0))
        return fr_xml_out_of_memory(xml);
    open->text.count--;
    ((Builder *)xml)->size += length;
    return true;
}

static const char *copy_to(char **room, const char *text)
{
    const char *copy = *room;
    *room = stpcpy(*room, text) + 1;
    return copy;
}

static bool start(XmlReader *xml, const char *name, XmlAttributes attributes)
{
    Builder *builder = (Builder *)xml;
    Element *parent = builder->open;
    /* Cells written as elements become CSV, which takes a fraction of the memory. */
    if (builder->skipped ||
        (parent && strcmp(name, "tile") == 0 && strcmp(parent->name, "tileset") != 0)) {
        const char *gid = fr_xml_attribute(attributes, "gid");
        gid = gid && *gid ? gid : "0";
        builder->skipped++;
        return add_text(xml, gid, strlen(gid)) && add_text(xml, ",", 1);
    }
    if (++builder->loader->element_count > MAX_ELEMENTS)
        return fr_xml_fail(xml, FROST_ERROR_LIMIT, "the map has more than %d elements",
                           MAX_ELEMENTS);
    size_t count = 0, size = sizeof(Element) + sizeof(char *) + strlen(name) + 1;
    for (; attributes[count]; count++)
        size += sizeof(char *) + strlen(attributes[count]) + 1;
    Element *element = fr_alloc_zeroed(size, 1);
    if (!element)
        return fr_xml_out_of_memory(xml);
    builder->size += size - sizeof(Element);
    char *room = (char *)&element->attributes[count + 1];
    for (size_t i = 0; i < count; i++)
        element->attributes[i] = copy_to(&room, attributes[i]);
    element->name = copy_to(&room, name);
    element->file = xml->name;
    element->line = fr_xml_line(xml);
    element->parent = parent;
    element->older = builder->loader->newest;
    builder->loader->newest = builder->open = element;
    if (!parent) {
        builder->root = element;
        return true;
    }
    *(parent->last ? &parent->last->next : &parent->first) = element;
    parent->last = element;
    return true;
}

static bool end(XmlReader *xml, const char *name)
{
    (void)name;
    Builder *builder = (Builder *)xml;
    if (builder->skipped)
        builder->skipped--;
    else
        builder->open = builder->open->parent;
    return true;
}

Known *fr_tmx_known(Loader *loader, const Element *at, const char *name, uint32_t variant)
{
    for (size_t i = loader->known.count; i-- > 0;) {
        Known *known = loader->known.items[i];
        if (known->variant == variant && strcmp(known->name, name) == 0)
            return known;
    }
    if (loader->known.count == MAX_FILES) {
        fr_tmx_fail(loader, at, FROST_ERROR_LIMIT, "the map names more than %d files", MAX_FILES);
        return NULL;
    }
    Known *known = fr_alloc_zeroed(sizeof *known + strlen(name) + 1, 1);
    if (!known || !FR_ARRAY_PUSH(&loader->known, known)) {
        fr_free(known);
        fr_tmx_check(loader, at, fr_error_memory(&loader->cause));
        return NULL;
    }
    known->name = (char *)(known + 1);
    stpcpy(known->name, name);
    known->variant = variant;
    return known;
}

static bool is_json(const char *path)
{
    static const char endings[][6] = {".json", ".tmj", ".tsj", ".tj"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < FR_COUNT(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

Known *fr_tmx_open(Loader *loader, const Element *from, const char *path, const char *root)
{
    static const XmlFormat format = {MAX_FILE_BYTES, MAX_DEPTH, start, end, add_text};
    /* A template and its map reach one tileset by different ways. */
    char real[PATH_MAX];
    if (is_json(path))
        fr_tmx_fail(loader, from, FROST_ERROR_UNSUPPORTED,
                    "%s is in Tiled's JSON format, which is not supported: save it as XML", path);
    Known *known = fr_tmx_known(loader, from, from && realpath(path, real) ? real : path, 0);
    if (!known || loader->failed)
        return NULL;
    if (!known->root) {
        Builder builder = {.loader = loader};
        if (!fr_tmx_check(loader, from,
                          fr_xml_load(&builder.xml, &format, known->name, &loader->cause)))
            return NULL;
        known->root = builder.root;
        known->size = builder.size;
    }
    if (strcmp(known->root->name, root) == 0)
        return known;
    fr_tmx_fail(loader, known->root, FROST_ERROR_FORMAT, "this is a <%s>, not a Tiled <%s>",
                known->root->name, root);
    return NULL;
}

bool fr_tmx_use(Loader *loader, const Element *from, const Known *file)
{
    return (loader->used_bytes += file->size) <= MAX_FILE_BYTES ||
           fr_tmx_fail(loader, from, FROST_ERROR_LIMIT,
                       "the templates and tilesets, counted at each use, come to more than %d MiB",
                       MAX_FILE_BYTES >> 20);
}

void fr_tmx_close(Loader *loader)
{
    for (Element *element = loader->newest, *older; element; element = older) {
        older = element->older;
        fr_free(element->text.items);
        fr_free(element);
    }
    for (size_t i = 0; i < loader->known.count; i++)
        fr_free(loader->known.items[i]);
    fr_free(loader->known.items);
}

const char *fr_tmx_path(const Element *element, const char *name, char path[PATH_MAX])
{
    const char *slash = strrchr(element->file, '/');
    int folder = slash && *name != '/' ? (int)(slash + 1 - element->file) : 0;
    /* One that is too long is left for the system to refuse. */
    return snprintf(path, PATH_MAX, "%.*s%s", folder, element->file, name) < PATH_MAX ? path : name;
}

Element *fr_tmx_sibling(Element *element, const char *name)
{
    while (element && strcmp(element->name, name) != 0)
        element = element->next;
    return element;
}

Element *fr_tmx_child(const Element *element, const char *name)
{
    return element ? fr_tmx_sibling(element->first, name) : NULL;
}

const char *fr_tmx_text(const Element *element, const char *name, const char *otherwise)
{
    for (; element; element = element->base) {
        const char *text = fr_xml_attribute(element->attributes, name);
        if (text)
            return text;
    }
    return otherwise;
}

static void refuse(Loader *loader, const Element *element, const char *name, const char *wanted)
{
    fr_tmx_fail(loader, element, FROST_ERROR_FORMAT, "%s=\"%.80s\" of <%s> is not %s", name,
                fr_tmx_text(element, name, ""), element->name, wanted);
}

double fr_tmx_number(Loader *loader, const Element *element, const char *name, double otherwise)
{
    const char *text = fr_tmx_text(element, name, NULL);
    double value;
    bool truth;
    if (!text)
        return otherwise;
    if (fr_parse_double(text, &value) && isfinite(value))
        return value;
    if (fr_parse_bool(text, &truth))
        return truth;
    refuse(loader, element, name, "a number");
    return otherwise;
}

int fr_tmx_int(Loader *loader, const Element *element, const char *name, int otherwise)
{
    double value = fr_tmx_number(loader, element, name, otherwise);
    if (fabs(value) <= 1e9 && value == (int)value)
        return (int)value;
    refuse(loader, element, name, "a whole number of at most a billion");
    return otherwise;
}

FColor fr_tmx_color(Loader *loader, const Element *element, const char *name, FColor otherwise)
{
    const char *text = fr_skip_space(fr_tmx_text(element, name, ""));
    if (!*text)
        return otherwise;
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if ((digits != 6 && digits != 8) || *fr_skip_space(text + digits))
        refuse(loader, element, name, "a colour, as #RRGGBB or #AARRGGBB");
    FColor color = (FColor)strtoul(text, NULL, 16);
    return digits == 6 ? FROST_RGB(color) : color;
}

int fr_tmx_choice(Loader *loader, const Element *element, const char *name, const char *words)
{
    const char *text = fr_tmx_text(element, name, ""), *word = words;
    for (int i = 0; *text && *word; i++) {
        size_t length = strcspn(word, " ");
        if (strlen(text) == length && strncasecmp(text, word, length) == 0)
            return i;
        word += length + (word[length] == ' ');
    }
    if (*text)
        fr_tmx_fail(loader, element, FROST_ERROR_UNSUPPORTED,
                    "%s=\"%.80s\" is not supported; these are: %s", name, text, words);
    return 0;
}
