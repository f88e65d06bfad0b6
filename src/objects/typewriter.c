#include "base/geometry.h"
#include "base/utf8.h"
#include "objects/text.h"
#include "scene/scene.h"

#include <frost/components.h>

typedef struct {
    FTyping typing;
    const char *first_text; /* the caller's, until it loads */
    FTextStyle first_style;
    const Label *label;
    unsigned revision;    /* of the label's text, which the rest is about */
    size_t shown, offset; /* in characters and in bytes */
    double wait;          /* for the next character */
    bool has_ended;       /* and has said so */
} Typewriter;

static size_t length_of(const Typewriter *writer)
{
    return frost_text_layout_length(writer->label->layout);
}

static size_t shown_of(const Typewriter *writer)
{
    return writer->revision == writer->label->revision ? writer->shown : 0;
}

/* Returns the seconds until the next character. */
static double type_one(Typewriter *writer)
{
    const char *typed = frost_text_layout_text(writer->label->layout) + writer->offset,
               *next = typed;
    fr_utf8_next(&next, typed + strnlen(typed, UTF8_MAX_BYTES));
    writer->offset += next - typed;
    writer->shown++;
    bool rests = strchr(".,;:!?", *typed) && strchr(" \r\n", *next);
    return 1 / writer->typing.speed + (rests ? writer->typing.pause : 0);
}

static void seek(FObject self, Typewriter *writer, size_t characters)
{
    writer->revision = writer->label->revision;
    writer->shown = writer->offset = 0;
    writer->wait = 1 / writer->typing.speed;
    writer->has_ended = false;
    while (writer->shown < characters && writer->shown < length_of(writer))
        type_one(writer);
    frost_game_wake_in(self.game, 0);
}

static bool load(FObject self, void *data, FError *error)
{
    Typewriter *writer = data;
    Label *label = frost_object_data(self, &FTextObject);
    if (writer->first_text &&
        !fr_label_lay_out(self, label, writer->first_text, writer->first_style, error))
        return false;
    writer->label = label;
    writer->typing.speed = writer->typing.speed > 0 ? writer->typing.speed : 30;
    writer->typing.pause = fr_greater(writer->typing.pause, 0);
    seek(self, writer, 0);
    return true;
}

static void update(FObject self, void *data, double dt)
{
    Typewriter *writer = data;
    const FTyping *typing = &writer->typing;
    if (writer->revision != writer->label->revision)
        seek(self, writer, 0);
    if (writer->has_ended)
        return;
    size_t before = writer->shown;
    for (writer->wait -= dt; writer->wait <= TIME_TOLERANCE && writer->shown < length_of(writer);)
        writer->wait += type_one(writer);
    bool ends = writer->has_ended = writer->shown == length_of(writer);
    if (!ends)
        frost_game_wake_in(self.game, writer->wait - TIME_TOLERANCE);
    if (writer->shown > before && typing->typed)
        typing->typed(self, typing->user);
    if (ends && typing->done && frost_object_exists(self))
        typing->done(self, typing->user);
}

static void paint(const void *data, FCanvas *canvas, const FRect *box, FColor color)
{
    const Typewriter *writer = data;
    fr_label_paint(writer->label, canvas, box, color, shown_of(writer));
}

const FObjectClass FTypewriterObject = {.name = "FTypewriterObject",
                                        .parent = &FTextObject,
                                        .data_size = sizeof(Typewriter),
                                        .load = load,
                                        .update = update,
                                        .paint = paint};

FObject frost_add_typewriter(FObject parent, const char *text, const FTextStyle *style,
                             const FTyping *typing, const FObjectDesc *desc)
{
    Typewriter writer = {.typing = typing ? *typing : (FTyping){0},
                         .first_text = text ? text : "",
                         .first_style = style ? *style : (FTextStyle){0}};
    return frost_add_derived(parent, &FTypewriterObject, &writer, desc);
}

void frost_object_set_typed(FObject object, size_t characters)
{
    Typewriter *writer = fr_object_cast(object, &FTypewriterObject, __func__);
    if (writer && (characters < length_of(writer) || frost_object_is_typing(object)))
        seek(object, writer, characters);
}

size_t frost_object_typed(FObject object)
{
    const Typewriter *writer = fr_object_cast(object, &FTypewriterObject, __func__);
    return writer ? shown_of(writer) : 0;
}

bool frost_object_is_typing(FObject object)
{
    const Typewriter *writer = fr_object_cast(object, &FTypewriterObject, __func__);
    return writer && shown_of(writer) < length_of(writer);
}
