"""Finding a Java program in a Maven, NetBeans or Eclipse project, or among loose sources.

The sources are compiled with plain `javac`, so no build tool or network is needed.
"""

import os
import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from huntbox.core.wording import listed
from huntbox.programs.project import (
    OUR_FOLDER,
    Conventions,
    NoProgram,
    Project,
    doubt_about,
    files_under,
    latest_copy_first,
    project_root,
)
from huntbox.programs.submitted_files import Files, paths_ending
from huntbox.storage.text import decoded

SOURCES = f"{OUR_FOLDER}/sources"
_LIBRARY = f"{OUR_FOLDER}/library"
_CLASSES = f"{OUR_FOLDER}/classes"
_RESOURCE_FOLDERS = (".", "src/main/resources", "src")

# These runs are short, so a quick start matters more than the fastest code.
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_SAME_EVERYWHERE = (
    *("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"),
    *("-Duser.language=en", "-Duser.country=US", "-Djava.awt.headless=true"),
)

_COMMENT_OR_TEXT = re.compile(
    r'//[^\r\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'\\?.\'', re.DOTALL
)
_PACKAGE = re.compile(r"\bpackage\s+([\w$]+(?:\.[\w$]+)*)\s*;")
_TYPE_OR_MAIN = re.compile(
    r"[{}]|\bvoid\s+main\s*\("
    r"|(?P<public>\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+){0,3}@?)?"
    r"\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)"
)
_TEST_IMPORT = re.compile(r"\bimport\s+(static\s+)?(org\.junit|junit\.|org\.testng)")
_DECLARED_MAIN = re.compile(rb"(?:<(?:exec\.)?mainClass>\s*|^main\.class=)([\w.$]+)", re.MULTILINE)
_NOT_THE_PROGRAM = ("module-info", "package-info", "MavenWrapperDownloader")


class _Source(NamedTuple):
    """A Java source file, and what it declares."""

    path: PurePosixPath
    text: str
    package: tuple[str, ...]
    name: str
    """Its public type's name, which `javac` wants the file to have; else the file's own."""
    main_class: str | None
    is_test: bool


def find_java_project(files: Files, conventions: Conventions) -> Project | None:
    """Return the Java program among the files, or None if there is no Java."""
    replaced = {PurePosixPath(name).parent.parts for name in conventions.java_library}
    paths = [path for path in paths_ending(files, ".java") if path.stem not in _NOT_THE_PROGRAM]
    sources = [_read_source(path, files[str(path)], conventions) for path in paths]
    sources = [s for s in sources if not s.is_test and s.package not in replaced]
    if not sources:
        return None
    main = _main_source(sources, files, conventions)
    is_in_package = main.package and main.path.parent.parts[-len(main.package) :] == main.package
    source_root = main.path.parents[len(main.package) if is_in_package else 0]
    root = project_root(files, main.path, source_root)
    own = files_under(files, root)
    # Of two copies of a class, as in a backup folder, the one nearer to the main class is kept.
    nearest_last = sorted(sources, key=lambda source: _nearness(source.path, main.path))
    compiled = {
        "/".join((SOURCES, *source.package, f"{source.name}.java")): source.text.encode()
        for source in nearest_last
        if source.path.is_relative_to(root)
    }
    library = {f"{_LIBRARY}/{name}": data for name, data in conventions.java_library.items()}
    jars = [str(path) for path in paths_ending(own, ".jar")]
    resources = {name: data for name, data in own.items() if not name.endswith((".java", ".class"))}
    build = (
        *("javac", *(f"-J{option}" for option in (*_QUICK_START, *_SAME_EVERYWHERE))),
        *("-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "10", "-Xprefer:source"),
        *("-sourcepath", _LIBRARY, "-cp", os.pathsep.join([_CLASSES, *jars]), "-d", _CLASSES),
        *sorted(compiled),
    )
    class_path = os.pathsep.join([_CLASSES, *_RESOURCE_FOLDERS, *jars])
    main_class = ".".join((*main.package, main.main_class or main.name))
    run = ("java", *_QUICK_START, *_SAME_EVERYWHERE, "-cp", class_path, main_class)
    return Project(
        "Java", resources | compiled | library, build, run, doubt_about(files, main.path)
    )


def _read_source(path: PurePosixPath, data: bytes, conventions: Conventions) -> _Source:
    """Read a source in any encoding, and find its package, its public type and its `main`."""
    text = decoded(data) or data.decode(errors="replace")
    for needed in conventions.java_library_needs:
        text = re.sub(rf"\bimport (static )?{re.escape(needed)}\.[\w.*]+;", "", text)
    code = _COMMENT_OR_TEXT.sub(" ", text)
    name, outer_type, main_class, depth = path.stem, path.stem, None, 0
    for found in _TYPE_OR_MAIN.finditer(code):
        if found[0] in "{}":
            depth += 1 if found[0] == "{" else -1
        elif not found["name"]:
            main_class = main_class or outer_type
        elif depth == 0:
            outer_type = found["name"]
            name = outer_type if found["public"] else name
    declared = _PACKAGE.search(code)
    package = tuple(declared[1].split(".")) if declared else ()
    is_test = "/src/test/" in f"/{path}" or bool(_TEST_IMPORT.search(code))
    return _Source(path, text, package, name, main_class, is_test)


def _main_source(sources: Sequence[_Source], files: Files, conventions: Conventions) -> _Source:
    """Choose among the classes with a `main`: the project's own choice, then the usual names."""
    mains = sorted((s for s in sources if s.main_class), key=lambda s: latest_copy_first(s.path))
    if not mains:
        raise NoProgram("No Java class has a main method.")
    settings = paths_ending(files, "pom.xml", "project.properties")
    declared = [name for path in settings for name in _DECLARED_MAIN.findall(files[str(path)])]
    likely = [name.decode().rpartition(".")[2] for name in declared]
    for name in (*likely, *conventions.main_names, "Main"):
        for source in mains:
            if str(source.main_class).casefold() == name.casefold():
                return source
    mains = [source for source in mains if "Test" not in source.name] or mains
    names = sorted({str(source.main_class) for source in mains})
    if len(names) > 1:
        raise NoProgram(f"{listed(names[:8])} each have a main method. Call the right one Main.")
    return mains[0]


def _nearness(path: PurePosixPath, main: PurePosixPath) -> tuple[int, int, int]:
    """Return a key that is greater for a file that lies nearer to the main one."""
    shared = sum(path.is_relative_to(folder) for folder in main.parents)
    return shared, -len(path.parts), -len(path.name)
