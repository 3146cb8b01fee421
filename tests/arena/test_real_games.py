"""Bots in the three real games: starters, schemas, the examples and the tutorial."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from huntbox.arena.bot_loader import open_bot
from huntbox.arena.entrant import Entrant
from huntbox.arena.referee import SUBSTITUTE, MatchSettings, ScheduledMatch, play_match
from huntbox.arena.schema import schema_of
from huntbox.cli.catalogue import GAMES, game_named
from huntbox.core.encoding import to_json
from tests.arena.test_bot_loader import GENEROUS_LIMITS

ROOT = Path(__file__).parents[2]
CONTESTS = [(name, rules) for name in GAMES for rules in game_named(name).contest.rules]


def played(name, spec, seed, rules=None, debug=False):
    """Play a match, and return the bot's seat, then `random`'s if the game has two seats."""
    game = game_named(name)
    entrants = [Entrant("bot", str(spec)), SUBSTITUTE][: game.contest.seats[0]]
    settings = MatchSettings(game, rules or game.contest.rules[0], GENEROUS_LIMITS, debug=debug)
    seats = play_match(settings, ScheduledMatch(0, seed, entrants[:: -1 if seed % 2 else 1])).seats
    assert not any(seat.forfeit for seat in seats), seats
    return sorted(seats, key=lambda seat: seat.bot)


def fits(value, schema, root):
    """Check JSON against the few keywords that our schemas use, allowing no undeclared field."""
    if "$ref" in schema:
        return fits(value, root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return any(fits(value, option, root) for option in schema["anyOf"])
    match schema["type"], value:
        case "object", dict():
            fields = schema["properties"]
            return set(schema.get("required", ())) <= value.keys() <= fields.keys() and all(
                fits(part, fields[name], root) for name, part in value.items()
            )
        case "array", list():
            shapes = schema.get("prefixItems") or [schema["items"]] * len(value)
            return schema.get("minItems", 0) <= len(value) <= schema.get("maxItems", 1e9) and all(
                fits(part, shape, root) for part, shape in zip(value, shapes, strict=True)
            )
    kinds = {"string": [str], "integer": [int], "number": [int, float], "boolean": [bool]}
    is_of_kind = type(value) in (kinds | {"null": [type(None)]}).get(schema["type"], [])
    return is_of_kind and value in schema.get("enum", [value])


@pytest.mark.parametrize(("name", "rules"), CONTESTS)
def test_the_starter_plays_and_all_that_it_sees_and_says_fits_the_schemas(write_bot, name, rules):
    game = game_named(name)
    views, actions = schema_of(game, "view", rules), schema_of(game, "action", rules)
    match = game.begin(rules, game.deal(rules, game.contest.seats[0], 1), 1)
    with open_bot(
        game, write_bot(game.contest.under(rules).starter), 1, limits=GENEROUS_LIMITS
    ) as bot:
        for _ in range(100):
            seen = [match.view(seat) for seat in match.seats_to_act]
            said = [bot.act(view) for view in seen]
            assert all(fits(to_json(view), views, views) for view in seen)
            assert all(fits(action, actions, actions) for action in said)
            match.step(said)
            if match.is_over:
                break
    assert not fits(to_json(match.view(0)) | {"seed": 1}, views, views)
    assert not fits(7, actions, actions)


@pytest.mark.parametrize(("name", "rules"), CONTESTS)
@pytest.mark.parametrize("part", ["view", "action"])
def test_every_field_of_a_schema_is_described(name, rules, part):
    schema = schema_of(game_named(name), part, rules)
    for shape in schema, *schema.get("$defs", {}).values():
        for field, details in shape.get("properties", {}).items():
            assert details.get("description"), field
            assert "seed" not in field


def test_the_tutorial_ends_by_beating_random(write_bot):
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    first, second = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    wins = []
    for source in first, first + second:  # The second `act` replaces the first.
        games = [played("pirate", write_bot(source), seed, debug=True) for seed in range(15)]
        wins.append(sum(own.score > rival.score for own, rival in games))
    assert 12 <= wins[0] < wins[1] == 15


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_javascript_example_beats_random_under_the_usual_memory_limit():
    spec = "cmd:node " + shlex.quote(str(ROOT / "examples" / "pirate_bot.js"))
    for seed in range(2):
        own, rival = played("pirate", spec, seed)
        assert own.score > rival.score


def test_the_tomb_example_is_quicker_than_the_autopilot():
    def ticks(spec):
        scores = [played("tomb", spec, seed, debug=True)[0].score for seed in range(4)]
        assert all(wins == 1 for wins, _ in scores)
        return -sum(minus_ticks for _, minus_ticks in scores)

    assert ticks(ROOT / "examples" / "tomb_bot.py") < ticks("autopilot")
