"""The garden's marker: it gets a student's tracks, and holds them against each rule."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import resources

from huntbox.core.errors import BadInput
from huntbox.garden.grading.checks import RULES, Breach, GardenOptions, TooShort, first_breach
from huntbox.garden.grading.diagram import path_picture
from huntbox.garden.grading.tracks import Tracks, is_tracks, read_tracks
from huntbox.grading.findings import Check, CheckResult, Evidence, Findings
from huntbox.grading.marker import Marker
from huntbox.grading.mistake import Mistake
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.project import Conventions
from huntbox.programs.submitted_files import Files, paths_ending


class GardenMarker(Marker[GardenOptions]):
    """Marks the tracks that were handed in, or else those that the program writes."""

    rulesets = ("solo",)
    options_type = GardenOptions

    def usual_checks(self) -> Sequence[Check]:
        """Return a check for each rule that tracks can show."""
        return list(RULES)

    def conventions(self) -> Conventions:
        """Return the likely names of a garden's main class."""
        return Conventions(main_names=("Garden", "GardenApp"))

    def needs_program(self, files: Files) -> bool:
        """Tell whether to run it. Most gardens open a window, so their own tracks are used."""
        return self.options.always_run or not _tracks_among(files)

    def handout(self) -> str:
        """Return the task, for this garden's size."""
        source = (
            "Your program is run with no screen, so it must open no window."
            if self.options.always_run
            else "Hand the file in beside your code."
        )
        text = resources.files(__package__).joinpath("handout.md").read_text(encoding="utf-8")
        return text.format(width=self.options.width, height=self.options.height, source=source)

    def mark(self, program: BuiltProgram) -> Findings:
        """Get the tracks, and judge them."""
        files = program.files
        if program.command:
            with program.start(dict.fromkeys(_tracks_among(files))) as run:
                result = run.finish()
                if result.fault:
                    return Findings(tuple(CheckResult.of_fault(c.id, result) for c in RULES))
                listing = run.files().items()
                files = {name: file.read() for name, file in listing if name.endswith(".csv")}
        try:
            if not (names := _tracks_among(files)):
                raise BadInput("It wrote no tracks.csv, and none was handed in")
            return self._judged(read_tracks(files[names[0]]))
        except BadInput as error:
            problem = (Evidence("The problem", str(error.in_file(names[0]) if names else error)),)
            message = "There are no tracks that can be read."
            return Findings(tuple(CheckResult(check.id, 0, message, problem) for check in RULES))

    def _judged(self, tracks: Tracks) -> Findings:
        """Hold the tracks against each rule."""
        results = []
        mistakes: dict[str, Mistake] = {}
        for check, rule in RULES.items():
            try:
                breach = first_breach(rule, tracks, self.options)
            except TooShort as lack:
                results.append(CheckResult(check.id, None, str(lack)))
                continue
            if breach:
                results.append(
                    CheckResult(check.id, 0, breach.message, self._shown(tracks, breach))
                )
                mistakes.setdefault(breach.mistake.id, replace(breach.mistake, check=check.id))
            else:
                results.append(CheckResult(check.id, 1))
        return Findings(tuple(results), tuple(mistakes.values()))

    def _shown(self, tracks: Tracks, breach: Breach) -> tuple[Evidence, ...]:
        """Return a picture of a breach, and the ladybird's rows around it."""
        near = dict.fromkeys(tracks.ladybird_at(breach.tick + n) for n in range(-2, 3))
        rows = [f"{tick:6}{place.real:10.3f}{place.imag:10.3f}" for tick, place, _ in near]
        picture = path_picture(tracks, self.options, breach.tick)
        return (
            Evidence(f"Her path, and her circle on tick {breach.tick}", picture=picture),
            Evidence(breach.message.rstrip("."), "\n".join([f"  tick{'x':>10}{'y':>10}", *rows])),
        )


def _tracks_among(files: Files) -> list[str]:
    """Return the names of the files that hold tracks, `tracks.csv` first."""
    paths = sorted(paths_ending(files, ".csv"), key=lambda path: path.name != "tracks.csv")
    return [str(p) for p in paths if p.name == "tracks.csv" or is_tracks(files[str(p)])]


MARKER = GardenMarker
