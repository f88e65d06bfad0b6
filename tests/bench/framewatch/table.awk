# Reads lines of "PROGRAM-CASE MEASURE VALUE MEASURE VALUE ..." and prints the medians beside
# their targets.
{
    for (i = 2; i < NF; i += 2) {
        note($1, $i, $(i + 1))
        line[$i] = $(i + 1)
    }
    note($1, "all_cpu_pct", line["cpu_pct"] + line["server_cpu_pct"])
}

# Keeps each list sorted.
function note(run, measure, value,    at) {
    for (at = ++count[run, measure]; at > 1 && values[run, measure, at - 1] > value + 0; at--)
        values[run, measure, at] = values[run, measure, at - 1]
    values[run, measure, at] = value + 0
}

function median(run, measure) {
    return values[run, measure, int(count[run, measure] / 2) + 1]
}

function row(title, situation, measure, target,    frost, sdl, has_sdl) {
    frost = median("frost-" situation, measure)
    sdl = median("sdl-" situation, measure)
    has_sdl = count["sdl-" situation, measure] > 0
    printf "%-38s %8.2f %8s %6s  %s\n", title, frost, has_sdl ? sprintf("%.2f", sdl) : "-",
        (has_sdl && sdl > 0) ? sprintf("%.2f", frost / sdl) : "-", target
}

END {
    printf "%-38s %8s %8s %6s  %s\n", "", "Frost", "SDL 3", "ratio", "target"
    row("Time to the first picture, ms", "bounce", "start_ms", "ratio at most 0.5")
    row("CPU with the X server's, % of a core", "bounce", "all_cpu_pct", "ratio at most 0.45")
    row("The same when every pixel changes", "full", "all_cpu_pct", "ratio under 1")
    row("Resident memory, MiB", "bounce", "rss_mib", "ratio under 1")
    row("Frames a second", "bounce", "fps", "60.0")
    row("The same when every pixel changes", "full", "fps", "60.0")
    row("Jitter p99, ms", "bounce", "jitter_p99_ms", "under 1 on a quiet machine")
    row("Still window: frames sent a second", "still", "fps", "0")
    row("Still window: CPU with the X server's", "still", "all_cpu_pct", "under 0.5")
}
