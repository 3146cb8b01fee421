"""The programs that build the site, and the packages that they install for it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from huntbox.core.errors import BadInput, HuntboxError
from huntbox.terminal.console import note
from huntbox.web.building.cache import cached, fingerprint

PACKAGE = Path(__file__).parents[2]
_IN_WHEEL = PACKAGE / "web" / "frontend"
FRONTEND = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parents[1] / "web"
"""The site's TypeScript, HTML, styles and locks."""

NPM_LOCK = FRONTEND / "package.json", FRONTEND / "package-lock.json"
WHEEL_LOCK = FRONTEND / "requirements.txt"

_OLDEST_NODE = 20
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0"  # those of the Pyodide in package.json
_LOG_LINES = 25


def run(purpose: str, command: Sequence[str | Path], folder: Path | None = None, **env: str) -> str:
    """Run a program and return its output. If it fails, raise with the end of its log."""
    result = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        log = (result.stdout + result.stderr).strip().splitlines()[-_LOG_LINES:]
        raise HuntboxError("\n".join([f"{purpose} failed:", *(line[:300] for line in log)]))
    return result.stdout


def node_program(name: str = "node") -> str:
    """Find `node` or `npm`, or say how to get them."""
    if program := shutil.which(name):
        return program
    raise BadInput(
        f"building the site needs Node.js, and `{name}` is not on the PATH",
        f"Install Node.js {_OLDEST_NODE} or later, with npm. Visitors to the site do not need it.",
    )


def check_node() -> None:
    """Refuse a missing or old Node.js."""
    version = run("Starting Node.js", [node_program(), "--version"]).strip()
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        cause = f"building the site needs Node.js {_OLDEST_NODE} or later, and this is {version}"
        raise BadInput(cause, "Install a newer one.")


def npm_packages() -> Path:
    """Return a `node_modules` that holds the locked packages."""

    def install(folder: Path) -> None:
        command = [node_program("npm"), "ci", "--omit=dev", "--ignore-scripts"]
        note("Installing Pyodide and the fonts with npm…")
        for file in NPM_LOCK:
            shutil.copy(file, folder)
        run("Installing the npm packages", command, folder)

    return cached("npm", fingerprint(NPM_LOCK), install) / "node_modules"


def python_packages() -> Path:
    """Return a folder that holds the pinned wheels, unpacked."""

    def install(folder: Path) -> None:
        note("Installing the Python packages for the browser…")
        pinned = ["--require-hashes", "--no-deps", "--only-binary=:all:", "-r", str(WHEEL_LOCK)]
        target = ["--target", str(folder), "--python-version", _PYTHON]
        run("Installing the wheels", [*_installer(), *pinned, *target], folder.parent)

    return cached("wheels", fingerprint([WHEEL_LOCK]), install)


def _installer() -> list[str]:
    """Return the start of a command that installs Pyodide's wheels. uv's Pythons have no pip."""
    if find_spec("pip"):
        platform = f"--platform={_PLATFORM}_wasm32"
        return [sys.executable, "-m", "pip", "install", "--no-compile", platform]
    if uv := os.environ.get("UV") or shutil.which("uv"):
        platform = f"--python-platform=wasm32-{_PLATFORM}"
        return [uv, "pip", "install", "--python", sys.executable, platform]
    raise BadInput("building the site needs pip or uv", "Run: python -m ensurepip")


def esbuild(entries: Sequence[str], out: Path, *options: str) -> None:
    """Bundle TypeScript, with the packages in the cache."""
    modules = npm_packages()
    program = [node_program(), str(modules / "esbuild" / "bin" / "esbuild")]
    command = [*program, *entries, "--bundle", "--log-level=warning", f"--outdir={out}", *options]
    run("Bundling the TypeScript", command, FRONTEND, NODE_PATH=str(modules))
