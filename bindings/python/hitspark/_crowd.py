"""Many things of one model, in the game's own arrays."""

from __future__ import annotations

import ctypes
from typing import NoReturn

from . import _convert as convert
from . import _raw as raw
from ._buffers import Buffer, address_of, pin, view_of
from ._enums import Element

_NUMBERS = {"f": Element.FLOAT, "d": Element.DOUBLE}
_INTEGERS = {1: Element.UINT8, 2: Element.UINT16, 4: Element.UINT32}

# C reads a null pointer as a column that was left out, and an empty array may have one.
_NOTHING = ctypes.c_double()


def _element(view: memoryview, name: str, whole: bool) -> Element:
    code = view.format.lstrip("@=<")
    if not whole and code in _NUMBERS:
        return _NUMBERS[code]
    if whole and code in tuple("?bBhHiIlL") and view.itemsize in _INTEGERS:
        return _INTEGERS[view.itemsize]
    wanted = "bool, or integers of 8, 16 or 32 bits" if whole else "float32 or float64"
    given = getattr(view.obj, "dtype", f"items of format {view.format!r}")
    raise TypeError(f"{name} must hold {wanted}, not {given}")


def _column(view: memoryview, name: str, whole: bool) -> raw.column:
    element = _element(view, name, whole)
    if view.ndim != 1 or view.strides is None:
        raise ValueError(f"{name} must have one dimension, not the shape {view.shape}")
    stride = view.strides[0] if len(view) > 1 else view.itemsize
    if not view.itemsize <= stride < 2**31:
        raise ValueError(f"{name} is reversed or broadcast (its stride is {stride}): give a copy")
    return raw.column(address_of(view) or ctypes.addressof(_NOTHING), stride, element)


class Crowd:
    """Columns with a value for each member, which are read in place.

    A column is a NumPy array, a strided view or a field of one, an `array.array` or any other
    buffer of one dimension. Make the crowd once, and go on writing to its arrays. It keeps them
    alive, and they refuse to be resized while it lives.

    A member with a NaN, a value beyond the limits or a frame that the model lacks touches nothing.
    """

    def __init__(
        self,
        x: Buffer,
        y: Buffer,
        z: Buffer | None = None,
        *,
        motion_x: Buffer | None = None,
        motion_y: Buffer | None = None,
        motion_z: Buffer | None = None,
        angle: Buffer | None = None,
        scale: Buffer | None = None,
        length: Buffer | None = None,
        frame: Buffer | None = None,
        facing: Buffer | None = None,
        key: Buffer | None = None,
        count: int | None = None,
    ) -> None:
        """`frame`, `facing` and `key` hold integers of up to 32 bits, and the others floats.

        motion_x, motion_y, motion_z: Giving any of these makes the crowd swept.
        frame: Numbered through the whole model.
        facing: 0 is right, anything else left.
        key: For a world, a number that stays with each member as the arrays are reordered, so that
            hits and touches are remembered. With no keys, every tick is a new swing.
        count: By default the length of the columns, which must then be equal.
        """
        numbers = dict(x=x, y=y, z=z, motion_x=motion_x, motion_y=motion_y, motion_z=motion_z,
                       angle=angle, scale=scale, length=length)
        integers = dict(frame=frame, facing=facing, key=key)
        self._struct = raw.crowd()
        self._held: list[object] = []
        lengths = {}
        for name, values in (numbers | integers).items():
            if values is not None or name in ("x", "y"):
                view = view_of(values, name)
                setattr(self._struct, name, _column(view, name, name in integers))
                self._held += pin(view)
                lengths[name] = len(view)
        self._shortest, self._capacity = min(lengths.items(), key=lambda column: column[1])
        self.count = max(lengths.values()) if count is None else count

    @property
    def count(self) -> int:
        """How many members there are, from the start of the columns. Set it as a pool changes."""
        return int(self._struct.count)

    @count.setter
    def count(self, count: int) -> None:
        if convert.size(count, "count") > self._capacity:
            raise ValueError(f"{self._shortest} has {self._capacity} values for {count} members")
        self._struct.count = count

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Crowd cannot be pickled or copied: make another from the arrays")
