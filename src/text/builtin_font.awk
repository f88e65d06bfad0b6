# Turns builtin_font.txt into the tables of builtin_font.h. Run it with LC_ALL=C.
# A glyph's key is its code, plus FIXED in the fixed-width font. art[key, row] is a row of it.

function fail(message) {
    print FILENAME ":" FNR ": " message | "cat >&2"
    failed = 1
    exit 1
}

function code_of(name,    code, i) {
    if (name ~ /^U\+/) {
        for (i = 3; i <= length(name); i++)
            code = code * 16 + index("123456789ABCDEF", substr(name, i, 1))
        return code
    }
    code = byte[substr(name, 1, 1)] % (length(name) == 1 ? 128 : 2 ^ (7 - length(name)))
    for (i = 2; i <= length(name); i++)
        code = code * 64 + byte[substr(name, i, 1)] % 64
    return code
}

function ink(key, x, y) {
    return x >= 0 && substr(art[key, y], x + 1, 1) == "#"
}

# Makes `key` of `base` with `mark` centred on it. A mark of 0 is none.
function compose(key, base, mark, up,    x, y, base_x, mark_x) {
    if (!(base in width))
        fail("a character is used before it is drawn")
    width[key] = mark && width[mark] > width[base] ? width[mark] : width[base]
    base_x = int((width[key] - width[base]) / 2)
    mark_x = mark ? int((width[key] - width[mark]) / 2) : 0
    for (y = 0; y < 16; y++)
        for (x = 0; x < width[key]; x++)
            art[key, y] = art[key, y] (ink(base, x - base_x, y) || ink(mark, x - mark_x, y + up) ? "#" : ".")
}

function compose_all(first, mark, up,    i) {
    for (i = first; i < NF; i += 2) {
        compose(code_of($i), code_of($(i + 1)), mark, up)
        if ((code_of($(i + 1)) + FIXED) in width)
            compose(code_of($i) + FIXED, code_of($(i + 1)) + FIXED, mark, up)
    }
}

# Prints the columns, and returns the glyph's place among them.
function emit(key,    x, y, column) {
    for (x = 0; x < width[key]; x++) {
        for (y = column = 0; y < 16; y++)
            column += ink(key, x, y) * 2 ^ y
        printf "%d,", column
    }
    print ""
    column_count += width[key]
    return "{" (column_count - width[key]) ", " width[key] "}"
}

BEGIN {
    FIXED = 65536
    for (i = 1; i < 256; i++)
        byte[sprintf("%c", i)] = i
}

{ sub(/\r$/, "") }
/^;/ || NF == 0 { next }
$1 == "accent" { compose_all(4, code_of($2), $3); next }
$1 == "same" { compose_all(2, 0, 0); next }

$1 == "draw" || $1 == "fixed" || $1 == "cell" {
    row = $2
    count = NF - 2
    for (i = 1; i <= count; i++) {
        keys[i] = code_of($(i + 2)) + ($1 == "fixed" ? FIXED : 0)
        if (keys[i] in width)
            fail($(i + 2) " is drawn twice")
        joins[keys[i]] = $1 == "cell"
    }
    next
}

{
    if (NF != count || row > 15 || /[^.# ]/)
        fail("expected " count " pictures of '.' and '#', within 16 rows")
    for (i = 1; i <= count; i++) {
        if (keys[i] in width && width[keys[i]] != length($i) || length($i) > 15)
            fail("picture " i " is uneven or too wide")
        width[keys[i]] = length($i)
        art[keys[i], row] = $i
    }
    row++
}

END {
    if (failed)
        exit 1
    print "#include \"text/builtin_font.h\"\nconst uint16_t fr_builtin_columns[] = {"
    for (code = 32; code < FIXED; code++) {
        if (!(code in width))
            continue
        fixed_key = (code + FIXED) in width ? code + FIXED : code
        if (width[fixed_key] > 8)
            fail(sprintf("U+%04X needs a fixed-width form", code))
        place = emit(code)
        glyphs = glyphs "{" code ", " (joins[code] ? 0 : 1) ", {" place ", "
        glyphs = glyphs (fixed_key == code ? place : emit(fixed_key)) "}},\n"
        glyph_count++
    }
    print "};\nconst BuiltinGlyph fr_builtin_glyphs[] = {\n" glyphs "};"
    print "const uint32_t fr_builtin_glyph_count = " glyph_count ";"
}
