"""One position of a pirate game, as data for `web/src/pirate/board.ts` to lay out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from huntbox.core.recording import Recording
from huntbox.core.replay import Replay
from huntbox.core.wording import counted
from huntbox.pirate.game import GAME
from huntbox.pirate.presentation.commentary import (
    PLACES,
    Commentary,
    Remark,
    finds_of,
    treasure_count,
    treasure_in_words,
)
from huntbox.pirate.presentation.expression import Expression, petes_expression
from huntbox.pirate.presentation.labels import Label, labels
from huntbox.pirate.presentation.marks import Mark, MarkKind, legend_marks, map_marks
from huntbox.pirate.rules.scoring import places
from huntbox.pirate.rules.square import COLUMN_LETTERS, SIZE, SQUARES
from huntbox.pirate.view import Hole, Scene


@dataclass
class Symbol:
    """A mark, and what it means: in the legend, or on one square."""

    kind: MarkKind
    text: str
    meaning: str


@dataclass
class Cell:
    """A square of the island."""

    name: str
    symbol: Symbol
    seat: int | None
    """Who dug it."""
    is_latest: bool


@dataclass
class PlayerRow:
    """A line of the scoreboard."""

    name: str
    points: int
    digs: int
    is_out: bool
    finds: int
    place: str
    """Empty until the end."""
    is_winner: bool


@dataclass
class Board:
    """All that an onlooker may know. It holds buried treasure only when the game is over."""

    columns: list[str]
    rows: list[list[Cell]]
    legend: list[Symbol]
    treasures: str
    players: list[PlayerRow]
    turn: int | None
    expression: Expression
    log: list[Remark]
    """Everything that has been said, the earliest first."""
    news: int
    """How many remarks at the end of the log came with the latest move."""


def board_at(
    recording: Recording, steps: int | None = None, odds: Mapping[str, float] | None = None
) -> Board:
    """Return the position after so many steps, or at the end. `odds` shade the map as a hint."""
    replay = Replay(GAME, recording)
    scene = replay.match.scene()
    names = labels([player.name for player in scene.players], recording.opening.names)
    commentary = Commentary(scene, names)
    log, earlier = [*commentary.on_start(scene)], 0
    while True:
        if scene.turn is None:
            log += [*commentary.on_winners(scene), *commentary.on_unfound(scene)]
        else:
            log += commentary.on_turn(scene.turn, scene.phase)
        if replay.is_at_end or replay.position == steps:
            break
        earlier = len(log)
        log += [remark for event in replay.advance() for remark in commentary.on_event(event)]
        scene = replay.match.scene()
    return Board(
        columns=list(COLUMN_LETTERS),
        rows=_rows(scene, names, odds),
        legend=[_symbol(mark) for mark in legend_marks(scene, is_shaded=odds is not None)],
        treasures=treasure_count(scene),
        players=_scoreboard(scene, names),
        turn=scene.turn,
        expression=petes_expression(scene),
        log=log,
        news=len(log) - earlier,
    )


def _rows(
    scene: Scene, names: Sequence[Label], odds: Mapping[str, float] | None
) -> list[list[Cell]]:
    """Describe every square, a row at a time."""
    marks = map_marks(scene, odds)
    cells = {name: Cell(name, _symbol(marks[name]), None, is_latest=False) for name in SQUARES}
    for name, chance in (odds or {}).items():
        cells[name].symbol.meaning += f", {chance:.0%}"
    for name, treasure in scene.unfound.items():
        cells[name].symbol.meaning += f": {treasure_in_words(treasure)}"
    for hole in scene.holes:
        meaning = f"{_contents(hole) or marks[hole.square].meaning}, dug by {names[hole.seat]}"
        symbol = _symbol(marks[hole.square]._replace(meaning=meaning))
        cells[hole.square] = Cell(hole.square, symbol, hole.seat, hole is scene.holes[-1])
    in_order = list(cells.values())
    return [in_order[start : start + SIZE] for start in range(0, len(in_order), SIZE)]


def _symbol(mark: Mark) -> Symbol:
    """Return a mark without the terminal's padding."""
    return Symbol(mark.kind, mark.symbol.strip(" ."), mark.meaning)


def _contents(hole: Hole) -> str:
    """Say what treasure or clue a hole gave, if any."""
    if hole.treasure:
        return treasure_in_words(hole.treasure)
    doubt = ", which may be outdated" * hole.outdated
    return f"{counted(hole.paces, 'pace')} from treasure{doubt}" if hole.paces else ""


def _scoreboard(scene: Scene, names: Sequence[Label]) -> list[PlayerRow]:
    """List the players in their order of play."""
    return [
        PlayerRow(
            name=str(names[seat]),
            points=player.points,
            digs=player.digs,
            is_out=player.out,
            finds=finds_of(seat, scene),
            place=PLACES[place] if scene.winners else "",
            is_winner=seat in scene.winners,
        )
        for seat, (player, place) in enumerate(
            zip(scene.players, places(scene.players), strict=True)
        )
    ]
