"""The two archives of Python code that the browser loads.

`library.bin` is the standard library and the pure packages, which Python imports from the zip.
`files.bin` is unpacked: it has Huntbox, which reads files beside its code, and compiled packages.
Whatever a page imports is stored as bytecode, which halves the time to start. Only the browser's
own version of Python can make that, so `web/tools/pack.ts` runs this module in Pyodide.

Each is a plain zip that is gzipped whole. That is smaller than a compressed zip, and the browser
expands it faster than Python would. A name that ended in `.gz` would make some hosts expand it.
"""

import gzip
import marshal
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

_UNPACKED = "huntbox", "pydantic_core"
_LEFT_OUT = re.compile(
    r"(bin|_pyrepl|multiprocessing|wsgiref|xmlrpc|pydantic/v1)/.*|.*(__pycache__/.*|\.pyi)"
    r"|huntbox/(display|envs|web/building|web/frontend|\w+/commands)/.*|.*\.dist-info/.*"
)
# The rest keep their source, for a bot's traceback and for the description of a view.
_WITHOUT_SOURCE = re.compile(r"pydantic_core/.*|huntbox/(\w+/)?(art|drawing|files|screens)/.*")
# Reading a first file imports these.
_IMPORTED_LATE = "charset_normalizer", "importlib.readers", "importlib.resources._adapters"
_FILES = "/files"  # where the worker unpacks files.bin
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # Python then never looks at the source.


def pack(standard_library: str, wheels: str, huntbox: str, out: str) -> None:
    """Import every page, and write both archives in the folder `out`."""
    _import_pages()
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with _archive(Path(out, "library.bin")) as library, _archive(Path(out, "files.bin")) as files:
        for origin, name, data in _contents(standard_library, Path(wheels), Path(huntbox)):
            if _LEFT_OUT.fullmatch(name):
                continue
            is_imported = origin in imported and name.endswith(".py")
            if name.partition("/")[0] in _UNPACKED:
                has_source = not (is_imported and _WITHOUT_SOURCE.fullmatch(name))
                if has_source:
                    _add(files, name, data)
                if is_imported:
                    compiled = _cache_name(name) if has_source else f"{name}c"
                    _add(files, compiled, _bytecode(data, f"{_FILES}/{name}"))
            elif is_imported:
                _add(library, f"{name}c", _bytecode(data, name, optimize=2))
            else:
                _add(library, name, data)


def _import_pages() -> None:
    """Import what the worker will, and read the pages' types, which imports more of pydantic."""
    import huntbox.web.bridge
    import huntbox.web.parts.workshop.bot_host  # noqa: F401
    from huntbox.web.page import method_names, method_of, page_named, page_names

    for module in _IMPORTED_LATE:
        import_module(module)
    for page in map(page_named, page_names()):
        for name in method_names(page):
            method_of(page, name)


def _contents(
    standard_library: str, wheels: Path, huntbox: Path
) -> Iterator[tuple[str, str, bytes]]:
    """Yield each file's path now, its name in an archive and its bytes."""
    with ZipFile(standard_library) as archive:
        for name in archive.namelist():
            yield f"{standard_library}/{name}", name, archive.read(name)
    for folder, root in (wheels, wheels), (huntbox, huntbox.parent):
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                yield str(path), path.relative_to(root).as_posix(), path.read_bytes()


@contextmanager
def _archive(path: Path) -> Iterator[ZipFile]:
    """Yield a zip to fill, and then write it gzipped."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        yield archive
    path.write_bytes(gzip.compress(buffer.getvalue(), 6, mtime=0))


def _cache_name(name: str) -> str:
    """Return where Python looks for the bytecode of a source file."""
    source = PurePosixPath(name)
    return f"{source.parent}/__pycache__/{source.stem}.{sys.implementation.cache_tag}.pyc"


def _bytecode(source: bytes, name: str, optimize: int = 0) -> bytes:
    """Compile a module to the contents of a `.pyc` file. Level 2 leaves out its docstrings."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)


def _add(archive: ZipFile, name: str, data: bytes) -> None:
    """Add a file with no date, so that the same sources give the same archive."""
    archive.writestr(ZipInfo(name), data)
