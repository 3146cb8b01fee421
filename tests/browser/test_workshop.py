"""The workshop: writing a bot, running it, and never losing its code."""

import csv
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from huntbox.cli.catalogue import GAMES, game_named
from huntbox.storage.recordings import read_recording
from tests.support.command import Command

_ANSWERS = {
    "pirate": "random.choice(view.legal)",
    "tomb": '{"walk": [random.uniform(-1, 1), random.uniform(-1, 1)]}',
    "garden": '{"turn": random.choice(["left", "straight", "right"])}',
}
_SOMETIMES_RANDOM = """
import random
def act(view, starter=act):
    return {} if random.random() < 0.1 else starter(view)
"""
_CAN_BE_LATE = "addEventListener('storage', e => window.isLate && e.stopImmediatePropagation())"
_SNOOPER = """\
import js
def act(view):
    ways = "indexedDB caches localStorage navigator fetch Worker BroadcastChannel document"
    print("open:", [name for name in ways.split() if hasattr(js, name)])
    print("<b>text</b>", view.treasures_left)
    return view.legal[0]
"""


def editor(page):
    return page.get_by_role("textbox", name="Your bot's code")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def write(page, code):
    editor(page).click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)


def run(page, name="Run"):
    """Press a button, and return what the page says when the run has ended."""
    button(page, name).click()
    expect(button(page, "Stop")).to_be_hidden()
    return page.locator(".run .state").inner_text()


def downloaded(page, name, folder):
    with page.expect_download() as waiting:
        button(page, name).click()
    waiting.value.save_as(path := folder / waiting.value.suggested_filename)
    return path


def open_file(page, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def bots(page):
    return page.get_by_label("Your bots").locator("option")


@pytest.mark.parametrize("game", GAMES)
def test_the_downloaded_bot_makes_the_same_moves_in_the_arena(tab, game, tmp_path):
    page = tab.open(f"workshop?game={game}")
    starter = game_named(game).contest.starter
    expect(editor(page)).to_contain_text(starter.splitlines()[0])
    write(page, starter + _SOMETIMES_RANDOM.format(_ANSWERS[game]))
    page.get_by_label("Seed").fill("9007199254740993")
    assert re.fullmatch(r"mine.py (beat|drew with|lost to) \w+\.", run(page))
    assert downloaded(page, "Download", tmp_path).name == "mine.py"
    here = read_recording(downloaded(page, "Download recording", tmp_path))

    _, *command = page.locator(".command").inner_text().split()
    result = Command(tmp_path)(*command, "--out", "out", "--move-time", "30")
    assert result.returncode == 0, result.stderr
    assert here.finished
    assert here in map(read_recording, tmp_path.glob("out/recordings/*.json"))


def test_choosing_the_labyrinth_brings_its_starter_reference_and_rivals(tab):
    page = tab.open("workshop?game=tomb")
    reference = page.get_by_role("region", name="Reference")
    page.get_by_label("Rules").select_option("labyrinth")
    expect(editor(page)).to_contain_text("with --rules labyrinth")
    expect(reference).to_contain_text("loose_keys")
    page.get_by_label("Against").select_option("scout")
    assert re.fullmatch(r"\S+ (beat|drew with|lost to) scout\.", run(page))

    write(page, "# edited")
    page.get_by_label("Rules").select_option("classic")
    expect(reference).not_to_contain_text("loose_keys")
    expect(page.get_by_label("Against")).not_to_contain_text("scout")
    expect(editor(page)).to_have_text("# edited")


def test_many_rounds_give_the_arenas_wins_and_the_causes_of_the_losses(each_browser, tmp_path):
    page = each_browser.open("workshop?game=pirate")
    expect(page.get_by_role("region", name="Reference")).to_contain_text("Every dig so far")
    page.get_by_label("Against").select_option("expert")
    page.get_by_label("Rounds").select_option("5")
    headline = run(page, "Run many")

    (tmp_path / "mine.py").write_text(game_named("pirate").contest.starter)
    Command(tmp_path)(*page.locator(".command").inner_text().split()[1:], "--out", "out")
    with (tmp_path / "out" / "matches.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    places = Counter((row[f"bot_{n}"], row[f"place_{n}"]) for row in rows for n in (1, 2))
    won, lost = places["expert", "2"], places["mine", "2"]
    assert headline == f"mine.py won {won}, drew {10 - won - lost} and lost {lost} against expert."
    causes = page.locator(".causes li").all_inner_texts()
    assert sum(int(cause.rpartition(": ")[2]) for cause in causes) == lost > 0
    button(page, "Watch Round 4, seat 2").click()
    expect(page.locator(".caption")).to_contain_text("Round 4, seat 2")


def test_each_step_shows_its_view_and_prints_and_a_traceback_leads_to_its_line(tab):
    page = tab.open("workshop?game=tomb")
    lines = ["def act(view):", " if view.tick in (2, 5): print('at', view.tick)"]
    write(page, "\n".join([*lines, " 1 / (8 - view.tick)", " return {}", ""]))
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("After 8 steps, the bot raised ZeroDivision")
    expect(page.locator(".cm-lintRange-error")).to_have_text("1 / (8 - view.tick)")
    tick = page.locator(".view dt:text-is('tick') + dd")
    expect(tick).to_have_text("8")
    is_any_cut = "values => values.some(value => value.scrollHeight > value.clientHeight + 1)"
    assert not page.locator(".view dd").evaluate_all(is_any_cut)
    button(page, "Earlier print").click()
    expect(page.locator(".prints")).to_have_text("at 5")
    button(page, "Step back").click()
    expect(tick).to_have_text("4")
    expect(page.locator(".prints")).to_have_text("")
    page.get_by_role("slider", name="Step").fill("2")
    expect(page.locator(".prints")).to_have_text("at 2")
    button(page, "Play").click()
    expect(tick).to_have_text("8")

    button(page, "Go to line 3").click()
    page.keyboard.type("# ")
    expect(editor(page)).to_contain_text("# 1 / (8")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(editor(page)).not_to_be_focused()

    for code, words in [
        ("def act(view):\n    return (\n", "Go to line 2"),
        ("def act(view): return 5", "played 5, which is illegal"),
        ("def think(view): pass", "has no function act(view)"),
    ]:
        write(page, code)
        run(page)
        expect(page.get_by_role("alert")).to_contain_text(words)


def test_endless_loops_and_floods_are_stopped_and_the_next_bot_runs_apart_from_saved_data(tab):
    page = tab.open("workshop?game=pirate")
    write(page, "def act(view):\n    while True: print('x' * 1000)\n")
    run(page)
    expect(page.get_by_role("alert")).to_contain_text("took more than 3 s to move")
    expect(button(page, "Go to line 2")).to_be_visible()
    expect(page.locator(".prints")).to_contain_text("characters are left out here")

    write(page, "def act(view):\n    sum(range(10**12))\n")  # No signal stops this.
    run(page)
    expect(page.get_by_role("alert")).to_contain_text("took more than 3 s to move")
    write(page, "while True: pass")
    button(page, "Run").click()
    button(page, "Stop").click()
    expect(page.locator(".run .state")).to_have_text("Stopped.")

    write(page, _SNOOPER)
    assert "forfeit" not in run(page)
    expect(page.locator(".prints")).to_contain_text("open: []\n<b>text</b>")


def test_code_survives_files_the_starter_and_a_reload_and_nothing_runs_it(tab):
    page = tab.open("workshop?game=garden")
    write(page, "# my work")
    open_file(page, "mine.py", "# café\r\nwhile True: pass\r\n".encode("utf-16"))
    expect(editor(page)).to_contain_text("# café")
    button(page, "New").click()
    expect(bots(page)).to_have_text(["mine.py", "mine_2.py", "mine_3.py"])
    open_file(page, "picture.py", b"\x89PNG\x00\x01\x02")
    expect(page.locator("#notices")).to_contain_text("picture.py: this is not a text file")

    for name in "mine", "ant":
        page.once("dialog", lambda dialog, name=name: dialog.accept(name))
        button(page, "Rename").click()
    expect(page.locator("#notices")).to_contain_text("You already have a bot called mine")
    expect(bots(page)).to_have_text(["ant.py", "mine.py", "mine_2.py"])
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Delete").click()
    expect(editor(page)).to_have_text("# my work")
    page.get_by_label("Your bots").select_option("mine_2.py")
    expect(editor(page)).to_contain_text("# café")
    page.go_back()
    expect(editor(page)).to_have_text("# my work")
    write(page, "# my last words")
    expect(editor(tab.reload())).to_have_text("# my last words")
    expect(page.get_by_role("region", name="Results")).to_be_hidden()


def test_two_tabs_follow_each_other_and_keep_both_edits_when_they_clash(new_tab):
    first, late = new_tab().open("workshop?game=tomb"), new_tab()
    late.page.add_init_script(_CAN_BE_LATE)
    second = late.open("workshop?game=tomb")
    write(first, "# one")
    expect(editor(second)).to_have_text("# one")
    # The second tab now hears the news too late, as if both typed at the same moment.
    second.evaluate("isLate = true")
    write(first, "# first")
    second.wait_for_function("() => Object.values(localStorage).join().includes('# first')")
    write(second, "# second")
    expect(second.locator(".news")).to_contain_text("Another tab changed mine too")
    expect(bots(first)).to_have_count(2)
    expect(editor(first)).to_have_text("# first")
    first.get_by_label("Your bots").select_option(index=1)
    expect(editor(first)).to_have_text("# second")

    first.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; null")
    write(first, "# not stored")
    expect(first.locator("#notices")).to_contain_text("Download it to keep it")
    first.go_back()
    expect(editor(first)).to_have_text("# first")
    first.go_forward()
    expect(editor(first)).to_have_text("# not stored")


def test_a_bot_is_written_and_run_by_touch(phone):
    page = phone.open("workshop?game=pirate")
    write(page, "def act(view):\nreturn view.legal[-1]")
    button(page, "Indent").tap()
    button(page, "Run").tap()
    expect(
        page.get_by_role("heading", level=2, name=re.compile("^mine.py .* random"))
    ).to_be_visible()
    button(page, "To the end").tap()
    expect(page.locator(".action")).not_to_be_empty()
    assert not phone.is_too_wide()
