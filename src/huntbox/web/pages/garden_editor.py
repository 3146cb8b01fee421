"""Editing a scenario's text. The text itself is kept by the page's TypeScript."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import gettempdir

from huntbox.core.errors import BadInput
from huntbox.core.wording import counted
from huntbox.garden.files.limits import animals_at_start
from huntbox.garden.files.scenarios import BUNDLED, bundled_text
from huntbox.garden.files.settings import shown
from huntbox.storage.file_names import safe_file_name
from huntbox.storage.output import write_text
from huntbox.storage.text import read_text
from huntbox.web.page import Page
from huntbox.web.parts.garden.sources import SeededSource, Source, check_size


@dataclass
class Verdict:
    """What a scenario holds, or else its first mistake."""

    is_sound: bool
    words: str
    line: int | None
    is_contest: bool


@dataclass
class SettingRow:
    """A setting's value in a scenario, and the range that it may have."""

    key: str
    meaning: str
    value: str
    range: str
    unit: str


class ScenarioEditor(Page):
    """Checks, reads, writes and shares the text of scenarios."""

    def bundled(self) -> dict[str, str]:
        """Return the text of each bundled scenario, by name."""
        return {name: bundled_text(name) for name in BUNDLED}

    def check(self, source: Source) -> Verdict:
        """Tell whether a scenario can run here."""
        try:
            check_size(scenario := source.scenario())
        except BadInput as error:
            words = str(error)
            return Verdict(False, words[:1].upper() + words[1:], error.line, False)
        settings = scenario.settings
        size = f"{settings['garden.width']:g} by {settings['garden.height']:g}"
        kind = "contest" if scenario.is_contest else "garden"
        words = f"A {kind} of {size}, with {counted(animals_at_start(settings), 'animal')}."
        return Verdict(True, words, None, scenario.is_contest)

    def settings(self, source: Source) -> list[SettingRow]:
        """List every setting of a sound scenario."""
        scenario = source.scenario()
        values = {key: shown(value).removesuffix(".0") for key, value in scenario.settings.items()}
        return [
            SettingRow(key, one.meaning, values[key], one.range_in_words, one.unit)
            for key, one in scenario.known_settings.items()
        ]

    def read(self, path: Path) -> str:
        """Return the text of a visitor's file, whether or not it is a sound scenario."""
        return read_text(path, "scenario")

    def write(self, name: str, text: str) -> Path:
        """Write a scenario to a file that the command line opens."""
        path = Path(gettempdir(), f"{safe_file_name(name, set())}.toml")
        write_text(path, text)
        return path

    def link(self, garden: SeededSource) -> str:
        """Return the code of a share link."""
        return garden.link()


PAGE = ScenarioEditor
