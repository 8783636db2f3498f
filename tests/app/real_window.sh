#!/usr/bin/env bash
# Starts the real program on the X display, clicks its board, and finds the click in what it saves.
set -euo pipefail

programs=$1
folder=$(mktemp -d)
cd "$folder"
cat >run.json <<'END'
{"scenario": {"name": "Real", "board": ["..T", "...", "W.."]},
 "seed": 1, "max_steps": 9, "steps": 0, "clicks": []}
END

QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=1 XDG_CONFIG_HOME=$folder "$programs/robot-waiter" run.json &
program=$!
trap 'kill "$program"; rm -r "$folder"' EXIT

wait_for_title() { timeout 30 xdotool search --sync --onlyvisible --name "$1 .* Robot Waiter"; }

window=$(wait_for_title 'Real')
xdotool windowfocus --sync "$window" mousemove --window "$window" 235 265 click 1
wait_for_title 'Real\*'
xdotool key Right ctrl+s
wait_for_title 'Real'

"$programs/robot-waiter-cli" replay run.json | grep -F 'add [1, 1] by user'
