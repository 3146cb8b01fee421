from dataclasses import replace

import pytest

from huntbox.core.errors import IllegalMove
from huntbox.core.recording import Run
from huntbox.core.replay import Divergence, Replay, resume
from tests.support.counting import COUNTING, RandomCounter, session_after


def test_repeated_actions_share_one_run():
    assert session_after(1, 1, 1, 2).recording().runs == (Run(3, (1,)), Run(1, (2,)))
    assert len(session_after(0.0, -0.0).recording().runs) == 2


def test_an_illegal_move_changes_nothing():
    session = session_after(1, 2)
    before = session.recording()
    with pytest.raises(IllegalMove):
        session.step([9])
    with pytest.raises(IllegalMove):
        session.intervene("double")
    assert session.recording() == before


def test_ctrl_c_inside_a_move_leaves_a_valid_recording(monkeypatch):
    session = session_after(1, 1, 1, 1, 1)

    def interrupted(actions):
        session.match.total += 1
        raise KeyboardInterrupt

    monkeypatch.setattr(session.match, "step", interrupted)
    with pytest.raises(KeyboardInterrupt):
        session.step([1])
    assert resume(COUNTING, session.recording()).match.total == 5


def test_interventions_are_replayed_where_they_were_made():
    session = session_after(2, 2, 2, 2)
    session.intervene("halve")
    session.step([2])
    session.intervene("halve")
    again = resume(COUNTING, session.recording())
    assert again.match.total == 3
    assert again.recording() == session.recording()


def test_a_resumed_bot_continues_as_it_would_have():
    whole, whole_bot = session_after(), {0: RandomCounter(5)}
    for _ in range(10):
        whole.step_bots(whole_bot)
    fresh_bot = {0: RandomCounter(5)}
    resumed = resume(COUNTING, whole.recording(), fresh_bot)
    for _ in range(10):
        whole.step_bots(whole_bot)
        resumed.step_bots(fresh_bot)
    assert resumed.recording() == whole.recording()


@pytest.mark.parametrize(
    ("change", "step", "cause"),
    [
        ({"runs": [Run(5, [1]), Run(5, [2])]}, 8, "digest"),
        ({"runs": [Run(2, [1]), Run(8, [9])]}, 3, "illegal"),
        ({"runs": [Run(10, [1, 1])]}, 1, "one action for each seat"),
        ({"interventions": {6: ["double"]}}, 6, "intervention"),
        ({"finished": True}, 10, "marked finished"),
    ],
)
def test_the_first_difference_is_named(change, step, cause):
    with pytest.raises(Divergence, match=f"at step {step}: .*{cause}"):
        resume(COUNTING, replace(session_after(*[1] * 10).recording(), **change))


def test_steps_past_the_end_and_another_seed_are_differences():
    recording = session_after(2, goal=2).recording()
    with pytest.raises(Divergence, match="marked unfinished"):
        resume(COUNTING, replace(recording, finished=False))
    with pytest.raises(Divergence, match="the game is over"):
        resume(COUNTING, replace(recording, runs=[Run(2, [2])], finished=False))
    with pytest.raises(Divergence, match="step 0"):
        Replay(COUNTING, replace(recording, opening=replace(recording.opening, seed=8)))
