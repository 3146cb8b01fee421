"""The Python half of the pirate page, and the board that shows any position."""

import pytest

from huntbox.core.errors import BadInput
from huntbox.pirate.rules.square import SQUARES
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import KEPT_SAVES
from huntbox.web.pages.pirate.page import PiratePage
from huntbox.web.pages.pirate.setup import Form, Seat
from huntbox.web.parts.pirate_board import board_at

ANN, BO = Seat(None, "Ann Lee", "30"), Seat(None, "Bo Chan", "12")
EXPERT, RANDOM = Seat("expert", "", ""), Seat("random", "", "")


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setenv("HUNTBOX_DATA", str(tmp_path / "data"))
    return PiratePage()


def begin(page, *seats, rules="captain", journal=None, seed="5"):
    return page.begin(Form(rules, list(seats), journal, None, seed))


def said(board):
    return ["".join(words for words, _ in remark.parts) for remark in board.log]


def test_a_game_that_is_reopened_at_every_move_is_the_terminals_game(page, huntbox):
    key = begin(page, ANN, EXPERT, RANDOM).key
    turn, answers = page.turn(key), ["1", ANN.name, ANN.age]
    while turn.phase != "over":
        if turn.is_bots:
            turn = PiratePage().move_bot(key, turn.steps)
        else:
            undug = (cell.name for row in turn.board.rows for cell in row if cell.seat is None)
            answers.append(
                next(it.action for it in turn.shop if it.is_allowed) if turn.shop else next(undug)
            )
            turn = PiratePage().move(key, turn.steps, answers[-1])
    options = "--bury --rules captain --seed 5 --bot expert --bot random --record game.json"
    printed = huntbox("pirate", *options.split(), input="\n".join(answers) + "\n").stdout
    assert read_recording(page.recording(key)) == read_recording(huntbox.folder / "game.json")
    lines = iter(printed.splitlines())
    assert all(remark in lines for remark in said(turn.board))  # each one, and in order


def test_no_position_before_the_last_shows_unfound_treasure(page):
    key = begin(page, ANN, BO, rules="classic", journal="J10 J9").key
    turn, squares = page.turn(key), iter(SQUARES)
    while turn.phase != "over":
        turn = page.move(key, turn.steps, next(squares))
    recording = read_recording(page.recording(key))
    for steps in range(recording.steps + 1):
        board = board_at(recording, steps)
        cells = [cell for row in board.rows for cell in row]
        assert sum(cell.seat is not None for cell in cells) == steps
        is_end = steps == recording.steps
        assert (cells[-1].symbol.kind == "unfound") == ("J10" in str(said(board))) == is_end


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"seat": Seat(None, "42 17", "12")}, "name-1", "not a name"),
        ({"seat": Seat(None, "Bo Chan", "11")}, "age-1", "too young"),
        ({"seed": "-1"}, "seed", "not a seed"),
        ({"seed": "9" * 5000}, "seed", "not a seed"),
        ({"journal": ""}, "journal", "no square in it"),
        ({"journal": "A1\nK2"}, "journal", "Line 2: column K is off"),
        ({"journal": "A1=35", "rules": "classic"}, "journal", "or use captain's rules."),
        ({"journal": "A1 " * 400_000}, "journal", "longer than 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_rule_is_named_at_its_field_and_starts_no_game(page, change, field, words):
    options = {name: value for name, value in change.items() if name != "seat"}
    problems = begin(page, ANN, change.get("seat", BO), **options).problems
    assert list(problems) == [field]
    assert words in problems[field]
    assert page.games() == []


def test_a_move_from_an_old_board_or_for_a_bot_is_refused(page):
    key, other_tab = begin(page, ANN, EXPERT).key, PiratePage()
    other_tab.turn(key)
    page.move(key, 0, "A1")
    assert "another tab" in other_tab.move(key, 0, "B1").reply
    assert "not your turn" in other_tab.move(key, 1, "B1").reply
    assert [tab.move_bot(key, 1).steps for tab in (page, other_tab)] == [2, 2]


def test_a_finished_game_makes_room_before_an_unfinished_one(page):
    oldest, finished = (begin(page, ANN, BO, journal="A1").key for _ in range(2))
    page.move(finished, 0, "A1")
    for _ in range(KEPT_SAVES - 1):
        page.rematch(oldest)
    assert len(page.games()) == KEPT_SAVES
    assert page.turn(oldest).steps == 0
    with pytest.raises(BadInput, match="no such game"):
        page.turn(finished)
