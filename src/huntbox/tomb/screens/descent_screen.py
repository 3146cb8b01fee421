"""The screen of `tomb descend`: one floor, which leads to the next or ends the descent."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button
from huntbox.storage.seeds import short_seed
from huntbox.tomb.files.descent import DESCENT_RULES, Descent
from huntbox.tomb.files.floor_recipes import floor_advice
from huntbox.tomb.files.ghosts import GhostGroup, ghost_key
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.screens.descent_card import DescentCard
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.window_context import WindowContext


class DescentFlow:
    """Opens the floors of a descent in one window, one after another."""

    screen: "FloorScreen"
    """The floor that is open."""

    def __init__(self, context: WindowContext, back: Button | None = None) -> None:
        """`back` leaves the descent. Without it, the player can only quit."""
        self.context, self.back = context, back

    def begin(self, descent: Descent) -> None:
        """Open the first floor of the descent that has this one's seed and day."""
        best = self.context.best_depths.best(descent.day)
        first = Descent(descent.seed, descent.day, depth_to_beat=best)
        self.open(first, self.new_floor(first))

    def new_floor(self, descent: Descent, energy: int | None = None) -> TombMatch:
        """Begin the game on a floor. From now on it is the game that is saved."""
        level = descent.floor(energy)
        return self.context.recorder.begin(level, DESCENT_RULES, descent.as_notes())

    def open(self, descent: Descent, match: TombMatch) -> None:
        """Show a floor's game, which is new or resumed."""
        self.screen = FloorScreen(self, descent, match)
        self.context.screens.push(self.screen)


class FloorScreen(PlayScreen):
    """A floor is played as any level is, but only once, and it has no par."""

    can_retry = False
    _go_down: Callable[[], None] | None = None

    def __init__(self, flow: DescentFlow, descent: Descent, match: TombMatch) -> None:
        self._flow, self.descent = flow, descent
        name = f"{'Daily floor' if descent.day else 'Floor'} {descent.depth}"
        playable = PlayableLevel(match.level, DESCENT_RULES, name)
        super().__init__(flow.context, playable, Navigation(flow.back), match)

    @property
    def advice(self) -> str:
        """What is new on this floor."""
        return floor_advice(self.descent.depth)

    @property
    def par(self) -> None:
        """Depth counts here, and time does not."""

    def _new_ghost_key(self) -> str:
        """A floor has the same ghost whatever energy she brings to it."""
        return ghost_key(replace(self._playable.level, energy=0), DESCENT_RULES)

    def _keep_result(self) -> None:
        """Keep the depth. After a win, save the next floor, in case the player leaves now."""
        match, reached = self._match, self.descent
        if match.outcome is Outcome.WON:
            self._win_note = self._race.finish(GhostGroup.DESCENT)
            reached = reached.one_deeper(match.ticks)
            below = self._flow.new_floor(reached, match.energy)
            self._context.recorder.save(even_if_new=True)
            self._go_down = partial(self._flow.open, reached, below)
        self._context.best_depths.record(reached)

    def _new_card(self) -> Screen:
        """Make the card between two floors, or the one that ends the descent."""
        descent, leave = self.descent, self._way_out()
        if self._go_down:
            go_down = Button("Go down", partial(self._leave, self._go_down), "Enter")
            buttons = [go_down, leave._replace(label="Save and leave")]
        elif descent.day:
            buttons = [self._begin_button("Try again", descent, "Enter"), leave]
        else:
            new = self._begin_button("New floors", Descent(short_seed()), "Enter")
            buttons = [new, self._begin_button("Same floors", descent, "R"), leave]
        return DescentCard(self._context, descent, self._match.scene(), self._win_note, buttons)

    def _begin_button(self, label: str, descent: Descent, key: str) -> Button:
        """Make a button that begins a descent from its first floor."""
        return Button(label, partial(self._leave, partial(self._flow.begin, descent)), key)
