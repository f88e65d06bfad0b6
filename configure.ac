AC_PREREQ([2.69])
AC_INIT([Frost], [0.1.0], [], [frost])
AC_CONFIG_SRCDIR([include/frost/frost.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_SYS_LARGEFILE
AM_PROG_AR
LT_INIT
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

AC_CANONICAL_HOST
AM_CONDITIONAL([X86_64], [test "$host_cpu" = x86_64])

FROST_MODULES="x11 >= 1.7 xext libpng zlib expat"

# FROST_OPTION(name, MACRO, modules, purpose, [command if found]): on when found.
AC_DEFUN([FROST_OPTION], [
    AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [build without $4])], [], [with_$1=auto])
    AC_MSG_CHECKING([for $4])
    AS_IF([test "$with_$1" != no], [
        PKG_CHECK_EXISTS([$3], [with_$1=yes], [
            AS_IF([test "$with_$1" = yes], [AC_MSG_ERROR([--with-$1 needs $3])])
            with_$1=no])])
    AC_MSG_RESULT([$with_$1])
    AS_IF([test "$with_$1" = yes], [
        AC_DEFINE([HAVE_$2], [1], [Built with $4])
        m4_default([$5], [FROST_MODULES="$FROST_MODULES $3"])])
    AM_CONDITIONAL([HAVE_$2], [test "$with_$1" = yes])])

FROST_OPTION([alsa], [ALSA], [alsa], [sound output])
FROST_OPTION([freetype], [FREETYPE], [freetype2 fontconfig harfbuzz fribidi], [scalable fonts])
FROST_OPTION([xcursor], [XCURSOR], [xcursor], [picture cursors])
FROST_OPTION([xrandr], [XRANDR], [xrandr], [monitor sizes and refresh rates])
FROST_OPTION([sndfile], [SNDFILE], [sndfile], [the frost-codecs add-on],
    [PKG_CHECK_MODULES([SNDFILE], [sndfile])])
FROST_OPTION([curl], [CURL], [libcurl >= 7.87], [the frost-web add-on],
    [PKG_CHECK_MODULES([CURL], [libcurl])])
FROST_OPTION([cmocka], [CMOCKA], [cmocka], [the tests], [PKG_CHECK_MODULES([CMOCKA], [cmocka])])
FROST_OPTION([cairo], [CAIRO], [cairo], [the tests against Cairo],
    [PKG_CHECK_MODULES([CAIRO], [cairo])])

PKG_CHECK_MODULES([DEPS], [$FROST_MODULES])
AC_SUBST([FROST_MODULES])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile frost.pc src/addons/frost-codecs.pc src/addons/frost-web.pc])
AC_OUTPUT
