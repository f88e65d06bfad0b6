/* The one-line forms of effects. */
#include <frost/effect.h>

/* `x` serves as the effect's value too. */
static FTask play(FObject object, FEffectKind kind, double x, double y, double seconds, FEase ease)
{
    return frost_object_play(object,
                             &(FEffect){kind, ease, .duration = seconds, .to = {x, y}, .value = x});
}

FTask frost_object_move_to(FObject object, double x, double y, double seconds, FEase ease)
{
    return play(object, FROST_MOVE_TO, x, y, seconds, ease);
}

FTask frost_object_move_by(FObject object, double dx, double dy, double seconds, FEase ease)
{
    return play(object, FROST_MOVE_BY, dx, dy, seconds, ease);
}

FTask frost_object_rotate_to(FObject object, double angle, double seconds, FEase ease)
{
    return play(object, FROST_ROTATE_TO, angle, 0, seconds, ease);
}

FTask frost_object_rotate_by(FObject object, double angle, double seconds, FEase ease)
{
    return play(object, FROST_ROTATE_BY, angle, 0, seconds, ease);
}

FTask frost_object_scale_to(FObject object, double scale, double seconds, FEase ease)
{
    return play(object, FROST_SCALE_TO, scale, scale, seconds, ease);
}

FTask frost_object_color_to(FObject object, FColor color, double seconds)
{
    return frost_object_play(object,
                             &(FEffect){FROST_COLOR_TO, .duration = seconds, .color = color});
}

FTask frost_object_fade_to(FObject object, double opacity, double seconds)
{
    return play(object, FROST_FADE_TO, opacity, 0, seconds, FROST_LINEAR);
}

FTask frost_object_fade_in(FObject object, double seconds)
{
    if (frost_object_opacity(object) == 1 || !frost_object_is_visible(object))
        frost_object_set_opacity(object, 0);
    frost_object_set_visible(object, true);
    return frost_object_fade_to(object, 1, seconds);
}

FTask frost_object_fade_away(FObject object, double seconds)
{
    FEffect steps[] = {{FROST_FADE_TO, .duration = seconds}, {FROST_DESTROY}};
    return frost_object_play(object, &(FEffect){.steps = steps, .step_count = 2});
}

FTask frost_object_tween(FObject object, double *variable, double to, double seconds, FEase ease)
{
    FEffect effect = {FROST_TWEEN, ease, .duration = seconds, .value = to};
    effect.variable = variable;
    return frost_object_play(object, &effect);
}
