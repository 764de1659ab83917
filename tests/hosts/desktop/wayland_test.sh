#!/usr/bin/env bash
# The real window under Weston, judged by its Wayland requests. It needs GLFW 3.4. Run it under xvfb-run:
# wayland_test.sh PROGRAM CACHE_HOME
set -euo pipefail
# shellcheck source=tests/hosts/desktop/driving.sh
source "$(dirname "$0")/driving.sh"
scratch=$(mktemp -d)
XDG_CACHE_HOME=$(realpath "$2")
export XDG_CACHE_HOME XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state XDG_RUNTIME_DIR=$scratch
log=$XDG_STATE_HOME/fifteen-coach/fifteen-coach.log
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT

# A small screen of double density: 1280x720 of the desktop's units. Weston's headless mode has no seat, without which
# GLFW 3.4 crashes.
weston --backend=x11 --renderer=pixman --width=1280 --height=720 --scale=2 --socket=screen --idle-time=0 \
    >"$scratch/weston" 2>&1 &
started+=($!)
for _ in $(seq 300); do [ ! -S "$scratch/screen" ] || break; sleep 0.1; done

env -u DISPLAY WAYLAND_DISPLAY=screen WAYLAND_DEBUG=client "$1" 2>"$scratch/requests" &
started=($! "${started[@]}")
await_log started

frames() { grep -c 'wl_surface.*attach(' "$scratch/requests" || true; }
before=0
for _ in $(seq 20); do
    sleep 3
    drawn=$(($(frames) - before))
    ((before == 0 || drawn > 0)) || break
    before=$((before + drawn))
done
((before > 0)) || fail "it drew nothing"
((drawn == 0)) || fail "after a minute the idle app still drew $drawn frames in 3 seconds"
grep -q 'set_app_id("fifteen-coach")' "$scratch/requests" || fail "the window has no app id"
size=$(grep -aoE 'window[0-9]+x[0-9]+' "$XDG_DATA_HOME/fifteen-coach/fifteen-coach.db" | tail -n 1)
((${size#*x} < 720)) || fail "the window is taller than the screen: $size"
echo "on Wayland the window has its id, opens at ${size#window} and rests after $before frames"

xdotool search --onlyvisible --class Weston windowfocus --sync mousemove 640 360 key ctrl+2
await_log playing
solve_by_keys "$1"
