"""The levels catch every known mistake, tell it from the others, and blame nothing else."""

import random
from pathlib import Path

import pytest

from huntbox.grading.assignment import load_assignment
from huntbox.grading.feedback import feedback_for
from huntbox.tomb.game import GAME
from huntbox.tomb.grading.marker import MARKER
from huntbox.tomb.grading.mistakes import ALL_IDS, mistakes_named
from tests.tomb.grading.marking import attempt, judged, lost, mark, marker, named
from tests.tomb.grading.student import Student

words = str.split

# Each word holds faults that exclude or hide one another.
RULES = words("""fires-without-energy eats-and-fires first-zombie|first-zombie:target wins-early
    loses-early|no-losing-rule|no-losing-rule:stands late-hit|late-hit:flies|bullet-before-walk
    eats-all|first-sandwich row-order food-at-3 tie-break less-or-equal|less-or-equal:range
    whole-numbers:cast|whole-numbers:round|whole-numbers:step|whole-numbers:explorer""")
WRITING = words("""no-start-line|last-bullet-only decimals separator no-exclamation
    final-capital no-newline extra-output""")
OTHERS = words("""no-shot-at-3 walks-to-first hits-first less-or-equal:sandwich less-or-equal:hit
    less-or-equal:treasure no-hit-line last-line-only missing-lines repeated-lines jumbled-lines
    decimal-comma separator:labels words-in-trace final-space final-wording exit-status
    first-bullet-only hit-within-50""")
NO_OUTPUT = ["empty-trace", "other-level", "no-final-line"]
ENCOUNTER = words("""less-or-equal:zombie less-or-equal:sandwich food-at-3 whole-numbers:cast
    row-order whole-numbers:round eats-at-zombie sandwich-stays prints-late prints-early
    no-start-line no-hit-line decimals decimal-comma separator separator:labels extra-output""")
CLASSIC = [fault for word in RULES + WRITING + OTHERS for fault in word.split("|")]


def checks_of(student):
    return {mistake.check for mistake in mistakes_named(student.faults)}


def test_every_mistake_that_can_be_named_is_tried_here():
    assert set(Student(CLASSIC + NO_OUTPUT + ENCOUNTER).faults) == set(ALL_IDS)


def test_the_manual_lists_every_check_and_mistake():
    manual = (Path(__file__).parents[3] / "docs/grading-tomb.md").read_text(encoding="utf-8")
    checks = [check.id for rules in ("classic", "encounter") for check in marker(rules).checks]
    assert [name for name in (*ALL_IDS, *checks) if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("rules", "fault"),
    [*(("classic", fault) for fault in CLASSIC), *(("encounter", fault) for fault in ENCOUNTER)],
)
def test_one_mistake_is_named_alone_shown_and_paid_for_once(rules, fault):
    student, by = Student([fault]), marker(rules, require_energy_check=True)
    findings = judged(student, by)
    assert named(findings) == set(student.faults)
    assert lost(findings) == checks_of(student)
    assert 88 <= mark(findings, by) < 100
    (result,) = (result for result in findings.results if result.share < 1)
    assert result.message == findings.mistakes[0].sentence
    assert result.evidence or fault == "exit-status"


@pytest.mark.parametrize("seed", range(16))
def test_several_mistakes_at_once_are_all_named(seed):
    chance = random.Random(seed)
    groups = chance.sample(RULES, chance.randint(2, 5)) + chance.sample(WRITING, seed % 4)
    student = Student([chance.choice(word.split("|")) for word in groups])
    findings = judged(student, marker(seed=seed % 3, require_energy_check=True))
    assert named(findings) == set(student.faults)
    assert lost(findings) == checks_of(student)


@pytest.mark.parametrize("fault", ["late-hit", "late-hit:flies"])
def test_a_late_hit_costs_once_when_an_unseen_level_has_a_shot_from_very_near(fault):
    assert lost(judged(Student([fault]), marker(seed=0))) == {"hit-timing"}


def test_the_commonest_mistakes_all_in_one_program():
    faults = words("""fires-without-energy eats-and-fires first-zombie wins-early
        loses-early late-hit eats-all row-order no-start-line no-hit-line decimals
        no-exclamation""")
    assert named(judged(Student(faults))) == set(faults)


def test_several_mistakes_in_an_encounter():
    faults = {"less-or-equal", "food-at-3", "prints-late", "eats-at-zombie", "decimals"}
    assert named(judged(Student(faults), marker("encounter"))) == faults


def test_a_right_game_with_every_fault_of_format_keeps_most_marks():
    faults = words("""decimals decimal-comma separator words-in-trace no-exclamation final-capital
        final-space no-newline extra-output""")
    findings = judged(Student(faults))
    assert (named(findings), mark(findings)) == (set(faults), 92)


def test_the_missing_energy_check_is_noted_and_free_by_default():
    findings = judged(Student(["fires-without-energy"]))
    assert [(each.id, each.is_free) for each in findings.mistakes] == [
        ("fires-without-energy", True)
    ]
    assert mark(findings) == 100
    assert "costs no marks" in marker().handout()
    assert "costs no marks" not in marker(require_energy_check=True).handout()


@pytest.mark.parametrize(
    ("fault", "least", "most"),
    [("empty-trace", 25, 35), ("no-final-line", 65, 70), ("other-level", 0, 0)],
)
def test_a_missing_output_is_named_and_the_other_still_earns_marks(fault, least, most):
    findings = judged(Student([fault]))
    assert named(findings) == {fault}
    assert least <= mark(findings) <= most


@pytest.mark.parametrize(
    "student",
    [
        Student(["walks-then-fires"]),
        Student(["sandwich-stays"]),
        *(Student(step=size) for size in (5, 9, 20)),
        *(Student(meet=reach) for reach in (40, 60)),
        *(Student(range=149), Student(speed=24), Student(hit=20), Student(meal=4)),
    ],
)
def test_an_unknown_mistake_is_not_blamed_on_a_known_one(student):
    findings = judged(student)
    assert named(findings) == set()
    assert mark(findings) < 95
    (shown,) = (result for result in findings.results if result.evidence)
    assert shown.message.startswith("On the level ")
    assert ">" in shown.evidence[1].text


def test_a_known_mistake_is_named_only_where_its_replay_gives_the_same_lines():
    by, student = marker(), Student(["eats-and-fires"])
    attempts = [attempt(student, case) for case in by.cases]
    # This one also fires too soon on those levels, but its bullets are not the replay's.
    other = Student(["eats-and-fires"], speed=24)
    attempts = [
        each if each == attempt(Student(), each.case) else attempt(other, each.case)
        for each in attempts
    ]
    findings = by.judge(attempts)
    assert named(findings) == set()
    assert "eat-or-fire" in lost(findings)


def test_a_known_mistake_is_still_named_beside_an_unknown_one():
    findings = judged(Student(["no-start-line", "wins-early"], hit=24))
    assert named(findings) == {"no-start-line", "wins-early"}
    assert any(result.message.startswith("On the level ") for result in findings.results)


def test_feedback_shows_an_unknown_mistake_beside_a_known_one():
    assignment = load_assignment(GAME, MARKER, None, None)
    feedback = feedback_for("ann", assignment, judged(Student(["decimals"], range=140)))
    assert [mistake.id for mistake in feedback.mistakes] == ["decimals"]
    assert feedback.first_unexplained().result.message.startswith("On the level ")
