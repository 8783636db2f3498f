#!/usr/bin/env bash
# The study in docs/does-emotion-help.md. Run it from the top of the project, after ./run build.
# usage: does_emotion_help.sh tune|compare
set -euo pipefail

cli=${CLI:-build/bin/robot-waiter-cli}

# With learning, a slow waiter would come to promise more time, and so seem to satisfy.
experiment() {
  "$cli" experiment "$@" --rounds 3 --set learning_rate=0 --set customer_patience=3 2>/dev/null
}

# The three best values of three parameters, by mean satisfaction.
tune() {
  for room in random dining-room rush-hour; do
    experiment "$room" --runs 500 --set "mind=$1" \
      --vary "parameter.$2" --vary "parameter.$3" --vary "parameter.$4"
  done | awk -F, -v mind="$1" '
    /^parameter/ { for (i = 1; i <= NF; i++) at[$i] = i; split($0, name); next }
    { key = name[1] "=" $1 " " name[2] "=" $2 " " name[3] "=" $3
      sum[key] += $at["final_satisfaction"]; count[key]++ }
    END { for (key in sum) printf "%.5f %s %s\n", sum[key] / count[key], mind, key }' |
    sort -r | sed -n 1,3p
}

# One row of a table. Each run counts as one value, as in an experiment's own summary.
row() {
  "$cli" experiment "$1" --runs 4000 --first-seed 1000001 --rounds 3 --set learning_rate=0 \
    --set customer_patience=3 --set "mind=$2" --set "personality=$3" --output /dev/null |
    awk -v label="| $2 | $3 |" '
      { for (i = 1; i < NF; i++) if ($(i + 2) == "±") { mean[$i] = $(i + 1); margin[$i] = $(i + 3) } }
      END { printf "%s %.1f ± %.1f%% | %.1f ± %.1f | %.3f ± %.3f |\n", label,
        100 * mean["delivered"], 100 * margin["delivered"],
        mean["delivered_steps"], margin["delivered_steps"],
        mean["final_satisfaction"], margin["final_satisfaction"] }'
}

case ${1:-} in
  tune)
    tune coper temper=0.05,0.1,0.3,0.5 haste=0.1,0.3,0.6,0.9 strain=0.2,0.5,0.8
    tune clockwork patience=0,1,3,6 haste=0.75,1,1.5,2 worth=6,10,16
    ;;
  compare)
    for room in random dining-room rush-hour storeroom; do
      echo "$room"
      row "$room" classic none
      for personality in none optimist worrier stoic hothead; do
        row "$room" coper "$personality"
      done
      row "$room" clockwork none
    done
    ;;
  *) exit 2 ;;
esac
