"""Making students' submissions, and saying which tools their tests need."""

import csv
import io
import shutil
import zipfile

import pytest

from huntbox.programs.sandbox import sandbox_problem

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="no JDK is installed")
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
needs_sandbox = pytest.mark.skipif(
    bool(sandbox_problem()), reason=f"there is no sandbox: {sandbox_problem()}"
)
SANDBOX_IF_ANY = ["--no-sandbox"] if sandbox_problem() else []


def as_bytes(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in as_bytes(files).items():
            archive.writestr(name, data)
    return buffer.getvalue()


def lay_out(folder, files):
    """Write files under a folder. A name that ends in a slash is an empty folder."""
    for name, data in as_bytes(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(data)
    return folder


def gradebook(folder):
    with (folder / "gradebook.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
