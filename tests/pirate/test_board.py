import re

import pytest
from rich.cells import cell_len

from huntbox.pirate.bots.odds import treasure_odds
from huntbox.pirate.rules.spoken_lines import game_over
from huntbox.pirate.terminal.board import board, scene_text
from huntbox.pirate.terminal.name_tag import name_tags
from tests.pirate.matches import match_with_digs, miss, play


def cells(text):
    """Read the map back from a drawing, by its own labels."""
    header, *rows = text.split("\n")[:11]
    columns = {letter: header.index(f" {letter} ") for letter in "ABCDEFGHIJ"}
    return {
        letter + row[:4].strip(): row[at : at + 3].strip()
        for row in rows
        for letter, at in columns.items()
    }


def marked(text):
    return {name: symbol for name, symbol in cells(text).items() if symbol != "."}


def test_finds_and_holes_differ_by_symbol_and_the_rest_shows_only_at_the_end():
    match = match_with_digs("classic", "B7 C1", 4, 4)
    play(match, "B7 A10")
    text = scene_text(match.scene())
    assert marked(text) == {"B7": "$", "A10": "O"}
    assert text.isascii()
    assert "$  treasure found" in text
    assert "O  empty hole" in text
    miss(match, 6)
    assert cells(scene_text(match.scene()))["C1"] == "X"


def test_the_map_keeps_clues_and_marks_the_outdated():
    match = match_with_digs("captain", "A1 A3", 7, 7)
    play(match, "B1 J10 A1")
    assert marked(scene_text(match.scene())) == {"A1": "$", "B1": "1?", "J10": "16"}
    assert "\x1b[" in scene_text(match.scene(), colour=True)
    assert "\x1b[" not in scene_text(match.scene())


def test_a_hint_shades_by_symbol_too():
    match = match_with_digs("captain", "A3 J10", 7, 7)
    play(match, "A1")
    scene = match.scene()
    lines = board(scene, name_tags(["A B", "C D"]), treasure_odds(scene.holes, 2), in_blocks=False)
    shades = cells("\n".join(line.plain for line in lines))
    expected = {"A2": "", "B1": "", "A3": "#", "B2": "#", "C1": "#", "J10": "+"}
    assert {name: shades[name] for name in expected} == expected


@pytest.mark.parametrize("in_blocks", [False, True])
@pytest.mark.parametrize("width", [40, 80])
def test_wide_and_long_names_keep_the_scores_in_line(width, in_blocks):
    match = match_with_digs("captain", "J10=50 A1", 4, 4, 4, 4)
    play(match, "J10")
    long_name = "明" * 30 + " 李"
    tags = name_tags(["李 明", long_name, long_name, "Seán O'Brien"])
    lines = [line.plain for line in board(match.scene(), tags, in_blocks=in_blocks, width=width)]
    assert max(map(cell_len, lines)) <= width
    scores = [found for line in lines if (found := re.match(r"(.* (130|80)) +[34]\b", line))]
    assert len(scores) == 4
    assert len({cell_len(score[1]) for score in scores}) == 1
    assert "#2" in scores[1][1]
    assert "#3" in scores[2][1]


def test_pete_names_one_winner_or_all_who_drew():
    assert "hasn’t A B won" in game_over(["A B"])
    assert "hasn’t A B and C D won" in game_over(["A B", "C D"])
    assert "hasn’t A B, C D and E F won" in game_over(["A B", "C D", "E F"])
