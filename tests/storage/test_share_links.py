"""The code in a share link."""

import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from huntbox.core.errors import BadInput
from huntbox.storage.share_links import LARGEST_CONTENT, LONGEST_CODE, link_code, read_link

CODE = (Path(__file__).parent / "links" / "level-1.txt").read_text().strip()


def code_of(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_a_link_from_the_first_release_still_opens():
    """Never make this file again."""
    level = read_link(CODE, "level")
    assert (level["name"], level["zombies"]) == ("Zoë's crypt", [[500.5, 400]])


def test_data_comes_back_as_it_went_in_at_any_padding():
    for length in range(8):
        data = {"text": "<b>é😀\n"[:length], "seed": 2**63 - 1}
        assert read_link(link_code("scenario", data), "scenario") == data


def test_a_link_that_is_cut_anywhere_or_added_to_is_refused():
    for code in *(CODE[:end] for end in range(len(CODE))), f"{CODE}AAAA", f"{CODE}.", f"{CODE}é":
        with pytest.raises(BadInput, match="cut short or damaged"):
            read_link(code, "level")


def test_a_changed_letter_never_gives_other_data():
    for at in range(len(CODE)):
        with suppress(BadInput):
            assert read_link(f"{CODE[:at]}x{CODE[at + 1 :]}", "level") == read_link(CODE, "level")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (f"2{CODE[1:]}", "version 2, newer"),
        (link_code("scenario", 1), "does not hold a level"),
        (code_of(b"[" * 50_000), "damaged"),
        (code_of(b'{"kind":"level","data":NaN}'), "damaged"),
        (code_of(b"\xff"), "damaged"),
        ("1." + "A" * LONGEST_CODE, "longer than 16,000"),
    ],
    ids=range(6),
)
def test_each_refusal_names_its_cause(code, message):
    with pytest.raises(BadInput, match=message):
        read_link(code, "level")


def test_a_small_link_that_unpacks_to_a_huge_one_is_refused_without_unpacking_it():
    code = code_of(b" " * 100 * LARGEST_CONTENT)
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="unpacks to more than 100,000 bytes"):
            read_link(code, "level")
        assert tracemalloc.get_traced_memory()[1] < 10 * LARGEST_CONTENT
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "data", ["a" * LARGEST_CONTENT, Random(1).randbytes(15_000).hex()], ids=len
)
def test_no_link_is_made_that_could_not_be_opened(data):
    with pytest.raises(BadInput, match="too large for a link"):
        link_code("level", data)
