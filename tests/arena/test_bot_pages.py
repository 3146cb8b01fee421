"""Each bot's page of the report: its losses, their reasons and its move times."""

import json
import re
from urllib.parse import unquote

import pytest

from huntbox.arena.bot_summaries import WORST_KEPT
from huntbox.arena.move_times import BOUNDS, MoveTimes
from huntbox.cli.catalogue import game_named
from huntbox.core.encoding import digest
from tests.arena.test_tournament import DICE, Page, rows, run_tournament
from tests.arena.toy import SOLO, TOY


def words_of(path):
    return " ".join(Page(path).text.split())


@pytest.mark.parametrize(("game", "seats"), [(SOLO, 1), (TOY, 2)])
def test_a_page_gives_the_widest_losses_first_and_how_to_replay_them(tmp_path, game, seats):
    run_tournament(["random", "perfect"], tmp_path, game=game, seats=seats, rounds=8)
    missed = {
        row["recording"]: -int(row[f"closeness_{seat}"])
        for row in rows(tmp_path / "matches.csv")
        for seat in range(1, seats + 1)
        if row[f"bot_{seat}"] == "random"
    }
    words = words_of(tmp_path / "report-bots/random.html")
    shown = re.findall(r"It missed by (\d+)\..*?huntbox replay (\S+?\.json)", words)
    assert [int(by) for by, _ in shown] == sorted(missed.values(), reverse=True)[:WORST_KEPT]
    assert all(missed[recording] == int(by) for by, recording in shown)
    assert f"did better in {8 * seats} of the {8 * seats} games" in words
    assert "No rival did better" in words_of(tmp_path / "report-bots/perfect.html")


def test_a_page_counts_each_later_move_and_shows_each_kind_of_fault(write_bot, tmp_path):
    bot = write_bot("import os\ndef act(view): return 1 // (2 - view.turn)")
    run_tournament([bot, "random"], tmp_path / "out", rounds=3)
    page = tmp_path / "out/report-bots/bot.html"
    assert sum(map(int, re.findall(r"<td>(\d+)</td>", page.read_text(encoding="utf-8")))) == 6
    assert "crash 6 games It raised ZeroDivisionError" in words_of(page)


def test_every_link_leads_to_a_page_of_its_own(write_bot, tmp_path):
    bots = [write_bot(DICE, name) for name in ("a/Ann.py", "b/ann.py", "x/é #.py", "y/é #.py")]
    run_tournament(bots, out := tmp_path / "out", rounds=1)
    pages = [out / unquote(link) for link in Page(out / "report.html").links]
    assert len({str(page).casefold() for page in pages}) == 4
    assert all(
        (page.parent / unquote(link)).is_file() for page in pages for link in Page(page).links
    )


def test_a_ledger_with_no_times_or_reasons_still_gives_a_report(tmp_path):
    before = run_tournament(["random", "perfect"], tmp_path)
    header, *lines = (tmp_path / "ledger.jsonl").read_text().splitlines()
    entries = [json.loads(line)[:2] for line in lines]
    for seat in (seat for _, result in entries for seat in result["seats"]):
        del seat["times"], seat["loss_reason"]
    lines = [json.dumps([*entry, digest(entry)]) for entry in entries]
    (tmp_path / "ledger.jsonl").write_text("\n".join([header, *lines, ""]))
    assert run_tournament(["random", "perfect"], tmp_path) == before
    assert "not recorded 4" in words_of(tmp_path / "report-bots/random.html")


def test_times_are_counted_in_their_ranges_apart_from_the_first():
    match, whole = MoveTimes(), MoveTimes()
    for seconds in 50, -1, BOUNDS[0], BOUNDS[0] * 1.01, 11:
        match.add_move(seconds)
    for each in match, MoveTimes(), match:
        whole.add_match(each)
    assert (whole.first, whole.slowest, whole.total) == (50, 11, pytest.approx(22, abs=0.01))
    assert whole.counts == [4, 2, *[0] * (len(BOUNDS) - 2), 2]


def played(name, rules, seed, choose):
    """Play a match in which `choose` has seat 0, and return it with that seat's reason."""
    game = game_named(name)
    match = game.begin(rules, game.deal(rules, game.contest.seats[0], seed), seed)
    rival, steps = [*game.bots.values()][-1](seed), []
    while not match.is_over:
        steps.append(
            match.step([(rival.act if n else choose)(match.view(n)) for n in match.seats_to_act])
        )
    return match, game.contest.explain_loss(match, steps, 0)


def toward(thing):
    return {"toward": [thing.position.real, thing.position.imag]} if thing else {}


def wasteful(view):
    return {"fire_at": [0, -9999]} if view.energy >= 3 else toward(view.nearest_sandwich)


def bot(game, name):
    return game_named(game).bots[name](1).act


@pytest.mark.parametrize(
    ("rules", "choose", "cause", "words"),
    [
        ("classic", bot("tomb", "autopilot"), "slower", "She won"),
        ("classic", lambda view: {}, "stuck with no energy", "Time ran out"),
        ("restless", lambda view: toward(view.nearest_zombie), "bitten", "A bite"),
        (
            "restless",
            wasteful,
            "stuck with no energy",
            "missed",
        ),
    ],
)
def test_a_lost_level_says_how_it_ended(rules, choose, cause, words):
    _, reason = played("tomb", rules, 2, choose)
    assert reason.cause == cause
    assert words in reason.detail


def test_a_ladybird_is_eaten_or_starves_or_lives():
    def circling(view):
        return {"turn": "left", "sprint": True}

    def reckless(view):
        bearing = next((thing.bearing for thing in (*view.birds, *view.aphids)), 0)
        return {"turn": "left" if bearing < -18 else "right" if bearing > 18 else "straight"}

    causes = set()
    for choose in circling, reckless, bot("garden", "forager"):
        match, reason = played("garden", "contest", 2, choose)
        seat = match.scene().seats[0]
        assert seat.is_alive == (reason.cause == "ate less")
        assert (seat.score == 0) == (" 0 aphids" in reason.detail)
        causes.add(reason.cause)
    assert causes == {"eaten", "starved", "ate less"}


def test_a_pirate_s_finds_and_spending_agree_with_the_board():
    causes = set()
    for seed in range(6):
        for choose in bot("pirate", "random"), lambda view: view.legal[-1]:
            match, reason = played("pirate", "captain", seed, choose)
            holes = [hole for hole in match.scene().holes if hole.seat == 0]
            finds = sum(hole.treasure is not None for hole in holes)
            assert re.match(f"In {len(holes)} digs? it found {finds} treasure", reason.detail)
            causes.add(reason.cause)
    assert causes >= {"spent more than it found", "stopped too soon"}
