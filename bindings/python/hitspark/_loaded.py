"""Models and levels: built in code, or read from files."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

from . import _convert as convert
from . import _raw as raw
from ._buffers import Buffer, view_of
from ._calls import LevelCalls, ModelCalls
from ._mask import Image, write_image
from ._native import Handle, Immutable
from ._records import LoadOptions, write_load_options
from ._values import Path


def _options(options: LoadOptions | None) -> raw.load_options | None:
    return None if options is None else write_load_options(options, "options")


def _load(function: Any, path: Path, options: LoadOptions | None) -> int:
    return int(function(convert.path(path, "path"), _options(options)))


def _read(function: Any, data: Buffer, name: str, options: LoadOptions | None) -> int:
    content = view_of(data, "data").tobytes()
    return int(function(content, len(content), convert.text(name, "name"), _options(options)))


def _write(function: Any, handle: Handle) -> str:
    buffer = ctypes.create_string_buffer(function(handle, None, 0))
    function(handle, buffer, len(buffer))
    return convert.decode(buffer.value)


class Model(ModelCalls, Immutable):
    """Zones in frames in animations. Give either `animations`, or `zones` for one frame."""

    @classmethod
    def load(cls, path: Path, options: LoadOptions | None = None) -> Model:
        """Reads a file of any format, known by its content and its extension."""
        return cls._adopt(_load(raw.hitspark_model_load, path, options), raw.hitspark_model_destroy)

    @classmethod
    def read(cls, data: Buffer, name: str = "", options: LoadOptions | None = None) -> Model:
        """The same, from bytes. `name` appears in errors, and its extension is a hint.

        It opens no file, so a model that needs another file is an error.
        """
        made = _read(raw.hitspark_model_read, data, name, options)
        return cls._adopt(made, raw.hitspark_model_destroy)

    def write(self) -> str:
        """The text of a native model file."""
        return _write(raw.hitspark_model_write, self._handle)


class Level(LevelCalls, Immutable):
    """Walls: a grid of tiles, and solids that stand anywhere. Worlds may share it."""

    @classmethod
    def from_rows(cls, rows: Sequence[str], tile_width: int, tile_height: int) -> Level:
        """`#` is a tile that fills its cell, and `.` or a space is none."""
        texts = convert.array(rows, "rows", ctypes.c_char_p, convert.text)
        size = convert.int32(tile_width, "tile_width"), convert.int32(tile_height, "tile_height")
        made = raw.hitspark_level_from_rows(texts, len(texts), *size)
        return cls._adopt(made, raw.hitspark_level_destroy)

    @classmethod
    def from_image(cls, image: Image, left: int = 0, top: int = 0, *, threshold: int = 1) -> Level:
        """Each solid pixel becomes tile 1, in a grid of single pixels. See `Mask`."""
        made = raw.hitspark_level_from_image(write_image(image, left, top, threshold))
        return cls._adopt(made, raw.hitspark_level_destroy)

    @classmethod
    def load(cls, path: Path, options: LoadOptions | None = None) -> Level:
        """Reads a Tiled map, a native level, or a picture whose pixels become tiles."""
        return cls._adopt(_load(raw.hitspark_level_load, path, options), raw.hitspark_level_destroy)

    @classmethod
    def read(cls, data: Buffer, name: str = "", options: LoadOptions | None = None) -> Level:
        """The same, from bytes. It opens no file, so a map's tilesets must stand inside it."""
        made = _read(raw.hitspark_level_read, data, name, options)
        return cls._adopt(made, raw.hitspark_level_destroy)

    def write(self) -> str:
        """The text of a native level file."""
        return _write(raw.hitspark_level_write, self._handle)
