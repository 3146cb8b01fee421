#!/usr/bin/env bash
# Makes the README's two films and the scenarios' figures. Run it in Huntbox's environment.
# pirate.png is an 80 x 25 xterm after `huntbox pirate --bury --rules captain --bot expert --seed 4`
# and the answers 1, Mary Read, 30, b7, e5, c7, j1.
set -euo pipefail
cd "$(dirname "$0")"
game=$(mktemp -d)/game.json

huntbox replay ../../tests/tomb/proofs/throne.json --export tomb.gif --from 3430 --width 400 --speed 1.25

huntbox garden run meadow --seed 3 --ticks 240 --engine plain --record "$game" \
  --set garden.width=780 --set garden.height=540 --set garden.patches=3 --set garden.shrubs=2 \
  --set ladybirds.count=12 --set birds.count=2
huntbox replay "$game" --export garden.gif --from 120 --width 480

python ../../examples/phase_plot.py cycles.png
python ../../examples/drought.py drought.png
python -c 'from huntbox.garden.api import Model
garden = Model("valley", seed=1)
garden.step(1800)
garden.picture().save("valley.jpg", quality=85)'
