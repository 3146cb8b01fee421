"""The computer pirates. They are given a player's view and nothing else."""

from collections.abc import Sequence

from huntbox.core.chance import Stream, seeded
from huntbox.pirate.match import DECLINE
from huntbox.pirate.odds import treasure_odds
from huntbox.pirate.rules.shovel import Offer
from huntbox.pirate.rules.treasure import VALUES
from huntbox.pirate.view import Phase, View

_USUAL_VALUE = (VALUES[0] + VALUES[-1]) / 2
_DIGS_TO_A_FIND = 2.7  # about what digging the likeliest square takes


class RandomPirate:
    """Takes any legal action, each as likely as the next, in the shop too."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> str:
        """Choose blindly."""
        return view.legal[self._random.below(len(view.legal))]


class ExpertPirate:
    """Digs where all the clues together make treasure likeliest, and shops to win."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> str:
        """Choose a square or answer the shop."""
        if view.phase == Phase.SHOP:
            return _purchase(view)
        best = _likeliest(view)
        return best[self._random.below(len(best))]


def _likeliest(view: View) -> Sequence[str]:
    """List the squares that share the best odds."""
    odds = treasure_odds(view.holes, view.treasures_left)
    best = max(odds.values())
    return [square for square, chance in odds.items() if chance == best]


def _purchase(view: View) -> str:
    """Keep a lead that nobody can take away. Otherwise buy the shovel that should pay best."""
    rivals = [player for seat, player in enumerate(view.players) if seat != view.seat]
    most_to_gain = view.treasures_left * VALUES[-1]
    threat = max(rival.points + (0 if rival.out else most_to_gain) for rival in rivals)
    if view.players[view.seat].points > threat:
        return DECLINE
    diggers = 1 + sum(not rival.out for rival in rivals)
    useful_digs = view.treasures_left * _DIGS_TO_A_FIND / diggers

    def profit(offer: Offer) -> float:
        """Digs that outlast the treasure earn nothing."""
        return min(offer.digs, useful_digs) * _USUAL_VALUE / _DIGS_TO_A_FIND - offer.price

    return max((offer for offer in view.shop if offer.kind in view.legal), key=profit).kind
