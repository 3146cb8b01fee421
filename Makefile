# Needs only Python and make. If uv is missing, it is installed privately in .tools.
PYTHON ?= python3
UV ?= $(shell command -v uv || echo .tools/bin/uv)

# The tests start the real command hundreds of times, which is slow without cached bytecode.
unexport PYTHONDONTWRITEBYTECODE
export UV_COMPILE_BYTECODE = 1

.PHONY: play web test test-web lint lint-web bench

# `make play ARGS="tomb play"` skips the menu. Numba comes along wherever it has wheels.
# So does pip, or the `pip install` lines for the other extras would reach another Python.
play: | $(UV)
	@$(UV) sync --quiet --frozen --inexact --no-dev --extra fast \
		--no-build-package numba --no-build-package llvmlite --no-build-package numpy \
		|| { echo "Going on without the extra 'fast'." >&2; $(UV) sync --frozen --inexact --no-dev; }
	@test -x .venv/bin/pip || $(UV) pip install --quiet --python .venv pip || true
	@$(UV) run --no-sync huntbox $(ARGS)

# This needs Node.js. `make web ARGS="--export site"` writes the site to a folder.
web: | $(UV)
	@$(UV) sync --quiet --frozen --inexact --no-dev
	@$(UV) run --no-sync huntbox web $(ARGS)

test: | $(UV)
	$(UV) run --frozen --all-extras pytest -n auto --dist loadgroup $(ARGS)

# These drive real browsers, so they also need Node.js, Chromium and Firefox.
test-web: | $(UV)
	$(UV) run --frozen --all-extras --with-requirements tests/browser/requirements.txt \
		python -m pytest tests/browser $(ARGS)

lint-web: web/node_modules | $(UV)
	$(UV) run --frozen python -m huntbox.web.building.page_types > web/python-pages.d.ts
	cd web && npm run --silent lint

web/node_modules: web/package-lock.json
	cd web && npm ci --ignore-scripts
	@touch $@

lint: | $(UV)
	$(UV) sync --locked --all-extras
	$(UV) run --no-sync ruff check .
	$(UV) run --no-sync ruff format --check .
	$(UV) run --no-sync mypy
	$(UV) run --no-sync lint-imports
	@if command -v actionlint >/dev/null; then echo actionlint; actionlint; \
		else echo "actionlint is not installed, so .github/workflows is not checked."; fi

# The peers get an environment of their own, so they never become Huntbox's dependencies.
BENCHMARKS ?= $(wildcard benchmarks/*.py)
bench: | $(UV)
	$(UV) venv --quiet --allow-existing .venv-bench
	$(UV) pip install --quiet --python .venv-bench -e ".[rl]" -r benchmarks/requirements.txt
	$(UV) pip install --quiet --python .venv-bench --no-deps --upgrade kaggle-environments
	@status=0; for script in $(BENCHMARKS); do \
		echo; echo "== $$script"; .venv-bench/bin/python $$script || status=1; \
	done; exit $$status

# Debian's Python cannot make a venv without another package, but may still have pip.
.tools/bin/uv:
	($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv) \
		|| $(PYTHON) -m pip install --quiet --upgrade --target .tools uv
