"""The built-in bots, the weakest first. Each is given a player's view and nothing else."""

from huntbox.core.chance import Stream, seeded
from huntbox.pirate.actions import DECLINE
from huntbox.pirate.bots.odds import treasure_odds
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.rules.treasure import VALUES
from huntbox.pirate.view import Offer, Phase, View

_AVERAGE_VALUE = (VALUES[0] + VALUES[-1]) / 2
_DIGS_PER_FIND = 2.7  # roughly, when every dig is on the likeliest square


class RandomPirate:
    """Plays at random, in the shop too."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> str:
        """Choose a legal action. Each is equally likely."""
        return self._random.choice(view.legal)


class NovicePirate:
    """Plays like a beginner: it follows one clue at a time, and stops as soon as it is ahead."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> str:
        """Dig where the latest clue points. In the shop, buy the cheapest shovel unless ahead."""
        if view.phase == Phase.SHOP:
            points = [player.points for player in view.players]
            own_points = points.pop(view.seat)
            cheapest = min(view.shop, key=lambda offer: offer.price)
            return DECLINE if own_points > max(points) else cheapest.kind
        clues = [hole for hole in view.holes if hole.paces and not hole.outdated]
        if not clues:
            return self._random.choice(view.legal)
        centre, paces = SQUARES[clues[-1].square], clues[-1].paces
        ring = [name for name in view.legal if SQUARES[name].paces_to(centre) == paces]
        return self._random.choice(ring)


class ExpertPirate:
    """Digs where the clues make treasure most likely, and buys shovels until its lead is safe."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> str:
        """Choose a square or answer the shop."""
        if view.phase == Phase.SHOP:
            return _choose_shovel(view)
        odds = treasure_odds(view.holes, view.treasures_left)
        best = max(odds.values())
        return self._random.choice([square for square, chance in odds.items() if chance == best])


def _choose_shovel(view: View) -> str:
    """Decline if no rival can catch up. Otherwise buy the shovel with the best expected profit."""
    rivals = [player for seat, player in enumerate(view.players) if seat != view.seat]
    most_to_gain = view.treasures_left * VALUES[-1]
    best_rival_score = max(rival.points + (0 if rival.out else most_to_gain) for rival in rivals)
    if view.players[view.seat].points > best_rival_score:
        return DECLINE
    diggers = 1 + sum(not rival.out for rival in rivals)
    useful_digs = view.treasures_left * _DIGS_PER_FIND / diggers

    def profit(offer: Offer) -> float:
        """Estimate what a shovel earns. Digs left after the last find earn nothing."""
        return min(offer.digs, useful_digs) * _AVERAGE_VALUE / _DIGS_PER_FIND - offer.price

    return max((offer for offer in view.shop if offer.kind in view.legal), key=profit).kind
