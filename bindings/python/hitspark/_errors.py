"""The exceptions. Each is also of the built-in kind that Python would raise."""

from ._enums import ErrorCode


class Error(Exception):
    """A call was refused, and changed nothing. The message is `file:line: cause`."""

    code: ErrorCode | None = None
    """None if the library was not asked."""
    file: str = ""
    """Empty if no file is at fault."""
    line: int = 0
    """Counted from 1; 0 if no line is at fault."""


class InvalidError(Error, ValueError):
    """A value, a file or a snapshot makes no sense, or is beyond a limit."""


class NotFoundError(Error, LookupError):
    """An entity is gone, or no animation, attack, model or file has that name."""


class StateError(Error, RuntimeError):
    """An object was closed, a result has expired, or a call came in the wrong half of a step."""


def refusal(code: ErrorCode, text: str, file: str, line: int) -> Exception:
    if code == ErrorCode.OUT_OF_MEMORY:
        return MemoryError(text)
    kinds: dict[ErrorCode, type[Error]] = {
        ErrorCode.STALE_ID: NotFoundError,
        ErrorCode.NOT_FOUND: NotFoundError,
        ErrorCode.WRONG_HALF: StateError,
    }
    error = kinds.get(code, InvalidError)(text)
    error.code, error.file, error.line = code, file, line
    return error
