#!/usr/bin/env bash
# Starts the real program on the X display, clicks its board, and looks for the click's effect.
set -euo pipefail

programs=$1
folder=$(mktemp -d)
cd "$folder"

QT_QPA_PLATFORM=xcb XDG_CONFIG_HOME=$folder "$programs/robot-waiter" manual --steps 0 &
program=$!
trap 'kill "$program"; rm -r "$folder"' EXIT

window=$(xdotool search --sync --onlyvisible --name 'Manual — Robot Waiter')
xdotool mousemove --window "$window" 210 290 click 1

# The title marks a run that has unsaved clicks.
timeout 20 xdotool search --sync --name 'Manual\* — Robot Waiter'
