#!/usr/bin/env bash
# Works the real program on the X display, by mouse and keyboard.
# usage: real_window.sh PROGRAMS_FOLDER click|gtk|signals|lost_display
set -euo pipefail

PATH=$1:$PATH
folder=$(mktemp -d)
cd "$folder"
export QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=1 XDG_CONFIG_HOME=$folder XDG_DATA_HOME=$folder
trap 'jobs -p | xargs -r kill -KILL; rm -rf "$folder"' EXIT
cat >run.json <<'END'
{"scenario": {"name": "Real", "board": ["..T", "...", "W.."]},
 "seed": 1, "max_steps": 9, "steps": 0, "clicks": []}
END

eventually() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.1
  done
  echo "never came true: $*" >&2
  return 1
}

# There is no window manager to hand out the focus.
focus() {
  window=$(timeout 30 xdotool search --sync --onlyvisible --name "$1" | tail -n 1)
  xdotool windowfocus --sync "$window"
}

start() {
  robot-waiter "$@" &
  program=$!
}

click_the_middle_cell() {
  focus 'Real .* Robot Waiter'
  xdotool mousemove --window "$window" 315 375 click 1
  focus 'Real\* .* Robot Waiter'
}

has_the_click() { robot-waiter-cli replay "$1" | grep -F 'add [1, 1] by user'; }
has_recovery_file() { compgen -G 'robot-waiter/recovery/*/run-1.json'; }

# GTK takes keys only a moment after its dialog appears.
type_in_gtk() {
  focus "$1"
  sleep 1.5
  xdotool key ctrl+a type --delay 40 "$2"
  sleep 0.5
}

# Its list of kinds is above its Save button, at the bottom right.
point_in_gtk() {
  eval "$(xdotool getwindowgeometry --shell "$window")"
  xdotool mousemove --window "$window" $((WIDTH - 45)) $((HEIGHT - $1)) sleep 0.3
}

case $2 in
  click)
    start run.json
    click_the_middle_cell
    xdotool key Right ctrl+s
    eventually has_the_click run.json
    ;;
  gtk)
    XDG_CURRENT_DESKTOP=GNOME NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory start joy --steps 5
    focus 'Joy .* Robot Waiter'
    xdotool key ctrl+s
    type_in_gtk 'Save recording' lesson
    grep -q libqgtk3 "/proc/$program/maps"
    echo precious >lesson.json
    point_in_gtk 23 && xdotool click 1
    focus '^Robot Waiter$'
    xdotool key Escape
    [[ $(<lesson.json) == precious ]]

    focus 'Joy .* Robot Waiter'
    xdotool key ctrl+p
    type_in_gtk 'Export chart' chart-0.5
    point_in_gtk 70 && xdotool click 5
    point_in_gtk 23 && xdotool click 1
    eventually grep -qs '<svg' chart-0.5.svg
    ;;
  signals)
    start run.json
    click_the_middle_cell
    eventually has_recovery_file
    kill -KILL "$program"
    wait "$program" || true

    start joy
    focus '^Robot Waiter$'
    xdotool key Return
    focus 'Real\* .* Robot Waiter'
    xdotool key Right sleep 0.5
    kill -TERM "$program"
    wait "$program" || (($? == 143))
    has_the_click robot-waiter/recovery/*/run-1.json
    ;;
  lost_display)
    Xvfb -displayfd 3 3>display &
    server=$!
    eventually test -s display
    kill "$server"
    wait "$server" || true
    DISPLAY=:$(<display) robot-waiter joy --screenshot joy.png
    test -s joy.png
    status=0
    DISPLAY=:$(<display) timeout 20 robot-waiter joy 2>said || status=$?
    ((status == 1))
    grep 'no display' said
    ;;
  *) exit 2 ;;
esac
