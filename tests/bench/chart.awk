# Turns scenebench's first table into the SVG chart of docs/performance.md.
/^lead:/ { exit }
$2 ~ /^[0-9]+$/ && $NF ~ /x$/ {
    if (!($1 in row))
        name[row[$1] = scenes++] = $1
    lead[row[$1], $2 > 1] = $NF + 0
    most = $NF + 0 > most ? $NF + 0 : most
}

function text(x, y, anchor, words) {
    printf "<text x='%d' y='%d' text-anchor='%s'>%s</text>\n", x, y, anchor, words
}

function bar(x, y, width, kind) {
    printf "<rect x='%d' y='%d' width='%d' height='13' fill='%s'/>\n", x, y, width, kind ? "#1d5fa8" : "#6cb8ee"
}

END {
    left = 100; top = 62; unit = 540 / most; bottom = top + 36 * scenes
    printf "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='%d' font-family='sans-serif' font-size='13'>\n", bottom + 26
    print "<rect width='100%' height='100%' fill='white'/>"
    text(left, 22, "start", "Frost's speed, as a multiple of the fastest peer's in each scene")
    bar(left, 34, 13, 0); text(left + 19, 45, "start", "one thread")
    bar(left + 110, 34, 13, 1); text(left + 129, 45, "start", "all threads")
    for (i = 0; i < scenes; i++) {
        text(left - 8, top + 36 * i + 18, "end", name[i])
        for (kind = 0; kind < 2; kind++) {
            bar(left, top + 36 * i + 14 * kind, lead[i, kind] * unit, kind)
            text(left + lead[i, kind] * unit + 5, top + 36 * i + 14 * kind + 11, "start", sprintf("%.1f", lead[i, kind]))
        }
    }
    printf "<path d='M%d %dV%d' stroke='#d0402a' stroke-dasharray='4 3'/>\n", left + unit, top - 4, bottom
    text(left + unit, bottom + 15, "middle", "the peer")
    print "</svg>"
}
