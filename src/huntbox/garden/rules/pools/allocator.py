"""Making the lists and objects that a garden keeps."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


class Allocator:
    """Makes ordinary objects and lists. The compiled engine has a subclass that makes arrays."""

    def one(self, item: Item) -> Item:
        """Return an object in the form in which the engine keeps it."""
        return item

    def all(self, items: list[Item]) -> list[Item]:
        """Return a list of objects in the form in which the engine keeps it."""
        return items

    def together(self, items: Iterable[Item]) -> tuple[Item, ...]:
        """Return one frozen object for each species, in the form in which the engine keeps them."""
        return tuple(items)

    def many(self, make: Callable[[], Item], count: int) -> list[Item]:
        """Return a list of new items."""
        return [make() for _ in range(count)]

    def extended(self, items: list[Item], count: int) -> list[Item]:
        """Return the same items and then unused ones, `count` in all. An unused number is 0."""
        return items + self.many(type(items[0]), count - len(items))


PLAIN = Allocator()
