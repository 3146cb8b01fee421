"""The sandbox: on Linux, bubblewrap shows a program only the system's programs and its own folder.

It has no network, no home folder, no view of other processes and none of our variables.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from huntbox.programs.toolchains import is_in_project

WORK_FOLDER = "work"  # within a program's scratch folder, and at the sandbox's root

_HUNTBOX = Path(__file__).resolve().parents[1]
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_SETTINGS = ("alternatives", "fonts", "java*", "ld.so.*", "localtime", "ssl/openssl.cnf")
_ISOLATION = (
    *("--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--hostname", "sandbox"),
    *("--clearenv", "--proc", "/proc", "--dev", "/dev"),
)


@dataclass(frozen=True)
class Sandbox:
    """What a contained program may see, beyond the system's programs and its own folder."""

    hidden: tuple[Path, ...] = ()
    """What must stay unseen even if it lies among the system's programs: a class, its marks."""
    visible: tuple[Path, ...] = ()
    """More folders and files to show, read-only."""
    shows_huntbox: bool = False
    """Whether Huntbox can be imported. Its rulebooks are the answers to the coursework."""

    def command(
        self, words: Sequence[str], scratch: Path, environment: Mapping[str, str]
    ) -> list[str]:
        """Return a command that runs `words` in `scratch`'s work folder, and can write only there.

        The first word is a full path, or a file of the project.
        """
        temporary = scratch / "tmp"
        temporary.mkdir(exist_ok=True)
        program = None if is_in_project(words[0]) else Path(words[0])
        search_path = f"{program.parent}:" if program else ""
        variables = {"PATH": f"{search_path}/usr/local/bin:/usr/bin:/bin", "HOME": "/tmp"}
        variables |= {"LANG": "C.UTF-8", "PYTHONHASHSEED": "0", **environment}
        return [
            *(shutil.which("bwrap") or "bwrap", *_ISOLATION),
            *("--bind", str(temporary), "/tmp", "--bind", str(temporary), "/dev/shm"),
            *("--bind", str(scratch / WORK_FOLDER), f"/{WORK_FOLDER}"),
            *self._mounts(program),
            *(word for name, value in variables.items() for word in ("--setenv", name, value)),
            *("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", f"/{WORK_FOLDER}"),
            *("--", *words),
        ]

    def _mounts(self, program: Path | None) -> Iterator[str]:
        """Yield the options that show the system and the program's installation, read-only."""
        shown = [
            *map(Path, _SYSTEM),
            *(path for pattern in _SETTINGS for path in Path("/etc").glob(pattern)),
            *(_installation(program) if program else ()),
            *(path.absolute() for path in self.visible),
            *([_HUNTBOX, *_installation(Path(sys.executable))] if self.shows_huntbox else ()),
        ]
        shown = [path for path in dict.fromkeys(shown) if path.exists()]
        shown = [path for path in shown if not any(other in path.parents for other in shown)]
        for path in shown:
            yield from ("--ro-bind", str(path), str(path))
        secrets = [path.resolve() for path in self.hidden if path.exists()]
        secrets += [] if self.shows_huntbox else [_HUNTBOX]
        for secret in secrets:
            if any(other in secret.parents for other in secrets):
                continue
            for path in shown:  # A link such as /lib may show the same folder a second time.
                if secret.is_relative_to(path.resolve()):
                    yield from _covering(path / secret.relative_to(path.resolve()))


@cache
def sandbox_problem() -> str | None:
    """Return why the sandbox cannot be used on this machine, or None if it can."""
    if sys.platform != "linux":
        return "it needs Linux"
    if shutil.which("bwrap") is None:
        return "bubblewrap is not installed"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, WORK_FOLDER).mkdir()
        command = Sandbox().command([sys.executable, "-I", "-c", ""], Path(scratch), {})
        trial = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"bubblewrap cannot run here ({trial.stderr.strip()})" if trial.returncode else None


def _installation(program: Path) -> list[Path]:
    """Return what a program needs in order to run: the folder above its `bin`, such as a JDK."""
    needed = [program, program.resolve()]
    folders = [path.parents[1] for path in needed if path.parent.name == "bin"]
    if program.parent == Path(sys.executable).parent:
        folders += [Path(sys.prefix), Path(sys.base_prefix)]
        if Path(sys.executable).is_symlink():  # uv links to its Python through another link.
            folders.append((program.parent / Path(sys.executable).readlink()).parent.parent)
    private = (Path.home(), Path.home() / ".local")
    return needed + [f for f in folders if not any(path.is_relative_to(f) for path in private)]


def _covering(path: Path) -> tuple[str, ...]:
    """Return the options that put an empty folder or file in the place of `path`."""
    if path.is_dir():
        return "--tmpfs", str(path), "--remount-ro", str(path)
    return "--ro-bind", "/dev/null", str(path)
