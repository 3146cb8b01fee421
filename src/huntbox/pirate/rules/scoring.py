"""Who wins, and in what order the players finish."""

from collections.abc import Sequence

from huntbox.pirate.view import Standing


def score(player: Standing) -> tuple[int, int]:
    """The player with most Pirate Points wins. On a tie, the one with most Dig Points wins."""
    return player.points, player.digs


def places(players: Sequence[Standing]) -> list[int]:
    """Return each player's place, from 1. Players with equal scores share a place."""
    return [1 + sum(score(other) > score(player) for other in players) for player in players]


def winners(players: Sequence[Standing]) -> tuple[int, ...]:
    """Return the seats in first place. More than one is a draw."""
    return tuple(seat for seat, place in enumerate(places(players)) if place == 1)
