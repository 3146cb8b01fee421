"""Mistakes that Python would not notice."""

import pytest

from huntbox.core.errors import BadInput
from huntbox.garden.api import Model
from huntbox.terminal.console import note_once
from tests.garden.behaviour.writing import BODY_LINE, glade_with, write


@pytest.fixture(autouse=True)
def nothing_said_yet():
    note_once.cache_clear()


def test_a_misspelt_or_unindented_method_is_refused_at_its_line(tmp_path):
    with pytest.raises(BadInput, match=r"line 4: nothing calls chose_meal.*mean choose_meal\?"):
        glade_with(write(tmp_path, "return None", "chose_meal"))
    with pytest.raises(BadInput, match="line 6: choose_meal is outside the class"):
        glade_with(write(tmp_path, "return None", after="def choose_meal(self, around): pass"))


def test_a_helper_with_a_similar_name_is_no_slip_if_it_is_called(tmp_path, capsys):
    helper = "    def choose_meals(self): return around.random() and None"
    glade_with(write(tmp_path, "return self.choose_meals()", after=helper))
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("method", "body", "words"),
    [("helper", "pass", "behaves as usual"), ("way_to_roam", "random.random()", "be repeated")],
)
def test_a_class_that_does_nothing_or_uses_pythons_random_gets_a_note(
    tmp_path, capsys, method, body, words
):
    glade_with(write(tmp_path, body, method))
    assert words in capsys.readouterr().err


def test_a_missing_trait_is_named_with_the_cure_and_a_short_traceback(tmp_path):
    behaviour = write(tmp_path, "around.trait('wariness')")
    with pytest.raises(BadInput, match=r"'wariness'.*traits.wariness = \{\}") as refusal:
        Model("solo", seed=1, behaviours={"ladybirds": behaviour}).step()
    assert (refusal.value.line, len(refusal.traceback)) == (BODY_LINE, 2)
