"""The tomb's rules, made known to Numba. Importing this needs the extra `fast`."""

from huntbox.compiled.bridge import Compiler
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

COMPILER = Compiler(*RULE_MODULES)
