#!/usr/bin/env bash
# Draws the manual's pictures anew. Run it from the top of the project, after ./run test.
# The animation needs ffmpeg. mood.png is what the example in docs/python.md draws.
set -euo pipefail

cmake --build build --target pictures
export PATH=$PWD/build/bin:$PATH QT_QPA_PLATFORM=offscreen
# No one's own preferences or answers may show.
rm -rf build/blank
export XDG_CONFIG_HOME=$PWD/build/blank XDG_DATA_HOME=$PWD/build/blank
robot-waiter frustration --seed 1 --steps 12 --screenshot docs/pictures/window.png
robot-waiter colony --steps 18 --screenshot docs/pictures/inspector.png
robot-waiter-cli experiment rush-hour --runs 10000 --vary chance.add=0:0.7:0.05 \
  --vary chance.remove=0.75,1 --output build/crowd.csv >build/crowd.txt
pictures docs/pictures build/crowd.csv
ffmpeg -loglevel error -y -framerate 1.6 -start_number 100 -i docs/pictures/frame-%d.png -final_delay 250 \
  -vf 'scale=800:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' \
  docs/pictures/coping.gif
rm docs/pictures/frame-*.png
./run web --build
build/emscripten/bin/node tests/web/picture.ts
