"""The whole board in 80 columns: the map, with the scoreboard, Pete and the legend beside it."""

import io
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from huntbox.pirate.presentation.commentary import treasure_count
from huntbox.pirate.presentation.expression import petes_expression
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.map_grid import legend, map_grid
from huntbox.pirate.terminal.name_tag import NameTag, name_tags
from huntbox.pirate.terminal.portrait import portrait
from huntbox.pirate.view import Hole, Scene, Standing

WIDTH = 79  # Some terminals wrap on reaching their last column.
_MAP_WIDTH = 38
_NAME_WIDTH = 15
_LEGEND_COLUMN = 18


def scene_text(scene: Scene, *, colour: bool = False) -> str:
    """Return the board as plain text, or with ANSI colours."""
    page = io.StringIO()
    console = Console(file=page, color_system="256" if colour else None, no_color=False)
    console.push_theme(palette.map_theme(has_256_colours=True))
    names = name_tags([player.name for player in scene.players])
    for line in board(scene, names, in_blocks=colour):
        console.print(line, soft_wrap=True)
    return page.getvalue()


def board(
    scene: Scene,
    tags: Sequence[NameTag],
    odds: Mapping[str, float] | None = None,
    *,
    in_blocks: bool,
    width: int = WIDTH,
) -> list[Text]:
    """Lay out the board, with the scoreboard under the map if the terminal is narrow."""
    grid = [*map_grid(scene, odds), _treasure_count(scene)]
    pete = portrait(petes_expression(scene), in_blocks=in_blocks)
    symbols = legend(scene, is_shaded=odds is not None)
    symbols[:0] = [Text()] * ((len(pete) - len(symbols)) // 2)
    panel = _scoreboard(scene, tags)
    gap = max(len(grid) - len(panel) - len(pete) - 1, 1)
    panel += [Text()] * gap + _beside(pete, symbols, _LEGEND_COLUMN)
    return _beside(grid, panel, _MAP_WIDTH + 2) if width >= WIDTH else [*grid, Text(), *panel]


def _beside(left: Sequence[Text], right: Sequence[Text], column: int) -> list[Text]:
    """Set two blocks of lines side by side, the second starting at `column`."""
    return [
        Text.assemble(first, " " * (column - first.cell_len) if second else "", second)
        for first, second in zip_longest(left, right, fillvalue=Text())
    ]


def _scoreboard(scene: Scene, tags: Sequence[NameTag]) -> list[Text]:
    """List the players in their order of play, with an arrow at the one whose turn it is."""
    last_digs = {hole.seat: hole for hole in scene.holes}
    heading = f"    {'Pirate':<{_NAME_WIDTH}} Points Digs Last"
    return [Text.assemble((heading, palette.MUTED))] + [
        Text.assemble(
            (">" if seat == scene.turn else " ", palette.GOLD),
            (f" {seat + 1} ", palette.SEATS[seat]),
            tags[seat].fitted(_NAME_WIDTH),
            _score(player),
            _last_dig(last_digs.get(seat)),
        )
        for seat, player in enumerate(scene.players)
    ]


def _score(player: Standing) -> Text:
    """Show Pirate Points and Dig Points, or that the player will never dig again."""
    digs = (" out", palette.MUTED) if player.out else (f"{player.digs:>4}", "")
    return Text.assemble((f" {player.points:>6} ", "bold"), digs)


def _last_dig(hole: Hole | None) -> Text:
    """Show where a player last dug, and what it earned."""
    if hole and hole.treasure:
        return Text.assemble((f" {hole.square} +{hole.treasure.value}", palette.GOLD))
    return Text(f" {hole.square}" if hole else "")


def _treasure_count(scene: Scene) -> Text:
    """Say how much is left to find."""
    return Text.assemble((treasure_count(scene).center(_MAP_WIDTH).rstrip(), palette.MUTED))
