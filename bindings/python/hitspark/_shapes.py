"""Shapes, in pixels from their entity's position, facing right."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from . import _convert as convert
from . import _raw as raw
from ._enums import ShapeKind
from ._mask import Mask, PygameMask
from ._native import Lease
from ._values import Coordinates

STEP = 1 / 256


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle with `left <= right` and `top <= bottom`. Its edges are part of it."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Circle:
    """A disc."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True, slots=True)
class Capsule:
    """Everything within `radius` of a line."""

    x1: float
    y1: float
    x2: float
    y2: float
    radius: float


@dataclass(frozen=True, slots=True)
class Polygon:
    """1 to 16 corners of a convex outline, in either winding."""

    corners: Sequence[Coordinates]


class PygameRect(Protocol):
    @property
    def topleft(self) -> Coordinates:
        ...

    @property
    def size(self) -> Coordinates:
        ...


Shape: TypeAlias = Box | Circle | Capsule | Polygon | Mask
ShapeLike: TypeAlias = Shape | PygameRect | PygameMask
"""A pygame rect stands for its inside, without its edges. A pygame mask starts at the position."""

_PLAIN: dict[type, tuple[ShapeKind, str]] = {
    Box: (ShapeKind.BOX, "box"),
    Circle: (ShapeKind.CIRCLE, "circle"),
    Capsule: (ShapeKind.CAPSULE, "capsule"),
}


def _inside(rect: PygameRect, name: str) -> Box:
    """Rects that lie side by side do not collide in pygame, whereas boxes that share an edge do.

    All four edges move in, and not only the two that pygame leaves out, so that the same holds
    beside a mask's pixel and when the rect is mirrored.
    """
    x, y, _ = convert.coordinates(rect.topleft, name)
    width, height, _ = convert.coordinates(rect.size, name)
    if min(abs(width), abs(height)) < 2 * STEP:
        raise ValueError(f"{name} is a rect with no area; for a line or a point, use a Box")
    (left, right), (top, bottom) = sorted((x, x + width)), sorted((y, y + height))
    return Box(left + STEP, top + STEP, right - STEP, bottom - STEP)


def write_shape(value: ShapeLike, name: str) -> raw.shape:
    out = raw.shape()
    for plain, (kind, member) in _PLAIN.items():
        if isinstance(value, plain):
            out.kind, fields = kind, getattr(out.as_, member)
            for field, _ in fields._fields_:
                setattr(fields, field, convert.number(getattr(value, field), field))
            return out
    if isinstance(value, Polygon):
        corners = convert.array(value.corners, "corners", raw.point, convert.point)
        out.kind, out.as_.polygon = ShapeKind.POLYGON, (corners, len(corners))
    elif isinstance(value, Mask):
        out.kind, out.as_.mask = ShapeKind.MASK, value._handle
    elif hasattr(value, "topleft") and hasattr(value, "size"):
        return write_shape(_inside(value, name), name)  # type: ignore[arg-type]
    elif isinstance(value, PygameMask):
        return write_shape(Mask(value), name)
    else:
        raise TypeError(f"{name} must be a shape, or a pygame rect or mask, not {value!r}")
    return out


def read_shape(item: raw.shape, lease: Lease) -> Shape:
    for plain, (kind, member) in _PLAIN.items():
        if item.kind == kind:
            fields = getattr(item.as_, member)
            shape: Shape = plain(*(getattr(fields, field) for field, _ in fields._fields_))
            return shape
    if item.kind == ShapeKind.POLYGON:
        polygon = item.as_.polygon
        return Polygon(tuple(map(convert.read_point, polygon.corners[: polygon.count])))
    return Mask._borrow(item.as_.mask, lease)
