"""Names, and the layout of generated code."""

import keyword
import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from ..api import Alias

WIDTH = 100
NOTICE = "# Made by bindings/generate from bindings/api.json. Do not edit."
RENAMED = {"states": "State", "status": "ErrorCode", "separation_result": "Separation"}

Lines = list[str]


class Argument(NamedTuple):
    """A parameter of a function, or a field of a dataclass."""

    declaration: str
    doc: str = ""
    keyword_only: bool = False


def short(name: str) -> str:
    return re.sub("^hitspark_", "", name, flags=re.IGNORECASE)


def camel(name: str) -> str:
    return RENAMED.get(short(name)) or short(name).title().replace("_", "")


def safe(name: str) -> str:
    return name + "_" if keyword.iskeyword(name) else name


def members(alias: Alias) -> dict[str, str]:
    """Python's name for each C name, without a first word that all of them share."""
    names = [value["name"] for value in alias["values"]]
    shared = len({short(name).split("_")[0] for name in names}) == 1
    return {name: short(name).split("_", 1)[1] if shared else short(name) for name in names}


def indented(lines: Lines) -> Lines:
    return ["    " + line if line else "" for line in lines]


def enclose(head: str, items: list[str], tail: str, depth: int = 0) -> Lines:
    """One line if that fits once it is indented `depth` times, and else one for each item."""
    line = head + ", ".join(items) + tail
    if len(line) + 4 * depth <= WIDTH:
        return [line]
    return [head, *(f"    {item}," for item in items), tail]


def docstring(summary: str, notes: Sequence[str] = ()) -> Lines:
    """Narrow enough for a method."""
    lines = textwrap.wrap(summary, WIDTH - 14) + [""] * bool(summary and notes)
    for note in notes:
        lines += textwrap.wrap(note, WIDTH - 14, subsequent_indent="    ")
    if len(lines) < 2:
        return [f'"""{line}"""' for line in lines]
    return ['"""' + lines[0], *lines[1:], '"""']


def module(doc: str, imports: list[dict[str, list[str]] | str], blocks: list[Lines]) -> str:
    """Of the names that `imports` offers from each module, it takes those that the code uses."""
    body = "\n\n\n".join("\n".join(block) for block in blocks)
    code = re.sub(r'""".*?"""', "", body, flags=re.DOTALL)
    lines = [NOTICE, f'"""{doc}"""', ""]
    for entry in imports:
        if isinstance(entry, str):
            lines.append(entry)
            continue
        for source, names in entry.items():
            if used := sorted(name for name in names if re.search(rf"(?<![\w.]){name}\b", code)):
                head = f"from {source} import "
                one = head + ", ".join(used)
                lines += [one] if len(one) <= WIDTH else enclose(head + "(", used, ")")
    return "\n".join(lines) + f"\n\n\n{body}\n"
