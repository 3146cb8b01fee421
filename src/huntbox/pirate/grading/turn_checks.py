"""Checks of the course of a game: whose turn it is, the map, and when the game ends."""

from itertools import pairwise

from huntbox.core.wording import counted
from huntbox.pirate.grading.game_run import Dig, GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.phrases import maps_in
from huntbox.pirate.grading.runner import Runner
from huntbox.pirate.grading.whole_games import WholeGames, digs_made, has_ended_well, is_stalled
from huntbox.pirate.rules.ruleset import CLASSIC
from huntbox.pirate.rules.square import SIZE, Square

_ROWS_OF_TWO_JOURNALS = ((2, 7), (4, 9))
_EMPTY_SQUARE = Square(5, 1)


def check_turn_order(games: WholeGames, sheet: MarkSheet) -> None:
    """See that turns go round in the order of entry, skipping those who cannot dig."""
    for game in games.no_finds:
        made = digs_made(game)
        order = [seat for lap in range(max(made)) for seat, digs in enumerate(made) if lap < digs]
        for number, (dig, seat) in enumerate(zip(game.digs, order, strict=False), start=1):
            if dig.seat != seat:
                message = f"Dig {number} should have been {game.names[seat]}'s."
                sheet.failed("turn-order", message, game)
        if has_ended_well(game) and not all(made):
            sheet.failed("turn-order", f"{game.names[made.index(0)]} never had a turn.", game)
    sheet.passed("turn-order")


def check_end_without_digs(games: WholeGames, sheet: MarkSheet) -> None:
    """See that a game with no find comes to a proper end."""
    for game in games.no_finds:
        if not game.is_over:
            message = f"After {counted(len(game.digs), 'dig')}, the game had still not ended."
            sheet.failed("end-no-digs", message, game)
        elif game.has_crashed:
            sheet.failed("end-no-digs", "It failed before the game was over.", game)
        elif games.shows_dig_points and any(left := games.digs_left(game)):
            name = game.names[left.index(max(left))]
            sheet.failed("end-no-digs", f"It ended while {name} still had a Dig Point.", game)
    sheet.passed("end-no-digs")


def check_end_with_all_found(games: WholeGames, sheet: MarkSheet) -> GameRun:
    """Find the last treasure in the middle of a round. Return that game."""

    def plan(run: GameRun) -> bool:
        """The second player finds three and the third one, so the first cannot win by default."""
        lap, seat = divmod(len(run.digs), len(run.names))
        return (seat == 1 and lap > 0) or (seat == 2 and lap == 1)

    game = games.play_planned(plan)
    finds = [index for index, dig in enumerate(game.digs) if dig.is_find]
    extra = len(game.digs) - finds[-1] - 1 if finds else 0
    if game.has_crashed and any(each.has_crashed for each in games.no_finds):
        sheet.unchecked("end-all-found", "It fails in games with no find too.", game)
    elif game.has_crashed:
        sheet.failed("end-all-found", "It failed before the game was over.", game)
    elif is_stalled(game) and not extra:
        sheet.unchecked("end-all-found", "Its questions could not be followed.", game)
    elif len(finds) == CLASSIC.most_treasures and extra:
        message = f"After the last treasure was found, it asked for {counted(extra, 'more dig')}."
        is_round = game.is_over and extra <= len(game.names) - 2
        sheet.failed("end-all-found", message, game, "ends-after-round" * is_round)
    elif len(finds) == CLASSIC.most_treasures:
        sheet.passed("end-all-found")
    elif finds and not extra and game.is_over and sheet.share_of("journal-read") == 1:
        message = f"It ended the game with {len(finds)} of the 4 treasures found."
        sheet.failed("end-all-found", message, game, "ends-at-first-find" * (len(finds) == 1))
    else:
        sheet.unchecked("end-all-found", "The four treasures could not all be dug up.", game)
    return game


def check_treasure_hidden(runner: Runner, sheet: MarkSheet) -> None:
    """Make the same dig with two journals. A map that differs in just their rows shows them."""
    drawn = []
    for rows in _ROWS_OF_TWO_JOURNALS:
        squares = [Square(row, column) for row in rows for column in (3, 8)]
        with runner.start(journal=runner.journal_of(squares)) as run:
            run.set_up()
            run.dig(_EMPTY_SQUARE)
        lines = run.text_from().split("\n")
        drawn.append([[lines[place] for place in places] for places in maps_in(lines)])
    for one, other in zip(*drawn, strict=False):
        changed = {row for row in range(1, SIZE + 1) if one[row - 1] != other[row - 1]}
        if changed - {_EMPTY_SQUARE.row} == set().union(*_ROWS_OF_TWO_JOURNALS):
            message = "The map shows the journal's squares before anyone has dug there."
            sheet.failed("map", message, run, "map-shows-treasure")


def check_map(game: GameRun, sheet: MarkSheet) -> None:
    """See that a map follows each dig, and that it marks a find and a miss differently."""
    places = [0, *(dig.exchange for dig in game.digs), len(game.exchanges)]
    replies = [
        "\n".join(each.reply for each in game.exchanges[start:end]).split("\n")
        for start, end in pairwise(places)
    ]
    maps = [_map_in(lines) for lines in replies]
    if any(len(lines) < SIZE for lines in replies[1:-1]):
        sheet.failed("map", "It does not draw the map after each dig.", game)
        return
    marks: dict[bool, set[str]] = {True: set(), False: set()}
    for dig, before, after in zip(game.digs, maps, maps[1:], strict=False):
        if before and after and before == after:
            sheet.failed("map", f"The map does not show the dig at {dig.square.name}.", game)
        elif before and after:
            marks[dig.is_find].add(_new_mark(dig, before, after))
    if not all(marks.values()) or "" in marks[True] | marks[False]:
        sheet.unchecked("map", "We could not read its map.", game)
    elif marks[True] & marks[False]:
        sheet.failed("map", "A find and an empty hole have the same symbol.", game, share=0.5)
    sheet.passed("map")


def _map_in(lines: list[str]) -> list[str] | None:
    """Return the rows of the last map among some lines."""
    maps = list(maps_in(lines))
    return [lines[place] for place in maps[-1]] if maps else None


def _new_mark(dig: Dig, before: list[str], after: list[str]) -> str:
    """Return the first symbol that has changed in a dig's row, or nothing."""
    row = dig.square.row - 1
    return next((new for old, new in zip(before[row], after[row], strict=False) if old != new), "")
