"""`huntbox grade pirate` and `huntbox assignment pirate`, with programs in real processes."""

import json

from huntbox.pirate.rules import spoken_lines
from tests.pirate.grading.marking import PROGRAMS, student
from tests.support.processes import needs_linux
from tests.support.submissions import SANDBOX_IF_ANY, gradebook, lay_out, needs_java


@needs_java
@needs_linux
def test_a_right_java_program_gets_full_marks(huntbox):
    done = huntbox("grade", "pirate", "--one", PROGRAMS / "java", "--seed", 1)
    assert "Mark: 50 out of 50. Another 50 are not checked, mark by hand." in done.stdout
    assert done.returncode == 0


@needs_linux
def test_a_class_is_marked_by_the_assignment_and_told_its_mistakes(huntbox, tmp_path):
    assert huntbox("assignment", "pirate", "set").returncode == 0
    assert spoken_lines.MISS in (tmp_path / "set/handout.md").read_text(encoding="utf-8")
    lay_out(tmp_path / "class/ann", student("crashes-on-one-name", "sleeps", "crashes-at-map"))
    lay_out(tmp_path / "class/bob", {"main.py": "print('Ahoy')"})

    options = ("--out", "out", "--assignment", "set/assignment.toml", *SANDBOX_IF_ANY)
    done = huntbox("grade", "pirate", "class", *options)

    assert done.returncode == 0, done.stderr
    rows = gradebook(tmp_path / "out")
    assert [rows["ann"][column] for column in ("mark", "out_of", "status", "mistakes")] == [
        *("10", "50", "crashed", "crashes-on-one-name")
    ]
    assert rows["bob"]["mark"] == "0"
    (page,) = (tmp_path / "out").glob("**/ann/*.html")
    assert "«Cher»" in page.read_text(encoding="utf-8")
    assert "IndexError" in str(json.loads((page.parent / "results.json").read_bytes()))
