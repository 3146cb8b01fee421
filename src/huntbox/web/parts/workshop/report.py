"""A trial's results, in words for the page."""

import re
from collections import Counter
from dataclasses import dataclass

from huntbox.arena.faults import BotFault, Fault, log_tail, missing_return_advice
from huntbox.arena.formatting import duration, score_words
from huntbox.arena.limits import DEFAULT_LIMITS
from huntbox.core.game import LossReason
from huntbox.core.wording import counted
from huntbox.web.parts.workshop.trial import Outcome, PlayedGame, Trial


@dataclass
class FaultReport:
    """Why the bot could not go on."""

    headline: str
    advice: str
    log: str
    """The end of what it printed in that move, with any traceback."""
    line: int | None
    """The line of its file that the traceback ends in."""
    has_used_up_python: bool
    """Whether it may have filled its worker's memory, so that the next run needs a new one."""


@dataclass
class GameRow:
    """One game."""

    title: str
    outcome: Outcome
    cause: str
    score: str
    rival_score: str
    detail: str
    steps: int


@dataclass
class Report:
    """All the games so far."""

    headline: str
    outcomes: dict[str, int]
    causes: list[tuple[str, int]]
    """Its losses, counted by their cause, the commonest first."""
    games: list[GameRow]
    fault: FaultReport | None
    speed: str
    command: str
    """It plays the same games on the command line."""


def report_of(trial: Trial) -> Report:
    """Describe a trial that has played at least one game."""
    played, settings, last = trial.played, trial.settings, trial.played[-1]
    outcomes = Counter(game.outcome for game in played)
    options = f"--rules {settings.rules} --seed {settings.seed} --rounds {last.round + 1}"
    return Report(
        headline=_headline(trial, outcomes),
        outcomes={name: outcomes[name] for name in ("won", "drew", "lost")},
        causes=Counter(game.loss_reason.cause for game in played if game.loss_reason).most_common(),
        games=[_row(trial, game) for game in played],
        fault=_fault_report(last.fault, last.recording.steps) if last.fault else None,
        speed=_speed(max(game.bot.slowest for game in played), last.fault),
        command=f"huntbox arena {trial.game.name} {trial.file} {settings.rival} {options}",
    )


def _headline(trial: Trial, outcomes: Counter[Outcome]) -> str:
    """Sum up in a sentence."""
    name, rival, played = trial.file, trial.settings.rival, trial.played
    if played[-1].fault:
        return f"{name} would forfeit game {len(played)}."
    if len(played) > 1:
        record = f"won {outcomes['won']}, drew {outcomes['drew']} and lost {outcomes['lost']}"
        return f"{name} {record} against {rival}."
    verb = {"won": "beat", "drew": "drew with", "lost": "lost to"}[played[0].outcome]
    return f"{name} {verb} {rival}."


def _row(trial: Trial, game: PlayedGame) -> GameRow:
    """Describe one game."""
    seat = f", seat {game.seat + 1}" if len(game.recording.opening.players) > 1 else ""
    reason = game.loss_reason or LossReason("", "")
    return GameRow(
        title=f"Round {game.round + 1}{seat}",
        outcome=game.outcome,
        cause=reason.cause,
        score="" if game.fault else score_words(trial.game, game.score),
        rival_score="" if game.fault else score_words(trial.game, game.rival_score),
        detail=f"The bot {game.fault.reason}" if game.fault else reason.detail,
        steps=game.recording.steps,
    )


def _fault_report(fault: BotFault, steps: int) -> FaultReport:
    """Describe a fault, and find its line."""
    lines = re.findall(rf'File "{re.escape(fault.bot)}", line (\d{{1,9}})', fault.log)
    when = f"After {counted(steps, 'step')}, the" if steps else "The"
    return FaultReport(
        headline=f"{when} bot {fault.reason}",
        advice=missing_return_advice(fault.reason),
        log=log_tail(fault.log),
        line=int(lines[-1]) if lines else None,
        has_used_up_python=fault.fault is Fault.TIME or "MemoryError" in fault.reason,
    )


def _speed(slowest: float, fault: BotFault | None) -> str:
    """Compare the slowest move with the arena's limit. A move that was stopped has no time."""
    limit = duration(DEFAULT_LIMITS.move_time)
    if fault and fault.fault is Fault.TIME:
        return f"The arena allows {limit} for a move."
    return f"Its slowest move took {duration(slowest)} here. The arena allows {limit}."
