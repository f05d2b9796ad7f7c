"""Small values. Lengths are pixels; x grows right, y grows down, z grows toward the viewer."""

from __future__ import annotations

import os
from typing import NamedTuple, NewType, Protocol, TypeAlias

Entity = NewType("Entity", int)
"""An entity of one world. It is never 0, and outlives its entity safely."""

ModelId = NewType("ModelId", int)
"""A model that was added to a world."""

Path: TypeAlias = "str | os.PathLike[str]"


class Coordinates(Protocol):
    """Two or three numbers: a tuple, a list, a `Vec`, a `pygame.Vector2` or a row of an array."""

    def __len__(self) -> int:
        ...

    def __getitem__(self, index: int, /) -> float:
        ...


class Point(NamedTuple):
    """A place in a plane."""

    x: float = 0
    y: float = 0


class Depth(NamedTuple):
    """A closed range of z, with `back <= front`."""

    back: float = 0
    front: float = 0


class Vec(NamedTuple):
    """A position or a displacement. Unlike other tuples, it adds and scales as a vector does."""

    x: float = 0
    y: float = 0
    z: float = 0

    @property
    def xy(self) -> Point:
        """For what takes only two numbers, as pygame does."""
        return Point(self.x, self.y)

    def __add__(self, other: Coordinates) -> Vec:  # type: ignore[override]
        x, y, z = coordinates(other, "a vector")
        return Vec(self.x + x, self.y + y, self.z + z)

    def __radd__(self, other: Coordinates) -> Vec:
        return self + other

    def __sub__(self, other: Coordinates) -> Vec:
        return self + -Vec(*coordinates(other, "a vector"))

    def __rsub__(self, other: Coordinates) -> Vec:
        return -self + other

    def __mul__(self, factor: float) -> Vec:  # type: ignore[override]
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def __rmul__(self, factor: float) -> Vec:  # type: ignore[override]
        return self * factor

    def __neg__(self) -> Vec:
        return Vec(-self.x, -self.y, -self.z)


def number(value: float, name: str) -> float:
    if type(value) is float:
        return value
    # float() alone would also parse text.
    if not hasattr(value, "__float__") or isinstance(value, str):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def coordinates(value: Coordinates, name: str, most: int = 3) -> tuple[float, float, float]:
    try:
        count = len(value)
    except TypeError:
        raise TypeError(f"{name} must be a sequence of numbers, not {value!r}") from None
    if not 2 <= count <= most:
        raise ValueError(f"{name} must have {'2 or 3' if most == 3 else 2} numbers, not {count}")
    z = number(value[2], name) if count == 3 else 0.0
    return number(value[0], name), number(value[1], name), z
