"""The choice between the plain engine and the compiled one."""

from enum import StrEnum

from huntbox.compiled.extra import has_numba, require_numba
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files import limits
from huntbox.garden.files.scenarios import Scenario

# With fewer than these a garden runs faster than anyone watches, and need not wait for Numba.
_FEW_ANIMALS = 50
_FEW_APHIDS = 2000


class EngineName(StrEnum):
    """What `--engine` takes."""

    AUTO = "auto"
    PLAIN = "plain"
    COMPILED = "compiled"


def choose_engine(scenario: Scenario, name: EngineName = EngineName.AUTO) -> EngineName:
    """Return `PLAIN` or `COMPILED`, or say what to install. `AUTO` compiles a crowd if it can."""
    animals = limits.animals_at_start(scenario.settings)
    is_small = animals < _FEW_ANIMALS and limits.aphid_room(scenario.settings) < _FEW_APHIDS
    if name == EngineName.COMPILED:
        require_numba("the compiled engine")
    elif name == EngineName.PLAIN or is_small:
        return EngineName.PLAIN
    elif animals > limits.MOST_PLAIN_ANIMALS:
        require_numba(f"{scenario.name}, with its {animals:,} animals,")
    return EngineName.COMPILED if has_numba() else EngineName.PLAIN


def engine_class(name: EngineName) -> type[Engine]:
    """Return the class of a chosen engine. Numba is slow to import, so it is loaded only here."""
    if name == EngineName.PLAIN:
        return Engine
    from huntbox.garden.engine.compiled import CompiledEngine

    return CompiledEngine
