"""Each mistake is caught and named, costs its marks once, and is never guessed."""

import pytest

from huntbox.pirate.grading.checks import MISTAKES, SET_UP
from tests.pirate.grading.marking import lost, marked, named, result, student, unchecked

COSTS = {
    "digs-always-same": {"dig-points"},
    "digs-5-to-7": {"dig-points"},
    "digs-4-to-6": {"dig-points"},
    "digs-drawn-once": {"dig-points"},
    "digs-times-five": {"dig-points"},
    "price-of-one": {"starting-points"},
    "random-reward": {"reward"},
    "reward-to-digs": {"reward"},
    "ends-at-first-find": {"end-all-found"},
    "ends-after-round": {"end-all-found"},
    "lowest-wins": {"winner"},
    "no-tie-break": {"tie-break"},
    "no-draws": {"draw"},
    "no-winner-line": {"winner-line"},
    "repeat-costs-dig": {"repeated-square"},
    "repeat-allowed": {"repeated-square"},
    "exits-on-young-age": {"age"},
    "crashes-on-one-name": {"full-name"},
    "crashes-on-text": {"not-a-number"},
    "no-row-10": {"row-10"},
    "journal-swapped": {"journal-read"},
    "map-shows-treasure": {"map"},
    "journal-unchecked": {"journal-missing", "journal-broken"},
    "journal-ignored": {f"journal-{c}" for c in ("read", "short", "path", "missing", "broken")},
}


@pytest.mark.parametrize(("seed", "slip"), list(enumerate(COSTS)))
def test_a_slip_is_named_and_costs_only_its_own_check(seed, slip):
    findings = marked(student(slip), seed)
    assert named(findings) == {slip}
    assert lost(findings) == COSTS[slip]
    assert any("«" in each.text for each in result(findings, findings.mistakes[0].check).evidence)
    if slip != "journal-ignored":
        assert unchecked(findings) <= {"tie-break"}


def test_every_mistake_is_tried():
    assert {*COSTS, "own-machine-path", "treasure-not-found"} == set(MISTAKES)


@pytest.mark.parametrize(
    "path", ["C:\\Users\\ann\\PiratePete.txt", "/home/ann/map.txt", "res\\PiratePete.txt"]
)
def test_a_path_of_the_authors_machine_costs_one_check_and_the_rest_is_marked(path):
    findings = marked(student(path=path))
    assert (named(findings), lost(findings)) == ({"own-machine-path"}, {"journal-path"})
    assert path in result(findings, "journal-path").message
    assert not unchecked(findings)


def test_a_game_that_ends_at_once_with_our_journal_is_tried_with_other_formats():
    findings = marked(student("journal-unchecked", "plays-again", "menus", journal="7,C"))
    assert (lost(findings), unchecked(findings)) == (COSTS["journal-unchecked"], set())


def test_a_transcript_shows_the_maps_only_when_they_are_at_fault():
    findings = marked(student("one-symbol", "repeat-allowed"))
    repeat, drawing = (result(findings, c).evidence[-1].text for c in ("repeated-square", "map"))
    assert repeat.count("«A1»") == 2
    assert "|_|" not in repeat
    assert "|O|" in drawing


@pytest.mark.parametrize(
    ("slip", "square", "fault", "words"),
    [
        ("crashes-at-dig", "C7", "crashed", "IndexError"),
        ("crashes-at-map", "7\nC", "crashed", "IndexError"),
        ("hangs-at-dig", "7 C", "timeout", "It ran for too long."),
    ],
)
def test_a_fault_at_the_first_dig_is_shown_and_fails_all_beyond_it(slip, square, fault, words):
    findings = marked(student(slip, "journal-first", square=square))
    assert not unchecked(findings)
    assert {each.check for each in findings.results} - lost(findings) == {c.id for c in SET_UP}
    assert result(findings, "winner").fault == fault
    assert words in str(result(findings, "journal-read"))


@pytest.mark.parametrize(
    ("slip", "handed_in", "options", "fault"),
    [
        ("treasure-not-found", b"J10\nB4\n", {}, None),
        ("crashes-at-find", None, {"journal_square": "C7"}, "crashed"),
    ],
)
def test_no_find_with_a_journal_of_known_format_fails(slip, handed_in, options, fault):
    findings = marked(student(slip, handed_in=handed_in), **options)
    assert named(findings) == {"treasure-not-found"}
    assert {"journal-read", "reward", "end-all-found"} <= lost(findings)
    assert not {"age", "journal-path", "journal-broken"} & (lost(findings) | unchecked(findings))
    assert result(findings, "journal-read").fault == fault


def test_a_swap_is_named_when_only_the_prompts_show_which_number_is_the_row():
    findings = marked(student("journal-swapped", square="7\n3"))
    assert (named(findings), lost(findings)) == ({"journal-swapped"}, {"journal-read"})


def test_a_turn_lost_to_a_repeat_is_named():
    assert named(marked(student("repeat-costs-turn"))) == {"repeat-costs-dig"}


def test_slips_with_no_name_in_separate_rules_are_each_described_and_cost_once():
    slips = {
        "five-players": ("player-count", 'Given "5" as the number of players, it went on'),
        "age-13": ("age", 'Given "12" as an age, it asked again'),
        "any-name": ("full-name", 'Given "Cher" as a name, it went on'),
        "crashes-off-map": ("off-map", "Given column K, it failed"),
        "one-symbol": ("map", "the same symbol"),
        "own-miss-line": ("spoken-lines", 'never says "Walk the plank!'),
    }
    findings = marked(student(*slips))
    assert (named(findings), lost(findings)) == (set(), {check for check, _ in slips.values()})
    for check, words in slips.values():
        assert words in result(findings, check).message


@pytest.mark.parametrize(
    ("slip", "check", "words"),
    [
        ("forgets-name", "keeps-answers", "went back to an earlier question"),
        ("never-ends", "end-no-digs", "printed too much"),
        ("ends-at-broken-shovel", "end-no-digs", "still had a Dig Point"),
        ("crashes-at-broken-shovel", "end-no-digs", "failed before the game was over"),
        ("crashes-at-the-end", "end-no-digs", "failed before the game was over"),
        ("dig-costs-two", "dig-cost", "Dig Points, and dug"),
        ("backwards", "turn-order", "Dig 1 should have been"),
    ],
)
def test_a_slip_with_no_name_is_described_and_costs_once(slip, check, words):
    findings = marked(student(slip))
    assert (named(findings), lost(findings)) == (set(), {check})
    assert words in result(findings, check).message


@pytest.mark.parametrize(
    ("slips", "habits", "square"),
    [
        (
            {"digs-5-to-7", "lowest-wins", "crashes-on-text", "exits-on-young-age"},
            {"deals-in-turn", "waits-for-enter", "offers-shovel", "scores-below-name", "map-first"},
            "7\nC",
        ),
        ({"digs-times-five", "ends-after-round", "no-draws", "no-row-10"}, {"score-table"}, "7 C"),
        (
            {"digs-always-same", "price-of-one", "random-reward", "repeat-allowed"},
            {"menus", "name-in-two"},
            "C\n7",
        ),
        ({"reward-to-digs", "ends-at-first-find"}, set(), "C7"),
        ({"reward-to-digs", "no-winner-line", "crashes-on-one-name"}, {"no-scores"}, "C7"),
    ],
)
def test_several_slips_at_once_are_each_named(slips, habits, square):
    findings = marked(student(*slips, *habits, square=square))
    assert named(findings) == slips
    assert lost(findings) == set().union(*(COSTS[slip] for slip in slips))


@pytest.mark.parametrize(
    ("files", "left", "checked"),
    [
        (student("no-scores"), {"starting-points", "reward"}, {"dig-points", "winner"}),
        (student("shovel-shop"), {"end-no-digs", "winner"}, {"end-all-found", "off-map"}),
        (student("no-hints", square="7\nC"), {"off-map"}, {"row-10", "winner"}),
        (student(journal="C@7"), {"journal-read", "winner"}, {"age"}),
        (student("journal-first", journal="C@7"), {"journal-read", "age"}, set()),
        (student("plays-on-anyway", journal="C@7"), {"journal-read", "reward"}, {"winner"}),
        (student(journal="C@7@1", handed_in=b"B@2@1\nD@4@1"), {"journal-read"}, {"age"}),
        (student("asks-more"), {"age", "journal-read", "winner"}, set()),
        (student("asks-more", "crashes-on-text"), {"age", "journal-read", "winner"}, set()),
        ({"main.py": b"while True: input('Well?')"}, {"age", "winner"}, set()),
        (student(square="C--7"), {"journal-read", "winner"}, {"age"}),
    ],
)
def test_what_cannot_be_seen_is_left_to_mark_by_hand(files, left, checked):
    findings = marked(files)
    assert (named(findings), lost(findings)) == (set(), set())
    assert left <= unchecked(findings)
    assert not checked & unchecked(findings)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print('Ahoy')", "It ended before any dig."),
        ("input('How many players?')\n1 / 0", "It failed before any dig."),
        ("while True: print('Ahoy')", "printed too much"),
    ],
)
def test_a_program_that_plays_no_game_earns_nothing(source, words):
    findings = marked({"main.py": source.encode()})
    assert {each.share for each in findings.results} == {0}
    assert words in findings.results[0].message
