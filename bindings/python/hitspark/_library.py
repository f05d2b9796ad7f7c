"""Loads the C library, and turns its failures into exceptions."""

import ctypes
import os
import re
import sys
from pathlib import Path
from typing import Any

from ._enums import ErrorCode
from ._errors import refusal
from ._native import Handle

if sys.maxsize < 2**32:
    raise ImportError("hitspark needs a 64-bit Python")

_bundled = Path(__file__).with_name("hitspark.dll" if os.name == "nt" else "libhitspark.so")
# PyDLL keeps the interpreter's lock, so no other thread frees an array in the middle of a call.
_library = ctypes.PyDLL(os.environ.get("HITSPARK_LIBRARY") or str(_bundled))

# These cannot fail, and leave the last error as it was.
_INFALLIBLE = re.compile(
    r"hitspark_(last_error|.*_destroy|.*version|instruction_set|entity_slot"
    r"|box|circle|capsule|polygon|pixels)"
)


class Status:
    """The return type of a function that says itself whether it failed."""


def declare(name: str, returns: Any, *parameters: Any) -> Any:
    function = getattr(_library, name)
    function.argtypes = parameters
    if returns is Status:
        function.restype, function.errcheck = ctypes.c_int32, _check_status
    else:
        function.restype = returns
        if not _INFALLIBLE.fullmatch(name):
            function.errcheck = _check_last_error
    return function


def _check_status(status: int, function: object, arguments: tuple[object, ...]) -> None:
    if status:
        _check_last_error(None, function, arguments)


def _check_last_error(result: object, function: object, arguments: tuple[object, ...]) -> object:
    error = _library.hitspark_last_error()[0]
    if not error.status:
        return result
    code = ErrorCode(error.status)
    if code == ErrorCode.OUT_OF_MEMORY and arguments and isinstance(arguments[0], Handle):
        arguments[0].ruined = arguments[0].mutable
    text, file = (each.decode(errors="replace") for each in (error.text, error.file))
    raise refusal(code, text, file, error.line)
