/* The object that plays an animation, and its states. */
#include "base/geometry.h"
#include "objects/sprites/animation.h"
#include "scene/scene.h"

#include <frost/sprites.h>

typedef struct {
    int state;
    FAnimation *animation;
} Look;

typedef struct {
    double time, speed;
    double next_change; /* infinite when there is none to come */
    FAnimation *animation;
    int frame, state;
    FObjectCallback on_end;
    void *user;
    FR_ARRAY(Look) looks;
} Player;

#define PLAYER(object) ((Player *)fr_object_cast(object, &FAnimationObject, __func__))

static bool is_finished(const Player *player)
{
    return player->animation && isinf(player->next_change) && player->animation->once;
}

static void ask_to_wake(FObject self, const Player *player)
{
    if (player->speed > 0)
        frost_game_wake_in(self.game, (player->next_change - player->time) / player->speed);
}

static void seek(FObject self, Player *player, double time)
{
    const FAnimation *animation = player->animation;
    player->next_change = INFINITY;
    player->frame = 0;
    if (!animation)
        return;
    player->time = fr_animation_fold(animation, time);
    const AnimationStep *step = fr_animation_step(animation, player->time);
    if (!animation->once || player->time < step->end)
        player->next_change = step->end - TIME_TOLERANCE;
    player->frame = step->frame;
    frost_object_set_image(self, step->image);
    ask_to_wake(self, player);
}

static void play(FObject self, Player *player, FAnimation *animation)
{
    frost_animation_retain(animation);
    frost_animation_release(player->animation);
    player->animation = animation;
    seek(self, player, 0);
    if (!animation)
        frost_object_set_image(self, NULL);
}

static bool load(FObject self, void *data, FError *error)
{
    (void)error;
    Player *player = data;
    player->speed = 1;
    frost_animation_retain(player->animation);
    seek(self, player, 0);
    return true;
}

static void destroy(FObject self, void *data)
{
    (void)self;
    Player *player = data;
    for (size_t i = 0; i < player->looks.count; i++)
        frost_animation_release(player->looks.items[i].animation);
    FR_ARRAY_FREE(&player->looks);
    frost_animation_release(player->animation);
    player->animation = NULL;
}

static void update(FObject self, void *data, double dt)
{
    Player *player = data;
    player->time += dt * player->speed;
    bool ends = false;
    if (player->time >= player->next_change) {
        ends = player->time + TIME_TOLERANCE >= frost_animation_duration(player->animation);
        seek(self, player, player->time);
    } else if (self.game->desc.on_demand) {
        ask_to_wake(self, player);
    }
    if (ends && player->on_end)
        player->on_end(self, player->user);
}

const FObjectClass FAnimationObject = {.name = "FAnimationObject",
                                       .parent = &FImageObject,
                                       .data_size = sizeof(Player),
                                       .load = load,
                                       .destroy = destroy,
                                       .update = update};

FObject frost_add_animation(FObject parent, FAnimation *animation, const FObjectDesc *desc)
{
    return frost_add_derived(parent, &FAnimationObject, &(Player){.animation = animation}, desc);
}

void frost_object_set_animation(FObject object, FAnimation *animation)
{
    Player *player = PLAYER(object);
    if (player && player->animation != animation)
        play(object, player, animation);
}

void frost_object_set_animation_speed(FObject object, double speed)
{
    Player *player = PLAYER(object);
    if (player) {
        player->speed = fr_clamp(speed, 0, FROST_MAX_TIME_SCALE);
        ask_to_wake(object, player);
    }
}

void frost_object_seek_animation(FObject object, double time)
{
    Player *player = PLAYER(object);
    if (player)
        seek(object, player, time);
}

int frost_object_animation_frame(FObject object)
{
    const Player *player = PLAYER(object);
    return player ? player->frame : 0;
}

bool frost_object_is_animation_finished(FObject object)
{
    const Player *player = PLAYER(object);
    return player && is_finished(player);
}

void frost_object_on_animation_end(FObject object, FObjectCallback callback, void *user)
{
    Player *player = PLAYER(object);
    if (player) {
        player->on_end = callback;
        player->user = user;
    }
}

void frost_object_destroy_callback(FObject object, void *user)
{
    (void)user;
    frost_object_destroy(object);
}

static Look *look_of(const Player *player, int state)
{
    for (size_t i = 0; i < player->looks.count; i++)
        if (player->looks.items[i].state == state)
            return &player->looks.items[i];
    return NULL;
}

void frost_object_set_state_animation(FObject object, int state, FAnimation *animation)
{
    Player *player = PLAYER(object);
    if (!player)
        return;
    if (!look_of(player, state) && !FR_ARRAY_PUSH(&player->looks, (Look){state})) {
        fr_game_out_of_memory(object.game);
        return;
    }
    Look *look = look_of(player, state);
    frost_animation_retain(animation);
    frost_animation_release(look->animation);
    look->animation = animation;
    if (state == player->state)
        frost_object_set_animation(object, animation);
}

void frost_object_set_state_image(FObject object, int state, FImage *image)
{
    FError error;
    FAnimation *still =
        frost_animation_create(&(FAnimationDesc){.images = &image, .count = 1}, &error);
    if (still) {
        still->steps[0].end = INFINITY;
        frost_object_set_state_animation(object, state, still);
    } else if (object.game) {
        frost_game_fail(object.game, &error);
    }
    frost_animation_release(still);
}

void frost_object_set_state(FObject object, int state)
{
    Player *player = PLAYER(object);
    if (!player || player->state == state)
        return;
    const Look *look = look_of(player, state);
    player->state = state;
    play(object, player, look ? look->animation : NULL);
}

int frost_object_state(FObject object)
{
    const Player *player = PLAYER(object);
    return player ? player->state : 0;
}
