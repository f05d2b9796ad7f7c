"""Checks on the way into C, where ctypes would wrap an integer or cut a text without a word."""

from __future__ import annotations

import ctypes
import operator
import os
from collections.abc import Callable, Collection, Iterable
from enum import IntEnum
from typing import Any, TypeVar

from . import _raw as raw
from . import _values
from ._native import Lease
from ._values import Coordinates, Depth, Path, Point, Vec

T = TypeVar("T")

coordinates, number = _values.coordinates, _values.number


def _between(least: int, most: int) -> Callable[[int, str], int]:
    def check(value: int, name: str) -> int:
        try:
            whole = operator.index(value)
        except TypeError:
            raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
        if not least <= whole <= most:
            raise ValueError(f"{name} must be from {least} to {most}, not {whole}")
        return whole

    return check


uint8 = _between(0, 2**8 - 1)
uint16 = _between(0, 2**16 - 1)
int32 = _between(-(2**31), 2**31 - 1)
uint32 = _between(0, 2**32 - 1)
int64 = _between(-(2**63), 2**63 - 1)
size = uint64 = _between(0, 2**64 - 1)
_team = _between(0, 63)


def entity(value: int | None, name: str) -> int:
    return 0 if value is None else uint64(value, name)


def teams(value: Collection[int], name: str) -> int:
    if not isinstance(value, Iterable):
        raise TypeError(f"{name} must be a collection of teams, such as {{1, 3}}, not {value!r}")
    return sum({1 << _team(team, f"a team in {name}") for team in value})


def member(value: int, name: str, kind: type[IntEnum]) -> int:
    if isinstance(value, kind):
        return value
    # Plain integers come from arrays and files, but a member of another enumeration is a mistake.
    if isinstance(value, IntEnum) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a {kind.__name__}, not {value!r}")
    return kind(value)


def instance(value: object, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind):
        wanted = kind.__name__.removesuffix("Calls")
        raise TypeError(f"{name} must be a hitspark.{wanted}, not {type(value).__name__}")
    return value


def text(value: str, name: str) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return _without_null(value.encode(), name)


def path(value: Path, name: str) -> bytes:
    return _without_null(os.fsencode(value), name)


def _without_null(encoded: bytes, name: str) -> bytes:
    if b"\0" in encoded:
        raise ValueError(f"{name} has a null character")
    return encoded


def vec(value: Coordinates, name: str) -> raw.vec:
    return raw.vec(*coordinates(value, name))


def point(value: Coordinates, name: str) -> raw.point:
    return raw.point(*coordinates(value, name, 2)[:2])


def depth(value: Coordinates, name: str) -> raw.depth:
    return raw.depth(*coordinates(value, name, 2)[:2])


def found(value: Any, name: str) -> raw.found:
    """An earlier find, or an entity with all of its members."""
    member = getattr(value, "member", None)
    index = raw.NO_MEMBER if member is None else int32(member, name)
    return raw.found(entity=entity(getattr(value, "entity", value), name), member=index)


def array(
    values: Iterable[T], name: str, item: Any, write: Callable[[T, str], object]
) -> ctypes.Array[Any]:
    if isinstance(values, str) or not hasattr(values, "__iter__"):
        raise TypeError(f"{name} must be a sequence, not {type(values).__name__}")
    written = [write(value, f"{name}[{index}]") for index, value in enumerate(values)]
    made: ctypes.Array[Any] = (item * len(written))(*written)
    return made


# The way out


def decode(value: bytes | None) -> str:
    return value.decode(errors="replace") if value else ""


def unless(value: int, absent: int) -> int | None:
    return None if value == absent else value


def items(c_list: Any) -> list[Any]:
    found: list[Any] = c_list.items[: c_list.count]
    return found


def shared(pointer: Any, lease: Lease, read: Callable[[Any, Lease], T]) -> T | None:
    """For what never moves or changes while its owner lives, and so need be read only once."""
    if not pointer:
        return None
    known: dict[int, T] = lease.owner().known
    address = ctypes.addressof(pointer.contents)
    if address not in known:
        known[address] = read(pointer.contents, lease)
    return known[address]


def read_vec(item: raw.vec) -> Vec:
    return Vec(item.x, item.y, item.z)


def read_point(item: raw.point) -> Point:
    return Point(item.x, item.y)


def read_depth(item: raw.depth) -> Depth:
    return Depth(item.back, item.front)
