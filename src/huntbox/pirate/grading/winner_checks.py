"""Checks of the winner: most Pirate Points, then most Dig Points, and otherwise a draw.

The winner is judged by the program's own points, so that a slip in those is not counted again.
"""

from collections.abc import Callable
from typing import NamedTuple

from huntbox.core.wording import listed
from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.point_checks import REWARD
from huntbox.pirate.grading.whole_games import (
    Plan,
    WholeGames,
    digs_made,
    finds_made,
    has_ended_well,
    level_pair,
    points_left,
)

_MOST_PLANNED_TRIES = 8
_MOST_GAMES_WITHOUT_FINDS = 20
_GAMES_WITHOUT_PLAN = 8
_NO_WINNER = "It names no winner that we could read."


class _Ending(NamedTuple):
    """How a game ended."""

    game: GameRun
    points: list[int]
    digs_left: list[int]
    named: set[int]
    """The players whom the program named as winners."""

    def leaders(self, best: Callable[[list[int]], int] = max) -> set[int]:
        """Return those with the most Pirate Points, or with the fewest."""
        return {seat for seat, points in enumerate(self.points) if points == best(self.points)}

    def winners(self, best: Callable[[list[int]], int] = max) -> set[int]:
        """Return the leaders with the most Dig Points left."""
        most = max(self.digs_left[seat] for seat in self.leaders(best))
        return {seat for seat in self.leaders(best) if self.digs_left[seat] == most}

    def described(self, winners: set[int]) -> str:
        """Say who should have won, and who did."""
        names = self.game.names
        scores = listed(
            [f"{name} {points}" for name, points in zip(names, self.points, strict=True)]
        )
        right, named = ([names[seat] for seat in sorted(each)] for each in (winners, self.named))
        return (
            f"The Pirate Points were {scores}, so {listed(right)} should win. "
            f"It named {listed(named or ['nobody'])}."
        )


class WinnerChecks:
    """Plays until each way of winning has come up, and judges whom the program names."""

    def __init__(self, games: WholeGames, sheet: MarkSheet) -> None:
        self._games, self._sheet = games, sheet
        self._can_plan = sheet.share_of("reward") == 1
        self._best: Callable[[list[int]], int] = max

    def run(self) -> None:
        """Make the three checks."""
        games = self._games
        while (
            not self._can_plan and len(games.no_finds) < _GAMES_WITHOUT_PLAN and self._is_ending()
        ):
            if not games.play_no_finds():
                break
        if not any(ending.named for ending in self._endings()):
            for check in ("winner", "tie-break", "draw"):
                self._sheet.unchecked(check, _NO_WINNER, games.no_finds[0])
            return
        self._check_draw_and_winner()
        self._check_tie_break()

    def _is_ending(self) -> bool:
        """Tell whether a game with no find comes to an end."""
        return bool(self._sheet.share_of("end-no-digs"))

    def _check_draw_and_winner(self) -> None:
        """Judge the draws in the light of whether the highest or the lowest score wins."""
        endings = [each for each in self._endings() if each.named and len(set(each.points)) > 1]
        if endings and all(each.named <= each.leaders(min) for each in endings):
            self._best = min
        draws = self._play_until(lambda each: len(each.winners(self._best)) > 1, is_tie_break=False)
        for each in draws:
            if each.named != (winners := each.winners(self._best)):
                is_one = len(each.named) == 1 and each.named < winners
                if each.named <= winners or self._are_winners_right():
                    self._sheet.failed(
                        "draw", each.described(winners), each.game, "no-draws" * is_one
                    )
                else:
                    self._sheet.unchecked("draw", "It names the wrong winners anyway.", each.game)
        if not draws:
            self._sheet.unchecked("draw", "No game that we played ended in a draw.")
        self._sheet.passed("draw")
        for each in self._wrong_winners():
            mistake = "lowest-wins" * (self._best is min)
            self._sheet.failed("winner", each.described(each.winners()), each.game, mistake)
        if all(len(set(each.points)) == 1 for each in self._endings()):
            self._sheet.unchecked("winner", "The players were level in every game that we played.")
        self._sheet.passed("winner")

    def _wrong_winners(self) -> list[_Ending]:
        """List the games in which it named a player who was not ahead, or left out the only one."""
        return [
            each
            for each in self._endings()
            if not each.named <= each.leaders() or (not each.named and len(each.leaders()) == 1)
        ]

    def _are_winners_right(self) -> bool:
        """Tell whether it names only players with the most Pirate Points."""
        return not self._wrong_winners()

    def _check_tie_break(self) -> None:
        """End a game when two leaders have dug a different number of times."""
        sheet = self._sheet
        if not (self._can_plan and sheet.share_of("end-all-found") and sheet.share_of("winner")):
            message = "A tie-break shows only when the reward, the end and the winner are right."
            sheet.unchecked("tie-break", message)
            return
        ties = self._play_until(lambda each: each.winners() != each.leaders(), is_tie_break=True)
        for each in ties:
            if each.named != each.winners():
                message = f"{each.described(each.winners())} The winner had more Dig Points left."
                sheet.failed("tie-break", message, each.game, "no-tie-break" * bool(each.named))
        if not ties:
            sheet.unchecked("tie-break", "No game that we played ended in such a tie.")
        sheet.passed("tie-break")

    def _play_until(
        self, is_wanted: Callable[[_Ending], bool], *, is_tie_break: bool
    ) -> list[_Ending]:
        """Play until a game ends as wanted, or give up. Return every such ending."""
        games = self._games
        is_planned = self._can_plan and self._best is max and self._sheet.share_of("end-all-found")
        for _ in range(_MOST_PLANNED_TRIES if is_planned else _MOST_GAMES_WITHOUT_FINDS):
            if any(map(is_wanted, self._endings())):
                break
            if is_planned:
                games.play_planned(_tying_plan(is_tie_break=is_tie_break))
            elif not self._is_ending() or not games.play_no_finds():
                break
        return list(filter(is_wanted, self._endings()))

    def _endings(self) -> list[_Ending]:
        """List the finished games in which every player's Pirate Points are known."""
        games, endings = self._games, []
        for game in (*games.planned * self._can_plan, *games.no_finds):
            starts = [self._start(game, seat) for seat in range(len(game.names))]
            if has_ended_well(game) and game.digs and all(starts):
                finds = finds_made(game)
                points = [(start or 0) + REWARD * n for start, n in zip(starts, finds, strict=True)]
                # Dig Points that we cannot read are compared by the digs made: players who are
                # level started with as many, since a find is worth more than any gap in price.
                left = games.digs_left(game) if games.shows_dig_points else []
                left = left or [-made * any(finds) for made in digs_made(game)]
                ending = _Ending(game, points, left, set())
                ending.named.update(_named_winners(game, ending.leaders(self._best)))
                endings.append(ending)
        return endings

    def _start(self, game: GameRun, seat: int) -> int | None:
        """Return the Pirate Points with which a player started: as shown, or else by the rules."""
        games = self._games
        digs = games.shown_digs(game)[seat] if games.shows_dig_points else None
        digs = digs or (digs_made(game)[seat] if game in games.no_finds else None)
        if digs and points_left(digs) in games.scores(game).totals(seat, 0):
            return points_left(digs)
        if self._sheet.share_of("starting-points") is None:
            return points_left(digs) if digs else None
        return games.starting_points(game, seat)


def _tying_plan(*, is_tie_break: bool) -> Plan:
    """Return a plan that shares the treasure between two players who start level.

    Both find one in the second round and one in the third, which makes a draw. If the earlier of
    them waits for the fourth round, the game ends with the later one a Dig Point ahead.
    """
    pair: tuple[int, int] | None = None

    def plan(run: GameRun) -> bool:
        nonlocal pair
        lap, seat = divmod(len(run.digs), len(run.names))
        if (lap, seat) == (1, 0):  # By now even a program that deals turn by turn has shown all.
            pair = level_pair(run) or (0, 1)
        if pair is None or seat not in pair:
            return False
        return lap in ((1, 3) if is_tie_break and seat == pair[0] else (1, 2))

    return plan


def _named_winners(game: GameRun, leaders: set[int]) -> list[int]:
    """Read whom it names after the last dig. Calling it a draw names all the `leaders`."""
    text = game.text_from(game.digs[-1].exchange)
    if sentence := phrases.WINNERS.search(text):
        return phrases.seats_in(sentence[1], game.names)
    lines = [line for line in game.new_lines(text) if phrases.OWN_VICTORY.search(line)]
    named = phrases.seats_in("\n".join(lines), game.names)
    if not named and lines:  # The names may stand below a heading.
        below = text[text.rfind(lines[-1]) + len(lines[-1]) :].strip().split("\n\n")[0]
        named = phrases.seats_in(below, game.names) if lines[-1].rstrip().endswith(":") else []
    is_draw = any(map(phrases.DRAW.search, lines))
    return named or (sorted(leaders) if is_draw else [])
