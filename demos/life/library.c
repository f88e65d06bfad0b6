#include "library.h"

#include "rle.h"

const Pattern library[] = {
    {"Glider gun", "Gosper's: fires every 30 generations",
     "#CXRLE Pos=-18,-4\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
     "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},
    {"Glider", "walks along a diagonal", "#CXRLE Pos=-1,-1\nbo$2bo$3o!"},
    {"Spaceship", "flies at half the speed of light", "#CXRLE Pos=-2,-2\no2bo$4bo$o3bo$b4o!"},
    {"Pulsar", "repeats every 3 generations",
     "#CXRLE Pos=-6,-6\n2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$"
     "o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
    {"Pentadecathlon", "repeats every 15", "#CXRLE Pos=-5,-1\n2bo4bo$2ob4ob2o$2bo4bo!"},
    {"R-pentomino", "5 cells that settle at 1,103", "#CXRLE Pos=-1,-1\nb2o$2o$bo!"},
    {"Acorn", "7 cells that settle at 5,206", "#CXRLE Pos=-3,-1\nbo$3bo$2o2b3o!"},
    {"Diehard", "is gone at 130", "#CXRLE Pos=-4,-1\n6bo$2o$bo3b3o!"},
    {"Switch engine", "10 cells that grow for ever",
     "#CXRLE Pos=-4,-3\n6bo$4bob2o$4bobo$4bo$2bo$obo!"},
    {"Replicator", "copies itself, under B36/S23",
     "#CXRLE Pos=-2,-2\nx = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"},
    {"Small soup", "128 x 128 at random", NULL, 128},
    {"Large soup", "2,048 x 2,048 at random", NULL, 2048},
};
const size_t library_count = sizeof library / sizeof *library;

Plane *pattern_plant(const Pattern *pattern, FRandom *random, FError *error)
{
    if (pattern->rle)
        return rle_parse(pattern->rle, pattern->name, error);
    Plane *plane = plane_create(error);
    int half = pattern->soup_side / 2;
    for (int y = -half; plane && y < half; y++) {
        for (int x = -half; x < half; x += CHUNK_SIDE) {
            if (!plane_set(plane, x, y, frost_random_bits(random), true, error)) {
                plane_destroy(plane);
                return NULL;
            }
        }
    }
    return plane;
}
