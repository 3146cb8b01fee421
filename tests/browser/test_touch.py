"""What a phone shows in place of a laptop's menus and keys."""

import re

import pytest

KEYS = re.compile(r"\b(Arrows|Esc|Enter|Space|Mouse|[Cc]lick|press)\b")
GAMES = "tomb?level=antechamber", "garden-contest"


@pytest.mark.parametrize("path", [*GAMES, "tomb?level=threshold", "garden?scenario=chase"])
def test_a_phone_is_shown_no_keys_and_no_tiny_text(phone, path):
    phone.open(path)
    sizes = phone.drawn_text()
    assert not KEYS.search(" ".join(sizes))
    assert min(sizes.values()) >= 11, sizes


@pytest.mark.parametrize("path", GAMES)
def test_a_laptop_is_shown_its_keys(tab, path):
    tab.open(path)
    assert {"Arrows", "Esc"} <= set(tab.drawn_text())


def test_every_link_of_the_menus_is_whole_on_a_phone(phone):
    links = phone.open("tomb/check").get_by_role("navigation").get_by_role("link").all()
    assert len(links) == 10
    for box in (link.bounding_box() for link in links):
        assert 0 <= box["x"] <= 390 - box["width"]
