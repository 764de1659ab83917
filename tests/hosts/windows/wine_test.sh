#!/usr/bin/env bash
# Uses the Windows zip as a player would, in a Wine prefix that .ci/windows has made. Run it under xvfb-run: wine_test.sh ZIP
set -euo pipefail
# shellcheck source=tests/hosts/desktop/driving.sh
source "$(dirname "$0")/../desktop/driving.sh"
zip=$(realpath "$1")
scratch=$(mktemp -d)
app=
trap '[ -z "$app" ] || kill "$app" 2>/dev/null; rm -rf "$scratch"' EXIT
user=${WINEPREFIX:?}/drive_c/users/$(id -un)
log=$user/AppData/Local/fifteen-coach/fifteen-coach.log
rm -rf "$log" "$user/AppData/Roaming/fifteen-coach"

mkdir "$scratch/Мои игры"
cd "$scratch/Мои игры"
cmake -E tar xf "$zip"
mv fifteen-coach-*/* .
[ -s NOTICES.md ] || fail "the zip lacks the notices"

headers=$(x86_64-w64-mingw32-objdump -p fifteen-coach.exe)
grep -q 'Subsystem.*Windows GUI' <<<"$headers" || fail "the app would open a console window"
! grep -i 'DLL Name: lib' <<<"$headers" || fail "the app needs a library that Windows lacks"

# Wine's services would start anew for each command, and hold its output open.
wineserver --persistent
wine cmd /c exit >/dev/null 2>&1 </dev/null

board='1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7'
printf '%s\r\n' "$board" >доска.txt
# says WORDS EXIT_CODE COMMAND...
says() {
    local said status=0
    said=$(timeout 120 "${@:3}" 2>&1) || status=$?
    [[ $said == *"$1"* && $status == "$2" ]] || fail "${*:3} gave the exit code $status and said: $said"
}
says '22 moves' 0 wine fifteen-coach.com solve доска.txt
says '22 moves' 0 wine fifteen-coach.exe solve доска.txt
says '"length":22' 0 wine fifteen-coach.com solve --batch доска.txt --json
says '22 moves' 0 wine fifteen-coach.com solve - <доска.txt
says 'нет.txt' 2 wine fifteen-coach.com solve нет.txt
says '22 хода' 0 env LC_ALL=ru_RU.UTF-8 wine fifteen-coach.com solve "$board"
# In a terminal, under the name that a user types there.
says 'хода' 0 script -qec 'wine cmd /c fifteen-coach solve доска.txt --lang ru' /dev/null </dev/null
echo "the command line works with Cyrillic names, through pipes and in a terminal"

wine fifteen-coach.exe &
app=$!
window=$(timeout 120 xdotool search --sync --onlyvisible --name 'Fifteen Coach' | head -n 1)
xdotool windowfocus --sync "$window" sleep 1 key ctrl+2
await_log playing
solve_by_keys wine fifteen-coach.com

xdotool key alt+F4
await_log closed
wait "$app" || fail "the app closed with the exit code $?"
app=
[ -s "$user/AppData/Roaming/fifteen-coach/fifteen-coach.db" ] || fail "there is no database under AppData"
