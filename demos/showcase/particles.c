#include "showcase.h"

enum { FIRE, FOUNTAIN, SNOWFALL, CONFETTI, TRAIL, LOCAL, IMAGES, BURSTS };

static const Card cards[] = {
    {"Additive glows"}, {"Gravity"},     {"From a box"}, {"Spinning squares"},
    {"World space"},    {"Local space"}, {"Images"},     {"Bursts, with drag"},
};

static const FEmitterDesc emitters[] = {
    [FIRE] = {.rate = 260,
              .radius = 22,
              .life = {0.6, 1.2},
              .speed = {5, 25},
              .gravity = {0, -190},
              .shape = FROST_PARTICLE_GLOW,
              .additive = true,
              .size = FROST_RAMP(40, 46, 26, 6),
              .opacity = FROST_RAMP(0, 0.25, 0.3, 0.3, 0),
              .colors = {FROST_RGB(0xffc060), FROST_RGB(0xff6018), FROST_RGB(0xa01808)}},
    [FOUNTAIN] = {.rate = 500,
                  .life = {1.4, 1.6},
                  .speed = {300, 370},
                  .direction = -TURN / 4,
                  .spread = 0.32,
                  .gravity = {0, 380},
                  .scale = {0.5, 1.2},
                  .opacity = FROST_RAMP(1, 1, 0.8, 0),
                  .colors = {SNOW, ICE, ICE}},
    [SNOWFALL] = {.rate = 50,
                  .life = {3, 4},
                  .speed = {40, 62},
                  .direction = TURN / 4,
                  .spread = 0.35,
                  .scale = {0.5, 1.6},
                  .opacity = FROST_RAMP(0, 1, 1, 1, 1, 1, 0)},
    [CONFETTI] = {.rate = 45,
                  .life = {1.6, 2.2},
                  .speed = {330, 520},
                  .direction = -TURN / 4,
                  .spread = 0.8,
                  .gravity = {0, 170},
                  .drag = 2.2,
                  .shape = FROST_PARTICLE_SQUARE,
                  .rotation = {0, TURN},
                  .spin = {-8, 8},
                  .size = FROST_RAMP(8, 9, 9, 9, 0),
                  .colors = {GOLD, CORAL, VIOLET, ICE, MINT}},
    [TRAIL] = {.rate = 300,
               .life = {0.7, 1.1},
               .speed = {2, 16},
               .shape = FROST_PARTICLE_GLOW,
               .additive = true,
               .size = FROST_RAMP(22, 10, 4),
               .opacity = FROST_RAMP(0.6, 0),
               .colors = {MINT, ICE, VIOLET}},
    [LOCAL] = {.rate = 160,
               .life = {0.8, 1.1},
               .speed = {60, 85},
               .spread = 0.3,
               .local = true,
               .size = FROST_RAMP(2, 7),
               .opacity = FROST_RAMP(1, 1, 0),
               .colors = {GOLD, CORAL}},
    [IMAGES] = {.rate = 6,
                .life = {1.7},
                .speed = {230, 290},
                .direction = -TURN / 4,
                .spread = 0.45,
                .gravity = {0, 280},
                .spin = {-4, 4},
                .size = FROST_RAMP(8, 32, 32, 32),
                .opacity = FROST_RAMP(1, 1, 1, 1, 0)},
};

extern const Page particles_page;

static void explode(FObject parent, FVec2 at)
{
    FColor color = frost_color_hsv(frost_game_random(parent.game, 0, TURN), 0.7, 1);
    frost_add_emitter(parent,
                      &(FEmitterDesc){.burst = 220,
                                      .destroy_when_done = true,
                                      .life = {0.7, 1.4},
                                      .speed = {20, 240},
                                      .drag = 3.5,
                                      .gravity = {0, 70},
                                      .shape = FROST_PARTICLE_GLOW,
                                      .additive = true,
                                      .size = FROST_RAMP(14, 10, 8, 3),
                                      .opacity = FROST_RAMP(1, 1, 0),
                                      .colors = {SNOW, color, color, color}},
                      &(FObjectDesc){.position = at});
}

static void fireworks(FTask task, FObject self, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    for (;;) {
        explode(self, (FVec2){frost_game_random(self.game, -30, 30),
                              frost_game_random(self.game, -50, 30)});
        FROST_WAIT(task, 0.7);
    }
    FROST_TASK_END;
}

static bool set_up(Show *show, FError *error)
{
    static const FObjectDesc places[] = {
        [FIRE] = {.position = {0, 70}},
        [FOUNTAIN] = {.position = {0, 90}},
        [SNOWFALL] = {.position = {-70, -118}, .size = {140, 4}},
        [CONFETTI] = {.position = {0, 90}},
        [TRAIL] = {.position = {60, 0}},
        [LOCAL] = {.spin = 2},
        [IMAGES] = {.position = {0, 65}},
    };
    FImage *penguin = make_penguin(error);
    for (int i = 0; penguin && i < BURSTS; i++) {
        FEmitterDesc desc = emitters[i];
        desc.image = i == IMAGES ? penguin : NULL;
        FObject card = add_card_group(show, &particles_page, i);
        frost_add_emitter(card, &desc, &places[i]);
        frost_object_set_spin(card, i == TRAIL ? 4 : 0);
    }
    frost_task_start(add_card_group(show, &particles_page, BURSTS), fireworks, NULL, 0);
    frost_image_release(penguin);
    return penguin != NULL;
}

static void on_event(Show *show, const FEvent *event)
{
    if (event->type == FROST_EVENT_BUTTON_DOWN && event->position.x >= 0)
        explode(show->root, event->position);
}

const Page particles_page = {
    "particles",
    "Particles",
    "Each card is one emitter with one descriptor. Click anywhere for a burst.",
    cards,
    COUNT(cards),
    .columns = 4,
    .set_up = set_up,
    .event = on_event};
