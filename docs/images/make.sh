#!/usr/bin/env bash
# Makes the README's two films with Huntbox's own export. Run it with `huntbox` on the PATH.
# pirate.png is an 80 x 25 xterm after `huntbox pirate --bury --rules captain --bot expert --seed 4`
# and the answers 1, Mary Read, 30, b7, e5, c7, j1.
set -euo pipefail
cd "$(dirname "$0")"
game=$(mktemp -d)/game.json

huntbox tomb run ../../src/huntbox/tomb/files/levels/campaign/echoes.csv \
  --rules restless --bot planner --record "$game"
huntbox replay "$game" --export tomb.gif --width 400 --speed 1.25

huntbox garden run meadow --seed 3 --ticks 240 --engine plain --record "$game" \
  --set garden.width=780 --set garden.height=540 --set garden.patches=3 --set garden.shrubs=2 \
  --set ladybirds.count=12 --set birds.count=2
huntbox replay "$game" --export garden.gif --from 120 --width 480
