"""What `huntbox tomb compare` says of likely mistakes, and of the final line."""

import random
from pathlib import Path

import pytest
from typer.testing import CliRunner

from huntbox.cli.main import app
from huntbox.tomb.grading.likely_mistakes import likely_mistakes
from huntbox.tomb.grading.mistakes import mistakes_named
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from tests.tomb.grading.marking import marker
from tests.tomb.grading.student import Student

LEVEL = "Player,90,80,7\nZombie,420,130\nZombie,380,440\nTreasure,650,300\n"
PARSED = Level(90 + 80j, 7, 650 + 300j, (420 + 130j, 380 + 440j))
TRACE, FINAL, _ = Student().run(LEVEL)
LINES = TRACE.splitlines(keepends=True)


@pytest.fixture
def compare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(output, *options, level=LEVEL, printed=None):
        for name, text in ("level.csv", level), ("output.csv", output), ("printed.txt", printed):
            Path(name).write_bytes((text or "").encode())
        options = options if printed is None else (*options, "--final", "printed.txt")
        arguments = ["tomb", "compare", "level.csv", "output.csv", *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def assert_blamed(result, *names, is_encounter=False):
    assert result.exit_code == 1
    lines = [line for line in result.stdout.splitlines() if line.startswith("Likely mistake:")]
    mistakes = mistakes_named(names, is_encounter)
    assert lines == [f"Likely mistake: {each.sentence}" for each in mistakes], result.stdout


def level_named(name, rules="classic"):
    return next(case.text for case in marker(rules).cases if case.name == name)


@pytest.mark.parametrize(
    "faults",
    [
        *([name] for name in ("no-start-line", "no-hit-line", "last-bullet-only", "empty-trace")),
        *([name] for name in ("last-line-only", "first-bullet-only", "other-level")),
        *([name] for name in ("missing-lines", "repeated-lines", "jumbled-lines")),
        *([name] for name in ("separator:labels", "words-in-trace", "whole-numbers:cast")),
        ["no-start-line", "no-hit-line", "last-bullet-only", "decimals"],
        ["whole-numbers:round", "no-start-line", "decimal-comma"],
    ],
)
def test_mistakes_in_a_trace_are_named_after_the_first_difference(compare, faults):
    student = Student(faults)
    result = compare(student.run(LEVEL)[0])
    assert_blamed(result, *student.faults)
    assert result.stdout.startswith("Line ")


@pytest.mark.parametrize(
    ("fault", "level"),
    [
        ("less-or-equal", "range-150"),
        ("eats-and-fires", "meal-in-range"),
        ("first-zombie", "two-in-range"),
        ("wins-early", "treasure-on-the-way"),
        ("loses-early", "last-shot"),
        ("late-hit", "second-shot"),
        ("eats-all", "two-in-reach"),
        ("fires-without-energy", "only-2"),
        *((name, "one-zombie") for name in ("no-exclamation", "final-capital", "final-space")),
        *((name, "one-zombie") for name in ("no-newline", "extra-output", "no-final-line")),
    ],
)
def test_mistakes_in_the_rules_and_the_final_line_are_named(compare, fault, level):
    trace, printed, _ = Student([fault]).run(level_named(level))
    assert_blamed(compare(trace, level=level_named(level), printed=printed), fault)


def test_one_mistake_in_two_places_is_not_taken_for_two_mistakes(compare):
    level = "Player,50,70,3\nZombie,250,70\nTreasure,420,70\n"  # 150 away, and then 25
    trace = Student(["less-or-equal"]).run(level)[0]
    assert_blamed(compare(trace, level=level), "less-or-equal")


def test_mistakes_in_an_encounter_are_named(compare):
    level, faults = level_named("hungry", "encounter"), ["prints-early", "no-hit-line"]
    result = compare(Student(faults).run(level, True)[1], "--rules", "encounter", level=level)
    assert_blamed(result, *faults, is_encounter=True)


@pytest.mark.parametrize("count", range(1, len(LINES) + 1))
def test_any_pattern_of_missing_lines_is_named(count):
    missing = random.Random(count).sample(range(len(LINES)), count)
    kept = "".join(line for place, line in enumerate(LINES) if place not in missing)
    mistakes = likely_mistakes(PARSED, Rules.CLASSIC, kept, FINAL)
    assert mistakes
    assert {mistake.check for mistake in mistakes} <= {"every-line", "whole-trace"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("".join(LINES[7:] + LINES[5:7]), "jumbled-lines"),
        ("".join(LINES[7:]) + "".join(LINES[5:7])[4:], "jumbled-lines"),
        (TRACE[:-6], "missing-lines"),
        (TRACE[:-10], "missing-lines"),
        (TRACE * 2, "repeated-lines"),
    ],
)
def test_a_file_that_was_written_over_cut_short_or_added_to(compare, text, name):
    assert_blamed(compare(text), name)


@pytest.mark.parametrize(
    "text",
    [
        LINES[0].replace(",", ", ") + "1.00, 1.00\n" * (len(LINES) - 1),
        TRACE.replace(",", ", ").replace(LINES[-1][:3], "999"),
        Student(speed=24).run(LEVEL)[0],
        Student(["decimals"], step=9).run(LEVEL)[0],
        "about " + TRACE,
        "NaN,NaN\n" + TRACE,
        "1,success!\n",
    ],
)
def test_wrong_numbers_are_not_said_to_agree_and_nothing_is_blamed(compare, text):
    result = compare(text)
    assert_blamed(result)
    assert "agree" not in result.stdout


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        (TRACE.replace(",", ";"), "commas and no spaces"),
        (TRACE.replace("\n", ",\n"), "commas and no spaces"),
        (TRACE.replace("\n", "\n \n", 1), "blank lines"),
        (TRACE + ",\n,\n", "blank lines"),
        ("sep=,\n" + TRACE, "without a position"),
    ],
)
def test_right_numbers_in_another_form_are_said_to_agree(compare, text, cure):
    result = compare(text)
    assert result.exit_code == 1
    assert "The numbers agree." in result.stdout
    assert cure in result.stdout


@pytest.mark.parametrize(
    "printed", [FINAL, "\ufeff1,success!\r\n", f"Bagel v1.9.3 (2021)\n{FINAL}"]
)
def test_a_right_final_line(compare, printed):
    result = compare(TRACE, printed=printed)
    assert result.stdout == "Every line is the same as ours. So is the final line.\n"
    assert result.exit_code == 0


def test_a_stray_space_does_not_hide_wrong_numbers(compare):
    first, second, *_ = TRACE.splitlines()
    shown = compare(f"{first.replace(',', ', ')}\n1.00, 1.00\n").stdout
    assert f"but later you have 1.00,1.00 where we have {second}." in shown
    assert "The numbers agree" not in shown


def test_a_wrong_final_line_is_shown_and_does_not_hide_the_traces_mistake(compare):
    result = compare(TRACE, printed="9,success!\n")
    assert_blamed(result)
    assert result.stdout.splitlines()[1:] == ["  yours: 9,success!", "  ours:  1,success!"]
    assert_blamed(compare("".join(LINES[-1:]), printed="9,success!\n"), "last-line-only")


def test_an_encounter_has_no_final_line_to_check(huntbox):
    result = huntbox("tomb", "compare", "a", "b", "--rules", "encounter", "--final", "c")
    assert (result.returncode, "no final line" in result.stderr) == (2, True)


def test_missing_lines_are_named_under_restless_rules(compare):
    compare("")
    options = ["--rules", "restless"]
    CliRunner().invoke(app, ["tomb", "run", "level.csv", "--trace", "trace.csv", *options])
    lines = Path("trace.csv").read_text().splitlines(keepends=True)
    assert compare("".join(lines), *options).exit_code == 0
    assert_blamed(compare(lines[-1], *options), "last-line-only")


def test_a_difference_before_the_tick_limit_is_still_explained(compare):
    result = compare("1.00,1.00\n", "--max-ticks", "20")
    assert (result.exit_code, result.stdout[:14]) == (1, "Line 1 differs")
