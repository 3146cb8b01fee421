"""The modules of the tomb's rules that Numba must be taught."""

from huntbox.tomb.rules import (
    bullet,
    classic,
    encounter,
    explorer,
    layout,
    measures,
    pack,
    restless,
    things,
    tomb,
)

RULE_MODULES = (
    measures,
    things,
    layout,
    explorer,
    bullet,
    tomb,
    classic,
    encounter,
    pack,
    restless,
)
"""Give these to a `Compiler` of your own, followed by the modules that hold your kernels."""
