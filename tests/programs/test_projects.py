"""Finding, building and running the programs that students hand in."""

import sys

import pytest

from huntbox.programs.built_program import BuildFailed, build
from huntbox.programs.project import Conventions, NoProgram
from huntbox.programs.projects import find_project, project_with_commands
from huntbox.programs.run import RunFault, RunLimits
from huntbox.programs.submitted_files import UnreadableSubmission
from huntbox.programs.toolchains import missing_tool
from tests.support.processes import needs_posix
from tests.support.submissions import as_bytes, needs_java, needs_node


def java(name, package="", body=""):
    head = f"package {package};" * bool(package)
    return f"{head} public class {name} {{ public static void main(String[] a) {{ {body} }} }}"


def found(files, **conventions):
    return find_project(as_bytes(files), Conventions(**conventions))


def result_of(project, **limits):
    with build(project, RunLimits(**limits), None).start() as run:
        return run.finish()


@pytest.mark.parametrize(
    ("files", "main", "resource"),
    [
        (
            {
                "p/pom.xml": "<mainClass>a.b.Game</mainClass>",
                "p/src/main/java/a/b/Game.java": java("Game", "a.b"),
                "p/src/main/java/a/b/Main.java": java("Main", "a.b"),
                "p/res/x.csv": "",
            },
            "a.b.Game",
            "res/x.csv",
        ),
        (
            {
                "Pete/nbproject/project.properties": "x=1\r\nmain.class=pete.Play\r\n",
                "Pete/src/pete/Play.java": java("Play", "pete"),
                "Pete/src/pete/Try.java": java("Try", "pete"),
                "Pete/journal.txt": "",
            },
            "pete.Play",
            "journal.txt",
        ),
        ({"w/p/.project": "", "w/p/src/Go.java": java("Go"), "w/p/j.txt": ""}, "Go", "j.txt"),
        ({"x/Go-1.java": java("Go", "not.here"), "x/j.txt": ""}, "not.here.Go", "j.txt"),
        ({"Go.java": java("Go"), "GoTest.java": java("GoTest"), "j.txt": ""}, "Go", "j.txt"),
        ({"A.java": java("A"), "Usual.java": java("Usual"), "j.txt": ""}, "Usual", "j.txt"),
        (
            {"A.java": "// void main(\nclass A {} class B { static void main() {} }", "j": ""},
            "B",
            "j",
        ),
    ],
    ids=["maven", "netbeans", "eclipse", "loose", "with a test", "usual name", "second class"],
)
def test_java_is_run_from_its_main_class_in_its_own_folder(files, main, resource):
    project = found(files, main_names=("Usual",))
    assert project.run[-1] == main
    assert resource in project.files


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"a/main.py": "", "a/rules.py": ""}, ("python", "./main.py")),
        ({"a/-game.py": "", "a/test_game.py": "", "a/tests/x.py": ""}, ("python", "./-game.py")),
        ({"a.py": "", "b.py": 'if __name__ == "__main__": 1'}, ("python", "./b.py")),
        ({"p/src/main.py": "", "p/res/x": ""}, ("python", "./src/main.py")),
        ({"package.json": '{"main": "b.js"}', "index.js": "", "b.js": ""}, ("node", "./b.js")),
        ({"game.mjs": "", "node_modules/x/index.js": ""}, ("node", "./game.mjs")),
    ],
)
def test_the_script_to_run_is_found(files, command):
    assert found(files).run == command


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "Nothing was handed in"),
        ({"report.pdf": ""}, "only report.pdf"),
        ({"work.rar": ""}, "work.rar cannot be opened"),
        ({"a.py": "", "b.py": ""}, "a.py and b.py .* Call it main.py"),
        ({"A.java": java("A"), "B.java": java("B")}, "A and B each have a main"),
        ({"A.java": 'class A { String s = "void main("; }'}, "No Java class has a main"),
    ],
)
def test_what_is_unclear_is_refused_and_never_guessed(files, words):
    with pytest.raises(NoProgram, match=words):
        found(files)


@needs_java
def test_java_builds_despite_tests_backups_encodings_and_its_own_copy_of_the_library():
    body = 'System.out.print("café " + Helper.N + lib.Tool.N + Go.class.getResource("/j.txt"));'
    files = {
        "src/main/java/Go.java": java("Go", body=body).encode("cp1252"),
        "src/main/java/Helper.java": "class Helper { static int N = 1; }".encode("utf-16"),
        "src/main/java/module-info.java": "module m { requires absent; }",
        "src/main/java/lib/Tool.java": "package lib; import absent.Thing; public class Tool {}",
        "src/main/resources/j.txt": "",
        "src/test/java/GoTest.java": "import org.junit.Test; class GoTest {}",
        "old/Helper.java": "broken",
    }
    library = {"lib/Tool.java": b"package lib; public class Tool { public static int N = 2; }"}
    output = result_of(found(files, java_library=library)).output
    assert output.startswith("café 12file:")


@needs_java
def test_a_failed_build_has_the_compilers_words():
    with pytest.raises(BuildFailed) as failure:
        result_of(found({"src/Go.java": java("Go", body="int x = nothing;")}))
    assert failure.value.log.startswith("Go.java:1: error: cannot find symbol")


@needs_node
def test_javascript_runs():
    assert result_of(found({"a.js": "console.log(6 * 7)"})).output == "42\n"


@needs_posix
def test_any_language_builds_and_runs_by_its_commands():
    files = as_bytes({"a.zip/game/src/game.txt": "#!/bin/sh\necho built"})
    project = project_with_commands(files, ["cp", "src/game.txt", "game"], ["./game"])
    assert missing_tool(project) is None
    assert result_of(project).output == "built\n"
    assert "no-such-cc" in missing_tool(project_with_commands(files, ["no-such-cc"], ["./game"]))


@pytest.mark.parametrize(
    ("code", "limits", "fault", "words"),
    [
        ("1 / 0", {}, RunFault.CRASHED, "status 1"),
        ("input()", {"run_time": 0.2}, RunFault.TIMEOUT, "more than 0.2 s"),
        ("while True: print('x' * 999)", {}, RunFault.FLOODED, "printed more than 2 MB"),
        ("f = open('o', 'w')\nwhile 1: f.write('x' * 99)", {"disk": 1}, RunFault.FLOODED, "1 MB"),
        ("x = b'1' * 200_000_000; input()", {"memory": 64}, RunFault.MEMORY, "64 MB"),
    ],
    ids=["crash", "wait", "print", "write", "memory"],
)
def test_each_fault_is_told_apart(code, limits, fault, words):
    if fault is RunFault.MEMORY and sys.platform == "win32":
        pytest.skip("Windows refuses the memory, so the program crashes")
    result = result_of(found({"main.py": code}), **limits)
    assert result.fault is fault
    assert words in result.reason


def test_a_traceback_names_the_students_own_file():
    assert 'File "main.py", line 1' in result_of(found({"main.py": "1 / 0"})).log


def test_every_run_starts_from_the_same_files():
    code = "import os; print(sorted(os.listdir())); open('made', 'w')"
    program = build(found({"main.py": code, "stale": ""}), RunLimits(), None)
    for _ in range(2):
        with program.start({"stale": None, "given": b""}) as run:
            assert run.finish().output == "['given', 'main.py']\n"
            assert "made" in run.files()


def test_names_that_cannot_be_unpacked_are_the_submissions_fault():
    with pytest.raises(UnreadableSubmission, match="cannot be unpacked"):
        result_of(found({"main.py": "", "a": "", "a/b": ""}))


@pytest.mark.parametrize("main", ["src/Main.java", "game.py"])
@pytest.mark.parametrize(
    ("latest", "other"),
    [("Work 2 v10", "Work 2 v9"), ("work-final", "work"), ("Holden", "Holden - Copy (2)")],
)
def test_of_two_copies_the_latest_is_taken_and_that_is_said(main, latest, other):
    copies = {f"{name}/{main}": f"{java('Main')} // {name}" for name in (other, latest)}
    project = found(copies)
    assert [data for data in project.files.values() if data.endswith(latest.encode())]
    assert f"{latest}/{main} was used, and not {other}/{main}" in project.doubt
    assert found(dict.fromkeys(copies, java("Main"))).doubt == ""


def test_imports_of_what_only_the_real_library_needs_are_dropped():
    source = f"import org.lwjgl.system.CallbackI;\nimport java.util.*;\n{java('Main')}"
    (data,) = found({"Main.java": source}, java_library_needs=("org.lwjgl",)).files.values()
    assert data.startswith(b"\nimport java.util.*;")
