"""The objects that all the screens of one window share."""

from dataclasses import dataclass, field
from functools import cached_property

from huntbox.drawing.screen_stack import ScreenStack
from huntbox.drawing.sound import Speaker
from huntbox.drawing.tasks import StartTask
from huntbox.tomb.files.best_depths import BestDepths
from huntbox.tomb.files.best_times import BestTimes
from huntbox.tomb.files.ghosts import Ghosts
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.pictures import Pictures


@dataclass
class WindowContext:
    """A command makes one context, and each screen passes it to the screens that it opens."""

    recorder: GameRecorder
    pictures: Pictures
    speaker: Speaker
    start_task: StartTask
    screens: ScreenStack = field(default_factory=ScreenStack)
    best_depths: BestDepths = field(default_factory=BestDepths)
    ghosts: Ghosts = field(default_factory=Ghosts)
    is_ghost_hidden: bool = False

    @cached_property
    def best_times(self) -> BestTimes:
        """The best times. Their file is not read until the campaign needs them."""
        return BestTimes()
