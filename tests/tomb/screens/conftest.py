import pytest

from huntbox.display.tasks import ThreadTask
from huntbox.tomb.commands.pictures import read_pictures
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.window_context import WindowContext


class FakeSpeaker:
    """Replaces the speaker, and records the tunes that it is asked to play."""

    has_device = True
    is_muted = False

    def __init__(self):
        self.played = []

    def play(self, tune):
        self.played.append(tune)

    def toggle(self):
        self.is_muted = not self.is_muted


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def context(tmp_path):
    with GameRecorder(tmp_path / "game.json", 0, CourseOutput) as recorder:
        yield WindowContext(recorder, read_pictures(), FakeSpeaker(), ThreadTask)
