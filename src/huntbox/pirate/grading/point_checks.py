"""Checks of the points: the Dig Points, their price, what a dig costs and what a find earns."""

from collections.abc import Iterator

from huntbox.core.wording import listed
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.runner import Runner
from huntbox.pirate.grading.whole_games import (
    WholeGames,
    digs_made,
    finds_made,
    has_ended_well,
    points_left,
)
from huntbox.pirate.rules.shovel import FIRST_SHOVEL_DIGS, FIRST_SHOVEL_PRICE_PER_DIG
from huntbox.pirate.rules.treasure import PIECES_OF_EIGHT

REWARD = PIECES_OF_EIGHT.value
NO_TOTALS = "We could not read each player's Pirate Points in what it prints."

_ALLOWED = set(FIRST_SHOVEL_DIGS)
_TIMES_FIVE = {FIRST_SHOVEL_PRICE_PER_DIG * digs for digs in _ALLOWED}
_DRAWS_TO_PASS = 48  # A fifth value, as likely as the others, stays unseen 1 time in 40,000.
_DRAWS_TO_FAIL = 64  # One of the four stays unseen 1 time in 20 million.
_RANGE_MISTAKES: dict[tuple[int, ...], str] = {(5, 6, 7): "digs-5-to-7", (4, 5, 6): "digs-4-to-6"}


def check_dig_points(runner: Runner, games: WholeGames, sheet: MarkSheet) -> None:
    """Look at so many players' Dig Points that luck cannot decide the verdict."""
    while True:
        draws = _draws(runner, games, sheet)
        values = [value for game in draws.values() for value in game]
        seen = set(values)
        enough = _DRAWS_TO_PASS if seen == _ALLOWED else _DRAWS_TO_FAIL
        if len(values) >= enough or not seen <= _ALLOWED:
            break
        if not games.play_no_finds() or _draws(runner, games, sheet) == draws:
            sheet.unchecked("dig-points", "Too few games showed the Dig Points.", games.no_finds[0])
            return
    is_drawn_once = len(seen) > 1 and all(len(set(game)) == 1 for game in draws.values())
    if seen == _ALLOWED and not is_drawn_once:
        sheet.passed("dig-points")
        return
    message = f"Its {len(values)} players got {listed(list(map(str, sorted(seen))), 'or')} digs."
    mistake = _RANGE_MISTAKES.get(tuple(sorted(seen)), "")
    if seen <= _TIMES_FIVE:
        mistake = "digs-times-five"
    elif not seen <= _ALLOWED:
        mistake = ""
    elif len(seen) == 1:
        mistake = "digs-always-same"
    elif is_drawn_once:
        message, mistake = "In every game, all players got the same digs.", "digs-drawn-once"
    odd = [game for game, its in draws.items() if not set(its) <= _ALLOWED]
    sheet.failed("dig-points", message, (odd or games.no_finds)[0], mistake)


def _draws(runner: Runner, games: WholeGames, sheet: MarkSheet) -> dict[GameRun, list[int]]:
    """Return the Dig Points of each run that showed them, or in which they were counted."""
    if not games.shows_dig_points and sheet.share_of("dig-cost") != 0:
        return {game: digs_made(game) for game in games.no_finds if has_ended_well(game)}
    shown = {each: games.shown_digs(each) for each in runner.runs if each.is_playing}
    return {each: list(filter(None, digs)) for each, digs in shown.items() if all(digs)}


def check_dig_cost(games: WholeGames, sheet: MarkSheet) -> None:
    """Compare the Dig Points that each player was shown with the digs that they got."""
    if not all(all(games.shown_digs(game)) for game in games.no_finds):
        sheet.unchecked("dig-cost", "We could not read the Dig Points.", games.no_finds[0])
    for game in games.no_finds:
        for name, shown, made in zip(
            game.names, games.shown_digs(game), digs_made(game), strict=True
        ):
            if shown != made and not games.has_digs_as_shown(game):
                sheet.failed(
                    "dig-cost", f"{name} had {shown} Dig Points, and dug {made} times.", game
                )
    sheet.passed("dig-cost")


def check_starting_points(games: WholeGames, sheet: MarkSheet) -> None:
    """See that each player is shown 100, less 5 for each of the Dig Points that they got."""
    players = list(_players(games, sheet))
    if not players or not all(totals for _, _, _, totals in players):
        sheet.unchecked("starting-points", NO_TOTALS, games.no_finds[0])
        return
    for game, seat, digs, totals in players:
        # Dig Points that were multiplied by five have lost their marks already.
        if points_left(digs) in totals or (digs in _TIMES_FIVE and points_left(digs, 1) in totals):
            continue
        message = (
            f"{game.names[seat]} got {digs} Dig Points, so should start on {points_left(digs)} "
            f"Pirate Points, not {games.starting_points(game, seat)}."
        )
        is_one = all(points_left(digs, 1) in totals for _, _, digs, totals in players)
        sheet.failed("starting-points", message, game, "price-of-one" * is_one)
    sheet.passed("starting-points")


def _players(games: WholeGames, sheet: MarkSheet) -> Iterator[tuple[GameRun, int, int, list[int]]]:
    """Yield the game, seat, Dig Points and totals of each player in the games with no find."""
    for game in games.no_finds:
        is_shown = sheet.share_of("dig-cost") is not None or not has_ended_well(game)
        for seat, digs in enumerate(games.shown_digs(game) if is_shown else digs_made(game)):
            if digs:
                yield game, seat, digs, games.scores(game).totals(seat, 0)


def check_reward(runner: Runner, games: WholeGames, sheet: MarkSheet) -> None:
    """Have one player find one treasure and dig on, and look at every find in the other games."""
    game = games.play_planned(lambda run: not run.digs, runner.fewest_players)
    finder, made = game.names[0], digs_made(game)[0]
    shown = games.shown_digs(game)[0] if games.shows_dig_points else None
    is_counted = sheet.share_of("end-no-digs")
    if shown and (later := games.scores(game).most_dig_points(0)) == shown + REWARD - 1:
        message = f"One find took {finder} from {shown} Dig Points to {later}."
        sheet.failed("reward", message, game, "reward-to-digs")
    elif is_counted and made >= (shown + REWARD - 1 if shown else games.most_digs + REWARD // 2):
        message = f"After one find, {finder} went on to dig {made} times."
        sheet.failed("reward", message, game, "reward-to-digs")
    elif is_counted and shown and made > shown:
        message = f"{finder} had {shown} Dig Points, and after one find dug {made} times in all."
        sheet.failed("reward", message, game)
    gains = [
        (each, seat, gain)
        for each in runner.runs
        if each.is_journal_sound
        for seat, gain in _gains(games, each)
    ]
    if not gains:
        sheet.unchecked("reward", NO_TOTALS, game)
    for each, seat, gain in gains:
        if gain != REWARD:
            message = f"A find gave {each.names[seat]} {gain} Pirate Points, not {REWARD}."
            is_random = len({gain for _, _, gain in gains}) > 2
            sheet.failed("reward", message, each, "random-reward" * is_random)
    sheet.passed("reward")


def _gains(games: WholeGames, game: GameRun) -> Iterator[tuple[int, int]]:
    """Yield a seat and what it gained, for each find with a total shown before it and after."""
    scores = games.scores(game)
    for seat, finds in enumerate(finds_made(game)):
        before = games.starting_points(game, seat)
        if before is None and games.shows_dig_points and (digs := scores.dig_points(seat)):
            before = points_left(digs)
        for count in range(1, finds + 1):
            totals = scores.totals(seat, count)
            after = totals[-1] if totals else None
            if before is not None and after is not None:
                after = before + REWARD if before + REWARD in totals else after
                yield seat, after - before
            before = after
