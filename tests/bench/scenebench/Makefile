# make -f PATH/TO/Makefile: builds scenebench, and a backend for each installed peer, into BUILD.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
BUILD ?= scenebench-build
SCENES ?= $(HERE)scenes.c
PROGRAM ?= $(BUILD)/scenebench
CFLAGS ?= -O2 -Wall -Wextra -Wno-missing-field-initializers
COMPILE = $(CC) $(CFLAGS) -I$(HERE) -o $@ $(filter %.c,$^) -lm
PLUGIN = $(COMPILE) -shared -fPIC
flags = $(shell pkg-config --cflags --libs $(1)) -Wl,-rpath,$(shell pkg-config --variable=libdir $(firstword $(1)))

PEERS := cairo
ifeq ($(shell pkg-config --exists sdl3 && echo yes),yes)
PEERS += sdl3 sdl3-rle
endif
ifdef JDK
PEERS += java2d
endif
ifdef BLEND2D_PREFIX
PEERS += blend2d blend2d-band
BLEND2D = -I$(BLEND2D_PREFIX)/include -L$(BLEND2D_PREFIX)/lib -Wl,-rpath,$(BLEND2D_PREFIX)/lib -lblend2d
endif

all: $(PROGRAM) $(PEERS:%=$(BUILD)/%.so)

$(BUILD):
	mkdir -p $@
$(PROGRAM): $(HERE)main.c $(HERE)scene.c $(SCENES) $(wildcard $(HERE)*.h) | $(BUILD)
	$(COMPILE) -ldl
$(BUILD)/cairo.so: $(HERE)peers/cairo.c | $(BUILD)
	$(PLUGIN) $(call flags,cairo freetype2)
$(BUILD)/sdl3.so: $(HERE)peers/sdl3.c | $(BUILD)
	$(PLUGIN) $(call flags,sdl3)
$(BUILD)/sdl3-rle.so: $(HERE)peers/sdl3.c | $(BUILD)
	$(PLUGIN) -DUSE_RLE $(call flags,sdl3)
$(BUILD)/blend2d.so: $(HERE)peers/blend2d.c | $(BUILD)
	$(PLUGIN) $(BLEND2D)
$(BUILD)/blend2d-band.so: $(HERE)peers/blend2d.c | $(BUILD)
	$(PLUGIN) -DBANDED $(BLEND2D)
$(BUILD)/java2d.so: $(HERE)peers/java2d.c $(HERE)peers/Java2D.java | $(BUILD)
	$(JDK)/bin/javac -d $(BUILD) $(HERE)peers/Java2D.java
	$(PLUGIN) -DCLASS_PATH='"$(abspath $(BUILD))"' -I$(JDK)/include -I$(JDK)/include/linux \
	    -L$(JDK)/lib/server -Wl,-rpath,$(JDK)/lib/server -ljvm
