"""A person's contest, played on its screen with no window."""

from dataclasses import replace

import pytest

from huntbox.cli.resume import resume as resume_command
from huntbox.core.errors import BadInput
from huntbox.core.replay import Replay, resume
from huntbox.display.canvas import blank_canvas
from huntbox.drawing.input import InputRouter, Key
from huntbox.garden.best_scores import BestScores
from huntbox.garden.commands.main import app
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.screens.play import sounds
from huntbox.garden.screens.play.screen import PlayScreen
from huntbox.garden.screens.play.steering import Steering
from huntbox.garden.sessions import open_garden
from huntbox.garden.view import Me, Sighting, View
from huntbox.storage.recordings import read_recording

BARE = "garden.patches=0", "garden.shrubs=0", "birds.count=0"
SMALL = "garden.width=500", "garden.height=400", "garden.shrubs=0", "garden.patches=2"


class Host:
    """All that the screen is given: sessions, a log of scores and a speaker, with no files."""

    is_muted, has_device, problem = False, True, ""

    def __init__(self):
        self.entries, self.tunes = [], []
        self.add, self.play = self.entries.append, self.tunes.append

    def new_session(self, scenario):
        return open_garden(scenario, 99, players=("person", "random"))

    def switch_to(self, session):
        return {1: GAME.bots["random"](1)}

    def save_if_due(self):
        pass

    def read(self, accept):
        assert all(map(accept, self.entries))

    def toggle(self):
        self.is_muted = not self.is_muted


class Player:
    def __init__(self, drawn_text, *changes, session=None):
        self.host, self.drawn_text = Host(), drawn_text
        scores, scenario = BestScores(self.host), load_scenario("contest", changes)
        session = session or scores.entered(open_garden(scenario, 3, players=("person", "random")))
        self.screen = PlayScreen(self.host, scores, self.host, session)
        self.input, self.canvas = InputRouter(self.screen), blank_canvas(480, 300, 0.35)

    @property
    def contest(self):
        return self.screen.contest

    @property
    def me(self):
        return self.contest.match.view(0).me

    @property
    def place(self):
        return complex(self.me.x, self.me.y)

    def text(self):
        self.drawn_text.clear()
        self.screen.draw(self.canvas)
        return self.drawn_text

    def hold(self, *keys):
        for key in keys:
            self.input.key_down(key, key, "", ctrl=False, shift=False)

    def press(self, key):
        self.hold(key)
        self.input.key_up(key)

    def point_at(self, place, *, is_down=True):
        self.input.button("left", self.contest.stage.camera.to_pixels(place), is_down=is_down)

    def wait(self, ticks):
        for _ in range(ticks):
            self.screen.update(1 / 30)

    def until(self, condition):
        for _ in range(900):
            if condition():
                return
            self.wait(1)
        raise AssertionError("it never happened")

    def start(self):
        self.press("return")
        self.until(lambda: self.contest.match.tick)
        return self

    def eat_to_the_end(self):
        self.text()
        while not self.contest.match.is_over:
            aphids = self.contest.match.scene().aphids
            places = map(complex, aphids.x, aphids.y)
            self.point_at(min(places, key=lambda place: abs(place - self.place), default=0j))
            self.wait(3)
        self.until(self.screen.child)


def test_the_clock_waits_for_the_card_the_countdown_and_every_pause(drawn_text):
    player = Player(drawn_text, *SMALL)
    player.wait(100)
    assert {"Eat, and do not be eaten", "1:00"} <= set(player.text())
    player.press("left")
    player.wait(50)
    assert player.contest.match.tick == 0
    player.until(lambda: player.contest.match.tick)
    assert player.host.tunes[:4] == [sounds.COUNT] * 3 + [sounds.GO]
    for pause in lambda: player.press("p"), player.input.blur:
        pause()
        tick = player.contest.match.tick
        player.wait(100)
        assert "Paused" in player.text()
        player.press("p")
        player.wait(50)
        assert player.contest.match.tick == tick
        player.wait(30)
        assert player.contest.match.tick > tick


@pytest.mark.parametrize(
    ("keys", "way"), [("d", 1), ("left", -1), ("w", -1j), ("down", 1j), ("s right", 1 + 1j)]
)
def test_keys_take_her_along_a_line_in_their_direction(drawn_text, keys, way):
    player = Player(drawn_text, *BARE, "garden.width=9000", "garden.height=9000").start()
    start = player.place
    player.hold(*keys.split())
    player.wait(120)
    travel = (player.place - start) / (way / abs(way))
    assert travel.real > 220 and abs(travel.imag) < player.me.radius


@pytest.mark.parametrize(
    ("aphid", "turn"), [(40 + 30j, "right"), (30 + 40j, "straight"), (60 + 45j, "straight")]
)
def test_keys_aim_her_at_an_aphid_that_is_close_and_roughly_their_way(aphid, turn):
    seen = Sighting(9, aphid.real, aphid.imag, abs(aphid), 0, 5, 0, 0)
    steering = Steering()
    steering.hold({"right"}, None)
    view = View(0, 9, 900, 900, 300, 0, Me(speed=2.5, radius=14), (seen,))
    assert steering.act(view) == {"turn": turn, "sprint": False}


def test_she_sprints_while_space_is_held_or_a_held_pointer_is_far(drawn_text):
    player = Player(drawn_text, *BARE).start()
    player.text()

    def speed():
        player.wait(4)
        return player.me.speed

    player.hold("space")
    assert speed() == 4.5
    player.input.key_up("space")
    assert speed() == 2.5
    inward = 1 if player.me.x < 600 else -1
    player.point_at(player.place + 100 * inward)
    assert speed() == 2.5
    goal = player.place + 300 * inward
    player.point_at(goal)
    assert speed() == 4.5
    player.point_at(goal, is_down=False)
    assert speed() == 2.5
    player.until(lambda: abs(player.place - goal) < player.me.radius)


def test_a_win_is_shown_kept_and_recorded_and_the_game_begins_again(drawn_text):
    player = Player(drawn_text, *SMALL, "birds.count=0", "contest.length=6").start()
    player.eat_to_the_end()
    session, score = player.contest.session, player.contest.match.scores()[0][0]
    assert {"You win!", f"{score:.1f}"} <= set(player.text())
    assert [(entry["score"], entry["seed"]) for entry in player.host.entries] == [
        (round(score, 1), 3)
    ]
    assert {sounds.MEAL, sounds.CLOCK, sounds.WIN} <= set(player.host.tunes)
    replay = Replay(GAME, session.recording())
    while not replay.is_at_end:
        replay.advance()
    assert replay.match.scores()[0] == (score,)
    player.press("return")
    assert {"seed 99", f"best {score:.1f}", "3"} <= set(player.text())
    player.press("r")
    assert (player.contest.session.opening.seed, player.contest.match.tick) == (99, 0)


def test_she_is_warned_and_eaten_and_the_rival_plays_on(drawn_text):
    hunter = "birds.sight=900", "birds.view=360", "birds.patience=600", "birds.speed=3.5"
    player = Player(drawn_text, *BARE, "birds.count=1", *hunter, "contest.length=20").start()
    player.text()
    birds = player.contest.match.scene().birds
    player.point_at(complex(birds.x[0], birds.y[0]))
    player.until(lambda: player.contest.is_hunted)
    assert "Bird! Run!" in player.text()
    player.until(lambda: not player.me.is_alive)
    assert "You were eaten" in player.text()
    assert {sounds.HUNTED, sounds.DEATH} <= set(player.host.tunes)
    player.until(player.screen.child)
    assert "A draw" in player.text()
    assert not player.host.entries


def test_a_game_resumed_against_another_bot_keeps_no_score(drawn_text):
    first = Player(drawn_text, *SMALL, "birds.count=0", "contest.length=4").start()
    recording = first.contest.session.recording()
    opening = replace(recording.opening, players=("person", "forager"))
    player = Player(drawn_text, session=resume(GAME, replace(recording, opening=opening)))
    player.press("return")
    player.eat_to_the_end()
    assert player.contest.own_standing.score > 0 and not player.host.entries
    assert any("opponents changed" in line for line in player.text())


def test_in_a_large_garden_the_camera_follows_her(drawn_text):
    player = Player(drawn_text, *BARE, "garden.width=9000", "garden.height=6000").start()
    player.text()
    seen = player.contest.stage.camera.seen
    assert seen.contains(player.place) and seen.width < 2500


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play meadow", "meadow is not a contest"),
        ("play --bot person", "no bot called 'person'"),
        ("play" + " --bot random" * 8, "one is yours"),
    ],
)
def test_what_cannot_be_played_is_refused(arguments, words):
    with pytest.raises(BadInput, match=words):
        app(arguments.split(), standalone_mode=False)


def test_the_command_saves_a_game_and_resume_plays_it_to_the_end(monkeypatch, tmp_path):
    def show(screen, *window):
        screen.on_key(Key("return"))
        for _ in range(frames):
            screen.update(0.1)

    monkeypatch.setattr("huntbox.display.window.show", show)
    monkeypatch.setattr("huntbox.display.window.require_display", lambda instead: None)
    monkeypatch.setattr("huntbox.display.sound.PygameSpeaker", Host)
    record, frames = tmp_path / "game.json", 30
    app(["play", "--set", "contest.length=3", "--record", str(record)], standalone_mode=False)
    begun = read_recording(record)
    assert begun.opening.players == ("person", "forager") and 0 < begun.steps < 90
    frames = 60
    resume_command(record)
    assert read_recording(record).finished


def test_a_real_window_opens_and_saves_its_game(desktop):
    desktop.open("garden", "play", "--seed", 3, "--set", "garden.width=400")
    result = desktop.finish("Return", "Escape")
    assert result.stderr == "The garden is saved. To carry on: huntbox resume\n"
