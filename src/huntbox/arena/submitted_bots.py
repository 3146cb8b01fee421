"""Finding the bots among one person's files, in Python, Java or JavaScript."""

import re
from pathlib import Path, PurePosixPath

from huntbox.arena.bot_code import ACT
from huntbox.arena.entrant import Entrant
from huntbox.arena.specs import SIZE_LIMIT
from huntbox.core.errors import BadInput
from huntbox.programs.project import Conventions, NoProgram, Project, files_under
from huntbox.programs.projects import JAVASCRIPT, find_project
from huntbox.programs.submitted_files import (
    Files,
    UnreadableSubmission,
    file_entry,
    paths_ending,
    read_listing,
    read_submission,
)
from huntbox.programs.toolchains import missing_tool
from huntbox.storage.text import MEGABYTE, decoded

NO_BOT = (NoProgram, UnreadableSubmission)
"""What is raised, with a sentence that says why, for files that give no bot."""


def bots_among(files: Files, name: str, place: Path, main_name: str = "Bot") -> list[Entrant]:
    """Return each Python file that has `act`, or else the one program. `place` holds the files."""
    scripts = [
        path
        for path in paths_ending(files, ".py")
        if ACT.search(decoded(files[str(path)]) or "") and "site-packages" not in path.parts
    ]
    if not scripts:
        if paths_ending(files, *JAVASCRIPT):  # Python with no `act` is then only a tool.
            files = {path: data for path, data in files.items() if not path.endswith(".py")}
        project = find_project(files, Conventions(main_names=(main_name,)))
        if project.language != "Python":
            _check_size(project.files)
            return [Entrant(name, str(place), program=project)]
        files, scripts = project.files, [PurePosixPath(project.run[-1])]  # It will forfeit.
    bots = []
    for script in scripts:
        own = {script.name: b""} | files_under(files, script.parent)
        _check_size(own)
        bots.append(
            Entrant(
                name if len(scripts) == 1 else f"{name}/{script.stem}", str(place / script), own
            )
        )
    return bots


def bot_at(path: Path, name: str) -> Entrant:
    """Return the one bot in a folder, a zip, or a Java or JavaScript file; or raise `BadInput`."""
    try:
        if path.is_dir() or path.suffix.lower() == ".zip":
            bot, *others = bots_among(read_submission(path), name, path)
        elif path.suffix.lower() in JAVASCRIPT:
            project = Project("JavaScript", _with_helpers(path), (), ("node", f"./{path.name}"))
            bot, others = Entrant(name, str(path), program=project), []
        else:
            bot, *others = bots_among(_with_helpers(path), name, path, path.stem)
    except NO_BOT as error:
        raise BadInput("there is no bot here", str(error), path) from None
    if others:
        raise BadInput("there are several bots here", f"Name one, such as {bot.spec}.", path)
    if isinstance(bot.program, Project) and (tool := missing_tool(bot.program)):
        raise BadInput(f"this bot needs {tool}", "Install it.", path)
    return bot


def _with_helpers(main: Path) -> Files:
    """Read a source file, and those of its language beside it that it names, directly or not."""
    suffixes = JAVASCRIPT if main.suffix.lower() in JAVASCRIPT else (".java",)
    others = {path for path in main.parent.iterdir() if path.suffix in suffixes and path.is_file()}
    files: Files = {}
    waiting = [main, *(main.parent.glob("package.json") if suffixes == JAVASCRIPT else ())]
    for path in waiting:  # The list grows as we go.
        files |= read_listing({path.name: file_entry(path)})
        text = decoded(files[path.name]) or ""
        # Java names a class, and JavaScript a path. A comment may name a rival, so it is skipped.
        code = re.sub(r"(?s)/\*.*?\*/|//[^\r\n]*", "", text)
        before = r"\b" if suffixes == (".java",) else r"\./"
        named = {p for p in others if re.search(rf"{before}{re.escape(p.stem)}\b", code)}
        waiting += sorted(named - set(waiting))
    return files


def _check_size(files: Files) -> None:
    """Refuse files that are too large to copy for every match."""
    if sum(map(len, files.values())) > SIZE_LIMIT:
        raise UnreadableSubmission(f"A bot's files may hold at most {SIZE_LIMIT // MEGABYTE} MB.")
