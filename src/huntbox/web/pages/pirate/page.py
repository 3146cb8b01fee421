"""The page on which people set up a pirate game, and play it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from huntbox.core.errors import BadInput, IllegalMove
from huntbox.core.recording import Opening
from huntbox.core.wording import counted, listed
from huntbox.pirate.actions import DECLINE
from huntbox.pirate.bots.odds import hint
from huntbox.pirate.files.notation import ask_for_partner, square_of, typed_coordinates
from huntbox.pirate.files.start import names_in, reburied
from huntbox.pirate.presentation.commentary import error_in_words, hint_in_words
from huntbox.pirate.presentation.labels import labels
from huntbox.pirate.rules.ruleset import RULESETS
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.view import Phase
from huntbox.storage.seeds import secret_seed
from huntbox.web.page import Page, Picture
from huntbox.web.pages.pirate import setup
from huntbox.web.pages.pirate.pictures import PICTURES
from huntbox.web.pages.pirate.saved_game import SavedGame, file_of, save_new_game, saved_games
from huntbox.web.parts.kept_recordings import keep_recording
from huntbox.web.parts.pirate_board import Board, board_at

_MOVED_ON = "This game has moved on in another tab. Here it is as it stands."


@dataclass
class GameSummary:
    """A saved game, for the list."""

    key: str
    crew: str
    progress: str
    is_over: bool


@dataclass
class NewGame:
    """The key of the game that a form began, or else what is wrong with each of its fields."""

    key: str | None
    problems: dict[str, str]


@dataclass
class ShopItem:
    """One answer to the shop."""

    action: str
    title: str
    terms: str
    is_shovel: bool
    is_allowed: bool


@dataclass
class Turn:
    """The game as it stands, and what may be done next."""

    board: Board
    steps: int
    phase: Phase
    is_bots: bool
    shop: list[ShopItem]
    """Empty unless a person must answer the shop."""
    reply: str = ""
    """A refusal, a hint in words, or a question."""
    is_refused: bool = False
    is_hint: bool = False
    half_square: str = ""
    """What was typed, if the reply asks for the rest of it."""


class PiratePage(Page):
    """Each move names the `steps` that its player saw, so that no move lands on another board."""

    _game: SavedGame | None = None

    @classmethod
    def pictures(cls) -> Mapping[str, Picture]:
        """Draw the island, Pete and the things that he sells and buries."""
        return PICTURES

    def choices(self) -> setup.Choices:
        """Return what the form for a new game offers."""
        return setup.choices()

    def games(self) -> list[GameSummary]:
        """List the saved games."""
        return [
            GameSummary(
                key=path.stem,
                crew=listed([*map(str, labels(names_in(game.opening), game.opening.players))]),
                progress=f"{RULESETS[game.opening.rules].title}, {counted(game.steps, 'move')}",
                is_over=game.finished,
            )
            for path, game in saved_games().items()
        ]

    def begin(self, form: setup.Form) -> NewGame:
        """Begin a game, if all is well with the form."""
        read = setup.read_form(form)
        if isinstance(read, Opening):
            return NewGame(save_new_game(read).stem, {})
        return NewGame(None, read)

    def rematch(self, key: str) -> str:
        """Begin a game with the same crew and rules as another, and return its key."""
        opening = self._opened(key).session.opening
        return save_new_game(reburied(opening, secret_seed())).stem

    def delete(self, key: str) -> None:
        """Delete a saved game."""
        file_of(key).unlink()

    def recording(self, key: str) -> Path:
        """Keep a game's recording as it stands, to replay or download."""
        return keep_recording(self._opened(key).session.recording(), "Pirate Pete")

    def rules(self, key: str) -> setup.RulesSummary:
        """Describe the rules of a game."""
        return setup.RulesSummary.of(RULESETS[self._opened(key).session.opening.rules])

    def turn(self, key: str) -> Turn:
        """Return a game as it stands."""
        return _turn_of(self._opened(key))

    def move(self, key: str, steps: int, action: str) -> Turn:
        """Dig a square, or answer the shop."""

        def play(game: SavedGame) -> Turn:
            """Refuse a square in plainer words than a bot is given, while the shop is open."""
            if action in SQUARES and game.session.match.scene().phase == Phase.SHOP:
                raise IllegalMove("your shovel is broken, so answer the shop first")
            return _played(game, action)

        return self._for_person(key, steps, play)

    def dig_typed(self, key: str, steps: int, typed: str, half_square: str) -> Turn:
        """Dig a square as people write it. After only a row or a column, ask for the other."""

        def dig(game: SavedGame) -> Turn:
            """Use the last two coordinates that were given."""
            given = typed_coordinates(half_square) if half_square else []
            given += typed_coordinates(typed)
            if len(given) > 1:
                return _played(game, square_of(*given[-2:]).name)
            turn = _turn_of(game)
            turn.reply, turn.half_square = ask_for_partner(given[0]), typed
            return turn

        return self._for_person(key, steps, dig)

    def hint(self, key: str, steps: int) -> Turn:
        """Shade the map from the player's own view, which holds only public clues."""

        def shade(game: SavedGame) -> Turn:
            """Return the turn, with the odds."""
            match = game.session.match
            odds = hint(match.view(match.seats_to_act[0]))
            turn = _turn_of(game, odds)
            turn.reply, turn.is_hint = hint_in_words(odds), True
            return turn

        return self._for_person(key, steps, shade)

    def move_bot(self, key: str, steps: int) -> Turn:
        """Let a bot move, unless another tab has done so."""
        game = self._opened(key)
        is_due = game.session.steps == steps and game.is_bots_turn
        return _played(game, None) if is_due else _turn_of(game)

    def _for_person(self, key: str, steps: int, act: Callable[[SavedGame], Turn]) -> Turn:
        """Do what the person whose turn it is asks. A refusal costs nothing."""
        game = self._opened(key)
        try:
            if game.session.steps != steps:
                raise IllegalMove(_MOVED_ON)
            if game.session.match.is_over:
                raise IllegalMove("the game is over")
            if game.is_bots_turn:
                raise IllegalMove("it is not your turn")
            return act(game)
        except (BadInput, IllegalMove) as error:
            turn = _turn_of(game)
            turn.reply = error_in_words(error).replace(", or type help", "")
            turn.is_refused = True
            return turn

    def _opened(self, key: str) -> SavedGame:
        """Return a game, which is read again if another tab has changed it."""
        path = file_of(key)
        if not (self._game and self._game.path == path and self._game.is_current):
            self._game = SavedGame(path)
        return self._game


def _played(game: SavedGame, action: str | None) -> Turn:
    """Make a move, and return the next turn."""
    game.play(action)
    return _turn_of(game)


def _turn_of(game: SavedGame, odds: Mapping[str, float] | None = None) -> Turn:
    """Describe a game as it stands."""
    session, shop = game.session, []
    view = session.match.view(session.match.scene().turn or 0)
    if view.phase == Phase.SHOP and not game.is_bots_turn:
        for offer in view.shop:
            terms = f"{offer.digs} digs for {offer.price} points"
            shop.append(
                ShopItem(offer.kind, offer.kind.title(), terms, True, offer.kind in view.legal)
            )
        shop.append(ShopItem(DECLINE, "No shovel", "Stop digging for good", False, True))
    board = board_at(session.recording(), odds=odds)
    return Turn(board, session.steps, view.phase, game.is_bots_turn, shop)
