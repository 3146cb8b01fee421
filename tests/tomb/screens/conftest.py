import pytest

from huntbox.display.tasks import ThreadTask
from huntbox.tomb.commands.pictures import read_pictures
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.screens.challenge import Sitting
from huntbox.tomb.screens.logbook import Logbook


class Listener:
    """Stands in for the speaker, and keeps what it was asked to play."""

    has_device = True
    is_muted = False

    def __init__(self):
        self.heard = []

    def play(self, tune):
        self.heard.append(tune)

    def toggle(self):
        self.is_muted = not self.is_muted


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sitting(tmp_path):
    with Logbook(tmp_path / "game.json", 0, CourseOutput) as logbook:
        yield Sitting(logbook, read_pictures(), Listener(), ThreadTask)
