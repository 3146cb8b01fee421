"""A known mistake. It is apart from `findings`, which a browser cannot import."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mistake:
    """A known mistake, which the program has been shown to make."""

    id: str
    """Short and lower case, with hyphens. It goes in the gradebook, so it never changes."""
    sentence: str
    """The mistake, such as "You fire on the tick on which you eat." It is the same for everyone."""
    advice: str
    """The rule as it should be, or where to look in the code."""
    check: str | None = None
    """The check whose evidence shows it best."""
    is_free: bool = False
    """Whether it is only noted, and costs no marks."""
