"""Formatting that the terminal, the CSV files and the report share."""

from collections.abc import Sequence

from huntbox.arena.schedule import Schedule
from huntbox.core.game import AnyGame
from huntbox.core.wording import counted

_NEGATED = "minus "


def summary_facts(rules: str, schedule: Schedule) -> list[str]:
    """Return short phrases that describe a tournament."""
    return [
        f"{rules} rules",
        counted(schedule.bots, "bot"),
        *([f"{schedule.seats} seats"] if schedule.seats > 1 else []),
        counted(schedule.rounds, "sampled round" if schedule.is_sampled else "round"),
        counted(len(schedule), "match"),
        f"seed {schedule.seed}",
    ]


def percentage(share: float | None) -> str:
    """Format a share as a percentage. Only exactly 0 and exactly 1 become 0% and 100%."""
    if share is None:
        return "-"
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def score_headings(game: AnyGame) -> list[str]:
    """Name the parts of a score. One called "minus ticks" is shown as plain ticks."""
    return [name.removeprefix(_NEGATED) for name in game.contest.score_names]


def solo_ranking_note(game: AnyGame) -> str:
    """Explain why, in a game for one, a bot may stand above one with a better rating."""
    return f"Rank goes by {score_headings(game)[0]}, and then by rating."


def score_shown(game: AnyGame, score: Sequence[float]) -> list[float]:
    """Return a score as it reads under `score_headings`."""
    parts = zip(game.contest.score_names, score, strict=True)
    return [0 - part if name.startswith(_NEGATED) else part for name, part in parts]


def score_words(game: AnyGame, score: Sequence[float]) -> str:
    """Write a score as "points 55, digs 0"."""
    parts = zip(score_headings(game), score_shown(game, score), strict=True)
    return ", ".join(f"{name} {round(part, 1):,g}" for name, part in parts)


def duration(seconds: float) -> str:
    """Write a time as "0.25 ms", "40 ms" or "1.5 s"."""
    if seconds >= 0.9995:
        return f"{round(seconds, 2):g} s"
    return f"{seconds * 1000:.2g} ms" if seconds < 0.01 else f"{seconds * 1000:.0f} ms"


def mean_cells(game: AnyGame, means: Sequence[float]) -> list[str]:
    """Format the parts of a mean score, or dashes for a bot that never finished a game."""
    if not means:
        return ["-"] * len(game.contest.score_names)
    return [f"{mean:.{2 if abs(mean) < 10 else 1}f}" for mean in score_shown(game, means)]
