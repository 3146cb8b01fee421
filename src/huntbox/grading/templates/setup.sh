#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. Add any other compiler that you need.
set -euo pipefail
cd "$(dirname "$0")"
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y bubblewrap default-jdk nodejs python3-pip
# The image's own Python may be too old for Huntbox, and uv can fetch a newer one.
python3 -m pip install --target .tools uv
.tools/bin/uv venv --python '>=3.11' .venv
.tools/bin/uv pip install --python .venv -r requirements.txt
