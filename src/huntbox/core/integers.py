"""Whole numbers that are known to stay small. Compiled code keeps them in less memory.

To Python each is an ordinary `int`.
"""

from typing import Annotated, TypeAlias

Int16: TypeAlias = Annotated[int, "int16"]
"""At most 32,767."""
Int32: TypeAlias = Annotated[int, "int32"]
"""At most 2,147,483,647."""
NARROW_INTS = Int16, Int32
