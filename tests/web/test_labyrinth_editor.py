"""Labyrinths in the site's editor, its drafts and its links, without a browser."""

from dataclasses import replace
from pathlib import Path

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage.folders import data_folder
from huntbox.storage.share_links import link_code, read_link
from huntbox.tomb.bots.par import check_level
from huntbox.tomb.files.campaign import LABYRINTHS
from huntbox.tomb.rules.labyrinth.layout import Look
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens import level_checker
from huntbox.web.backend.tasks import DeferredTask, run_waiting_tasks
from huntbox.web.pages.tomb_editor import Editor
from huntbox.web.parts.tomb_levels import add_level_file, level_named, playable_level
from tests.support.submissions import lay_out

CODE = (Path(__file__).parents[1] / "storage" / "links" / "level-2.txt").read_text().strip()
ROWS = (
    "Player,80,80,9\nZombie,900,700\nTreasure,400,80\nSandwich,80,200\nMummy,800,700\n"
    "Jackal,700,700\nPharaoh,600,700\nTrap,80,400\nKey,160,80.5,blue\n"
    "Door,224,32,32,96,blue\nWall,224,128,32,640\nLook,jade\n"
)
DRAFT = (
    '{"format":"huntbox-level-draft","version":1,"level":{"name":"Vault","rules":"labyrinth",'
    '"player":[80.0,80.0],"energy":9,"treasure":[400.0,80.0],"zombies":[[900.0,700.0]],'
    '"sandwiches":[[80.0,200.0]],"layout":{"walls":[[224.0,128.0,256.0,768.0]],'
    '"doors":[[[224.0,32.0,256.0,128.0],"blue"]],"keys":[[[160.0,80.5],"blue"]],'
    '"traps":[[80.0,400.0]],"mummies":[[800.0,700.0]],"jackals":[[700.0,700.0]],'
    '"pharaoh":[600.0,700.0],"look":"jade"},"version":2}}'
)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HUNTBOX_DATA", str(tmp_path / "data"))


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "rows.csv").write_text(text)
        return tmp_path / "rows.csv"

    return write


def editor_of(**query):
    editor = Editor()
    editor.load(query)
    return editor


def test_a_stored_draft_and_link_hold_every_kind_of_row():
    lay_out(data_folder(), {"levels/vault.json": DRAFT})
    assert editor_of().text() == editor_of(shared=CODE).text() == ROWS
    assert read_link(editor_of().share(), "level") == read_link(CODE, "level")


def test_a_newer_version_is_refused_as_such():
    with pytest.raises(BadInput, match="format version 3, newer"):
        editor_of(shared=link_code("level", read_link(CODE, "level") | {"version": 3}))


def test_every_labyrinth_of_the_campaign_fits_in_a_link():
    for entry in LABYRINTHS:
        assert level_named({"shared": editor_of(level=entry.key).share()}).level == entry.level()


def test_an_unfinished_level_is_kept_shared_and_opened_but_not_played(file):
    rows = ROWS.replace("Wall,", "Wall,64,64,32,32\nWall,")
    editor = editor_of(new="labyrinth")
    editor.set_text(file(rows))
    with pytest.raises(BadInput, match="80, 80 is in a wall"):
        editor.save_to_play()
    opened = add_level_file(editor.csv_file())
    for query in {"draft": editor.save()}, {"shared": editor.share()}, {"draft": opened}:
        assert editor_of(**query).text() == rows
        with pytest.raises(BadInput, match=r"unfinished.*80,80 is in a wall"):
            playable_level(query)


def test_other_rules_refuse_a_labyrinth_and_change_nothing(file):
    editor = editor_of(shared=CODE)
    with pytest.raises(BadInput, match="only a labyrinth"):
        editor.set_rules(Rules.RESTLESS)
    assert (editor.status().rules, editor.text()) == ("labyrinth", ROWS)
    with pytest.raises(BadInput, match=r"line 5: .*Choose labyrinth rules"):
        editor_of(new="").set_text(file(ROWS))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [("80.5,blue", "80.5,pink", "line 9: Key's colour"), ("Wall", "Wal", "line 11: ")],
)
def test_a_mistake_in_a_labyrinths_file_is_reported_at_its_own_line(file, right, wrong, message):
    with pytest.raises(BadInput, match=message):
        add_level_file(file(ROWS.replace(right, wrong)))


def test_a_check_is_spread_over_frames_follows_the_level_and_is_remembered(monkeypatch):
    monkeypatch.setattr(level_checker, "_SLICE", 0.001)
    first = level_named({"shared": CODE}).level
    second = replace(first, layout=replace(first.layout, pharaoh=None))
    checker, rules = level_checker.LevelChecker(DeferredTask), Rules.LABYRINTH

    def frame(level):
        checker.advance(level, rules)
        run_waiting_tasks()
        return checker.result(level, rules)

    assert frame(first) is None
    frames = next(number for number in range(10_000) if frame(second))
    assert frames > 3 and frame(second) == check_level(second, rules)
    assert checker.result(first, rules) is None
    restyled = replace(second, layout=replace(second.layout, look=Look.ROYAL))
    assert level_checker.LevelChecker(DeferredTask).result(restyled, rules) == frame(second)
