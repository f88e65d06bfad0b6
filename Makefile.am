# One non-recursive build. Each folder lists its sources and tests in its build.am.
ACLOCAL_AMFLAGS = -I m4
AM_DEFAULT_SOURCE_EXT = .c

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wformat=2 -Wundef -Wwrite-strings -Wfloat-conversion -Wno-missing-field-initializers $(WERROR)
PUBLIC_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include
AM_CPPFLAGS = $(PUBLIC_CPPFLAGS) -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(DEPS_CFLAGS) $(CAIRO_CFLAGS) $(CMOCKA_CFLAGS)
# Without contraction, floating point gives the same pixels on every instruction set.
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -ffp-contract=off -fno-math-errno \
	-fno-semantic-interposition -ffunction-sections -fdata-sections $(WARNINGS)

# Tests link libcore, where they also reach what libfrost hides.
noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES =
libcore_la_LIBADD = $(DEPS_LIBS) -lm

lib_LTLIBRARIES = libfrost.la
libfrost_la_SOURCES =
libfrost_la_LIBADD = libcore.la
libfrost_la_LDFLAGS = -version-info 0:0:0 -no-undefined -Wl,--gc-sections,-Bsymbolic-functions

pkginclude_HEADERS = include/frost/frost.h
pkgconfig_DATA = frost.pc
bin_PROGRAMS =
EXTRA_PROGRAMS =
LINT_CPPFLAGS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = CHANGELOG.md LICENSE README.md dev docs tools

# A test is one file, tests/FOLDER/NAME_test.c, named in unit_tests without its ending.
unit_tests =
check_LTLIBRARIES =
libsupport_la_SOURCES = tests/support/test.h tests/support/allocations.c \
	tests/support/allocations.h tests/support/scratch.c tests/support/scratch.h
LDADD = libsupport.la libcore.la $(CMOCKA_LIBS)
AM_LDFLAGS = -Wl,--wrap=fr_allocate,--undefined=__wrap_fr_allocate
AM_TESTS_ENVIRONMENT = unset DISPLAY; \
	export ALSA_CONFIG_PATH=/dev/null FROST_TEST_SOURCE='$(abs_srcdir)' FROST_TEST_BUILD='$(abs_builddir)';

if HAVE_CMOCKA
check_LTLIBRARIES += libsupport.la
check_PROGRAMS = $(unit_tests)
TESTS = $(check_PROGRAMS)
else
check-local:
	@echo 'The tests need cmocka: install it and run configure again.' >&2; exit 1
endif

include src/base/build.am
include src/raster/build.am
include src/time/build.am
include src/input/build.am
include src/audio/build.am
include src/prefs/build.am
include src/grid/build.am
include src/path/build.am
include src/canvas/build.am
include src/platform/build.am
include src/text/build.am
include src/stage/build.am
include src/scene/build.am
include src/scene/collide/build.am
include src/objects/build.am
include src/ui/build.am
include src/tiles/build.am
include src/game/build.am
include src/addons/build.am
include demos/build.am
include tests/bench/build.am
include tests/docs/build.am
include tests/fuzz/build.am
include tests/canvas/painters/build.am

# Frost's own folders go too, unless someone has put files in them.
uninstall-hook:
	for folder in '$(DESTDIR)$(pkgincludedir)' '$(DESTDIR)$(pkgdatadir)'; do \
		test ! -d "$$folder" || find "$$folder" -type d -empty -delete; \
	done

# The flags that ./dev lint gives clang-tidy, from the top of the source tree.
.PHONY: lint-flags
lint-flags:
	@echo -std=c11 -D_GNU_SOURCE -include $(abs_builddir)/config.h -Iinclude -Isrc -Itests \
		$(LINT_CPPFLAGS) $(DEPS_CFLAGS) $(CAIRO_CFLAGS) $(SNDFILE_CFLAGS) $(CURL_CFLAGS)
