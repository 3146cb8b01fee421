"""Chooses the stage for a match's rules."""

from huntbox.tomb.match import TombMatch
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.stage import PLAYING_PACE, WATCHING_PACE, TombStage


def new_stage(
    match: TombMatch, pictures: Pictures, steps_per_second: float, *, keep_off_walls: bool = False
) -> TombStage:
    """Make a stage under any rules. The labyrinth's art is imported only when it is needed."""
    if match.rules.properties.has_walls:
        from huntbox.tomb.screens.labyrinth.stage import LabyrinthStage

        return LabyrinthStage(match, pictures, steps_per_second)
    return TombStage(match, pictures, steps_per_second, keep_off_walls=keep_off_walls)


def replay_stage(match: TombMatch, pictures: Pictures) -> TombStage:
    """Make the stage for a replay or an export. If zombies move, it runs at playing speed."""
    pace = PLAYING_PACE if match.rules.properties.zombies_move else WATCHING_PACE
    return new_stage(match, pictures, pace)
