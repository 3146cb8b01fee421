"""Running a garden on the compiled engine once its kernels are ready, and until then on the plain.

Numba is slow to import, so `engine.compiled` is imported only inside functions.
"""

import time
from functools import cache

from huntbox.compiled.precompiler import Precompiler
from huntbox.compiled.snapshot import Rulebook, Snapshot
from huntbox.garden import rules
from huntbox.garden.engine import kernels
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenario import Scenario
from huntbox.terminal.console import note

# The seconds that a process spends on the plain engine before it is worth doing something faster.
_WORTH_LOADING = 0.1
_WORTH_COMPILING = 3.0


class Changeover:
    """Moves this process's gardens to the compiled engine, for one version of the rules."""

    def __init__(self, snapshot: Snapshot) -> None:
        functions = kernels.all_kernels()
        self.precompiler = Precompiler("the garden's rules", functions, snapshot, _load_kernels)
        self._plain_seconds = 0.0
        self._has_warned = False

    def new_engine(self, scenario: Scenario, seed: int, keeps_lives: bool) -> Engine:
        """Begin a garden on the fastest engine that is ready."""
        if not self.precompiler.is_ready:
            return Engine(scenario, seed, keeps_lives)
        from huntbox.garden.engine.compiled import CompiledEngine

        return CompiledEngine(scenario, seed, keeps_lives)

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
            note(f"The garden stays on the plain engine, which is slower: {precompiler.error}")
            self._has_warned = True


_latest: Changeover | None = None


def changeover(*, is_thorough: bool = True) -> Changeover:
    """Return the changeover for the rules as they stand, which Python may have changed.

    Looking for replaced methods takes as long as a tick of `meadow`. Constants are quick to check.
    """
    global _latest
    if _latest and _latest.precompiler.is_orphaned:
        _latest = None
    if _latest and not is_thorough and _latest.precompiler.snapshot.constants_hold():
        return _latest
    if _latest is None or not _latest.precompiler.snapshot.holds():
        snapshot = Snapshot(_rulebook(), kernels.all_kernels)
        if _latest and _latest.precompiler.snapshot.fingerprint == snapshot.fingerprint:
            _latest.precompiler.snapshot = snapshot
        else:
            if _latest:
                _latest.precompiler.stop()
            _latest = Changeover(snapshot)
    return _latest


def precompile() -> None:
    """Wait until the kernels are ready, which leaves them on the disk for every other process."""
    changeover().precompiler.wait()


@cache
def _rulebook() -> Rulebook:
    """Return the modules that the garden's kernels use."""
    return Rulebook(rules, kernels)


def _load_kernels(may_compile: bool) -> bool:
    """Load every kernel, or compile it if that is allowed. Tell whether all are ready."""
    from huntbox.garden.engine.compiled import load_kernels

    return load_kernels(may_compile)


def _compiled_copy(engine: Engine) -> Engine:
    """Return a compiled engine that goes on from exactly where a plain one is."""
    from huntbox.garden.engine.compiled import CompiledEngine

    return CompiledEngine.from_plain(engine)
