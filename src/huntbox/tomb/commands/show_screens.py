"""Checks a window command's files and opens its screens. Importing this module loads pygame."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from huntbox.core.encoding import Json
from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.display.sound import PygameSpeaker
from huntbox.display.tasks import ThreadTask
from huntbox.display.window import require_display, show
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.keybar import KEYBAR_HEIGHT
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver
from huntbox.tomb.bot_run import BotRun
from huntbox.tomb.commands.bot_setup import Outputs, read_level_to_play
from huntbox.tomb.commands.pictures import read_pictures
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.files.descent import Descent, descent_in
from huntbox.tomb.files.level_file import BUNDLED, find_level, read_level
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules
from huntbox.tomb.screens.campaign_screen import CampaignScreen
from huntbox.tomb.screens.descent_screen import DescentFlow
from huntbox.tomb.screens.editor.editable_level import new_level
from huntbox.tomb.screens.editor.screen import TOOLBAR_HEIGHT, EditScreen
from huntbox.tomb.screens.game_recorder import GameRecorder
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel, campaign_level_of
from huntbox.tomb.screens.scoreboard import STRIP_HEIGHT
from huntbox.tomb.screens.stage import TombStage
from huntbox.tomb.screens.watch_screen import WatchScreen
from huntbox.tomb.screens.window_context import WindowContext

_RUN_INSTEAD = "huntbox tomb run"


def prepare(
    images: Path | None,
    outputs: Iterable[Path | None],
    inputs: Iterable[Path | None],
    instead: str = _RUN_INSTEAD,
) -> Pictures:
    """Read the pictures and check the outputs. With no display, suggest the command `instead`."""
    pictures = read_pictures(images)
    check_outputs(outputs, [*inputs, *pictures.files])
    require_display(instead)
    return pictures


def watch(bot_run: BotRun, pictures: Pictures, *, paused: bool = False) -> None:
    """Show a bot's game."""
    _show(WatchScreen(bot_run, pictures, ThreadTask, paused=paused))


def play(
    file: Path | None, rules: Rules | None, seed: int, outputs: Outputs, images: Path | None
) -> None:
    """Let a person play the level in a file, or the campaign if there is no file."""
    own_rules = _playable_rules(rules)
    playable = None
    if file:
        playable = PlayableLevel(read_level_to_play(file, own_rules), own_rules, file.name)
    pictures = prepare(images, outputs, [file])
    new_output = partial(CourseOutput, outputs.trace, outputs.path)
    with GameRecorder(outputs.record, seed, new_output) as recorder:
        context = _context(recorder, pictures)
        if playable:
            context.screens.push(PlayScreen(context, playable, Navigation()))
        else:
            context.screens.push(CampaignScreen(context, rules))
        _show(context.screens, STRIP_HEIGHT)


def descend(descent: Descent, record: Path | None, pictures: Pictures) -> None:
    """Let a person play a descent from its first floor."""
    with GameRecorder(record, descent.seed, CourseOutput) as recorder:
        context = _context(recorder, pictures)
        DescentFlow(context).begin(descent)
        _show(context.screens, STRIP_HEIGHT)


def edit(file: Path | None, rules: Rules | None, record: Path | None, images: Path | None) -> None:
    """Let a person edit the level in a file, or a new level if the file does not exist."""
    rules = _playable_rules(rules)
    file = find_level(file, rules)
    is_new = not file.exists()
    level = new_level(rules) if is_new else read_level(file, rules, is_draft=True)
    outputs, inputs = ([file, record], []) if is_new else ([record], [file])
    pictures = prepare(images, outputs, inputs, "huntbox tomb generate")
    is_bundled = file.resolve().is_relative_to(BUNDLED.resolve())  # It is saved as a copy.
    with GameRecorder(record) as recorder:
        show_editor(_context(recorder, pictures), level, rules, None if is_bundled else file)


def resume(autosaver: Autosaver[TombMatch], bots: Mapping[int, Bot]) -> None:
    """Show a saved game, paused."""
    match, opening = autosaver.session.match, autosaver.session.opening
    pictures = prepare(None, [], [], "huntbox replay FILE --export FILE.gif")
    if bots:
        with BotRun(autosaver, bots[0]) as bot_run:
            watch(bot_run, pictures, paused=True)
        return
    _playable_rules(match.rules)
    with GameRecorder(None, opening.seed, CourseOutput, resumed=autosaver) as recorder:
        show_resumed(_context(recorder, pictures), match, opening.notes)


def show_resumed(context: WindowContext, match: TombMatch, notes: Mapping[str, Json]) -> None:
    """Continue a person's game: in its descent, in the campaign if its level is there, or alone."""
    if descent := descent_in(match.rules, notes):
        DescentFlow(context).open(descent, match)
    elif entry := campaign_level_of(match, notes):
        campaign = CampaignScreen(context)
        context.screens.push(campaign)
        campaign.play(entry, match)
    else:
        playable = PlayableLevel(match.level, match.rules, "A saved game")
        context.screens.push(PlayScreen(context, playable, Navigation(), match))
    _show(context.screens, STRIP_HEIGHT)


def show_editor(context: WindowContext, level: Level, rules: Rules, path: Path | None) -> None:
    """Show the editor. If Ctrl-C or a closed terminal stops it, unsaved work is backed up."""
    editor = EditScreen(context, level, rules, path)
    context.screens.push(editor)
    try:
        _show(context.screens, TOOLBAR_HEIGHT)
    finally:
        if not editor.is_done:
            editor.saver.save_backup()


def _playable_rules(rules: Rules | None) -> Rules:
    """Return the chosen rules or the default. Refuse rules that a person cannot play."""
    if rules and not rules.properties.has_treasure:
        raise BadInput(
            f"the {rules} rules have no treasure to win, so you cannot play or edit with them",
            f"Change the level file as text, and use: huntbox tomb watch --rules {rules}",
        )
    return rules or DEFAULT_RULES


def _context(recorder: GameRecorder, pictures: Pictures) -> WindowContext:
    """Make the context of a desktop window, which uses pygame's sound and threads."""
    return WindowContext(recorder, pictures, PygameSpeaker(), ThreadTask)


def _show(screen: Screen, strip_height: int = 0) -> None:
    """Open a window with room for the field, a strip above it and the keys below."""
    width, height = TombStage.size
    show(screen, GAME.title, (width, strip_height + height + KEYBAR_HEIGHT), _RUN_INSTEAD)
