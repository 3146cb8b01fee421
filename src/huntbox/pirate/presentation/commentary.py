"""Puts a game into words. It is given no secret, so it can tell none."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from huntbox.core.wording import counted, listed
from huntbox.pirate.events import Bought, Dug, Event, MissedTurn, Retired
from huntbox.pirate.presentation.labels import Label
from huntbox.pirate.rules import spoken_lines
from huntbox.pirate.rules.shovel import first_shovel
from huntbox.pirate.view import Hole, Phase, Scene, Treasure
from huntbox.terminal.console import printable

GREETING = "Ahoy! Gather round, and bring a shovel."
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}


class Tone(StrEnum):
    """How some words stand out. `NAME` and `SEAT` take the colour of their line's seat."""

    PLAIN = "plain"
    STRONG = "strong"
    GOLD = "gold"
    NAME = "name"
    SEAT = "seat"


@dataclass(frozen=True)
class Remark:
    """One line: its parts with their tones, and the seat that it is about."""

    parts: tuple[tuple[str, Tone], ...]
    seat: int = 0
    is_spoken: bool = False
    """Whether a pirate says it aloud."""


class Commentary:
    """The remarks on one game."""

    def __init__(self, scene: Scene, labels: Sequence[Label]) -> None:
        self._names = [printable(player.name) for player in scene.players]
        self._labels = labels

    def on_start(self, scene: Scene) -> Iterator[Remark]:
        """Say who got how many Dig Points, and at what cost."""
        for seat, player in enumerate(scene.players):
            cost = first_shovel(player.digs).price
            words = f": {player.digs} Dig Points for {cost}, leaving {player.points} Pirate Points."
            yield self._about(seat, words)

    def on_turn(self, seat: int, phase: Phase) -> list[Remark]:
        """Pete calls the player to dig, or the player says that their shovel is broken."""
        if phase == Phase.SHOP:
            return self.on_event(MissedTurn(seat))
        return [_spoken(spoken_lines.call_to_dig(self._names[seat]), Tone.SEAT, seat)]

    def on_event(self, event: Event) -> list[Remark]:
        """Say what happened."""
        match event:
            case Dug(hole):
                tone = Tone.GOLD if hole.treasure else Tone.PLAIN
                cry = _spoken(spoken_lines.after_dig(hole), tone, hole.seat)
                return [cry, self._about(hole.seat, *_dig_in_words(hole))]
            case MissedTurn(seat):
                cry = _spoken(spoken_lines.BROKEN_SHOVEL, Tone.SEAT, seat)
                return [self._about(seat, " has no Dig Points."), cry]
            case Bought(seat, offer):
                bought = f" buys the {offer.kind} shovel: {offer.digs} digs for {offer.price}."
                return [self._about(seat, bought)]
            case Retired(seat, could_pay):
                why = "buys no shovel" if could_pay else "cannot pay for a shovel"
                return [self._about(seat, f" {why}, and is out of digs for good.")]

    def on_winners(self, scene: Scene) -> Iterator[Remark]:
        """Pete names the winners. His words cannot say which of two namesakes he means."""
        names = [self._names[seat] for seat in scene.winners]
        yield _spoken(spoken_lines.game_over(names), Tone.GOLD)
        if any(self._labels[seat].number for seat in scene.winners):
            winners = listed([str(self._labels[seat]) for seat in scene.winners])
            yield _remark((f"Pete means {winners}.", Tone.GOLD))

    def on_unfound(self, scene: Scene) -> Iterator[Remark]:
        """Say where the rest of the treasure lay."""
        if not scene.unfound:
            yield _remark("Every treasure was found.")
            return
        yield _remark("The rest of the treasure lay at:")
        for square, treasure in scene.unfound.items():
            yield _remark((f"  {square:<4}", Tone.GOLD), treasure_in_words(treasure))

    def _about(self, seat: int, *parts: str | tuple[str, Tone]) -> Remark:
        """Make a remark that begins with a player's name."""
        return _remark((str(self._labels[seat]), Tone.NAME), *parts, seat=seat)


def treasure_in_words(treasure: Treasure) -> str:
    """Name a treasure and its value."""
    return f"{treasure.name}, worth {treasure.value}"


def treasure_count(scene: Scene) -> str:
    """Say how much is left to find, or nothing if Pete has yet to bury it."""
    total = scene.treasures_left + sum(hole.treasure is not None for hole in scene.holes)
    return f"Treasures still buried: {scene.treasures_left} of {total}" if total else ""


def finds_of(seat: int, scene: Scene) -> int:
    """Count the treasures that a player has found."""
    return sum(hole.seat == seat and hole.treasure is not None for hole in scene.holes)


def journal_in_words(treasures: int) -> str:
    """Say how much a journal holds, but not where."""
    return f"Pete's journal marks {counted(treasures, 'treasure')}."


def burial_in_words(treasures: int) -> str:
    """Say how much Pete has buried by himself, but not where."""
    return f"Pete has buried {counted(treasures, 'treasure')} at random."


def hint_in_words(odds: Mapping[str, float]) -> str:
    """Sum up a hint."""
    return (
        f"Treasure can still be on {counted(len(odds), 'square')}. "
        f"The best chance on any one is {max(odds.values()):.0%}."
    )


def error_in_words(error: Exception) -> str:
    """Write an error as a sentence. A path at its start is not given a capital letter."""
    message = printable(str(error)).rstrip(".") + "."
    return message[0].upper() + message[1:] if getattr(error, "file", None) is None else message


def _remark(*parts: str | tuple[str, Tone], seat: int = 0) -> Remark:
    """Make a remark from plain text and (text, tone) pairs."""
    return Remark(tuple((it, Tone.PLAIN) if isinstance(it, str) else it for it in parts), seat)


def _spoken(words: str, tone: Tone, seat: int = 0) -> Remark:
    """Make a remark from one of the spoken lines."""
    return Remark(((words, tone),), seat, is_spoken=True)


def _dig_in_words(hole: Hole) -> list[str | tuple[str, Tone]]:
    """Say where a dig was, and what it found."""
    dug: list[str | tuple[str, Tone]] = [" dug at ", (hole.square, Tone.STRONG)]
    if hole.treasure:
        gain = (f"+{hole.treasure.value} Pirate Points", Tone.GOLD)
        return [*dug, f": {hole.treasure.name}, ", gain, "."]
    if hole.paces:
        return [*dug, ": ", (counted(hole.paces, "pace"), Tone.STRONG), " from treasure."]
    return [*dug, "."]
