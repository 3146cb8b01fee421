"""A stage draws a match: in the game's own window, in a replay and in an export."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias, TypeVar, runtime_checkable

from huntbox.core.game import AnyMatch
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Click, Hint
from huntbox.drawing.pan_zoom import PanZoom

MAP_KEYS = "v", "tab"
MAP_HINT = "V", "map"
MAP_HELP = "V Tab", "view the large map; or click the small one"

_MatchT = TypeVar("_MatchT", contravariant=True)
_EventT = TypeVar("_EventT", contravariant=True)


class Stage(Protocol[_MatchT, _EventT]):
    """Draws one match. It reads scenes and events, decides nothing and reads no clock."""

    @property
    def size(self) -> tuple[int, int]:
        """The natural width and height in points. It must draw well at any other size too."""

    @property
    def steps_per_second(self) -> float:
        """The pace at which the match is meant to be seen."""

    def jump(self, match: _MatchT) -> None:
        """Show this match as it stands, forgetting all that was in motion."""

    def advance(self, events: Sequence[_EventT]) -> None:
        """Take the events of the step that the match has just made."""

    def draw(self, canvas: Canvas, blend: float) -> None:
        """Fill the canvas, `blend` of the way from the step before to the latest.

        After the last step `blend` grows past 1, so that an ending can play out.
        """


AnyStage: TypeAlias = Stage[AnyMatch, object]


class Panel(Protocol[_MatchT]):
    """Charts of a match, which the replay window shows at the right of its stage."""

    width: int
    """Its natural width in points."""

    @property
    def is_wanted(self) -> bool:
        """Whether to show it before it is asked for."""

    def jump(self, match: _MatchT) -> None:
        """Chart this match from now on."""

    def press(self, click: Click) -> bool:
        """Handle a click, and tell whether it landed on something."""

    def move(self, at: Vector) -> None:
        """Follow the pointer."""

    def draw(self, canvas: Canvas, room: Box) -> Box:
        """Draw at the right of `room`, and return the part that is left."""


@runtime_checkable
class Mapped(Protocol):
    """A stage whose small map opens into a large one."""

    has_map: bool
    shows_large_map: bool

    def is_on_map(self, pixel: Vector) -> bool:
        """Tell whether a click on a pixel should open or close the large map."""


@runtime_checkable
class Zoomable(Protocol):
    """A stage that the user may pan and zoom in the replay window."""

    pan_zoom: PanZoom
    painting_time: float
    """Seconds of a frame that it may spend on new art, so that zooming never stalls."""
    key_help: Sequence[Hint]
    """Its own keys, which change how the match looks."""

    def on_key(self, key: str) -> None:
        """Handle one of its own keys, and ignore any other."""

    def is_on_map(self, pixel: Vector) -> bool:
        """Tell whether a pixel is on its minimap."""

    def look_by_map(self, pixel: Vector) -> None:
        """Move the camera to the place that a pixel on its minimap, or beyond it, stands for."""
