"""What draws a match, so that its own window, the replay window and an export look alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypeVar, runtime_checkable

from huntbox.core.game import AnyMatch

if TYPE_CHECKING:
    from huntbox.display.camera import Camera
    from huntbox.display.canvas import Canvas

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
        """Learn that the match has made one step, with these events."""

    def draw(self, canvas: "Canvas", blend: float) -> None:
        """Fill the canvas, `blend` of the way from the step before to the latest.

        After the last step `blend` grows past 1, so that an ending can play out.
        """


AnyStage: TypeAlias = Stage[AnyMatch, object]


@runtime_checkable
class Zoomable(Protocol):
    """A stage whose world is worth a closer look. The replay window works its camera."""

    camera: "Camera"
    painting_time: float
    """Seconds of a frame that it may spend on new art, so that zooming never stalls."""
