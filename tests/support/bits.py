"""Comparing packed state exactly."""

import numpy as np


def bits(packed):
    """Return every field's bytes, without padding. Unlike `==`, these tell 0.0 from -0.0."""
    if isinstance(packed, tuple):
        return [bits(part) for part in packed]
    array = np.asarray(packed)
    names = array.dtype.names
    return [bits(array[name]) for name in names] if names else array.tobytes()
