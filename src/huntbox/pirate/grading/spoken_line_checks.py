"""Checks of the spoken lines. The right words earn half, and the exact line earns all."""

import re
from collections.abc import Iterator

from huntbox.pirate.grading import phrases
from huntbox.pirate.grading.game_run import GameRun
from huntbox.pirate.grading.mark_sheet import MarkSheet
from huntbox.pirate.grading.whole_games import WholeGames, digs_made, has_ended_well
from huntbox.pirate.rules import spoken_lines

_ANYONE = "@"


def check_spoken_lines(games: WholeGames, sheet: MarkSheet) -> None:
    """Look for each line in a game that had occasion for it."""
    shares = {line: (_share(line, game), game) for line, game in _occasions(games)}
    faults = {line: each for line, each in shares.items() if each[0] < 1}
    if faults:
        message = " ".join(_described(line, share) for line, (share, _) in faults.items())
        share = sum(share for share, _ in shares.values()) / len(shares)
        sheet.failed("spoken-lines", message, next(iter(faults.values()))[1], share=share)
    sheet.passed("spoken-lines")


def check_winner_line(games: WholeGames, sheet: MarkSheet) -> None:
    """Look for Pete's last line. Whom it names is another check's matter."""
    ended = [g for g in (*games.planned, *games.no_finds) if has_ended_well(g)]
    if not ended:
        sheet.unchecked("winner-line", "No game that we played came to an end.")
        return
    line = spoken_lines.game_over([_ANYONE])
    share, game = max(((_share(line, game), game) for game in ended), key=lambda each: each[0])
    if share < 1:
        is_missing = not any(phrases.VICTORY.search(each.text_from()) for each in ended)
        message = _described(line.replace(_ANYONE, "{the winner's full name}"), share)
        sheet.failed("winner-line", message, game, "no-winner-line" * is_missing, share)
    sheet.passed("winner-line")


def _occasions(games: WholeGames) -> Iterator[tuple[str, GameRun]]:
    """Yield each line that some game called for, with that game."""
    first = games.no_finds[0]
    yield spoken_lines.call_to_dig(first.names[0]), first
    yield spoken_lines.MISS, first
    for game in [game for game in games.planned if any(dig.is_find for dig in game.digs)][:1]:
        yield spoken_lines.FIND, game
    for game in list(filter(_has_missed_turn, games.no_finds))[:1]:
        yield spoken_lines.BROKEN_SHOVEL, game


def _has_missed_turn(game: GameRun) -> bool:
    """Tell whether a player with no Dig Points was passed over while another still dug."""
    made = digs_made(game)
    return has_ended_well(game) and any(
        digs + (seat > other) < others
        for seat, digs in enumerate(made)
        for other, others in enumerate(made)
    )


def _share(line: str, game: GameRun) -> float:
    """Return 1 if the line was said exactly, a half if its words were, and otherwise 0."""
    text, names = game.all_output, "|".join(map(re.escape, game.names))
    exact = re.escape(_tidied(line)).replace(_ANYONE, f"(?:{names})(?:(?:,|,? and) (?:{names}))*")
    if re.search(exact, _tidied(text)):
        return 1
    # Any name may stand for the name, since a full name in place of the first is a small slip.
    words = "|".join(re.escape(word) for name in game.names for word in name.split())
    pieces = [_letters(piece) for piece in re.split(f"{_ANYONE}|{words}", line)]
    return 0.5 if re.search(".{0,80}".join(pieces), _letters(text)) else 0


def _tidied(text: str) -> str:
    """Return text on one line, with the plain forms of the ellipsis and the apostrophe."""
    return " ".join(text.replace("…", "...").replace("’", "'").split())


def _letters(text: str) -> str:
    """Return only a text's plain letters, in lower case."""
    return re.sub("[^a-z]", "", text.lower())


def _described(line: str, share: float) -> str:
    """Say what is wrong with a line."""
    if share:
        return f'A name, space or punctuation mark differs from "{line}"'
    return f'It never says "{line}"'
