"""Showing a Python bot's author their own lines: in a traceback, and when time runs out."""

import os
import signal
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import NoReturn

NO_SIGNAL_VARIABLE = "HUNTBOX_NO_SIGNAL"
"""Set for a bot in the sandbox, which no signal of ours reaches."""

_OUR_FOLDERS = tuple(str(Path(__file__).parents[1] / name) for name in ("arena", "programs"))
_THREADS_SHOWN = 3
_FINISH_TIME = 0.15  # seconds for a bot that has answered to notice the end of its input


def bot_frames(stack: list[traceback.FrameSummary]) -> list[traceback.FrameSummary]:
    """Drop the frames that are Huntbox's, which would only distract a bot's author."""
    return [entry for entry in stack if not entry.filename.startswith(_OUR_FOLDERS)]


def where_stuck(stack: list[traceback.FrameSummary]) -> str:
    """Write the bot's part of the stack that it had when its time ran out, for its log."""
    text = "".join(traceback.format_list(bot_frames(stack)))
    return text and f"\nWhen time ran out, the bot was here:\n{text}"


def watch_for_timeout(lines: Iterable[str], folder: Path) -> Iterator[str]:
    """Pass on the referee's lines, and show where the bot in `folder` is if it is stopped."""
    if sys.platform == "win32" or NO_SIGNAL_VARIABLE in os.environ:
        return _watch_input(lines, folder)
    signal.signal(signal.SIGUSR1, lambda _, frame: _show_where_stuck(frame, folder))
    return iter(lines)


def exit_now() -> NoReturn:
    """Exit at once, without waiting for any thread that the bot started."""
    with suppress(Exception):
        sys.stderr.flush()
    os._exit(0)


def _watch_input(lines: Iterable[str], folder: Path) -> Iterator[str]:
    """Read in a thread. With no signal, a bot learns that it is late when its input ends."""
    import threading
    from queue import SimpleQueue

    received: SimpleQueue[str] = SimpleQueue()
    has_finished = threading.Event()
    main = threading.get_ident()

    def read() -> None:
        """Queue each line, and then an empty one."""
        for line in lines:
            received.put(line)
        received.put("")
        if not has_finished.wait(_FINISH_TIME):
            _show_where_stuck(sys._current_frames()[main], folder)

    threading.Thread(target=read, daemon=True).start()
    yield from iter(received.get, "")
    has_finished.set()


def _show_where_stuck(main: FrameType | None, folder: Path) -> NoReturn:
    """Log the stack of the main thread, and the bot's own lines in its other threads. Then exit."""
    text = where_stuck(traceback.extract_stack(main)[1:])  # The first frame is the command line's.
    places = set()
    for frame in sys._current_frames().values():
        whole = traceback.extract_stack(frame)
        if whole[0].name == "_bootstrap":  # Every thread but the main one begins there.
            own = [entry for entry in bot_frames(whole) if Path(entry.filename).parent == folder]
            places.add("".join(traceback.format_list(own)))
    for place in sorted(places - {""})[:_THREADS_SHOWN]:
        text += f"One of its threads was here:\n{place}"
    os.write(2, text.encode(errors="backslashreplace"))
    exit_now()
