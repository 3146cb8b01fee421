"""The cards that come before a contest, during a pause and after the end."""

from collections.abc import Sequence

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, faded
from huntbox.drawing.widgets.buttons import Button
from huntbox.drawing.widgets.dialogs import Dialog, wrapped
from huntbox.drawing.widgets.keybar import draw_caps
from huntbox.garden.best_scores import TABLE_LENGTH, Score
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.play.contest import PlayedContest
from huntbox.garden.screens.play.field import CAUTION
from huntbox.garden.screens.play.standings import ROW_HEIGHT, draw_standings, ordinal

_CONTROLS = (
    ("Arrows", "steer (or W A S D)"),
    ("Space", "sprint, which costs energy"),
    ("Mouse", "hold it to steer, and far from her to sprint"),
)
_TOUCH_CONTROLS = (
    ("Pad", "steer, or hold a finger on the garden"),
    ("Sprint", "hold it to run, which costs energy"),
)
_HEADING, _NOTE_LINE = 26, 18  # points


class ReadyCard(Dialog):
    """Tells how to play, before the first contest, on resuming, and during a pause."""

    def __init__(self, contest: PlayedContest, buttons: Sequence[Button]) -> None:
        time = format_time(contest.match.scene().ticks_left or 0)
        title, words = "Paused", "There will be a countdown before the game goes on."
        if not contest.match.tick:
            rivals = len(contest.names) - 1
            than = {0: "as many aphids as you can", 1: "more aphids than your rival"}
            title = "Eat, and do not be eaten"
            words = (
                f"You have {time} to eat {than.get(rivals, 'more aphids than your rivals')}. "
                "A larger aphid scores more, and every one gives energy. "
                "If you are hunted, sprint away or hide in a shrub."
            )
        super().__init__(title, words, buttons)

    def draw(self, canvas: Canvas) -> None:
        """Draw the card, with room for the controls of this device."""
        self.inset_height = 30 * len(_TOUCH_CONTROLS if canvas.is_touch else _CONTROLS) + 14
        super().draw(canvas)

    def draw_inset(self, canvas: Canvas, box: Box) -> None:
        """Draw the controls."""
        point, controls = canvas.density, _TOUCH_CONTROLS if canvas.is_touch else _CONTROLS
        left = box.centre.real - (166 if canvas.is_touch else 194) * point
        for index, (key, meaning) in enumerate(controls):
            at = complex(left, box.top + (18 + 30 * index) * point)
            draw_caps(canvas, key, at, 14)
            canvas.text(meaning, at + 74 * point, 15, MUTED, anchor="midleft")


class ResultCard(Dialog):
    """The outcome, the standings and the best scores, in which this game's is at `row`."""

    def __init__(
        self,
        contest: PlayedContest,
        table: Sequence[Score],
        row: int | None,
        note: str,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__(_headline(contest), _summary(contest, table, row), buttons)
        self._contest, self._table, self._row, self._note = contest, table, row, note
        self.title_colour = GOLD if contest.own_standing.place == 1 else PAPER

    def draw(self, canvas: Canvas) -> None:
        """Draw the card, with room for the longer of its tables."""
        self._rows = max(len(self._contest.names), 0 if canvas.is_touch else TABLE_LENGTH)
        note = 2 * _NOTE_LINE * bool(self._note)
        self.inset_height = _HEADING + ROW_HEIGHT * self._rows + 14 + note
        super().draw(canvas)

    def draw_inset(self, canvas: Canvas, box: Box) -> None:
        """Draw the standings beside the best scores, and any note under them."""
        point, contest = canvas.density, self._contest
        left = box._replace(top=box.top + _HEADING * point)
        if not canvas.is_touch:  # A phone's page lists the best scores itself.
            self._draw_scores(canvas, left._replace(left=box.centre.real, width=box.width / 2))
            left = left._replace(width=0.45 * box.width)
        title = f"This game, seed {contest.session.opening.seed}"
        canvas.text(title, left.corner - 22j * point, 13, MUTED)
        draw_standings(canvas, left, contest.standings, contest.seat)
        below = left.corner + 1j * ROW_HEIGHT * self._rows * point
        for index, words in enumerate(wrapped(canvas, self._note, box.width, 13)[:2]):
            canvas.text(words, below + 1j * _NOTE_LINE * index * point, 13, CAUTION)

    def _draw_scores(self, canvas: Canvas, box: Box) -> None:
        """Draw the best scores, with their title above `box`."""
        point = canvas.density
        canvas.text("Your best in this contest", box.corner - 22j * point, 13, MUTED)
        for index in range(TABLE_LENGTH):
            line = box._replace(top=box.top + index * ROW_HEIGHT * point, height=26 * point)
            self._draw_score(canvas, line, index)

    def _draw_score(self, canvas: Canvas, line: Box, index: int) -> None:
        """Draw one row of the best scores, which may be empty."""
        point, left = canvas.density, complex(line.left, line.centre.imag)
        is_new = index == self._row
        canvas.fill(faded(GOLD, 0.18) if is_new else faded(PAPER, 0.04), line, 6 * point)
        canvas.text(str(index + 1), left + 13 * point, 13, MUTED, anchor="center")
        if index < len(self._table):
            score, seed, date = self._table[index]
            colour = GOLD if is_new else PAPER
            canvas.text(f"{score:.1f}", left + 30 * point, 15, colour, anchor="midleft", bold=True)
            details = f"seed {seed} · {date}" if seed < 10**7 else f"seed {seed}"
            canvas.text(details, left + line.width - 8 * point, 12, MUTED, anchor="midright")


def _headline(contest: PlayedContest) -> str:
    """Say how she fared."""
    place, others = contest.own_standing.place, _others(contest)
    if not others:
        return "Game over" if contest.row is None else "Time is up"
    if place > 1:
        return f"You came {ordinal(place)} of {len(others) + 1}"
    return "A draw" if others[0] == contest.own_standing.score else "You win!"


def _summary(contest: PlayedContest, table: Sequence[Score], row: int | None) -> str:
    """Say whether she lived and by how much she won or lost, and tell of a new best."""
    score, others = contest.own_standing.score, _others(contest)
    words = contest.death if contest.row is None else "You lived to the end"
    if others and others[0] != score:
        side = "ahead" if score > others[0] else "behind the winner"
        words += f", and finished {abs(score - others[0]):.1f} {side}"
    if row == 0 and len(table) > 1 and table[0].score > table[1].score:
        return f"{words}.\n{score:.1f} is your best yet, by {table[0].score - table[1].score:.1f}!"
    return f"{words}."


def _others(contest: PlayedContest) -> list[float]:
    """List her rivals' scores, the highest first."""
    return [row.score for row in contest.standings if row.seat != contest.seat]
