"""Pairs and events, which become Python objects only if they are read one by one."""

from __future__ import annotations

import ctypes
import functools
import itertools
import struct
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _raw as raw
from ._native import Lease
from ._records import Event, Pair, read_event

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

T = TypeVar("T")

_PAIR = struct.Struct("IIHHI8x")


@functools.cache
def _dtype(item: Any) -> numpy.dtype[numpy.void]:
    """The struct's layout, with gaps in place of its pointers and reserved bytes."""
    import numpy

    pointers = (ctypes._Pointer, ctypes.c_char_p, ctypes.Array)
    kinds = {name: kind for name, kind in item._fields_ if not issubclass(kind, pointers)}
    layout: Any = {
        "names": list(kinds),
        "formats": [numpy.dtype(kind) for kind in kinds.values()],
        "offsets": [getattr(item, name).offset for name in kinds],
        "itemsize": ctypes.sizeof(item),
    }
    dtype: numpy.dtype[numpy.void] = numpy.dtype(layout)
    return dtype


def _copy(c_list: Any, item: Any) -> bytes:
    # ctypes.string_at would wrap a size of 2 GiB or more.
    first: Any = ctypes.cast(c_list.items, ctypes.POINTER(ctypes.c_char))
    return bytes(first[: c_list.count * ctypes.sizeof(item)])


def _to_numpy(data: bytes, item: Any) -> NDArray[numpy.void]:
    import numpy

    return numpy.frombuffer(data, _dtype(item))


class _List(Sequence[T]):
    def _at(self, index: int) -> T:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> T:
        ...

    @overload
    def __getitem__(self, index: slice) -> list[T]:
        ...

    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self._at(each) for each in range(len(self))[index]]
        return self._at(range(len(self))[index])


class Pairs(_List[Pair]):
    """What a detector found. It is a copy, which may be kept."""

    def __init__(self, c_list: raw.pair_list) -> None:
        self._data = _copy(c_list, raw.pair)

    def __len__(self) -> int:
        return len(self._data) // _PAIR.size

    def _at(self, index: int) -> Pair:
        return Pair(*_PAIR.unpack_from(self._data, index * _PAIR.size))

    def __iter__(self) -> Iterator[Pair]:
        return itertools.starmap(Pair, _PAIR.iter_unpack(self._data))

    def __repr__(self) -> str:
        return f"<{len(self)} pairs>"

    def to_numpy(self) -> NDArray[numpy.void]:
        """A read-only structured array with the fields of a `Pair`."""
        return _to_numpy(self._data, raw.pair)


class Events(_List[Event]):
    """The outcomes of a step. It can be read until the next step; what it gives may be kept."""

    def __init__(self, c_list: raw.event_list, lease: Lease) -> None:
        self._list, self._lease = c_list, lease

    def __len__(self) -> int:
        self._lease.owner()
        return int(self._list.count)

    def _at(self, index: int) -> Event:
        self._lease.owner()
        return read_event(self._list.items[index], self._lease)

    def __iter__(self) -> Iterator[Event]:
        return map(self._at, range(len(self)))

    def __repr__(self) -> str:
        return f"<{self._list.count} events>"

    def to_numpy(self) -> NDArray[numpy.void]:
        """A read-only structured array with the fields of an `Event` that are numbers or vectors.

        In place of None it has 0 for an entity, and -1 for a member or health.
        """
        self._lease.owner()
        return _to_numpy(_copy(self._list, raw.event), raw.event)
