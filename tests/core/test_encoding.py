from array import array
from dataclasses import dataclass
from enum import Enum

import pytest

from huntbox.core.encoding import digest, to_json, to_text


class Colour(Enum):
    RED = "red"


@dataclass(frozen=True)
class Thing:
    place: complex
    colours: tuple
    row: array


def test_dataclasses_vectors_enums_and_buffers_become_json():
    thing = Thing(1 + 2j, (Colour.RED,), array("d", [0.5]))
    assert to_json(thing) == {"place": [1, 2], "colours": ["red"], "row": [0.5]}


@pytest.mark.parametrize("thing", [float("nan"), {1, 2}])
def test_what_json_cannot_hold_is_refused(thing):
    with pytest.raises((TypeError, ValueError)):
        to_text(thing)


def test_a_digest_sees_every_bit_but_not_the_order_of_keys():
    assert digest({"a": 1, "b": 2}) == digest({"b": 2, "a": 1})
    assert digest(0.0) != digest(-0.0)
    assert digest(array("d", [0.3])) != digest(array("d", [0.1 + 0.2]))
    assert digest(array("d", [1])) == digest(memoryview(array("d", [1])))
    assert digest(1, "salt") != digest(1)
