"""What a student is shown, and what is kept from them."""

import base64
import re
from xml.etree import ElementTree

import pytest

from huntbox.grading.assignment import load_assignment
from huntbox.grading.feedback import feedback_for
from huntbox.tomb.game import GAME
from huntbox.tomb.grading.marker import MARKER
from tests.tomb.grading.marking import attempt, judged, marker, named
from tests.tomb.grading.student import Student

STUDENTS = [
    Student(["whole-numbers:cast", "no-start-line", "decimals", "extra-output", "eats-all"]),
    Student(["missing-lines", "final-space"]),
    Student(["no-losing-rule", "row-order", "less-or-equal"]),
    Student(speed=24),
]


def result_of(check, findings):
    return next(result for result in findings.results if result.check == check)


def svg_of(evidence):
    return base64.b64decode(evidence.picture.partition(",")[2]).decode()


def shown(student, by):
    """Return all that a student is told, apart from the marks."""
    assignment = load_assignment(GAME, MARKER, None, by.rules)
    object.__setattr__(assignment, "marker", by)
    feedback = feedback_for("Ann", assignment, judged(student, by))
    results = [(check.result.message, check.result.evidence) for check in feedback.checks]
    return repr((results, feedback.mistakes, feedback.notes))


def test_a_mistake_is_shown_on_its_own_small_level_with_a_picture():
    level, lines = result_of("eat-or-fire", judged(Student(["eats-and-fires"]))).evidence
    assert level.text == "Player,100,220,4\nZombie,238,220\nTreasure,280,290\nSandwich,110,250"
    assert re.search(r"> +1 +110.00,220.00 +100.00,220.00", lines.text)
    labels = list(ElementTree.fromstring(svg_of(level)).itertext())
    assert {"Player, energy 4", "Zombie", "Sandwich", "your bullets"} <= set(labels)


def test_an_unknown_mistake_is_shown_on_the_smallest_level_that_fails():
    by, student = marker(), Student(speed=24)
    failing = [case for case in by.cases if student.run(case.text) != Student().run(case.text)]
    (result,) = (result for result in judged(student).results if result.evidence)
    assert result.evidence[0].text.count("\n") + 1 == min(c.text.count("\n") for c in failing)
    assert re.fullmatch(r"On the level \S+, line 2 is \S+, where \S+ is expected.", result.message)


@pytest.mark.parametrize("rules", ["classic", "encounter"])
@pytest.mark.parametrize("student", STUDENTS)
def test_feedback_is_the_same_whatever_the_unseen_levels_are(rules, student):
    first, second = marker(rules, seed=1), marker(rules, seed=2)
    assert first.cases[-1].text != second.cases[-1].text
    told = shown(student, first)
    assert told == shown(student, second)
    assert "unseen-" not in told


@pytest.mark.parametrize("student", STUDENTS)
def test_a_named_level_that_the_assignment_hides_is_shown_nowhere(student):
    hidden = ["basics", "fractions", "losing", "strict-limits", "unseen-wins", "unseen-loss"]
    by = marker(hidden=hidden)
    told = shown(student, by)
    for case in by.cases:
        if case.check in hidden:
            assert f"level {case.name}" not in told
            assert repr(case.text.strip()) not in told


def test_the_shuffled_level_does_not_give_away_a_hidden_one():
    by = marker(hidden=[check.id for check in marker().checks if check.id != "row-order"])
    told = shown(Student(["row-order"]), by)
    given_away = {case.check for case in by.cases if all(row in told for row in case.text.split())}
    assert given_away == {"row-order"}


def test_a_program_that_prints_a_hidden_level_is_not_quoted():
    by = marker()
    attempts = [attempt(Student(), case) for case in by.cases]
    last = attempts[-1]
    attempts[-1] = last._replace(
        run=last.run._replace(output=last.case.text + last.run.output, log=last.case.text),
        final=last.final._replace(is_alone=False),
    )
    findings = by.judge(attempts)
    assert named(findings) == {"extra-output"}
    assert last.case.text.split()[0] not in repr(findings)
