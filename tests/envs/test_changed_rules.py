"""A batch obeys or refuses a change that Python makes to the rules."""

import numpy as np
import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.tomb.rules import explorer
from tests.envs.making import GARDEN_KERNEL, TOMB_KERNELS, make_vec

PLACE = slice(4, 6)  # where a tomb's observation says that the explorer is


def first_step(batch):
    batch.reset(seed=1)
    return batch.step(np.ones(batch.num_envs, int))[0][:, PLACE]


@TOMB_KERNELS
def test_a_changed_constant_is_obeyed_by_a_batch_that_is_already_compiled(monkeypatch):
    batch = make_vec("Tomb", 2)
    start, usual = batch.reset(seed=1)[0][:, PLACE], first_step(batch)
    with monkeypatch.context() as patch:
        patch.setattr(explorer, "EXPLORER_STEP", 0.0)
        still = first_step(batch)
    assert np.array_equal(still, start), "she has not moved"
    assert not np.array_equal(usual, start)
    assert np.array_equal(first_step(batch), usual)


@pytest.mark.parametrize(
    ("name", "owner", "method"),
    [
        pytest.param("Tomb", explorer.Explorer, "walk", marks=TOMB_KERNELS),
        pytest.param("Garden", Ladybird, "obey", marks=GARDEN_KERNEL),
    ],
)
def test_a_replaced_method_is_refused_at_the_next_reset(monkeypatch, name, owner, method):
    batch = make_vec(name, 2)
    first_step(batch)
    monkeypatch.setattr(owner, method, lambda *arguments: None)
    with pytest.raises(BadInput, match=rf"{owner.__name__}\.{method} was changed from Python"):
        batch.reset()
