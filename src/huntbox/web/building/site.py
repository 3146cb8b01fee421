"""Building the site.

All but `index.html` and the service worker is in one folder that is named after the sources. So a
browser can never mix the files of two releases, however a host tells it to cache them.
"""

import json
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from huntbox.display.canvas import blank_canvas
from huntbox.terminal.console import note
from huntbox.web.building import tools
from huntbox.web.building.cache import cached, fingerprint, source_files
from huntbox.web.building.tools import FRONTEND, NPM_LOCK, PACKAGE, WHEEL_LOCK
from huntbox.web.page import page_named, page_names

_PYODIDE = "pyodide.asm.mjs", "pyodide.asm.wasm"
_COUNTED = "pyodide.asm.wasm", "library.bin", "files.bin"  # by the progress bar
_BROWSER = "--format=esm", "--target=es2022", "--minify", "--entry-names=[name]"
_PYODIDE_LICENCE = (
    "Pyodide is under the Mozilla Public License 2.0, and its source is at\n"
    "https://github.com/pyodide/pyodide. It includes Python, under the PSF License."
)


def built_site() -> Path:
    """Return a folder that holds the site, built now unless it is in the cache."""
    python_sources = [*_package_files(), *source_files(FRONTEND / "tools"), *NPM_LOCK, WHEEL_LOCK]
    code = fingerprint([*python_sources, *source_files(FRONTEND / "src")])
    return cached("site", code, partial(_build, f"release-{code}", fingerprint(python_sources)))


def _package_files() -> list[Path]:
    """List Huntbox's own Python files and their data."""
    return [file for file in source_files(PACKAGE) if not file.is_relative_to(FRONTEND)]


def _build(name: str, python_code: str, site: Path) -> None:
    """Build the release with this name. A change to TypeScript alone skips the slow part."""
    tools.check_node()
    tools.npm_packages()
    tools.python_packages()
    note("Building the site…")
    python = cached("python", python_code, _build_python)
    # Their modes are not copied, since Pyodide makes files that anyone may change.
    release = shutil.copytree(python, site / name, copy_function=shutil.copyfile)
    size = sum((release / file).stat().st_size for file in _COUNTED)
    tools.esbuild(
        ["src/main.ts", "src/worker/worker.ts", "src/worker/bot-worker.ts", "src/styles/site.css"],
        release,
        *(*_BROWSER, "--splitting", "--loader:.woff2=file", "--external:node:*", "--external:ws"),
        f"--define:PYTHON_BYTES={size}",
    )
    shutil.copy(FRONTEND / "src" / "icon.svg", release)
    (release / "licences.txt").write_text(_licences(), "utf-8")
    page = (FRONTEND / "src" / "index.html").read_text("utf-8")
    (site / "index.html").write_text(page.replace("$RELEASE", name), "utf-8")
    files = [file.relative_to(release).as_posix() for file in source_files(release)]
    defines = f"--define:RELEASE={json.dumps(name)}", f"--define:FILES={json.dumps(files)}"
    tools.esbuild(["src/service-worker.ts"], site, "--target=es2022", *defines)


def _build_python(release: Path) -> None:
    """Write Pyodide, the archives of Python code and the pages' pictures."""
    pyodide = tools.npm_packages() / "pyodide"
    for file in _PYODIDE:
        shutil.copy(pyodide / file, release)
    # Pyodide's list of its own packages, none of which the site has.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (release / "pyodide-lock.json").write_text(json.dumps(lock))
    with TemporaryDirectory() as scratch:
        for_node = "--platform=node", "--format=esm", "--out-extension:.js=.mjs"
        tools.esbuild(["tools/pack.ts"], Path(scratch), *for_node)
        folders = pyodide, tools.python_packages(), PACKAGE, release
        tools.run("Loading the pages", [tools.node_program(), Path(scratch, "pack.mjs"), *folders])
    _draw_pictures(release / "pictures")


def _draw_pictures(folder: Path) -> None:
    """Draw every page's pictures with the desktop's back end."""
    folder.mkdir()
    for page in map(page_named, page_names()):
        for name, (width, height, draw) in page.pictures().items():
            draw(canvas := blank_canvas(width, height))
            canvas.image().save(folder / f"{name}.webp", quality=82)


def _licences() -> str:
    """Gather the licences of the packages whose code and fonts are in the site."""
    texts = [
        f"{file.relative_to(folder).as_posix()}\n\n{file.read_text('utf-8')}"
        for folder in (tools.npm_packages(), tools.python_packages())
        for file in sorted(folder.rglob("LICENSE*"))
    ]
    return f"\n\n{'-' * 72}\n\n".join([_PYODIDE_LICENCE, *texts])
