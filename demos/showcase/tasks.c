#include "showcase.h"

enum { RUNNERS = 3, CLICKED = 1 };

static const FColor colors[RUNNERS] = {CORAL, GOLD, MINT};
static const char *const names[RUNNERS] = {"Red", "Gold", "Green"};

typedef struct {
    FObject runners[RUNNERS], status;
    int count;
} Scene;

static void track(const Show *show, FCanvas *canvas, int lanes)
{
    (void)show;
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_set_stroke(canvas, &(FStroke){4, FROST_CAP_ROUND});
    for (int i = 0; i < lanes; i++)
        frost_canvas_stroke_line(canvas, -160, 44 * i - 66, 160, 44 * i - 66);
}

static const Card cards[] = {
    {"Wait for time", track},
    {"Race: the losers are cancelled, and clean up", track, RUNNERS},
    {"Join: go on when all have ended", track, RUNNERS},
    {"Wait for a signal, with a time-out", track},
};

static void lights(FTask task, FObject self, void *data)
{
    (void)self;
    Scene *scene = data;
    FROST_TASK_BEGIN(task);
    for (;; scene->count = (scene->count + 1) % RUNNERS) {
        for (int i = 0; i < RUNNERS; i++)
            frost_object_fade_to(scene->runners[i], i == scene->count ? 1 : 0.15, 0.15);
        frost_object_set_text(scene->status, "%s", names[scene->count]);
        FROST_WAIT(task, scene->count == 1 ? 0.6 : 1.4);
    }
    FROST_TASK_END;
}

static void give_up(FObject self, void *data)
{
    (void)data;
    if (frost_object_position(self).x < 160)
        frost_object_fade_to(self, 0.25, 0.2);
}

static void hop(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    frost_task_defer(task, give_up);
    while (frost_object_position(self).x < 160)
        FROST_AWAIT(task, frost_object_move_by(self, 64, 0, frost_game_random(self.game, 0.15, 0.8),
                                               FROST_IN_OUT_QUAD));
    FROST_TASK_END;
}

static FTask line_up(FObject runner)
{
    frost_object_fade_to(runner, 1, 0.4);
    return frost_object_move_to(runner, -160, frost_object_position(runner).y, 0.5,
                                FROST_IN_OUT_CUBIC);
}

static FTask set_off(FObject runner)
{
    return frost_task_start(runner, hop, NULL, 0);
}

static void race(FTask task, FObject self, void *data)
{
    (void)self;
    const Scene *scene = data;
    const FObject *runners = scene->runners;
    FROST_TASK_BEGIN(task);
    for (;;) {
        frost_object_set_text(scene->status, "Racing");
        FROST_RACE(task, set_off(runners[0]), set_off(runners[1]), set_off(runners[2]));
        frost_object_set_text(scene->status, "%s wins", names[frost_task_winner(task)]);
        FROST_WAIT(task, 1.5);
        FROST_AWAIT(task, line_up(runners[0]), line_up(runners[1]), line_up(runners[2]));
    }
    FROST_TASK_END;
}

static void join(FTask task, FObject self, void *data)
{
    (void)self;
    const Scene *scene = data;
    const FObject *runners = scene->runners;
    FROST_TASK_BEGIN(task);
    for (;;) {
        frost_object_set_text(scene->status, "Waiting for the last");
        FROST_AWAIT(task, set_off(runners[0]), set_off(runners[1]), set_off(runners[2]));
        frost_object_set_text(scene->status, "All here");
        FROST_WAIT(task, 1);
        FROST_AWAIT(task, line_up(runners[0]), line_up(runners[1]), line_up(runners[2]));
    }
    FROST_TASK_END;
}

static void reflex(FTask task, FObject self, void *data)
{
    Scene *scene = data;
    FObject lamp = scene->runners[1];
    FROST_TASK_BEGIN(task);
    for (;;) {
        frost_object_set_color(lamp, GOLD);
        frost_object_set_text(scene->status, "Click before it is gone");
        FROST_RACE(task, frost_task_listen(frost_object_parent(self), CLICKED),
                   frost_object_scale_to(lamp, 0, 3, FROST_LINEAR));
        if (frost_task_winner(task) == 0)
            frost_object_set_text(scene->status, "In time: %d", ++scene->count);
        else
            frost_object_set_text(scene->status, "Too late");
        frost_object_set_color(lamp, frost_task_winner(task) == 0 ? MINT : CORAL);
        FROST_AWAIT(task, frost_object_scale_to(lamp, 1, 1, FROST_OUT_ELASTIC));
    }
    FROST_TASK_END;
}

extern const Page tasks_page;

static bool set_up(Show *show, FError *error)
{
    (void)error;
    static const FTaskFunction scripts[] = {lights, race, join, reflex};
    for (int i = 0; i < (int)COUNT(scripts); i++) {
        FObject card = add_card_group(show, &tasks_page, i);
        Scene scene = {
            .status = frost_add_text(card, "", &(FTextStyle){show->bold, show->bold ? 18 : 0, SNOW},
                                     &(FObjectDesc){.position = {0, 72}, .anchor = {0.5, 0.5}})};
        bool lanes = cards[i].variant > 0;
        for (int k = 0; k < RUNNERS; k++)
            scene.runners[k] =
                frost_add_circle(card, lanes ? 14 : 38,
                                 &(FObjectDesc){.position = lanes ? (FVec2){-160, 44 * k - 66}
                                                                  : (FVec2){96 * k - 96, -22},
                                                .color = colors[k],
                                                .hidden = scripts[i] == reflex && k != 1});
        frost_task_start(card, scripts[i], &scene, sizeof scene);
    }
    return true;
}

static void on_event(Show *show, const FEvent *event)
{
    if (event->type == FROST_EVENT_BUTTON_DOWN)
        frost_object_signal(show->root, CLICKED);
}

const Page tasks_page = {
    "tasks",
    "Tasks",
    "Each card is one function that runs from top to bottom, with waits on the way.",
    cards,
    COUNT(cards),
    .columns = 2,
    .set_up = set_up,
    .event = on_event};
