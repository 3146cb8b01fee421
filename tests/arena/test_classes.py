"""A class's bots in Python, Java and JavaScript, as students hand them in."""

from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.arena.bot_loader import open_bot
from huntbox.arena.entrants import fingerprint, gather_entrants
from huntbox.arena.limits import Limits
from huntbox.arena.starter import starter_source
from huntbox.cli.catalogue import game_named
from huntbox.core.encoding import to_json
from huntbox.core.errors import BadInput
from huntbox.programs import toolchains
from tests.arena.test_bot_loader import GENEROUS_LIMITS, VIEW, fault_of
from tests.arena.test_commands import LONG_TIMES
from tests.arena.test_tournament import run_tournament
from tests.arena.toy import TOY
from tests.support.cluster import cluster  # noqa: F401
from tests.support.command import assert_refused
from tests.support.submissions import lay_out, needs_java, needs_node, zipped

PYTHON = "def act(view): return view.target"
JAVASCRIPT = """require("readline").createInterface({input: process.stdin}).on("line",
    line => console.log(JSON.stringify({action: JSON.parse(line).target})));"""


def java(body, name="Bot"):
    contest = replace(TOY.contest, java_starter=f"Object act(Json view) {{ {body} }}\n")
    return starter_source(replace(TOY, contest=contest), Path(f"{name}.java"))


JAVA = java('return (int) view.get("target").number();')


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def all_tools(monkeypatch):
    monkeypatch.setattr(toolchains, "_works", lambda program, path: True)


def names(*words):
    return [entrant.name for entrant in gather_entrants(TOY, words)]


def class_of(files, *, as_zip=False):
    lay_out(
        Path(),
        {"class.zip": zipped(files)} if as_zip else {f"class/{n}": d for n, d in files.items()},
    )
    return "class.zip" if as_zip else "class"


LAYOUTS = {
    "plain": {
        "ann/bot.py": PYTHON,
        "bob/src/main/java/Bot.java": JAVA,
        "bob/plot.py": "print(1)",
        "cy.js": JAVASCRIPT,
        "di.zip": zipped({"work/mine.py": PYTHON, "__MACOSX/work/._mine.py": "\0"}),
    },
    "moodle": {
        "ann_11_assignsubmission_file_/bot.py": PYTHON,
        "bob_12_assignsubmission_file_/work.zip": zipped({"src/Bot.java": JAVA}),
        "cy_13_assignsubmission_file_/bot.js": JAVASCRIPT,
        "di_14_assignsubmission_file_/bot.py": "def Act(view): pass",
    },
    "canvas": {
        "ann_11_901_bot.py": PYTHON,
        "ann_11_902_helper.py": "",
        "bob_LATE_12_903_Bot-1.java": JAVA,
        "cy_13_904_bot.js": JAVASCRIPT,
        "di_14_905_work.zip": zipped({"bot.py": PYTHON}),
    },
}


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_language_is_entered_under_its_student_s_name(all_tools, capsys, layout, as_zip):
    assert names(class_of(LAYOUTS[layout], as_zip=as_zip)) == ["ann", "bob", "cy", "di"]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
def test_a_student_with_no_bot_is_listed_and_one_with_two_has_both(all_tools, capsys, as_zip):
    files = {"ann/v1.py": PYTHON, "ann/v2.py": PYTHON, "bob/Bot.java": JAVA, "cy.zip": "damaged"}
    files |= {"di/Bot.java": "class Bot {}", "ed/": ""}
    assert names(class_of(files, as_zip=as_zip)) == ["ann/v1", "ann/v2", "bob"]
    cy, di, ed = capsys.readouterr().err.splitlines()
    assert "cy.zip cannot be read" in cy
    assert "No Java class has a main method" in di
    assert ed.endswith("ed")


def test_a_folder_of_python_keeps_its_names_beside_a_command_or_a_zip_of_data(all_tools):
    files = {"ann/bot.py": PYTHON, "bob/bot.py": PYTHON, "data.zip": zipped({"a.csv": "1"})}
    class_of(files | {"cy.js": JAVASCRIPT})
    assert names("class", "class/cy.js") == ["ann/bot", "bob/bot", "cy"]


def test_an_unpacked_export_of_nothing_but_python_keeps_the_names_of_its_files():
    assert names(class_of({"ann_11_901_bot.py": PYTHON})) == ["ann_11_901_bot"]
    assert names(class_of({"ann_11_901_bot.py": PYTHON}, as_zip=True)) == ["ann"]


def test_a_tournament_that_began_with_only_the_python_files_carries_on(huntbox, tmp_path):
    digger = "def act(view): return view.legal[0]"
    class_of({"ann/bot.py": digger, "bob/bot.py": digger})
    arena = ("arena", "pirate", "class", "--out", "out", *LONG_TIMES, "--rounds")
    huntbox(*arena, 1)
    class_of({"cy.zip": zipped({"bot.py": digger})})
    result = huntbox(*arena, 2)
    assert "began with only the Python files" in result.stderr
    assert "2 of 4 were finished earlier" in result.stderr
    assert "ann/bot" in result.stdout


def test_a_loose_document_in_a_zip_is_listed(capsys):
    assert names(class_of({"ann.py": PYTHON, "bob.py.txt": PYTHON}, as_zip=True)) == ["ann"]
    assert "bob.py.txt" in capsys.readouterr().err


@pytest.mark.parametrize("line_end", ["\r", "\r\n"])
def test_sources_with_any_line_ends_are_found(all_tools, line_end):
    files = {"ann/Bot.java": JAVA, "bob/one.py": f"import two\n{PYTHON}", "bob/two.py": ""}
    files = {name: text.replace("\n", line_end).encode("utf-16") for name, text in files.items()}
    assert names(class_of(files, as_zip=True)) == ["ann", "bob"]


def test_one_project_is_not_taken_for_a_class(all_tools):
    lay_out(Path("mine"), {"pom.xml": "", "src/main/java/Bot.java": JAVA})
    assert names("mine") == ["mine"]


def test_a_bot_too_large_to_copy_is_listed(all_tools, capsys):
    files = {"ann/bot.py": PYTHON, "bob/bot.js": JAVASCRIPT, "bob/film.mp4": bytes(21 << 20)}
    assert names(class_of(files, as_zip=True)) == ["ann"]
    assert "at most 20 MB" in capsys.readouterr().err


def test_a_missing_jdk_is_said_once_and_costs_nobody_a_forfeit(monkeypatch, capsys):
    monkeypatch.setattr(toolchains, "located", lambda program: None)
    class_of({"ann/bot.py": PYTHON, "bob/Bot.java": JAVA, "cy/Bot.java": JAVA})
    assert names("class") == ["bot"]
    (line,) = capsys.readouterr().err.splitlines()
    assert "install a JDK" in line
    assert line.endswith(f"{Path('class/bob')}, {Path('class/cy')}")
    with pytest.raises(BadInput, match="needs a JDK"):
        names("class/bob/Bot.java")


def test_a_fingerprint_changes_with_any_source(all_tools):
    def fingerprints(helper):
        files = {"a/Bot.java": JAVA, "a/Plan.java": helper, "b/bot.py": PYTHON, "b/x.py": helper}
        bots = gather_entrants(TOY, [class_of(files, as_zip=True)])
        return {fingerprint(TOY, bot) for bot in bots}

    assert fingerprints("one") == fingerprints("one")
    assert not fingerprints("one") & fingerprints("two")


@needs_java
@needs_node
def test_a_class_plays_on_a_cluster_and_a_broken_build_forfeits(capsys, cluster):  # noqa: F811
    files = LAYOUTS["canvas"] | {"ed_15_906_Bot.java": java("return mistake;")}
    files["ann_11_901_bot.py"], files["ann_11_902_helper.py"] = "from helper import act", PYTHON
    solo = replace(TOY, contest=replace(TOY.contest, seats=range(1, 2)))
    *right, ed = run_tournament([class_of(files)], game=solo, seats=1, rounds=1, cluster=cluster)
    assert [(bot.name, bot.totals) for bot in right] == [
        (n, [0]) for n in ("ann", "bob", "cy", "di")
    ]
    assert "cannot find symbol" in ed.first_faults["start"][1].log
    told = capsys.readouterr().err
    assert "ed will forfeit. It does not compile." in told
    assert told.count("return mistake;") == 1


def test_a_zip_that_cannot_be_unpacked_forfeits_alone():
    files = {"ann/bot.py": PYTHON, "bob/bot.py": PYTHON, "bob/x": "", "bob/x/y": ""}
    ann, bob = run_tournament([class_of(files, as_zip=True)], rounds=1)
    assert (ann.faults, bob.faults) == ({}, {"start": 2})


@needs_java
@pytest.mark.parametrize(
    ("name", "rules", "file"),
    [
        ("pirate", "captain", "Bot.java"),
        ("tomb", "restless", "my-bot.java"),
        ("tomb", "labyrinth", "Bot.java"),
        ("garden", "contest", "Ann.java"),
    ],
)
def test_a_java_starter_plays_as_the_python_one_does(run_here, name, rules, file):
    assert run_here("bot", "new", name, file, "--rules", rules).returncode == 0
    run_here("bot", "new", name, "twin.py", "--rules", rules)
    game = game_named(name)
    match = game.begin(rules, game.deal(rules, game.contest.seats[0], 1), 1)
    with (
        open_bot(game, file, 1, limits=GENEROUS_LIMITS) as bot,
        open_bot(game, "twin.py", 1, limits=GENEROUS_LIMITS) as twin,
    ):
        for _ in range(300):
            if not match.is_over:
                views = [match.view(seat) for seat in match.seats_to_act]
                actions = [bot.act(view) for view in views]
                assert name == "pirate" or actions == [twin.act(view) for view in views]
                match.step(actions)  # It raises for an illegal action.


@needs_java
def test_the_java_starter_reads_and_writes_any_json_and_may_print(write_bot):
    spec = write_bot(java('System.out.println("thinking"); return view;', "Json"), "Json.java")
    view = {
        "text": 'é😀"\\/\b\f\n\r\t\0,]}',
        "numbers": [-1.5e-7, 3],
        "": [[], {}, None, True, False],
    }
    with open_bot(TOY, spec, 1, limits=GENEROUS_LIMITS) as bot:
        assert bot.act(view) == view
        assert bot.act(VIEW) == to_json(VIEW)
        assert bot.close() == "thinking\n" * 2


@needs_java
def test_a_java_bot_may_make_garbage_but_not_keep_it(write_bot):
    body = """List<byte[]> kept = new ArrayList<>();
        for (int n = 0; n < 600; n++) { kept.clear(); kept.add(new byte[1 << 20]); }
        System.out.println("made");
        while (true) kept.add(new byte[1 << 20]);"""
    fault = fault_of(write_bot(java(body), "Bot.java"), Limits(60, 60, 200))
    assert (fault.fault, fault.log[:4]) == ("memory", "made")


@needs_java
def test_a_check_builds_a_file_with_the_classes_that_it_uses(run_here, write_bot):
    write_bot(java("return Plan.first(view); /* not as Rival does */"), "Bot.java")
    write_bot("class Rival { broken", "Rival.java")
    plan = 'class Plan { static Object first(Bot.Json v) { return v.get("legal").get(0) } }'
    write_bot(plan, "Plan.java")
    result = run_here("bot", "check", "pirate", "Bot.java", *LONG_TIMES)
    assert_refused(result, "does not compile", status=1)
    assert "Plan.java:1: error: ';' expected" in result.stdout
    write_bot(plan.replace("(0)", "(0);"), "Plan.java")
    assert (
        "No faults"
        in run_here("bot", "check", "pirate", "Bot.java", "--games", 1, *LONG_TIMES).stdout
    )


@needs_node
@pytest.mark.parametrize("spec", ["mine/bot.js", "mine"])
def test_a_check_shows_a_javascript_bot_s_own_lines(run_here, spec):
    lay_out(Path("mine"), {"bot.js": 'require("./plan")', "plan.js": "\nthrow Error('slip')"})
    result = run_here("bot", "check", "pirate", spec, *LONG_TIMES)
    assert result.returncode == 1
    assert "\n  plan.js:2\n" in result.stdout
