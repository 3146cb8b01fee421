"""A change made from Python is obeyed or refused by compiled code, and reaches no other process."""

import functools
import os
import subprocess
import sys
from fractions import Fraction
from unittest import mock

import pytest

from huntbox.compiled.snapshot import Rulebook, Snapshot
from huntbox.core.chance import Stream, seeded
from huntbox.core.errors import BadInput
from tests.compiled import toy_rules
from tests.compiled.toy_rules import Bee, Hive, Jar

pytest.importorskip("numba", reason="the extra 'fast' is not installed")

import numpy as np

from huntbox.compiled.bridge import Compiler, check_rules
from huntbox.compiled.packing import pack
from tests.support.bits import bits


class Twins:
    """One hive in Python and one packed, which must stay alike."""

    def __init__(self):
        self.hive = Hive(0.3, seeded(1, Stream.PLAY), Jar(), [Bee(), Bee()])
        self.packed = pack(self.hive)
        self.kernel = Compiler(toy_rules).kernel(Hive.step)

    def step(self):
        self.kernel(self.packed)
        self.hive.step()
        assert bits(self.packed) == bits(pack(self.hive))


def fingerprint():
    return Snapshot(Rulebook(toy_rules), Hive.step).fingerprint


def test_a_constant_is_obeyed_from_the_next_call_and_so_is_its_return(monkeypatch):
    twins = Twins()
    twins.step()
    with monkeypatch.context() as patch:
        patch.setattr(toy_rules, "FLIGHT", 7.5)
        twins.step()
        Twins().step()
    twins.step()


def test_only_what_a_kernel_reaches_is_in_its_fingerprint(monkeypatch):
    before = fingerprint()
    monkeypatch.setattr(toy_rules, "UNUSED", object(), raising=False)
    monkeypatch.setattr(Bee, "dance", lambda self: None, raising=False)
    assert fingerprint() == before
    monkeypatch.setattr(toy_rules, "FLIGHT", 0.1000000000000001)
    assert fingerprint() != before


def test_a_function_whose_code_is_swapped_as_by_a_reloader_is_noticed(monkeypatch):
    snapshot = Snapshot(Rulebook(toy_rules), Hive.step)
    assert snapshot.holds()
    monkeypatch.setattr(Bee.honey.fget, "__code__", (lambda self: 1.0).__code__)
    assert not snapshot.holds()
    assert fingerprint() != snapshot.fingerprint


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (Bee, "step", lambda self, random: None),
        (Bee, "step", functools.wraps(Bee.step)(lambda self, random: None)),
        (Bee, "step", mock.Mock()),
        (Bee, "honey", property(lambda self: 1.0)),
        (toy_rules, "scaled", lambda vector, factor: vector),
        (toy_rules, "FLIGHT", np.float32(0.1)),
        (toy_rules, "FLIGHT", Fraction(1, 10)),
    ],
)
def test_what_might_compile_to_something_else_is_refused_by_name(monkeypatch, owner, name, value):
    twins = Twins()
    twins.step()
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, value)
        check_rules()
        for _ in range(2):
            with pytest.raises(BadInput, match=rf"\.{name} was changed from Python"):
                twins.kernel(twins.packed)
    twins.step()


def test_a_replaced_method_is_noticed_within_a_hundred_calls_of_a_game_under_way(monkeypatch):
    twins = Twins()
    twins.step()
    monkeypatch.setattr(Bee, "step", lambda self, random: None)
    with pytest.raises(BadInput, match=r"Bee\.step"):
        for _ in range(100):
            twins.kernel(twins.packed)


def test_a_float_is_never_cut_down_to_fit_a_whole_number_field(monkeypatch):
    twins = Twins()
    monkeypatch.setattr(toy_rules, "VISITS_A_FLIGHT", 1.5)
    with pytest.raises(BadInput, match=r"toy_rules.py, line \d+: _visits holds whole numbers"):
        twins.kernel(twins.packed)


def test_a_changed_constant_neither_spoils_the_cache_nor_is_hidden_by_it(tmp_path):
    (tmp_path / "rule.py").write_text("PRIZE = 1\ndef prize():\n    return PRIZE\n")
    (tmp_path / "main.py").write_text(
        "import rule, sys\n"
        "from huntbox.compiled.bridge import Compiler\n"
        "def tick():\n    return rule.prize()\n"
        "kernel = Compiler(rule).kernel(tick)\n"
        "if sys.argv[1:]:\n    rule.PRIZE = int(sys.argv[1])\n"
        "print(kernel())\n"
    )

    def run(*prize):
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "main.py", *prize]
        return int(subprocess.check_output(command, cwd=tmp_path, env=env))

    assert [run("5"), run(), run("6")] == [5, 1, 6]
