"""Who owns the library's memory, and for how long it may be read."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from ._errors import StateError

AnyNative = TypeVar("AnyNative", bound="Native")
AnyClosable = TypeVar("AnyClosable", bound="Closable")


class Handle(ctypes.Array[ctypes.c_char]):
    """An object of the library, which is destroyed with the last reference to this.

    It is an empty array at the object's address, because ctypes keeps an array alive for as long as
    a call or a struct points to it.
    """

    _type_ = ctypes.c_char
    _length_ = 0

    destroy: Callable[[Handle], None] | None = None
    lender: Handle | None = None  # What it is a part of, if it is not destroyed itself.
    mutable = False
    ruined = False  # Memory ran out while it was being changed.
    known: dict[int, Any]  # The attacks of a world that have been read, by address.

    @staticmethod
    def own(address: int, destroy: Callable[[Handle], None]) -> Handle:
        handle = Handle.from_address(address)
        handle.destroy, handle.known = destroy, {}
        return handle

    def __del__(self) -> None:
        if self.destroy is not None:
            self.destroy(self)


class Lease:
    """The right to read an object's memory. It keeps the object alive until it is ended."""

    __slots__ = ("_owner", "_reason")

    def __init__(self, owner: Handle | None) -> None:
        self._owner = owner
        self._reason = ""

    def owner(self) -> Handle:
        owner = self._owner
        if owner is None:
            raise StateError(self._reason)
        if owner.ruined:
            raise StateError("memory ran out in an earlier call, so this can only be closed")
        return owner

    def end(self, reason: str) -> None:
        self._owner, self._reason = None, reason


NO_LEASE = Lease(None)
"""For results that point to nothing."""


class Native:
    """What holds an object of the library."""

    _lease: Lease

    def _own(self, address: int, destroy: Callable[[Handle], None]) -> None:
        self._lease = Lease(Handle.own(address, destroy))

    @classmethod
    def _adopt(cls: type[AnyNative], address: int, destroy: Callable[[Handle], None]) -> AnyNative:
        made = cls.__new__(cls)
        made._own(address, destroy)
        return made

    @property
    def _handle(self) -> Handle:
        return self._lease.owner()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied")


class Immutable(Native):
    """As with a tuple, a copy is the same object."""

    def __copy__(self: AnyNative) -> AnyNative:
        return self

    def __deepcopy__(self: AnyNative, memo: object) -> AnyNative:
        return self


class Closable(Native):
    def _own(self, address: int, destroy: Callable[[Handle], None]) -> None:
        super()._own(address, destroy)
        self._handle.mutable = True

    def close(self) -> None:
        """Frees it now, and not when it is collected. Closing it again does nothing."""
        self._lease.end(f"the {type(self).__name__} is closed")

    def __enter__(self: AnyClosable) -> AnyClosable:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class View:
    """A struct in the library's memory."""

    __slots__ = ("_struct", "_lease")

    def __init__(self, struct: Any, lease: Lease) -> None:
        self._struct, self._lease = struct, lease

    @property
    def _item(self) -> Any:
        self._lease.owner()
        return self._struct

    def __repr__(self) -> str:
        names = [name for name, each in vars(type(self)).items() if isinstance(each, property)]
        try:
            fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        except StateError:
            fields = "expired"
        return f"{type(self).__name__}({fields})"
