"""Fixtures for every test: a private data folder, the real command, a real display."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.command import Command
from tests.support.desktop import Desktop, virtual_display

AMBIENT = (
    *("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "GDK_SCALE"),
    *("NO_COLOR", "FORCE_COLOR", "COLORTERM", "LINES", "COLUMNS"),
)

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keep saves and progress out of the user's own folder, and windows off their screen."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("HUNTBOX_DATA", str(folder))
    for name in AMBIENT:
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def huntbox(tmp_path):
    """The real command, run in an empty folder."""
    command = Command(tmp_path)
    yield command
    command.close()


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture
def desktop(display, tmp_path):
    """Opens the real command's window on a virtual display, and works its keys and mouse."""
    desktop = Desktop(display, tmp_path)
    yield desktop
    desktop.close()


@pytest.fixture
def samples():
    """The folder of the courses' own files, which are not ours to ship."""
    folder = os.environ.get("HUNTBOX_SAMPLES")
    if not folder:
        pytest.skip("HUNTBOX_SAMPLES does not name the folder of the courses' sample files")
    return Path(folder)
