import os
import subprocess
import sys

import pytest

from huntbox.core.chance import Stream, seeded
from tests.compiled import toy_rules
from tests.compiled.toy_rules import Bee, Hive, Jar

pytest.importorskip("numba", reason="the extra 'fast' is not installed")

from huntbox.compiled.bridge import Compiler
from huntbox.compiled.packing import copied, pack, unpack
from tests.support.bits import bits


def test_both_engines_agree_bit_for_bit():
    hive = Hive(0.3, seeded(1, Stream.PLAY), Jar(), [Bee() for _ in range(5)])
    packed = pack(hive)
    before = copied(packed)
    start = bits(before)
    step = Compiler(toy_rules).kernel(Hive.step)
    for _ in range(51):
        hive.step()
        step(packed)
    assert bits(packed) == bits(pack(hive)) != start
    assert unpack(packed, hive) == hive
    assert bits(before) == start


def test_the_disk_cache_is_used_until_a_rule_in_another_file_changes(tmp_path):
    (tmp_path / "rule.py").write_text("def prize():\n    return 1\n")
    (tmp_path / "main.py").write_text(
        "import rule\n"
        "from huntbox.compiled.bridge import Compiler, announcing\n"
        "def tick():\n    return rule.prize()\n"
        "with announcing('toys'):\n    print(Compiler(rule).kernel(tick)())\n"
    )

    def run():
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "main.py"]
        result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        return result.stdout.strip(), "Compiling toys" in result.stderr

    assert [run(), run()] == [("1", True), ("1", False)]
    (tmp_path / "rule.py").write_text("def prize():\n    return 2\n")
    assert run() == ("2", True)
