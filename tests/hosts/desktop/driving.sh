# shellcheck shell=bash
# What the tests of the real window share. They name the app's log before they use it.
log=

fail() {
    echo "FAILED: $1"
    cat "$log" 2>/dev/null
    exit 1
}

await_log() {
    for _ in $(seq 1200); do
        grep -qs "$1" "$log" && return
        sleep 0.1
    done
    fail "the log never said: $1"
}

last_deal() { tr -d '\r' <"$log" | sed -n 's/.*playing //p' | tail -n 1; }

# solution_keys PROGRAM...: the arrow keys that solve the last deal, one a line.
solution_keys() {
    # The letters are the tiles' directions, and the keys steer the blank.
    local -A key=([U]=Down [D]=Up [L]=Right [R]=Left)
    local move count
    "$@" solve "$(last_deal)" --json | sed 's/.*"letters": *"\([^"]*\)".*/\1/' | grep -o '[UDLR][0-9]*' |
        while read -r move; do
            count=${move:1}
            for _ in $(seq "${count:-1}"); do echo "${key[${move:0:1}]}"; done
        done
}

# solve_by_keys PROGRAM...: 20 moves to and fro, then the solution.
solve_by_keys() {
    local -A back=([Up]=Down [Down]=Up [Left]=Right [Right]=Left)
    local keys solution
    mapfile -t solution < <(solution_keys "$@")
    [ ${#solution[@]} -gt 0 ] || fail "the command line did not solve $(last_deal)"
    for _ in $(seq 10); do keys+=("${solution[0]}" "${back[${solution[0]}]}"); done
    keys+=("${solution[@]}")
    # With no delay each key is down for less than a frame. One lost tap would change the count or miss the goal.
    xdotool key --delay 0 "${keys[@]}"
    await_log "solved in ${#keys[@]} moves"
    echo "20 instant taps, then the solution of $(last_deal): all ${#keys[@]} moves arrived"
}
