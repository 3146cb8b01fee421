"""Running a garden on the compiled engine once its kernels are ready, and until then on the plain.

Numba is slow to import, so `engine.compiled` is imported only inside functions.
"""

import time
from functools import cache, partial

from huntbox.compiled.precompiler import Precompiler
from huntbox.compiled.snapshot import Rulebook, Snapshot
from huntbox.garden import rules
from huntbox.garden.behaviour.behaviours import Behaviours
from huntbox.garden.behaviour.translation.transfer import modules_for
from huntbox.garden.engine import kernels
from huntbox.garden.engine.choice import STAYS_PLAIN
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenario import Scenario
from huntbox.terminal.console import note

# The seconds that a process spends on the plain engine before it is worth doing something faster.
_WORTH_LOADING = 0.1
_WORTH_COMPILING = 3.0


class Changeover:
    """Moves this process's gardens to the compiled engine, for one version of the rules."""

    def __init__(self, snapshot: Snapshot, source: str) -> None:
        """`source` is that of the translated behaviours, or "" for gardens that have none."""
        subject = "the garden with your behaviour" if source else "the garden's rules"
        load = partial(_load_kernels, source)
        self.precompiler = Precompiler(subject, kernels.all_kernels(), snapshot, load)
        self._plain_seconds = 0.0
        self._has_warned = False

    def new_engine(self, scenario: Scenario, seed: int, keeps_lives: bool) -> Engine:
        """Begin a garden on the fastest engine that is ready."""
        if not self.precompiler.is_ready:
            return Engine(scenario, seed, keeps_lives)
        from huntbox.garden.engine.compiled import CompiledEngine

        return CompiledEngine(scenario, seed, keeps_lives)

    def fastest(self, engine: Engine) -> Engine:
        """Return an engine that goes on from a plain one, and is compiled if that is ready."""
        return _compiled_copy(engine) if self.precompiler.is_ready else engine

    def run(self, engine: Engine, ticks: int, *, is_watched: bool) -> Engine:
        """Run a garden on the fastest engine that is ready, and return that engine."""
        if self.precompiler.is_ready:
            engine = engine if engine.is_compiled else _compiled_copy(engine)
            engine.run(ticks)
            return engine
        engine, began = engine.as_plain(), time.perf_counter()
        engine.run(ticks)
        self._plain_seconds += time.perf_counter() - began
        if self._plain_seconds > _WORTH_LOADING:
            self._seek_kernels(is_watched)
        return engine

    def _seek_kernels(self, is_watched: bool) -> None:
        """Load or compile the kernels if that is worth its cost. A window never waits for them."""
        precompiler = self.precompiler
        if is_watched:
            precompiler.start(is_low_priority=True)
        elif precompiler.seems_cached or self._plain_seconds > _WORTH_COMPILING:
            precompiler.load_if_cached()
        if precompiler.error is not None and not self._has_warned:
            note(f"{STAYS_PLAIN}: {precompiler.error}")
            self._has_warned = True


_latest: dict[str, Changeover] = {}  # by the source of the translated behaviours


def changeover(behaviours: Behaviours | None = None, *, is_thorough: bool = True) -> Changeover:
    """Return the changeover for the rules and behaviours as they stand, which Python may change.

    Looking for replaced methods takes as long as a tick of `meadow`. Constants are quick to check.
    """
    source = behaviours.translation().source if behaviours else ""
    latest = _latest.get(source)
    if latest and latest.precompiler.is_orphaned:
        latest = None
    if latest and not is_thorough and latest.precompiler.snapshot.constants_hold():
        return latest
    if latest is None or not latest.precompiler.snapshot.holds():
        snapshot = Snapshot(_rulebook(source), kernels.all_kernels)
        if latest and latest.precompiler.snapshot.fingerprint == snapshot.fingerprint:
            latest.precompiler.snapshot = snapshot
        else:
            if latest:
                latest.precompiler.stop()
            latest = _latest[source] = Changeover(snapshot, source)
    return latest


def precompile(behaviours: Behaviours | None = None) -> None:
    """Wait until the kernels are ready, which leaves them on the disk for every other process."""
    changeover(behaviours).precompiler.wait()


@cache
def _rulebook(source: str) -> Rulebook:
    """Return the modules that the garden's kernels use."""
    return Rulebook(rules, kernels, *modules_for(source))


def _load_kernels(source: str, may_compile: bool) -> bool:
    """Load every kernel, or compile it if that is allowed. Tell whether all are ready."""
    from huntbox.garden.engine.compiled import load_kernels

    return load_kernels(may_compile, source)


def _compiled_copy(engine: Engine) -> Engine:
    """Return a compiled engine that goes on from exactly where a plain one is."""
    from huntbox.garden.engine.compiled import CompiledEngine

    return CompiledEngine.from_plain(engine)
