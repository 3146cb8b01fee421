"""Finding the fewest variations of the rules that reproduce what a program wrote."""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from huntbox.tomb.grading.mistakes import mistake_ids
from huntbox.tomb.grading.output import Line
from huntbox.tomb.grading.replays import LINE_VARIATIONS, Ending, Replay, Replayer, Row
from huntbox.tomb.grading.variations import NONE, Variation, Variations, toggled

_PATIENCE = 12  # rounds of the search that may find nothing better
_MOST_WORK = 250_000  # ticks times rows of the level, over all the games that one search looks at
_DOUBT_PER_PROOF = 4  # A level that a variation mends outweighs fewer than this many against it.
_ORDER = {variation: place for place, variation in enumerate(Variation)}


class Agreement(NamedTuple):
    """How far a replay agrees with what a program wrote. A part that is not judged agrees."""

    has_lines: bool
    has_ending: bool
    progress: float
    """The part of the lines that come before the first difference."""

    @property
    def is_whole(self) -> bool:
        """Whether the replay reproduces all of it."""
        return self.has_lines and self.has_ending

    @property
    def score(self) -> float:
        """A number that is greater for a closer agreement."""
        return 2 * self.is_whole + self.has_lines + self.has_ending + self.progress


class Observation:
    """What a program did on one level."""

    def __init__(
        self,
        replayer: Replayer,
        lines: Sequence[Line] | None,
        ending: Ending | None,
        *,
        tolerance: float,
        judges_ending: bool,
        has_ended: bool = True,
    ) -> None:
        """With None for `lines`, only the ending is judged."""
        self.replayer, self.ending, self.has_ended = replayer, ending, has_ended
        self.lines = lines or ()
        self.rows = None if lines is None else [line.row for line in lines]
        self.judges_ending = judges_ending
        self._tolerance = tolerance
        self._agreements: dict[Replay, dict[Variations, Agreement]] = {}
        self.work = 0
        """The cost of the games that it has been compared with."""

    def agreement(self, variations: Variations) -> Agreement:
        """Compare it with a program that has these variations."""
        return self.agreements(variations)[variations & LINE_VARIATIONS]

    def agreements(self, variations: Variations) -> dict[Variations, Agreement]:
        """Compare it with one game, under every pattern of missing lines."""
        game = self.replayer.replay(variations)
        if game not in self._agreements:
            self.work += len(game.path) * self.replayer.level.rows
            patterns = self.replayer.line_patterns
            self._agreements[game] = {each: self._compared(game, each) for each in patterns}
        return self._agreements[game]

    def expected(self, variations: Variations) -> tuple[list[str], object]:
        """Return the lines and the ending of such a program, as far as they are judged."""
        game = self.replayer.replay(variations)
        rows = [] if self.rows is None else game.rows(variations)
        ending = game.ending if self.judges_ending else game.has_ended
        return [f"{value:.2f}" for row in rows for value in row], ending

    def is_same(self, theirs: Row, ours: Row) -> bool:
        """Tell whether a written row is ours, as far as its decimals can show."""
        return (
            len(theirs) == len(ours)
            and abs(theirs[0] - ours[0]) < self._tolerance
            and abs(theirs[1] - ours[1]) < self._tolerance
            and theirs[2:] == ours[2:]
        )

    def shared_rows(self, ours: Sequence[Row]) -> int:
        """Count the rows that come before the first difference."""
        pairs = zip(self.rows or (), ours, strict=False)
        differences = (count for count, pair in enumerate(pairs) if not self.is_same(*pair))
        return next(differences, min(len(self.rows or ()), len(ours)))

    def _compared(self, game: Replay, pattern: Variations) -> Agreement:
        """Compare it with one game and one pattern of missing lines."""
        has_ending = game.has_ended == self.has_ended
        if self.judges_ending and self.has_ended:
            has_ending = has_ending and game.ending == self.ending
        if self.rows is None:
            return Agreement(True, has_ending, 1.0)
        ours = game.rows(pattern)
        shared, longest = self.shared_rows(ours), max(len(ours), len(self.rows))
        if not self.has_ended:
            # It was stopped, perhaps in mid-line, or before it had written anything.
            is_start = shared >= min(len(ours), len(self.rows) - 1)
            return Agreement(has_ending and is_start, has_ending, 0.0)
        return Agreement(shared == longest, has_ending, shared / longest if longest else 1.0)


def tolerance_for(lines: Sequence[Line]) -> float:
    """Return how far a program's numbers may be from the exact ones, given its decimals."""
    decimals = max((count for line in lines for count in line.decimals), default=2)
    # The 0.001 allows for a program that computes in another order, or in single precision.
    return 0.006 if decimals >= 2 else 0.051 if decimals else 1.0


def diagnose(
    observations: Sequence[Observation], known: Variations = NONE, most_work: int = _MOST_WORK
) -> Variations:
    """Return variations that reproduce as much as can be, each of which is needed and proven."""
    found = _search(observations, known, most_work) if observations else NONE
    while True:
        latest_first = sorted(found, key=_ORDER.__getitem__, reverse=True)
        doubtful = next((v for v in latest_first if not _is_proven(v, found, observations)), None)
        if doubtful is None:
            return found
        found -= {doubtful}


def is_reproduced(observations: Sequence[Observation], variations: Variations) -> bool:
    """Tell whether these variations reproduce every observation."""
    return all(each.agreement(variations).is_whole for each in observations)


class _Candidate(NamedTuple):
    """A set of variations. Candidates sort with the best first."""

    shortfall: float
    mistakes: int
    size: int
    order: list[int]
    variations: Variations


def _search(observations: Sequence[Observation], known: Variations, most_work: int) -> Variations:
    """Search best first, changing one rule at a time."""
    start = known - LINE_VARIATIONS
    best = _candidate(observations, start)
    waiting, seen, idle_rounds = [best], {start}, 0
    while waiting and idle_rounds < _PATIENCE and not is_reproduced(observations, best.variations):
        idle_rounds += 1
        for rules in _neighbours(observations, heapq.heappop(waiting).variations):
            if sum(each.work for each in observations) > most_work:
                return best.variations
            if rules not in seen:
                seen.add(rules)
                heapq.heappush(waiting, candidate := _candidate(observations, rules))
                if candidate < best:
                    best, idle_rounds = candidate, 0
    return _simplest(observations, best).variations


def _simplest(observations: Sequence[Observation], best: _Candidate) -> _Candidate:
    """Prefer another form of a mistake that is already found to a further mistake.

    A program with `<=` in its range and its hit may look like one that leaves out the hit's line.
    """
    while best.mistakes > 1:
        names, rules = mistake_ids(best.variations), best.variations - LINE_VARIATIONS
        asked = NONE.union(*(each.replayer.replay(rules).asked for each in observations))
        forms = [each for each in asked - rules if mistake_ids(frozenset({each})) <= names]
        tried = (_candidate(observations, toggled(rules, form)) for form in forms)
        if not (simpler := min(tried, default=best)) < best:
            break
        best = simpler
    return best


def _neighbours(
    observations: Sequence[Observation], variations: Variations
) -> Iterator[Variations]:
    """Yield the rules that are one change away, and may mend a level that is not reproduced."""
    wrong = [each for each in observations if not each.agreement(variations).is_whole]
    asked = NONE.union(*(each.replayer.replay(variations).asked for each in wrong))
    rules = variations - LINE_VARIATIONS
    return (toggled(rules, variation) for variation in Variation if variation in asked)


def _candidate(observations: Sequence[Observation], rules: Variations) -> _Candidate:
    """Score some rules, with the pattern of missing lines that suits them best."""
    agreements = [each.agreements(rules) for each in observations]
    scores = {
        pattern: round(sum(each[pattern].score for each in agreements), 6)
        for pattern in agreements[0]
    }
    pattern = min(scores, key=lambda pattern: (-scores[pattern], len(pattern)))
    variations = rules | pattern
    order = sorted((_ORDER[each] for each in variations), reverse=True)
    return _Candidate(-scores[pattern], len(mistake_ids(variations)), len(order), order, variations)


def _is_proven(
    variation: Variation, found: Variations, observations: Sequence[Observation]
) -> bool:
    """Tell whether a variation is needed, and is borne out where it changes the output.

    A mistake that we do not know can look like a known one on one level, but seldom on most.
    So the more levels that nothing reproduces, the more this variation must mend.
    """
    without = found - {variation}
    mended = unexplained = borne_out = denied = unclear = 0
    for each in observations:
        now, before = each.agreement(found), each.agreement(without)
        mended += now.is_whole and not before.is_whole
        unexplained += not now.is_whole
        for part, (ours, other) in enumerate(
            zip(each.expected(found), each.expected(without), strict=True)
        ):
            if now[part] != before[part]:
                borne_out, denied = borne_out + bool(now[part]), denied + bool(before[part])
            elif ours != other and not now[part]:
                unclear += 1
    doubts = _DOUBT_PER_PROOF * denied + (0 if variation in LINE_VARIATIONS else unclear)
    return _DOUBT_PER_PROOF * mended > unexplained and borne_out > doubts
