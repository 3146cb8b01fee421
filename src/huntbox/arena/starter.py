"""The source of a new bot, in Python or Java."""

import re
from importlib.resources import files
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame


def starter_source(game: AnyGame, file: Path, rules: str | None = None) -> str:
    """Return a bot that already plays, in the language of the file's suffix."""
    contest = game.contest.under(rules)
    if file.suffix.lower() == ".py":
        return contest.starter
    if file.suffix != ".java":
        raise BadInput("a bot's name must end in .py or .java", "Try mine.py or Bot.java.", file)
    frame = files("huntbox.arena").joinpath("templates/Bot.java").read_text(encoding="utf-8")
    source = frame.replace("    // ACT\n", contest.java_starter).replace("GAME", game.name)
    taken = set(re.findall(r"\w+", source)) - {"Bot"}
    if re.fullmatch(r"[A-Z]\w*", file.stem, re.ASCII) and file.stem not in taken:
        return re.sub(r"\bBot\b", file.stem, source)
    return source.replace("public class", "class")  # Only a public class must match its file.
