"""Whole games played with a student's program, and what they show of each player's points."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import combinations

from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.runner import PLAIN_SQUARES, Runner, empty_squares
from huntbox.pirate.grading.shown_scores import ShownScores
from huntbox.pirate.rules.player import STARTING_POINTS
from huntbox.pirate.rules.ruleset import CLASSIC
from huntbox.pirate.rules.shovel import FIRST_SHOVEL_DIGS, FIRST_SHOVEL_PRICE_PER_DIG
from huntbox.pirate.rules.square import Square

Plan = Callable[[GameRun], bool]
"""Tells whether the player whose turn it is should find a treasure."""

_MOST_TRIES = 6  # for a game with no find, when we do not know where the treasure is


class WholeGames:
    """Plays games, and keeps them for every check that can use them."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._players = runner.most_players
        self._scores: dict[GameRun, ShownScores] = {}
        self.no_finds: list[GameRun] = []
        """Games in which nothing was found, so that each player dug until their shovel broke."""
        self.planned: list[GameRun] = []
        """Games in which treasure was found."""

    def play_no_finds(self) -> GameRun | None:
        """Play a game with no find. Return None if treasure kept turning up."""
        for _ in range(_MOST_TRIES):
            run = self._play(lambda _: False, self._players)
            if len(run.digs) > self._players * FIRST_SHOVEL_DIGS[-1] * 2:
                # So many digs may need more squares than the map has.
                self._players, players = self._runner.fewest_players, self._players
                if not run.is_over and players != self._players:
                    continue
            if not any(dig.is_find for dig in run.digs):
                self.no_finds.append(run)
                return run
        return None

    def play_planned(self, plan: Plan, players: int | None = None) -> GameRun:
        """Play a game in which the plan decides who finds the four treasures, and when."""
        self.planned.append(self._play(plan, players or self._runner.most_players))
        return self.planned[-1]

    def _play(self, plan: Plan, players: int) -> GameRun:
        """Play one game to its end, or until the map has no square left."""
        squares = self._runner.hiding_places()
        with self._runner.start(players, self._runner.journal_of(squares)) as run:
            run.set_up()
            free = iter(self._runner.shuffled(list(empty_squares(squares))))
            play_out(run, free, lambda: squares.pop(0) if squares and plan(run) else None)
        return run

    def scores(self, run: GameRun) -> ShownScores:
        """Return the figures that a finished run showed."""
        if run not in self._scores:
            self._scores[run] = ShownScores(run)
        return self._scores[run]

    @property
    def are_followed(self) -> bool:
        """Whether we knew whose turn each dig was, and met no question that we could not answer."""
        seats = [dig.seat for game in self.no_finds for dig in game.digs]
        return bool(seats) and None not in seats and not any(map(is_stalled, self.no_finds))

    @cached_property
    def shows_dig_points(self) -> bool:
        """Whether the Dig Points that we read are the digs that the players really get."""
        return all(map(self.has_digs_as_shown, self.no_finds))

    def has_digs_as_shown(self, game: GameRun) -> bool:
        """Tell whether the digs made fit the Dig Points shown, in a game that may end too soon."""
        left = self.digs_left(game)
        return bool(left) and min(left) >= 0 and (min(left) == 0 or game.has_crashed)

    def digs_left(self, game: GameRun) -> list[int]:
        """List each player's Dig Points at the end. The list is empty unless all were shown."""
        shown, made = self.shown_digs(game), digs_made(game)
        return [digs - made[seat] for seat, digs in enumerate(shown) if digs] * all(shown)

    def shown_digs(self, run: GameRun) -> list[int | None]:
        """List the Dig Points that each player was shown to start with."""
        return [self.scores(run).dig_points(seat) for seat in range(len(run.names))]

    @property
    def most_digs(self) -> int:
        """The most digs that a player can start with, by the rules or in its games."""
        return max(FIRST_SHOVEL_DIGS[-1], *(max(digs_made(game)) for game in self.no_finds))

    def fewest_digs(self, run: GameRun, seat: int) -> int:
        """Return how many digs a player must get, if the game goes on until nobody has any."""
        shown = self.shown_digs(run)[seat] if self.shows_dig_points else None
        return shown or min(FIRST_SHOVEL_DIGS[0], *(min(digs_made(game)) for game in self.no_finds))

    def starting_points(self, run: GameRun, seat: int) -> int | None:
        """Return the Pirate Points that a player was shown to have after paying, if any."""
        return _paid_up(self.scores(run).totals(seat, 0))


def play_out(
    run: GameRun, free: Iterator[Square], treasure: Callable[[], Square | None] = lambda: None
) -> None:
    """Dig until the game is over: a treasure when one is chosen, and otherwise an empty square."""
    while not run.is_over:
        square = treasure() or next(free, None)
        if square is None or run.dig(square) is None:
            return


def has_ended_well(game: GameRun) -> bool:
    """Tell whether a game came to its end, and not by a crash or a passed limit."""
    return game.is_over and not game.has_crashed


def is_stalled(game: GameRun) -> bool:
    """Tell whether a game stopped at a question, with empty squares still left to dig."""
    return not game.is_over and len(game.digs) < len(PLAIN_SQUARES) - CLASSIC.most_treasures


def digs_made(run: GameRun) -> list[int]:
    """Count each player's digs."""
    made = Counter(dig.seat for dig in run.digs)
    return [made[seat] for seat in range(len(run.names))]


def finds_made(run: GameRun) -> list[int]:
    """Count each player's finds."""
    made = Counter(dig.seat for dig in run.digs if dig.is_find)
    return [made[seat] for seat in range(len(run.names))]


def points_left(dig_points: int, price: int = FIRST_SHOVEL_PRICE_PER_DIG) -> int:
    """Return the Pirate Points of a player who has paid for their Dig Points."""
    return STARTING_POINTS - price * dig_points


def level_pair(run: GameRun) -> tuple[int, int] | None:
    """Find two players who were shown to start level, in a game that is under way."""
    scores, seats = ShownScores(run), range(len(run.names))
    starts = [_paid_up(scores.totals(seat, 0)) or scores.dig_points(seat) for seat in seats]
    pairs = combinations(seats, 2)
    return next(((a, b) for a, b in pairs if starts[a] and starts[a] == starts[b]), None)


def _paid_up(totals: list[int]) -> int | None:
    """Choose a player's total from those shown, among which may be the 100 before paying."""
    paid = [total for total in totals if total != STARTING_POINTS] or totals
    return paid[-1] if paid else None
