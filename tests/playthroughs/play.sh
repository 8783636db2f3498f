#!/usr/bin/env bash
# Prints each playthrough into a folder. `./run playthroughs` writes printed/ again, and a test
# compares that with what the program prints now, so a change of behaviour shows in a diff.
# usage: play.sh ROBOT_WAITER_CLI FOLDER
set -euo pipefail

cli=$(realpath "$1")
mkdir -p "$2"
folder=$(realpath "$2")
cd "$(dirname "${BASH_SOURCE[0]}")"

play() { "$cli" "${@:2}" >"$folder/$1" 2>/dev/null; }

play clicks.jsonl replay clicks.json --format jsonl --explain
play clicks.csv replay clicks.json --format csv --explain
play frustration.txt run frustration --explain
play frustration.csv run frustration --format csv
play worrier.jsonl run random --seed 2 --set personality=worrier --set expected_time=24 --format jsonl
play hothead.csv run random --seed 2 --rounds 2 --set personality=hothead --set expected_time=30 \
  --set formulas=summary --set pad=paper --format csv
play storeroom.txt run storeroom --rounds 2 --explain
play wet-floor.txt run wet-floor --rounds 10
play wet-floor.jsonl run wet-floor --format jsonl --explain
play two-friends.txt run two-friends --explain
play narrow-door.jsonl run narrow-door --format jsonl
play full-house.csv run full-house --format csv

play experiment.csv experiment random --runs 3 --rounds 2 --set expected_time=40 \
  --vary personality=none,optimist --vary chance.add=0.2:0.4:0.2
play late-experiment.csv experiment frustration --runs 1 --vary blocked_guess=1,2
play learning-experiment.csv experiment changing-luck --runs 2 --rounds 3 --set switch_chance=0.5 \
  --vary mind=coper,learner
play restaurant-experiment.csv experiment narrow-door --runs 2 --rounds 2

for story in blacksmith rivals grudge rumour colony; do
  play "$story.txt" story "$story" --explain
done
play rumour.json story rumour --format json --explain
play colony.json story colony --format json
play colony-ann.txt inspect colony --step 22 --agent ann
