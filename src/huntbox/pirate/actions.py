"""What a person or a bot may do on a turn. An action is one string, such as "B7" or "iron"."""

import reprlib
from collections.abc import Sequence

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.wording import listed
from huntbox.pirate.rules.shovel import SHOP
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.view import Phase, View

DECLINE = "decline"
OFFERS = {offer.kind: offer for offer in SHOP}
ACTIONS = (*SQUARES, *OFFERS, DECLINE)
"""Every action: the squares in reading order, the shovels, and buying no shovel."""


def illegal_move(action: Json, legal: Sequence[str], phase: Phase) -> IllegalMove:
    """Make the error for an action that is not among the `legal` ones."""
    if phase == Phase.OVER:
        return IllegalMove("the game is over")
    if not legal:
        return IllegalMove("it is not this seat's turn")
    given = reprlib.repr(action)
    if phase == Phase.SHOP:
        return IllegalMove(f"the shop takes one of {', '.join(map(repr, legal))}, not {given}")
    if isinstance(action, str) and action in SQUARES:
        return IllegalMove(f"{action} has already been dug; choose another square")
    return IllegalMove(f"a dig names a square from 'A1' to 'J10', not {given}")


def read_purchase(typed: str, view: View) -> str:
    """Read a person's answer to the shop: no, or a shovel's name, initial or number in the list."""
    word = typed.lower().removesuffix(" shovel")
    if word in (DECLINE, "no", "n", "none", "pass", "0"):
        return DECLINE
    cure = f"Choose {listed([*view.legal[:-1], 'no'], 'or')}."
    for number, offer in enumerate(view.shop, start=1):
        if word in (offer.kind, offer.kind[0], offer.kind.removesuffix("en"), str(number)):
            if offer.kind not in view.legal:
                raise BadInput(f"you cannot pay for the {offer.kind} shovel", cure)
            return offer.kind
    raise BadInput("the shop does not sell that", cure)
