"""What the worker calls: it opens a page, calls its methods and runs its screens, all by JSON."""

import gc
import json
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from huntbox.core.errors import HuntboxError
from huntbox.web.backend.bitmaps import flush
from huntbox.web.backend.tasks import drop_waiting_tasks
from huntbox.web.backend.window import Window
from huntbox.web.page import method_of, page_named

_STATUS_GAP = 0.06  # seconds. Nobody reads faster, and it costs much of a simple frame.
_Arguments = ParamSpec("_Arguments")


def _as_reply(method: Callable[_Arguments, object]) -> Callable[_Arguments, str]:
    """Make a method return JSON: its `value`, or the `refusal` that explains bad input."""

    @wraps(method)
    def reply(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> str:
        try:
            return json.dumps({"value": method(*arguments, **options)})
        except HuntboxError as error:
            return json.dumps({"refusal": str(error)})

    return reply


class OpenPage:
    """A page that a visitor has open, and the screens that are mounted on its canvases."""

    def __init__(self, name: str) -> None:
        self._page = page_named(name)()
        self._windows: dict[int, Window] = {}
        self._until_status = 0.0

    @_as_reply
    def call(self, method: str, arguments: str) -> object:
        """Call a method that returns data."""
        return self._as_data(method, self._invoke(method, arguments))

    @_as_reply
    def mount(self, method: str, arguments: str, canvas: int) -> None:
        """Call a method that returns a screen, and show it on a canvas in place of any other."""
        self._windows[canvas] = Window(self._invoke(method, arguments), canvas)

    @_as_reply
    def frame(self, canvas: int, frame: str) -> object:
        """Run one frame of a canvas's screen. The reply has the page's status if that is due."""
        window, values = self._windows[canvas], json.loads(frame)
        window.frame(**values)
        self._until_status -= values["seconds"]
        if self._until_status > 0 and not (values["inputs"] or window.is_done):
            return {"isDone": False}
        self._until_status = _STATUS_GAP
        return {"isDone": window.is_done, "status": self._as_data("status", self._page.status())}

    @_as_reply
    def close(self) -> None:
        """Let the page save what it must, and free the bitmaps that only it used."""
        self._page.exits.close()
        drop_waiting_tasks()
        del self._page, self._windows
        gc.collect()  # Screens refer to each other in circles.
        flush()

    def _invoke(self, method: str, arguments: str) -> Any:
        """Check the arguments against a method's types, and call it."""
        self._until_status = 0.0  # The call may change what the page shows.
        checked = method_of(type(self._page), method).arguments.model_validate_json(arguments)
        return getattr(self._page, method)(**dict(checked))

    def _as_data(self, method: str, result: object) -> object:
        """Convert a method's result to what JSON can hold."""
        adapter = method_of(type(self._page), method).result
        assert adapter is not None, f"{method} returns a screen, so it must be mounted"
        return adapter.dump_python(result, mode="json")
