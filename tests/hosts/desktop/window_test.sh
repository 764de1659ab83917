#!/usr/bin/env bash
# Drives the real window with xdotool. Run it under xvfb-run: window_test.sh PROGRAM CACHE_HOME
set -euo pipefail
# shellcheck source=tests/hosts/desktop/driving.sh
source "$(dirname "$0")/driving.sh"
program=$1
scratch=$(mktemp -d)
export XDG_CACHE_HOME=${FIFTEEN_TEST_CACHE:-$2} XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state LANGUAGE=en
log=$XDG_STATE_HOME/fifteen-coach/fifteen-coach.log
app=
trap '[ -z "$app" ] || kill "$app" 2>/dev/null; rm -rf "$scratch"' EXIT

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
for _ in $(seq 600); do ! grep -qs 1120x700 "$database" || break; sleep 0.1; done
grep -qs 1120x700 "$database" || fail "the window's size was not saved"
# One write, and perhaps one for the first size and one for a stall of the machine.
(($(writes) - before <= 3)) || fail "20 steps of a resize made $(($(writes) - before)) writes"

solve_by_keys "$program"

# solve_in_layout LAYOUT TAKE_BACK UP LEFT DOWN RIGHT, by X's codes for the keys' places. Each move is made, taken back
# and made again, so the board is solved only if all five keys do their jobs.
solve_in_layout() {
    local -A code=([Up]=$3 [Left]=$4 [Down]=$5 [Right]=$6)
    local deal keys solution move solved
    setxkbmap "$1"
    deal=$(last_deal)
    solved=$(grep -c 'solved in' "$log")
    xdotool key 57 # N
    for _ in $(seq 600); do [ "$(last_deal)" = "$deal" ] || break; sleep 0.1; done
    mapfile -t solution < <(solution_keys "$program")
    for move in "${solution[@]}"; do keys+=("${code[$move]}" "$2" "${code[$move]}"); done
    xdotool key --delay 0 "${keys[@]::${#keys[@]}-2}"
    for _ in $(seq 600); do [ "$(grep -c 'solved in' "$log")" = "$solved" ] || return 0; sleep 0.1; done
    fail "the keys of the layout $1 did not solve $(last_deal)"
}
solve_in_layout fr 25 52 38 39 40
solve_in_layout de 29 25 38 39 40
solve_in_layout ru 52 25 38 39 40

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
