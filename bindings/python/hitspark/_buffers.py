"""Arrays of any library, through the buffer protocol, so that NumPy need not be installed."""

from __future__ import annotations

import contextlib
import ctypes
import weakref
from array import array
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, cast


class NumpyArray(Protocol):
    @property
    def __array_interface__(self) -> dict[str, Any]:
        ...


if TYPE_CHECKING:
    Buffer: TypeAlias = NumpyArray | array[Any] | ctypes.Array[Any] | memoryview | bytes | bytearray
else:
    Buffer = Any


class _PyBuffer(ctypes.Structure):
    """CPython's Py_buffer, which is part of its stable binary interface."""

    _fields_ = [("buf", ctypes.c_void_p), ("rest", ctypes.c_void_p * 9)]


_get_buffer = ctypes.PYFUNCTYPE(
    ctypes.c_int, ctypes.py_object, ctypes.POINTER(_PyBuffer), ctypes.c_int
)(("PyObject_GetBuffer", ctypes.pythonapi))
_release_buffer = ctypes.PYFUNCTYPE(None, ctypes.POINTER(_PyBuffer))(
    ("PyBuffer_Release", ctypes.pythonapi)
)
_STRIDED = 0x18


def view_of(value: object, name: str) -> memoryview:
    try:
        return memoryview(cast(bytes, value))
    except TypeError:
        kind = type(value).__name__
        raise TypeError(f"{name} must be a NumPy array or another buffer, not {kind}") from None


def address_of(view: memoryview) -> int:
    """ctypes alone gives the address only of a buffer that is writable and has no gaps."""
    buffer = _PyBuffer()
    _get_buffer(view, buffer, _STRIDED)
    address: int = buffer.buf or 0
    _release_buffer(buffer)
    return address


def pin(view: memoryview) -> list[object]:
    """What to hold so that the view's memory neither goes nor moves.

    A view is enough for the built-in types. NumPy's `resize(refcheck=False)` ignores views, but
    refuses an array that has a weak reference.
    """
    held: list[object] = [view]
    owner: Any = view.obj
    # The last owner may be any object, which need allow neither.
    with contextlib.suppress(TypeError):
        while hasattr(owner, "base") or isinstance(owner, memoryview):
            held.append(weakref.ref(owner))
            owner = owner.obj if isinstance(owner, memoryview) else owner.base
        # An array that was laid over a bytearray or a mapped file may hold no view of it.
        held.append(memoryview(owner))
    return held
