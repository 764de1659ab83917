#!/usr/bin/env bash
# Drives the real window with xdotool. Run it under xvfb-run: window_test.sh PROGRAM CACHE_HOME
set -euo pipefail
program=$1
scratch=$(mktemp -d)
export XDG_CACHE_HOME=${FIFTEEN_TEST_CACHE:-$2} XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state LANGUAGE=en
log=$XDG_STATE_HOME/fifteen-coach/fifteen-coach.log
app=
trap '[ -z "$app" ] || kill "$app" 2>/dev/null; rm -rf "$scratch"' EXIT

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

refused_with() {
    local words=$1 said
    shift
    said=$(timeout 60 env "$@" "$program" 2>&1) && fail "a window opened with $*"
    [[ $said == *"$words"* && $said == *--help* ]] || fail "with $* it said: $said"
}

refused_with "no display" -u DISPLAY -u WAYLAND_DISPLAY
refused_with "OpenGL 3.3" MESA_GL_VERSION_OVERRIDE=2.1

env -u WAYLAND_DISPLAY "$program" &
app=$!
window=$(timeout 120 xdotool search --sync --onlyvisible --name 'Fifteen Coach' | head -n 1)
xdotool windowfocus --sync "$window" key ctrl+2
await_log playing

# SQLite counts a file's write transactions in bytes 24 to 27.
database=$XDG_DATA_HOME/fifteen-coach/fifteen-coach.db
writes() { od -An -j24 -N4 -tu4 --endian=big "$database"; }
before=$(writes)
steps=()
for width in $(seq 1101 1120); do steps+=(windowsize "$window" "$width" 700 sleep 0.1); done
xdotool "${steps[@]}"
for _ in $(seq 600); do grep -qs 1120x700 "$database" && break || sleep 0.1; done
grep -qs 1120x700 "$database" || fail "the window's size was not saved"
# One write, and perhaps one for the first size and one for a stall of the machine.
(($(writes) - before <= 3)) || fail "20 steps of a resize made $(($(writes) - before)) writes"

board=$(sed -n 's/.*playing //p' "$log")
letters=$("$program" solve "$board" --json | sed 's/.*"letters": *"\([^"]*\)".*/\1/')

# The letters are the tiles' directions, and the keys steer the blank.
declare -A key=([U]=Down [D]=Up [L]=Right [R]=Left) undo=([U]=Up [D]=Down [L]=Left [R]=Right)
keys=()
for _ in $(seq 10); do keys+=("${key[${letters:0:1}]}" "${undo[${letters:0:1}]}"); done
for move in $(grep -o '[UDLR][0-9]*' <<<"$letters"); do
    count=${move:1}
    for _ in $(seq "${count:-1}"); do keys+=("${key[${move:0:1}]}"); done
done

# With no delay each key is down for less than a frame. One lost tap would change the count or miss the goal.
xdotool key --delay 0 "${keys[@]}"
await_log "solved in ${#keys[@]} moves"
echo "20 instant taps, then the solution of $board: all ${#keys[@]} moves arrived"

# A new size waits half a second before it is saved, so only the save at exit can have stored this one.
xdotool windowsize --sync "$window" 1130 710 sleep 0.2
kill -TERM "$app"
status=0
wait "$app" || status=$?
app=
((status == 143)) || fail "SIGTERM gave the exit code $status"
grep -qs closed "$log" || fail "SIGTERM did not close the app in order"
grep -qs 1130x710 "$database" || fail "SIGTERM skipped the save at exit"
[[ $(stat -c %a "${database%/*}") == 700 ]] || fail "others can read the data folder"
