"""A screen on one of the page's canvases: it is given input and time, and draws its frames."""

from collections.abc import Iterable, Sequence
from typing import Any

from huntbox.drawing.input import InputRouter
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.key_list import WithKeyList
from huntbox.web.backend.bitmaps import Region, flush
from huntbox.web.backend.canvas import BrowserCanvas
from huntbox.web.backend.keys import key_label, key_position
from huntbox.web.backend.tasks import run_waiting_tasks


class Window:
    """Shows a screen on the page's canvas with the number `canvas`."""

    def __init__(self, screen: Screen, canvas: int) -> None:
        self._screen = WithKeyList(screen, reserved=["Tab"])  # It moves the page's focus.
        self._input, self._canvas = InputRouter(self._screen), canvas
        self._region: Region | None = None
        self._positions: dict[str, str] = {}  # of the keys that are down, by their codes

    @property
    def is_done(self) -> bool:
        """Whether the screen has closed itself."""
        return self._screen.is_done

    def frame(
        self,
        seconds: float,
        width: int,
        height: int,
        density: float,
        inputs: Iterable[Any],
        is_touch: bool = False,
    ) -> None:
        """Take input, let time pass and draw. The sizes are in pixels."""
        BrowserCanvas.is_touch = is_touch
        run_waiting_tasks()
        for event in inputs:
            self._deliver(event)
        self._screen.update(seconds)
        if not self.is_done:
            if self._region is None or (self._region.width, self._region.height) != (width, height):
                self._region = Region.new(width, height, self._canvas)
            self._screen.draw(BrowserCanvas(self._region, density))
        flush()

    def _deliver(self, event: Sequence[Any]) -> None:
        """Pass an `Input` of `web/src/screen/input.ts` to the screen."""
        match event:
            case "keydown", code, key, ctrl, shift:
                # Shift or Num Lock may rename a key while it is down.
                position = self._positions.setdefault(code, key_position(code, key))
                text = key if len(key) == 1 else ""
                self._input.key_down(position, key_label(code, key), text, ctrl=ctrl, shift=shift)
            case "keyup", code:
                self._input.key_up(self._positions.pop(code, ""))
            case "move", x, y:
                self._input.move(complex(x, y))
            case "button", name, x, y, is_down, is_touch:
                self._input.button(name, complex(x, y), is_down=is_down, is_touch=is_touch)
            case "wheel", notches:
                self._screen.on_wheel(notches)
            case ("blur",):
                self._positions.clear()
                self._input.blur()
