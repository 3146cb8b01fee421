"""The choice between the plain engine and the compiled one."""

from enum import StrEnum

from huntbox.compiled.extra import has_numba, require_numba
from huntbox.core.errors import BadInput
from huntbox.garden.behaviour.translation.values import Uncompilable
from huntbox.garden.files import limits
from huntbox.garden.files.scenario import Scenario
from huntbox.terminal.console import note_once

STAYS_PLAIN = "The garden stays on the plain engine, which is slower"
# With fewer than these a garden runs faster than anyone watches, and has no need of Numba.
_FEW_ANIMALS = 50
_FEW_APHIDS = 2000


class EngineName(StrEnum):
    """What `--engine` takes."""

    AUTO = "auto"
    PLAIN = "plain"
    COMPILED = "compiled"


def choose_engine(scenario: Scenario, name: EngineName = EngineName.AUTO) -> EngineName:
    """Return the engine for a scenario, or say what to install.

    `AUTO` is returned for a garden that begins on the plain engine and changes over when it can.
    """
    engine = _engine_for_size(scenario, name)
    if engine != EngineName.PLAIN and scenario.behaviours:
        try:
            scenario.behaviours.translation()
        except Uncompilable as refusal:
            return engine_after(refusal, name)
    return engine


def engine_after(refusal: Uncompilable, name: EngineName) -> EngineName:
    """Say why a behaviour cannot be compiled: in an error if that was asked for, or else a note."""
    if name == EngineName.COMPILED:
        raise BadInput(*refusal.args) from None
    note_once(f"{STAYS_PLAIN}: {refusal}")
    return EngineName.PLAIN


def _engine_for_size(scenario: Scenario, name: EngineName) -> EngineName:
    """Return the engine for so many living things."""
    animals = limits.animals_at_start(scenario.settings)
    is_small = animals < _FEW_ANIMALS and limits.aphid_room(scenario.settings) < _FEW_APHIDS
    if name == EngineName.COMPILED:
        require_numba("the compiled engine")
    elif name == EngineName.PLAIN or is_small:
        return EngineName.PLAIN
    elif animals > limits.MOST_PLAIN_ANIMALS:
        require_numba(f"{scenario.name}, with its {animals:,} animals,")
    else:
        return EngineName.AUTO if has_numba() else EngineName.PLAIN
    return EngineName.COMPILED
