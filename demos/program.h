/* What the demos share: their options, and where their files are. */
#ifndef DEMOS_PROGRAM_H
#define DEMOS_PROGRAM_H

#include <frost/frost.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the build tree, beside a moved installation, and where configure was told. */
#ifdef PKGDATADIR
#define DEMO_ASSETS "assets:../share/frost:" PKGDATADIR
#else
#define DEMO_ASSETS "assets:../share/frost"
#endif

/* Answers --help and --version; for any other argument it complains. Returns a status for main. */
static inline int answer_option(const char *argument, const char *name, const char *usage)
{
    if (argument && strcmp(argument, "--version") == 0) {
        printf("%s %s\n", name, FROST_VERSION);
        return 0;
    }
    bool asked = argument && strcmp(argument, "--help") == 0;
    if (argument && !asked)
        fprintf(stderr, "%s: unexpected argument \"%s\"\n", name, argument);
    fprintf(asked ? stdout : stderr, "usage: %s%s\n", name, usage);
    return asked ? 0 : 2;
}

#endif
