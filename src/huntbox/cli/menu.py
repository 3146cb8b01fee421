"""The menu that `huntbox` shows when it is given no command."""

import sys

from rich.text import Text

from huntbox.cli import catalogue
from huntbox.cli.plugin import MenuItem
from huntbox.core.errors import BadInput, Stopped
from huntbox.storage.saves import automatic_saves, game_of
from huntbox.terminal.console import console


def choose() -> tuple[str, ...]:
    """Show the menu, and return the arguments for the choice; none if the user quits."""
    items = _show(_sections())
    choices = {str(number): item for number, item in enumerate(items, 1)}
    while True:
        print(f"Choose 1 to {len(items)}, or q to quit: ", end="", flush=True)
        line = sys.stdin.readline()
        if not line or not sys.stdin.isatty():
            print()
        if not line:
            raise Stopped("the input ended before a choice. `huntbox --help` lists the commands.")
        answer = line.strip().lower()
        if answer in ("q", "quit"):
            return ()
        if answer in choices:
            arguments = choices[answer].arguments
            console().print(Text(f"huntbox {' '.join(arguments)}", "dim"))  # to type next time
            return arguments
        print("That is not on the menu.")


def _sections() -> dict[str, list[MenuItem]]:
    """List each game's items, then the latest save. It comes last so that no number changes."""
    plugins = [catalogue.plugin_named(name) for name in catalogue.GAMES]
    sections: dict[str, list[MenuItem]] = {plugin.game.title: [] for plugin in plugins}
    for plugin in plugins:
        for item in plugin.menu:
            sections.setdefault(item.section or plugin.game.title, []).append(item)
    for save in automatic_saves()[:1]:
        try:
            title = catalogue.game_named(game_of(save)).title
        except BadInput:
            continue
        sections["Unfinished"] = [MenuItem(f"Resume {title}", ("resume",))]
    return sections


def _show(sections: dict[str, list[MenuItem]]) -> list[MenuItem]:
    """Print the numbered lines, and return them in order."""
    output = console()
    logo = " HUNTBOX ", "bold black on yellow"
    output.print(Text.assemble("\n", logo, "  three classic games"))
    numbered: list[MenuItem] = []
    for title, items in sections.items():
        output.print(Text(f"\n{title}", "bold cyan"))
        for item in items:
            numbered.append(item)
            output.print(Text.assemble((f"{len(numbered):>4}  ", "bold yellow"), item.label))
    output.print()
    return numbered
