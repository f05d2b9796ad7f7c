"""Pixel masks, from arrays and from pygame."""

from __future__ import annotations

import ctypes
from typing import Any, NamedTuple, Protocol, TypeAlias, runtime_checkable

from . import _convert as convert
from . import _raw as raw
from ._buffers import Buffer, view_of
from ._native import Handle, Immutable, Lease


@runtime_checkable
class PygameMask(Protocol):
    def get_size(self) -> tuple[int, int]:
        ...

    def to_surface(self, *, unsetcolor: tuple[int, int, int, int]) -> Any:
        ...


Image: TypeAlias = "Buffer | PygameMask"


class PixelRect(NamedTuple):
    """A rectangle of whole pixels, in the order that `pygame.Rect` takes."""

    left: int
    top: int
    width: int
    height: int


def write_image(image: Image, left: int, top: int, threshold: int) -> raw.mask_def:
    if isinstance(image, PygameMask):
        width, height = image.get_size()
        alpha = b""
        if width and height:
            surface = image.to_surface(unsetcolor=(0, 0, 0, 0))
            # pygame indexes by column first.
            alpha = memoryview(surface.get_view("a")).tobytes("F")
    else:
        view = view_of(image, "image")
        if view.format not in ("B", "?"):
            raise TypeError(f"image must hold uint8 or bool, not items of format {view.format!r}")
        if view.shape is None or len(view.shape) != 2:
            raise ValueError(f"image must have the shape (rows, columns), not {view.shape}")
        (height, width), alpha = view.shape, view.tobytes()
    return raw.mask_def(
        alpha=(ctypes.c_uint8 * len(alpha)).from_buffer_copy(alpha),
        width=convert.int32(width, "width"),
        height=convert.int32(height, "height"),
        left=convert.int32(left, "left"),
        top=convert.int32(top, "top"),
        threshold=convert.uint8(threshold, "threshold"),
        has_threshold=True,
    )


class Mask(Immutable):
    """A grid of solid and empty pixels. It cannot be turned or scaled."""

    _borrowed = 0  # Its address, if it belongs to the owner of its lease.

    def __init__(self, image: Image, left: int = 0, top: int = 0, *, threshold: int = 1) -> None:
        """Copies a pygame mask, or an array of opacities by row and column.

        The first pixel lies at `left` and `top` from the entity's position. A pixel is solid from
        the opacity `threshold` up.
        """
        made = raw.hitspark_mask_create(write_image(image, left, top, threshold))
        self._own(made, raw.hitspark_mask_destroy)

    @classmethod
    def _borrow(cls, pointer: Any, lease: Lease) -> Mask:
        mask = cls.__new__(cls)
        mask._borrowed, mask._lease = ctypes.addressof(pointer.contents), lease
        return mask

    @property
    def _handle(self) -> Handle:
        if not self._borrowed:
            return self._lease.owner()
        handle = Handle.from_address(self._borrowed)
        handle.lender = self._lease.owner()
        return handle

    @property
    def bounds(self) -> PixelRect:
        """The tight bounds of the solid pixels; all 0 if there are none."""
        rect = raw.hitspark_mask_bounds(self._handle)
        return PixelRect(rect.left, rect.top, rect.width, rect.height)

    def solid(self, column: int, row: int) -> bool:
        """Whether the pixel is solid. Pixels are counted from the position, as `bounds` is."""
        column, row = convert.int32(column, "column"), convert.int32(row, "row")
        return bool(raw.hitspark_mask_solid(self._handle, column, row))

    def overlaps(self, other: Mask, dx: int = 0, dy: int = 0) -> bool:
        """Whether the two share a pixel once `other` is moved right by `dx` and down by `dy`."""
        both = self._handle, convert.instance(other, "other", Mask)._handle
        dx, dy = convert.int32(dx, "dx"), convert.int32(dy, "dy")
        return bool(raw.hitspark_mask_overlaps(*both, dx, dy))
