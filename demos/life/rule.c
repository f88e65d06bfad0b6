#include "rule.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *read_counts(const char *at, uint16_t *counts)
{
    for (; *at >= '0' && *at <= '8'; at++)
        *counts |= 1 << (*at - '0');
    return at;
}

static bool read_rule(const char *at, Rule *rule)
{
    int first = toupper((unsigned char)*at);
    bool lettered = first == 'B' || first == 'S';
    at = read_counts(at + lettered, first == 'B' ? &rule->birth : &rule->survival);
    if (*at != '/' && !lettered)
        return false;
    at += *at == '/';
    if (lettered && toupper((unsigned char)*at++) != (first == 'B' ? 'S' : 'B'))
        return false;
    return !*read_counts(at, first == 'B' ? &rule->survival : &rule->birth);
}

bool rule_parse(const char *text, Rule *rule, FError *error)
{
    Rule found = {0};
    const char *cause = NULL;
    if (strcasecmp(text, "Life") == 0)
        found = CONWAY;
    else if (strchr(text, ':'))
        cause = "it has a bounded grid, and this plane has no edges";
    else if (!read_rule(text, &found))
        cause = "only two-state rules that count eight neighbours are, such as B36/S23";
    else if (found.birth & 1)
        cause = "B0 would fill the endless plane";
    if (cause)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                               "the rule \"%.80s\" is not supported: %s", text, cause);
    *rule = found;
    return true;
}

static char *write_counts(char *at, const char *prefix, unsigned counts)
{
    at = stpcpy(at, prefix);
    for (int n = 0; n <= 8; n++)
        if (counts >> n & 1)
            *at++ = (char)('0' + n);
    return at;
}

RuleName rule_name(Rule rule)
{
    RuleName name = {{0}};
    write_counts(write_counts(name.text, "B", rule.birth), "/S", rule.survival);
    return name;
}
